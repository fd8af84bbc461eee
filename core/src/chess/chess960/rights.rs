//! Which rooks may have the right to castle.

use super::ENABLED;
use crate::chess::bitboard::{Bitboard, file, rank, squares};
use crate::chess::castling::KING_HOMES;
use crate::chess::{Castling, Colour, Move, Placement, Position, Role, Square};

pub(super) const RIGHTS: [Castling; 4] = [
    Castling::WHITE_KING_SIDE,
    Castling::WHITE_QUEEN_SIDE,
    Castling::BLACK_KING_SIDE,
    Castling::BLACK_QUEEN_SIDE,
];

const CORNER_FILES: Bitboard = file(0) | file(7);

/// The rooks that could hold one right: those on the king's first rank, on one side of him.
#[derive(Clone, Copy)]
pub(super) struct Flank {
    pub(super) rooks: Bitboard,
    is_king_side: bool,
}

impl Flank {
    pub(super) fn of(board: &Placement, right: Castling) -> Self {
        let is_white = (Castling::WHITE_KING_SIDE | Castling::WHITE_QUEEN_SIDE).contains(right);
        let is_king_side = (Castling::WHITE_KING_SIDE | Castling::BLACK_KING_SIDE).contains(right);
        let colour = if is_white { Colour::White } else { Colour::Black };
        let king = board.pieces(colour, Role::King) & colour.rank(0);
        let side = match squares(king).next() {
            Some(king) if is_king_side => !king.earlier(),
            Some(king) => king.earlier(),
            None => 0,
        };
        let rooks = board.pieces(colour, Role::Rook) & colour.rank(0) & side;
        Self { rooks, is_king_side }
    }

    /// The rook that a right means unless its file is given.
    pub(super) fn outermost(self) -> Option<Square> {
        let mut rooks = squares(self.rooks);
        if self.is_king_side { rooks.last() } else { rooks.next() }
    }

    #[cfg(feature = "chess960")]
    pub(super) fn on_file(self, number: u8) -> Option<Square> {
        squares(self.rooks & file(number)).next()
    }
}

/// Whether a right of this rook would be one of standard chess.
#[cfg(feature = "chess960")]
pub(super) fn is_usual(board: &Placement, rook: Square) -> bool {
    let colour = if rook.rank() == 0 { Colour::White } else { Colour::Black };
    rook.is_in(CORNER_FILES) && board.pieces(colour, Role::King) & KING_HOMES != 0
}

impl Position {
    /// A legal move as an engine in Chess960 mode takes it, which is every castling as king takes rook.
    ///
    /// ```
    /// use posname_core::chess::Fen;
    ///
    /// let position = Fen::parse("4k3/8/8/8/8/8/8/4K2R w K -")?.position;
    /// let names = position.legal_moves().map(|mv| position.in_chess960_uci(mv).to_string());
    /// assert_eq!(names.filter(|name| name == "e1h1").count(), 1);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn in_chess960_uci(&self, mv: Move) -> Move {
        let (from, to) = (mv.from(), mv.to());
        let is_usual_castling = self.men.kings & from.bit() != 0
            && self.us & to.bit() == 0
            && from.file().abs_diff(to.file()) == 2;
        let corner = Square::new(if to.file() > from.file() { 7 } else { 0 }, from.rank());
        match corner {
            Some(corner) if is_usual_castling => Move::new(from, corner, None),
            _ => mv,
        }
    }

    /// Whether it has a castling right that only Chess960 allows. Any other position is one of
    /// standard chess, wherever it arose.
    #[inline]
    pub fn is_chess960(&self) -> bool {
        if !ENABLED || self.castling_rooks == 0 {
            return false;
        }
        let white = self.turn.pick(self.us, self.them);
        let homes = self.men.kings & KING_HOMES & (white & rank(0) | !white & rank(7));
        self.castling_rooks & !(homes << 3 | homes >> 4) != 0
    }

    /// The rooks that have the right to castle, as a bitboard in which bit 0 is a1 and bit 63 h8.
    ///
    /// ```
    /// assert_eq!(posname_core::chess::Position::parse("4k51R3K3D")?.castling_rooks(), 1);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn castling_rooks(&self) -> u64 {
        self.castling_rooks.swap_bytes()
    }

    /// Our rooks whose right is unusual.
    #[inline]
    pub(in crate::chess) fn unusual_rooks(&self) -> Bitboard {
        if !ENABLED {
            return 0;
        }
        let rooks = self.castling_rooks & self.us;
        if self.king.is_in(KING_HOMES) { rooks & !CORNER_FILES } else { rooks }
    }

    #[cold]
    pub(in crate::chess) fn sides_with_rights(&self) -> Castling {
        let mut castling = Castling::NONE;
        for right in RIGHTS {
            if Flank::of(&self.placement(), right).rooks & self.castling_rooks != 0 {
                castling |= right;
            }
        }
        castling
    }

    /// The file of the rook that holds a right, if a rook stands further out than it does.
    #[cold]
    pub(in crate::chess) fn inner_file(&self, right: Castling) -> Option<u8> {
        let flank = Flank::of(&self.placement(), right);
        let holder = squares(flank.rooks & self.castling_rooks).next()?;
        if flank.outermost() == Some(holder) { None } else { Some(holder.file()) }
    }
}
