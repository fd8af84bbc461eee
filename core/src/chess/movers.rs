//! Every legal move at once, a man at a time.

use super::bitboard::{Bitboard, squares};
use super::{Position, Square, attacks};
use crate::cpu::inlined_if_wide;

impl Position {
    inlined_if_wide! {
        /// Gives `visit` each of our men in index order, with a bit for the index of each square
        /// that he may go to. Gives up, and says so, if `visit` does or if a pawn could promote.
        #[doc(hidden)]
        pub fn for_each_mover(&self, mut visit: impl FnMut(Square, u64) -> bool) -> bool {
            if self.promoting() & self.us != 0 {
                return false;
            }
            let mut destinations = [0; 64];
            let movers = self.find_destinations(&mut destinations);
            squares(movers).all(|from| visit(from, destinations[from.index()]))
        }
    }

    /// Fills an empty table, and returns the men that may have a move. Going by kinds of man spares
    /// asking what each one is.
    #[inline(never)]
    fn find_destinations(&self, table: &mut [Bitboard; 64]) -> Bitboard {
        table[self.king.index()] = self.king_destinations();
        let awkward = self.awkward() & self.us;
        if awkward != 0 {
            self.find_singly(awkward, table);
        }
        let (men, plain, occupied) = (&self.men, self.us & !awkward, self.occupied());
        for from in squares(plain & men.knights) {
            table[from.index()] = attacks::knight(from) & self.landing;
        }
        for from in squares(plain & men.diagonal) {
            table[from.index()] = attacks::bishop(from, occupied) & self.landing;
        }
        for from in squares(plain & men.straight) {
            table[from.index()] |= attacks::rook(from, occupied) & self.landing;
        }

        let (pawns, back) = (plain & men.pawns, !self.turn);
        let (steps, victims) = (self.pawn_steps(pawns) & self.landing, self.them & self.landing);
        // A pawn that stands behind another must not be given the other's step.
        let free = pawns & back.forward(!occupied);
        for from in squares(free) {
            table[from.index()] = attacks::pawn_path(self.turn, from) & steps;
        }
        let takers = pawns & attacks::pawns(back, victims);
        for from in squares(takers) {
            table[from.index()] |= attacks::pawn(self.turn, from) & victims;
        }
        self.us ^ pawns | free | takers
    }

    #[cold]
    fn find_singly(&self, men: Bitboard, table: &mut [Bitboard; 64]) {
        for from in squares(men) {
            table[from.index()] = self.destinations(from);
        }
    }
}
