//! Castling with an unusual right, which is the king's move to his rook's square.

use super::ENABLED;
use crate::chess::bitboard::{Bitboard, file, squares};
use crate::chess::castling::{KING_SIDE_LANDING, QUEEN_SIDE_LANDING};
use crate::chess::index::Legal;
use crate::chess::{Move, Position, Square};

/// The squares of one rank from `one` to `other`, both included.
fn span(one: Square, other: Square) -> Bitboard {
    (one.earlier() ^ other.earlier()) | one.bit() | other.bit()
}

impl Position {
    /// Whether a move ends on a man of our own. Only castling can, in the form that Chess960 uses.
    #[inline]
    pub(crate) fn reaches_own_man(&self, mv: Move) -> bool {
        ENABLED && mv.to().is_in(self.us)
    }

    /// Where our king may go, and the rooks with an unusual right that he may castle with now.
    #[cold]
    pub(in crate::chess) fn king_destinations_in_chess960(&self) -> Bitboard {
        let unusual = self.unusual_rooks();
        let mut destinations =
            self.king_destinations_with(self.castling_rooks & self.us & !unusual);
        for rook in squares(unusual) {
            if self.may_castle_with(rook) {
                destinations |= rook.bit();
            }
        }
        destinations
    }

    fn may_castle_with(&self, rook: Square) -> bool {
        let (king_to, rook_to) = self.landings(rook);
        let king_path = span(self.king, king_to);
        // The rook is lifted too, since it may be all that shields the square where the king lands.
        let others = self.occupied() & !self.king.bit() & !rook.bit();
        let is_safe = |square| self.men.attackers(square, !self.turn, others) & self.them == 0;
        others & (king_path | span(rook, rook_to)) == 0 && squares(king_path).all(is_safe)
    }

    /// Where our king and this rook land.
    fn landings(&self, rook: Square) -> (Square, Square) {
        let on = |number| Square::first_of(self.turn.rank(0) & file(number));
        if rook > self.king {
            (on(KING_SIDE_LANDING), on(KING_SIDE_LANDING - 1))
        } else {
            (on(QUEEN_SIDE_LANDING), on(QUEEN_SIDE_LANDING + 1))
        }
    }

    /// Puts down a king and a rook that have been taken out of `us`, and gives the rook's path.
    #[inline]
    pub(in crate::chess) fn land_castlers(&mut self, rook: Square) -> Bitboard {
        let (king_to, rook_to) = self.landings(rook);
        // Either man may stay where he is, or land where the other stood.
        let rook_path = rook.bit() ^ rook_to.bit();
        self.men.kings ^= self.king.bit() ^ king_to.bit();
        self.men.straight ^= rook_path;
        self.us |= king_to.bit() | rook_to.bit();
        rook_path
    }

    /// A usual castling, given as the king's move to his rook.
    #[cold]
    pub(in crate::chess) fn usual_castling_onto_rook(&self, mv: Move) -> Option<Legal> {
        let landing = Square::first_of(self.usual_king_landing(mv.to().bit()));
        if mv != Move::new(self.king, mv.to(), None) {
            return None;
        }
        self.check_move(Move::new(self.king, landing, None))
    }
}
