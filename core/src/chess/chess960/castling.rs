//! Castling with an unusual right.

use super::Position;
use crate::chess::bitboard::{Bitboard, file, squares};
use crate::chess::castling::{KING_SIDE_LANDING, QUEEN_SIDE_LANDING};
use crate::chess::play::Made;
use crate::chess::{Move, Square};

/// The squares of one rank from `one` to `other`, both included.
fn span(one: Square, other: Square) -> Bitboard {
    (one.earlier() ^ other.earlier()) | one.bit() | other.bit()
}

impl Position {
    /// The rooks with an unusual right that our king may castle with now.
    #[inline]
    pub(super) fn castlings(&self) -> Bitboard {
        let rooks = self.unusual & self.plain.us;
        if rooks == 0 { 0 } else { self.castlings_among(rooks) }
    }

    #[cold]
    fn castlings_among(&self, rooks: Bitboard) -> Bitboard {
        let mut able = 0;
        for rook in squares(rooks) {
            if self.may_castle(rook) {
                able |= rook.bit();
            }
        }
        able
    }

    fn may_castle(&self, rook: Square) -> bool {
        let plain = &self.plain;
        let (king_to, rook_to) = self.landings(rook);
        let king_path = span(plain.king, king_to);
        // The rook is lifted too, since it may be all that shields the square where the king lands.
        let others = plain.occupied() & !plain.king.bit() & !rook.bit();
        if others & (king_path | span(rook, rook_to)) != 0 {
            return false;
        }
        squares(king_path)
            .all(|square| plain.men.attackers(square, !plain.turn, others) & plain.them == 0)
    }

    /// Where our king and this rook land.
    fn landings(&self, rook: Square) -> (Square, Square) {
        let on = |number| Square::first_of(self.plain.turn.rank(0) & file(number));
        if rook > self.plain.king {
            (on(KING_SIDE_LANDING), on(KING_SIDE_LANDING - 1))
        } else {
            (on(QUEEN_SIDE_LANDING), on(QUEEN_SIDE_LANDING + 1))
        }
    }

    pub(super) fn castling_move(&self, rook: Square) -> Move {
        Move::new(self.plain.king, rook, None)
    }

    /// Makes a legal castling.
    pub(super) fn castle(&mut self, rook: Square) -> Made {
        let (king_to, rook_to) = self.landings(rook);
        let plain = &mut self.plain;
        let mover = plain.turn;
        // Either man may stay where he is, or land where the other stood.
        let king_shift = plain.king.bit() ^ king_to.bit();
        let rook_shift = rook.bit() ^ rook_to.bit();
        plain.men.kings ^= king_shift;
        plain.men.straight ^= rook_shift;
        plain.us ^= king_shift ^ rook_shift;
        plain.castling_rooks &= !mover.rank(0);
        self.unusual &= !mover.rank(0);
        plain.hand_over(0);
        Made { mover, resets_clock: false, path: rook_shift, reached: 0 }
    }

    /// Takes away the unusual rights that a move other than their castling is about to end.
    #[inline]
    pub(super) fn forfeit_rights(&mut self, mv: Move) {
        if self.unusual == 0 {
            return;
        }
        self.unusual &= !(mv.from().bit() | mv.to().bit());
        if mv.from() == self.plain.king {
            self.unusual &= !self.plain.turn.rank(0);
        }
    }
}
