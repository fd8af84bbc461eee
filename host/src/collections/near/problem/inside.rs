//! The inside of a problem: the chains that are shut in, of either colour, and their liberties.

use super::align::SIDES;
use super::stones::Stone;
use crate::go::{Grid, Point};

/// One problem's board, with only the stones that another has too.
pub(super) struct Shared(Grid);

impl Shared {
    pub(super) fn new(board: &Grid, differing: impl Iterator<Item = Point>) -> Self {
        let mut shared = board.clone();
        for point in differing.filter(|&point| board.contains(point)) {
            shared.set(point, None).expect("it is on the board");
        }
        Self(shared)
    }

    /// Whether one more stone would be shut in, or would take a liberty of a chain that is.
    pub(super) fn is_inner(&self, (point, colour): Stone) -> bool {
        let takes_liberty = |&(_, step): &_| {
            self.0.get(point + step) == Some(!colour) && self.is_shut_in((point + step, !colour))
        };
        self.is_shut_in((point, colour)) || SIDES.iter().any(takes_liberty)
    }

    /// Whether the side that a step leads towards gives room to a chain that is shut in or, in an
    /// open shape, to any. An edge gives room to the first three lines.
    pub(super) fn leans_on_side(&self, step: Point) -> bool {
        let is_open = !self.0.stones().any(|stone| self.is_shut_in(stone));
        self.0.stones().any(|stone| {
            !self.0.contains(stone.0 + step + step + step)
                && !self.is_barred(stone, step)
                && (is_open || self.is_shut_in(stone))
        })
    }

    /// Whether every way out for every stone of this one's chain ends at an edge or an enemy.
    fn is_shut_in(&self, (point, colour): Stone) -> bool {
        let (mut chain, mut seen) = (vec![point], 0);
        while let Some(&point) = chain.get(seen) {
            for (side, step) in SIDES {
                if !self.0.edges().contains(side) && !self.is_barred((point, colour), step) {
                    return false;
                }
                if self.0.get(point + step) == Some(colour) && !chain.contains(&(point + step)) {
                    chain.push(point + step);
                }
            }
            seen += 1;
        }
        true
    }

    /// Whether an enemy stands ahead. One on the next line counts too, since a wall has gaps.
    fn is_barred(&self, (point, colour): Stone, step: Point) -> bool {
        let (aside, mut ahead) = (Point::new(step.column, step.row), point + step);
        while self.0.contains(ahead) {
            if [ahead - aside, ahead, ahead + aside]
                .iter()
                .any(|&it| self.0.get(it) == Some(!colour))
            {
                return true;
            }
            ahead = ahead + step;
        }
        false
    }
}
