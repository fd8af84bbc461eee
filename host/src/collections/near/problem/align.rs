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

    /// The edges that two problems share when it lays the second on the first. It gives `None` if
    /// that shifts stones away from an edge that both are near, or if the two are near only
    /// opposite edges.
    pub(super) fn shared_edges(self, first: &Problem, second: &Problem) -> Option<Edges> {
        let (own, turned) = (first.board.edges(), self.symmetry.edges(second.board.edges()));
        let shared = own & turned;
        for (side, step) in SIDES {
            let other_gap = second.gap(Point::new(0, 0), self.symmetry.point_back(step));
            if shared.contains(side) && first.gap(self.shift, step) != other_gap {
                return None;
            }
        }
        for axis in [Edges::TOP | Edges::BOTTOM, Edges::LEFT | Edges::RIGHT] {
            let has_edge = |edges: Edges| edges & axis != Edges::NONE;
            if has_edge(own) && has_edge(turned) && !has_edge(shared) {
                return None;
            }
        }
        Some(shared)
    }
}
