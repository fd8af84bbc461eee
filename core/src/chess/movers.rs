//! Every legal move at once, a man at a time.

use super::bitboard::{Bitboard, squares};
use super::{Colour, Position, Square, attacks};
use crate::cpu::inlined_if_wide;

impl Position {
    inlined_if_wide! {
        /// Gives `visit` each of our men in index order, with a bit for the index of each square
        /// that he may go to. Gives up, and says so, if `visit` does or if a pawn could promote.
        #[doc(hidden)]
        pub fn for_each_mover(&self, visit: impl FnMut(Square, u64) -> bool) -> bool {
            if self.promoting() & self.us != 0 {
                return false;
            }
            // A copy of the loop for each colour, in which a pawn's step is a constant shift.
            match self.turn {
                Colour::White => self.visit_movers(Colour::White, visit),
                Colour::Black => self.visit_movers(Colour::Black, visit),
            }
        }

        fn visit_movers(&self, turn: Colour, mut visit: impl FnMut(Square, Bitboard) -> bool) -> bool {
            // Most pawns are bound by no pin, so where they may land is found once for them all.
            let pawns = self.men.pawns & self.us & !self.awkward();
            let steps = self.pawn_steps(pawns) & self.landing;
            let double_steps = steps & !turn.forward(pawns);
            let victims = self.them & self.landing;
            for from in squares(self.us) {
                let destinations = if from.is_in(pawns) {
                    let ahead = turn.forward(from.bit());
                    ahead & steps
                        | turn.forward(ahead) & double_steps
                        | attacks::pawn(turn, from) & victims
                } else {
                    self.destinations(from)
                };
                if destinations != 0 && !visit(from, destinations) {
                    return false;
                }
            }
            true
        }
    }
}
