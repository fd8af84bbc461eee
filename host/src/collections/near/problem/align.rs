//! Laying one problem over another.

use super::stones::{Problem, Stone};
use crate::go::{Edges, Point, PointMap, Position};
use crate::model::go_board::common_code;

pub(super) const ORIGIN: Point = Point::new(0, 0);

/// Each side, and a step towards it.
pub(super) const SIDES: [(Edges, Point); 4] = [
    (Edges::TOP, Point::new(-1, 0)),
    (Edges::RIGHT, Point::new(0, 1)),
    (Edges::BOTTOM, Point::new(1, 0)),
    (Edges::LEFT, Point::new(0, -1)),
];

/// The map that takes a second problem's points to those of a first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Alignment(pub(super) PointMap);

impl Alignment {
    /// For two problems with the same stones, in either colour.
    pub(crate) fn of_copies(first: &Problem, second: &Problem) -> Option<Self> {
        let [first, second] = [first, second].map(|problem| Position::from(problem.board.clone()));
        let (_, from, to) = common_code(&second, &first)?;
        Some(Self(from.then(to.inverse())))
    }

    /// Whether the same side is to move, as far as the problems say.
    pub(crate) fn keeps_turn(self, first: &Problem, second: &Problem) -> bool {
        first.turn.zip(second.turn).is_none_or(|(own, other)| own == self.0.colour(other))
    }

    pub(super) fn stone(self, (point, colour): Stone) -> Stone {
        (self.0.to_code(point), self.0.colour(colour))
    }

    /// The second problem's step for a step of the first.
    pub(super) fn step_back(self, step: Point) -> Point {
        self.0.with_origin(ORIGIN).to_input(step)
    }

    /// This alignment, and then the inverse of another.
    pub(super) fn then_back(self, other: Self) -> Self {
        Self(self.0.then(other.0.inverse()))
    }

    /// Whether the side that a step leads towards is in the same place for both problems.
    pub(super) fn keeps_side(self, first: &Problem, second: &Problem, step: Point) -> bool {
        first.gap(self.0.to_code(ORIGIN), step) == second.gap(ORIGIN, self.step_back(step))
    }

    /// Whether a named edge is in the same place for both, unless one has none.
    pub(super) fn keeps_an_edge(self, first: &Problem, second: &Problem) -> bool {
        let (own, turned) = (first.board.edges(), self.0.turn_edges(second.board.edges()));
        let is_kept = |&(side, step): &_| {
            (own & turned).contains(side) && self.keeps_side(first, second, step)
        };
        own == Edges::NONE || turned == Edges::NONE || SIDES.iter().any(is_kept)
    }
}
