//! Laying one problem over another.

use super::stones::{Problem, Stone};
use crate::collections::symmetry::{SIDES, Symmetry, minus, plus};
use crate::go::{Edges, Point};

/// A symmetry and then a shift.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Alignment {
    pub(super) symmetry: Symmetry,
    pub(super) shift: Point,
}

impl Alignment {
    pub(super) fn point(self, point: Point) -> Point {
        plus(self.symmetry.point(point), self.shift)
    }

    pub(super) fn point_back(self, point: Point) -> Point {
        self.symmetry.point_back(minus(point, self.shift))
    }

    pub(super) fn stone(self, (point, colour): Stone) -> Stone {
        (self.point(point), self.symmetry.colour(colour))
    }

    /// This alignment, and then the inverse of another.
    pub(super) fn then_back(self, other: Self) -> Self {
        let shift = other.point_back(self.shift);
        Self { symmetry: self.symmetry.then_back(other.symmetry), shift }
    }

    /// Whether the side that a step leads towards is in the same place for both problems.
    pub(super) fn keeps_side(self, first: &Problem, second: &Problem, step: Point) -> bool {
        first.gap(self.shift, step) == second.gap(Point::new(0, 0), self.symmetry.point_back(step))
    }

    /// The named edges that coincide when it lays the second problem on the first. A copy may slide
    /// along an edge, but two problems that both have edges must keep one.
    pub(super) fn shared_edges(self, first: &Problem, second: &Problem) -> Option<Edges> {
        let (own, turned) = (first.board.edges(), self.symmetry.edges(second.board.edges()));
        let mut shared = Edges::NONE;
        for (side, step) in SIDES {
            if (own & turned).contains(side) && self.keeps_side(first, second, step) {
                shared = shared | side;
            }
        }
        (shared != Edges::NONE || own == Edges::NONE || turned == Edges::NONE).then_some(shared)
    }
}
