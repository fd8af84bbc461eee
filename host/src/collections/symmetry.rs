//! The sixteen ways to turn a Go position and swap its colours.

use crate::go::{Colour, Colours, Edges, Grid, Point, PointMap};

/// One of the core's images, about the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Symmetry(PointMap);

/// Each side, and a step towards it.
pub(super) const SIDES: [(Edges, Point); 4] = [
    (Edges::TOP, Point::new(-1, 0)),
    (Edges::RIGHT, Point::new(0, 1)),
    (Edges::BOTTOM, Point::new(1, 0)),
    (Edges::LEFT, Point::new(0, -1)),
];

impl Symmetry {
    /// The one that changes nothing comes first, and those that swap colours last.
    pub(super) fn all(colours: Colours) -> impl Iterator<Item = Self> {
        let count = if colours == Colours::Any { 16 } else { 8 };
        (0..count).map(Self::numbered)
    }

    /// From 0 to 15, in the order of [`Self::all`].
    pub(super) fn numbered(number: u8) -> Self {
        let map = PointMap::from_parts(Point::new(0, 0), number % 8, number >= 8);
        Self(map.expect("there are eight ways to turn"))
    }

    /// This symmetry, and then the inverse of another.
    pub(super) fn then_back(self, other: Self) -> Self {
        // No two ways of turning take this point to the same place.
        let probe = Point::new(1, 2);
        let target = other.point_back(self.point(probe));
        let swaps = self.swaps_colours() != other.swaps_colours();
        let is_it = |it: &Self| it.point(probe) == target && it.swaps_colours() == swaps;
        Self::all(Colours::Any).find(is_it).expect("the symmetries are a group")
    }

    /// Turns the rectangle from the origin to `last`. It gives the top left point of the result,
    /// and the bottom right one as counted from there.
    pub(super) fn turned_box(self, last: Point) -> (Point, Point) {
        let Point { row, column } = self.point(last);
        (Point::new(row.min(0), column.min(0)), Point::new(row.abs(), column.abs()))
    }

    pub(super) fn point(self, point: Point) -> Point {
        self.0.to_code(point)
    }

    /// The inverse of [`Self::point`].
    pub(super) fn point_back(self, point: Point) -> Point {
        self.0.to_input(point)
    }

    pub(super) fn swaps_colours(self) -> bool {
        self.0.swaps_colours()
    }

    pub(super) fn colour(self, colour: Colour) -> Colour {
        if self.swaps_colours() { !colour } else { colour }
    }

    pub(super) fn edges(self, edges: Edges) -> Edges {
        let mut turned = Edges::NONE;
        for (side, step) in SIDES {
            let was = self.point_back(step);
            if SIDES.iter().any(|&(side, step)| step == was && edges.contains(side)) {
                turned = turned | side;
            }
        }
        turned
    }
}

/// The bottom right point.
pub(super) fn last_point(grid: &Grid) -> Point {
    Point::new(grid.rows() as i32 - 1, grid.columns() as i32 - 1)
}

pub(super) fn plus(point: Point, step: Point) -> Point {
    Point::new(point.row + step.row, point.column + step.column)
}

pub(super) fn minus(point: Point, step: Point) -> Point {
    Point::new(point.row - step.row, point.column - step.column)
}
