//! Reading SAN, UCI and long algebraic notation.

use super::signs::{self, Marks};
use super::{Candidates, Pattern};
use crate::chess::bitboard::{self, ALL, Bitboard};
use crate::chess::castling::{KING_SIDE_LANDING, QUEEN_SIDE_LANDING};
use crate::chess::{Position, Role, Square, attacks};
use crate::cpu::inlined_if_wide;
use crate::cursor::Cursor;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Algebraic {
    /// The king lands on this file.
    Castling(u8),
    /// With no role, whatever stands on the one square in `from` moves.
    Plain { role: Option<Role>, from: Bitboard, to: Square, promotion: Option<Role> },
}

impl Algebraic {
    inlined_if_wide! {
        /// A short cut for the forms that make up nearly all SAN: `e4`, `exd5`, `Nf3`, `Nxf3`, `Nbd2` and
        /// `O-O`.
        pub(super) fn read_common(text: &[u8]) -> Option<Self> {
            let ([head @ .., file, rank, b'+' | b'#'] | [head @ .., file, rank]) = text else {
                return None;
            };
            let Some(to) = Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')) else {
                return matches!(text, b"O-O").then_some(Self::Castling(KING_SIDE_LANDING));
            };
            let (role, from) = match *head {
                [] => (Role::Pawn, bitboard::file(to.file())),
                [file @ b'a'..=b'h', b'x'] => (Role::Pawn, bitboard::file(file - b'a')),
                [letter] | [letter, b'x'] if letter != b'P' => (Role::from_capital(letter)?, ALL),
                [letter @ (b'N' | b'R'), file @ b'a'..=b'h'] => {
                    (Role::from_capital(letter)?, bitboard::file(file - b'a'))
                }
                _ => return None,
            };
            Some(Self::Plain { role: Some(role), from, to, promotion: None })
        }
    }

    #[inline(never)]
    pub(super) fn read(text: &[u8]) -> Option<Self> {
        let mut cursor = Cursor::new(text);
        let mut name = Self::read_plain(&mut cursor).or_else(|| {
            cursor = Cursor::new(text);
            Self::read_castling(&mut cursor)
        })?;
        if !matches!(cursor.rest(), [] | [b'+' | b'#']) {
            name = name.with_ending(cursor)?;
        }
        Some(name)
    }

    #[inline]
    fn read_plain(cursor: &mut Cursor<'_>) -> Option<Self> {
        let letter = signs::role(cursor);
        let (mut file, mut rank) = coordinates(cursor);
        let mut ahead = *cursor;
        let capture = signs::eat_capture(&mut ahead);
        if !capture {
            signs::eat_dash(&mut ahead);
        }
        let to = if let (Some(to_file), Some(to_rank)) = coordinates(&mut ahead) {
            *cursor = ahead;
            Square::new(to_file, to_rank)?
        } else {
            Square::new(file.take()?, rank.take()?)?
        };
        let role = match (letter, file, rank) {
            (Some(_), ..) => letter,
            (None, Some(_), Some(_)) => None,
            (None, Some(_), None) => Some(Role::Pawn),
            (None, None, None) if cursor.offset() == 2 => Some(Role::Pawn),
            _ => return None,
        };
        if role == Some(Role::Pawn) && file.is_none() && !capture {
            file = Some(to.file());
        }
        let from = file.map_or(ALL, bitboard::file) & rank.map_or(ALL, bitboard::rank);
        Some(Self::Plain { role, from, to, promotion: None })
    }

    fn read_castling(cursor: &mut Cursor<'_>) -> Option<Self> {
        if !(signs::eat_nought(cursor) && signs::eat_dash(cursor) && signs::eat_nought(cursor)) {
            return None;
        }
        if !signs::eat_dash(cursor) {
            return Some(Self::Castling(KING_SIDE_LANDING));
        }
        signs::eat_nought(cursor).then_some(Self::Castling(QUEEN_SIDE_LANDING))
    }

    /// Reads a promotion and any marks. Algebraic notation needs no marks, so they say nothing.
    #[cold]
    fn with_ending(mut self, mut cursor: Cursor<'_>) -> Option<Self> {
        if let Self::Plain { promotion, .. } = &mut self {
            *promotion = signs::promotion(&mut cursor);
        }
        Marks::read(cursor).map(|_| self)
    }

    inlined_if_wide! {
        pub(super) fn pattern(self, position: &Position) -> Pattern {
            let (role, from, to, promotion) = match self {
                Self::Castling(file) => return Self::castling_pattern(file, position),
                Self::Plain { role, from, to, promotion } => (role, from, to, promotion),
            };
            // Leaving out men that could not get there on an empty board saves trying them.
            let men = &position.men;
            let able = match role {
                None => ALL,
                Some(Role::Pawn) => men.pawns,
                Some(Role::Knight) => men.knights & attacks::knight(to),
                Some(Role::Bishop) => men.of(Role::Bishop) & attacks::diagonals(to),
                Some(Role::Rook) => men.of(Role::Rook) & attacks::straights(to),
                Some(Role::Queen) => men.of(Role::Queen),
                // `Ke1g1` is castling, but `Kg1` is not, even if the rook is there.
                Some(Role::King) if bitboard::has_several(from) => {
                    if to.is_in(position.unusual_rooks()) { 0 } else { men.kings & attacks::king(to) }
                }
                Some(Role::King) => men.kings,
            };
            Pattern { from: from & able & position.us, to: to.bit(), promotion }
        }
    }

    #[inline]
    fn castling_pattern(landing_file: u8, position: &Position) -> Pattern {
        let queen_side = position.king.earlier();
        let side = if landing_file == KING_SIDE_LANDING { !queen_side } else { queen_side };
        match position.unusual_rooks() & side {
            0 => Pattern::castling(position, bitboard::file(landing_file)),
            rook => Pattern { from: position.king.bit(), to: rook, promotion: None },
        }
    }

    /// The legal moves that fit. `e1h1` is castling too, as Chess960 writes it.
    pub(super) fn candidates(self, position: &Position) -> Candidates<'_> {
        let mut pattern = self.pattern(position);
        if let Some(rook) = self.king_target(position) {
            pattern.to = position.usual_king_landing(rook);
        }
        pattern.candidates(position)
    }

    /// The square that a name such as `e1h1` or `Ke1-h1` sends our king to.
    fn king_target(self, position: &Position) -> Option<Bitboard> {
        match self {
            Self::Plain { role: None | Some(Role::King), from, to, promotion: None }
                if from == position.king.bit() =>
            {
                Some(to.bit())
            }
            _ => None,
        }
    }
}

/// A file, a rank, both or neither.
#[inline]
fn coordinates(cursor: &mut Cursor<'_>) -> (Option<u8>, Option<u8>) {
    let file = cursor.take_with(|byte| one_of_eight(byte, b'a'));
    let rank = cursor.take_with(|byte| one_of_eight(byte, b'1'));
    (file, rank)
}

#[inline]
fn one_of_eight(byte: u8, first: u8) -> Option<u8> {
    let place = byte.wrapping_sub(first);
    if place < 8 { Some(place) } else { None }
}
