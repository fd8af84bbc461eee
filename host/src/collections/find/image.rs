//! A Go pattern turned one way, and the places where it lies on a board.

use super::planes::{Area, Planes, plane_of};
use crate::go::{Edges, Grid, Point, PointMap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Image {
    /// From the pattern's points to those of the image.
    pub(super) map: PointMap,
    /// The bottom right point.
    last: Point,
    edges: Edges,
    /// Each point and its plane. The stones come first, since they rule out most places.
    points: Vec<(Point, usize)>,
}

impl Image {
    pub(super) fn new(pattern: &Grid, symmetry: PointMap) -> Self {
        let map = symmetry.within(pattern);
        let (rows, columns) = map.turn_size(pattern.rows(), pattern.columns());
        let mut points = Vec::new();
        for point in pattern.points() {
            let stone = pattern.get(point).map(|colour| map.colour(colour));
            points.push((map.to_code(point), plane_of(stone)));
        }
        points.sort_by_key(|&(point, plane)| (plane == plane_of(None), point.row, point.column));
        Self {
            map,
            last: last_point(rows, columns),
            edges: map.turn_edges(pattern.edges()),
            points,
        }
    }

    pub(super) fn looks_like(&self, other: &Self) -> bool {
        self.edges == other.edges && self.points == other.points
    }

    /// Where its top left point may be on a board, so that it touches just the edges that it has.
    pub(super) fn places_on(&self, board: &Grid) -> Area {
        let furthest = last_point(board.rows(), board.columns()) - self.last;
        let along = |start, end, furthest: i32| {
            let (at_start, at_end) = (self.edges.contains(start), self.edges.contains(end));
            let (mut low, mut high) = (i32::from(!at_start), furthest - i32::from(!at_end));
            if at_start {
                high = high.min(0);
            }
            if at_end {
                low = low.max(furthest);
            }
            (low, high)
        };
        let (top, bottom) = along(Edges::TOP, Edges::BOTTOM, furthest.row);
        let (left, right) = along(Edges::LEFT, Edges::RIGHT, furthest.column);
        Area { first: Point::new(top, left), last: Point::new(bottom, right) }
    }

    /// Gives `visit` each of these places at which it matches and overlaps the `changed` area.
    #[inline]
    pub(super) fn for_each_match(
        &self,
        board: &Planes,
        places: Area,
        changed: Area,
        mut visit: impl FnMut(Point),
    ) {
        let left = places.first.column.max(changed.first.column - self.last.column);
        let right = places.last.column.min(changed.last.column);
        if left > right {
            return;
        }
        let top = places.first.row.max(changed.first.row - self.last.row);
        let bottom = places.last.row.min(changed.last.row);
        'rows: for row in top..bottom + 1 {
            // All the places in a row are tried at once, with a bit for each.
            let mut columns = (2_u64 << right) - (1 << left);
            for &(point, plane) in &self.points {
                columns &= board.row(row + point.row, plane) >> point.column;
                if columns == 0 {
                    continue 'rows;
                }
            }
            for column in (left..=right).filter(|column| columns >> column & 1 == 1) {
                visit(Point::new(row, column));
            }
        }
    }

    /// The pattern's own point for a point of the board, when the image lies at `place`.
    pub(super) fn pattern_point(&self, place: Point, point: Point) -> Point {
        self.map.to_input(point - place)
    }
}

fn last_point(rows: usize, columns: usize) -> Point {
    Point::new(rows as i32 - 1, columns as i32 - 1)
}
