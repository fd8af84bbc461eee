//! The sixteen ways to turn a Go position and swap its colours.

use crate::go::{Colour, Colours, Edges, Point, PointMap};

/// One of the core's images, about the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        let map = |image: u8| PointMap::from_parts(Point::new(0, 0), image % 8, image >= 8);
        (0..count).filter_map(map).map(Self)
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

pub(super) fn plus(point: Point, step: Point) -> Point {
    Point::new(point.row + step.row, point.column + step.column)
}

pub(super) fn minus(point: Point, step: Point) -> Point {
    Point::new(point.row - step.row, point.column - step.column)
}
