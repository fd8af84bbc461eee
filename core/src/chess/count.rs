//! Counting legal moves, a kind of man at a time.

use super::bitboard::{ALL, BACK_RANKS, Bitboard, count_few, left, right, squares};
use super::{Position, Square, attacks};
use crate::cpu::{WIDE_REGISTERS, inlined_if_wide};

impl Position {
    /// The number of legal moves. Odd material can make it more than 255.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// assert_eq!(Position::START.move_count(), 20);
    /// ```
    pub fn move_count(&self) -> u16 {
        self.count_moves(ALL) as u16
    }

    inlined_if_wide! {
        /// The number of legal moves by our men on these squares.
        pub(super) fn count_moves(&self, origins: Bitboard) -> u32 {
            let (men, movers) = (&self.men, origins & self.us);
            if !WIDE_REGISTERS {
                return self.count_singly(movers);
            }
            let (awkward, mut count) = (movers & self.awkward(), 0);
            if awkward != 0 {
                count = self.count_singly(awkward);
            }
            if movers & men.kings != 0 {
                count += count_few(self.king_destinations_inline());
            }
            let (plain, occupied) = (movers ^ awkward, self.occupied());
            for from in squares(plain & men.knights) {
                count += (attacks::knight(from) & self.landing).count_ones();
            }
            for from in squares(plain & men.diagonal) {
                count += (attacks::bishop(from, occupied) & self.landing).count_ones();
            }
            for from in squares(plain & men.straight) {
                count += (attacks::rook(from, occupied) & self.landing).count_ones();
            }
            // No two pawns reach one square the same way, so they are counted all together.
            let pawns = plain & men.pawns;
            if pawns != 0 {
                let (ahead, victims) = (self.turn.forward(pawns), self.them & self.landing);
                count += (self.pawn_steps(pawns) & self.landing).count_ones();
                count += count_few(left(ahead) & victims) + count_few(right(ahead) & victims);
            }
            count
        }
    }

    /// Men whose moves cannot be counted from their attacks and `landing` alone.
    #[inline]
    pub(super) fn awkward(&self) -> Bitboard {
        self.pinned | self.promoting() | self.en_passant_takers()
    }

    #[inline(never)]
    fn count_singly(&self, movers: Bitboard) -> u32 {
        let mut count = 0;
        for from in squares(movers) {
            let destinations = self.destinations(from);
            let choices = if self.promotes(from, destinations) { 4 } else { 1 };
            count += choices * destinations.count_ones();
        }
        count
    }

    /// Whether the man on `from` is promoted by going to these squares.
    #[inline]
    pub(super) fn promotes(&self, from: Square, destinations: Bitboard) -> bool {
        from.is_in(self.men.pawns) && destinations & BACK_RANKS != 0
    }
}
