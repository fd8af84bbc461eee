//! Where each man may legally go.

use core::hint::cold_path;

use super::bitboard::{Bitboard, file, squares};
use super::{Position, Square, attacks};
use crate::cpu::{WIDE_REGISTERS, inlined_if_wide};

impl Position {
    inlined_if_wide! {
        /// The legal destinations of our man on `from`.
        pub(super) fn destinations(&self, from: Square) -> Bitboard {
            let men = &self.men;
            if from.is_in(men.pawns) {
                self.pawn_destinations(from)
            } else if from.is_in(men.kings) {
                self.king_destinations()
            } else if from.is_in(men.knights) {
                attacks::knight(from) & self.allowed(from)
            } else {
                let mut reach = 0;
                if from.is_in(men.diagonal) {
                    reach |= attacks::bishop(from, self.occupied());
                }
                if from.is_in(men.straight) {
                    reach |= attacks::rook(from, self.occupied());
                }
                reach & self.allowed(from)
            }
        }
    }

    /// Where the man on `from` could land without leaving our king in check.
    #[inline]
    fn allowed(&self, from: Square) -> Bitboard {
        if from.is_in(self.pinned) {
            cold_path();
            self.landing & attacks::line(self.king, from)
        } else {
            self.landing
        }
    }

    /// The squares that these pawns reach by one step or two. No two of them reach the same.
    #[inline]
    pub(super) fn pawn_steps(&self, pawns: Bitboard) -> Bitboard {
        let empty = !self.occupied();
        let single = self.turn.forward(pawns) & empty;
        single | self.turn.forward(single & self.turn.rank(2)) & empty
    }

    inlined_if_wide! {
        fn pawn_destinations(&self, from: Square) -> Bitboard {
            let captures = attacks::pawn(self.turn, from) & self.them;
            let plain = (self.pawn_steps(from.bit()) | captures) & self.allowed(from);
            if from.is_in(self.en_passant_takers()) { plain | self.en_passant } else { plain }
        }
    }

    /// Our pawns that may capture en passant.
    #[inline]
    pub(super) fn en_passant_takers(&self) -> Bitboard {
        if self.en_passant == 0 {
            return 0;
        }
        cold_path();
        let beside = self.pawns_beside_victim();
        if beside == 0 { 0 } else { self.safe_takers(beside) }
    }

    /// Our pawns that attack the en passant square.
    #[inline]
    pub(super) fn pawns_beside_victim(&self) -> Bitboard {
        attacks::pawns(!self.turn, self.en_passant) & self.men.pawns & self.us
    }

    /// The capture empties two squares at once, so pins do not tell: try it.
    #[cold]
    fn safe_takers(&self, pawns: Bitboard) -> Bitboard {
        let victim = (!self.turn).forward(self.en_passant);
        let mut safe = 0;
        for pawn in squares(pawns).map(Square::bit) {
            let occupied = self.occupied() ^ pawn ^ victim | self.en_passant;
            if self.men.attackers(self.king, !self.turn, occupied) & self.them & !victim == 0 {
                safe |= pawn;
            }
        }
        safe
    }

    #[inline(never)]
    pub(super) fn king_destinations(&self) -> Bitboard {
        self.king_destinations_inline()
    }

    /// Counting needs these for every other move, so it has a copy, built for the caller's processor.
    #[inline(always)]
    pub(super) fn king_destinations_inline(&self) -> Bitboard {
        let rooks = self.castling_rooks & self.us;
        if rooks != 0 && self.unusual_rooks() != 0 {
            return self.king_destinations_in_chess960();
        }
        self.king_destinations_with(rooks)
    }

    /// Where our king may go, if these rooks have the usual right to castle.
    #[inline(always)]
    pub(super) fn king_destinations_with(&self, rooks: Bitboard) -> Bitboard {
        let steps = attacks::king(self.king) & !self.us;
        let (king, mut castles) = (self.king.bit(), 0);
        if rooks != 0 && !self.in_check {
            if rooks & file(7) != 0 && self.occupied() & (king << 1 | king << 2) == 0 {
                castles |= king << 2;
            }
            if rooks & file(0) != 0 && self.occupied() & (king >> 1 | king >> 2 | king >> 3) == 0 {
                castles |= king >> 2;
            }
        }
        let safe = self.unattacked(steps | castles);
        if castles == 0 {
            return safe;
        }
        let crossed = safe & (king << 1 | king >> 1);
        safe & (steps | crossed << 1 | crossed >> 1)
    }

    inlined_if_wide! {
        /// Those of `set` on which our king would not be in check.
        fn unattacked(&self, mut set: Bitboard) -> Bitboard {
            if set == 0 {
                return 0;
            }
            let Self { men, them, .. } = self;
            set &= !attacks::pawns(!self.turn, men.pawns & them);
            set &= !attacks::king(Square::first_of(men.kings & them));
            for knight in squares(men.knights & them) {
                set &= !attacks::knight(knight);
            }
            // The king does not shield the squares behind him.
            let occupied = self.occupied() & !self.king.bit();
            for slider in squares(men.diagonal & them) {
                if may_meet(attacks::diagonals, slider, set) {
                    set &= !attacks::bishop(slider, occupied);
                }
            }
            for slider in squares(men.straight & them) {
                if may_meet(attacks::straights, slider, set) {
                    set &= !attacks::rook(slider, occupied);
                }
            }
            set
        }
    }

    /// Our pawns whose every move is a promotion.
    #[inline]
    pub(super) fn promoting(&self) -> Bitboard {
        self.men.pawns & self.turn.rank(6)
    }
}

/// Whether a slider could reach `set` on an empty board. Where its `lines` come from a table, to
/// ask that first spares finding the real attacks of most sliders.
#[inline(always)]
fn may_meet(lines: impl Fn(Square) -> Bitboard, slider: Square, set: Bitboard) -> bool {
    !WIDE_REGISTERS || lines(slider) & set != 0
}
