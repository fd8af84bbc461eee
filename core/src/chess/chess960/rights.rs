//! Which rooks may have the right to castle.

use super::{Flaw, Position};
use crate::Error;
use crate::chess::bitboard::{Bitboard, file, has_several, squares, without_first};
use crate::chess::castling::KING_HOMES;
use crate::chess::{self, Castling, Colour, Placement, Role, Square};

const RIGHTS: [Castling; 4] = [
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
    king_is_home: bool,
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
        Self { rooks, is_king_side, king_is_home: king & KING_HOMES != 0 }
    }

    /// The rook that a right means unless its file is given.
    pub(super) fn outermost(self) -> Option<Square> {
        let mut rooks = squares(self.rooks);
        if self.is_king_side { rooks.last() } else { rooks.next() }
    }

    pub(super) fn on_file(self, number: u8) -> Option<Square> {
        squares(self.rooks & file(number)).next()
    }

    pub(super) fn is_usual(self, rook: Square) -> bool {
        self.king_is_home && rook.is_in(CORNER_FILES)
    }
}

impl Position {
    /// Gives a position these rights in place of its own. `offset` is for an error.
    pub(super) fn with_rights(
        mut plain: chess::Position,
        rooks: Bitboard,
        offset: usize,
    ) -> Result<Self, Error> {
        let board = plain.placement();
        let (mut usual, mut unusual) = (0, 0);
        for right in RIGHTS {
            let flank = Flank::of(&board, right);
            let holders = flank.rooks & rooks;
            if has_several(holders) {
                return Err(Flaw::SecondRook(Square::first_of(without_first(holders))).at(offset));
            }
            match squares(holders).next() {
                Some(rook) if flank.is_usual(rook) => usual |= holders,
                _ => unusual |= holders,
            }
        }
        if let Some(stray) = squares(rooks & !(usual | unusual)).next() {
            return Err(Flaw::NoCastlingRook(stray).at(offset));
        }
        plain.castling_rooks = usual;
        Ok(Self { plain, unusual })
    }

    /// Every rook that has the right to castle.
    #[inline]
    pub(in crate::chess) fn rooks(&self) -> Bitboard {
        self.plain.castling_rooks | self.unusual
    }

    pub(super) fn sides_with_rights(&self) -> Castling {
        let mut castling = Castling::NONE;
        for right in RIGHTS {
            if Flank::of(&self.placement(), right).rooks & self.rooks() != 0 {
                castling |= right;
            }
        }
        castling
    }

    /// The file of the rook that holds a right, if a rook stands further out than it does.
    pub(super) fn inner_file(&self, right: Castling) -> Option<u8> {
        let flank = Flank::of(&self.placement(), right);
        let holder = squares(flank.rooks & self.unusual).next()?;
        if flank.outermost() == Some(holder) { None } else { Some(holder.file()) }
    }
}
