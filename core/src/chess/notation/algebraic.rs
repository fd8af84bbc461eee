//! Reading SAN, UCI and long algebraic notation.

use super::signs::{self, Marks};
use super::{Candidates, Pattern, unreadable};
use crate::Error;
use crate::chess::bitboard::{self, ALL, Bitboard, squares};
use crate::chess::castling::{KING_SIDE_LANDING, QUEEN_SIDE_LANDING};
use crate::chess::index::Legal;
use crate::chess::{Move, Position, Role, Square, attacks};
use crate::cpu::{WIDE_REGISTERS, inlined_if_wide};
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
        /// A short cut for the forms that make up nearly all SAN: `e4`, `exd5`, `Nf3` and `Nxf3`.
        fn read_common(text: &[u8]) -> Option<Self> {
            let ([head @ .., file, rank, b'+' | b'#'] | [head @ .., file, rank]) = text else {
                return None;
            };
            let to = Square::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1'))?;
            let (role, from) = match *head {
                [] => (Role::Pawn, bitboard::file(to.file())),
                [file @ b'a'..=b'h', b'x'] => (Role::Pawn, bitboard::file(file - b'a')),
                [letter] | [letter, b'x'] if letter != b'P' => (Role::from_capital(letter)?, ALL),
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
        let mut noughts = 0;
        while noughts == 0 || noughts < 3 && signs::eat_dash(cursor) {
            noughts += signs::eat_nought(cursor).then_some(1)?;
        }
        (noughts > 1).then_some(Self::Castling(if noughts == 2 {
            KING_SIDE_LANDING
        } else {
            QUEEN_SIDE_LANDING
        }))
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
                Self::Castling(file) => return Pattern::castling(position, bitboard::file(file)),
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
                // `Ke1g1` is castling, but `Kg1` is not.
                Some(Role::King) if bitboard::has_several(from) => men.kings & attacks::king(to),
                Some(Role::King) => men.kings,
            };
            Pattern { from: from & able & position.us, to: to.bit(), promotion }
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

    /// The squares on which the rook must stand, if the name is to be one of castling.
    #[cfg(feature = "chess960")]
    pub(super) fn castling_rook(self, position: &Position) -> Bitboard {
        match self {
            Self::Castling(KING_SIDE_LANDING) => !position.king.earlier(),
            Self::Castling(_) => position.king.earlier(),
            Self::Plain { .. } => self.king_target(position).unwrap_or(0),
        }
    }
}

/// A file, a rank, both or neither.
#[inline]
fn coordinates(cursor: &mut Cursor<'_>) -> (Option<u8>, Option<u8>) {
    let from = |first: u8| move |byte: u8| Some(byte.wrapping_sub(first)).filter(|&n| n < 8);
    (cursor.take_with(from(b'a')), cursor.take_with(from(b'1')))
}

impl Position {
    /// Reads a move in SAN, UCI or long algebraic notation.
    ///
    /// [`Game::parse_move`](crate::chess::Game::parse_move) reads descriptive notation as well,
    /// and so takes more flash.
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several.
    pub fn parse_algebraic(&self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        self.find_algebraic(name.as_ref())
    }

    /// Plays a move named as for [`Self::parse_algebraic`], and returns it.
    ///
    /// # Errors
    /// If the name is malformed, or fits no legal move, or fits several. The position is then
    /// unchanged.
    pub fn play_algebraic(&mut self, name: impl AsRef<[u8]>) -> Result<Move, Error> {
        self.find_and_play(name.as_ref())
    }

    fn find_and_play(&mut self, text: &[u8]) -> Result<Move, Error> {
        let mv = self.find_algebraic(text)?;
        self.make(mv);
        Ok(mv)
    }

    inlined_if_wide! {
        pub(in crate::chess) fn find_algebraic(&self, text: &[u8]) -> Result<Move, Error> {
            self.find_plainly(text).map_or_else(|| self.find_among_all(text), |legal| Ok(legal.mv))
        }
    }

    #[cold]
    pub(in crate::chess) fn find_among_all(&self, text: &[u8]) -> Result<Move, Error> {
        let text = text.trim_ascii();
        let name = Algebraic::read(text).ok_or_else(|| unreadable(text))?;
        name.candidates(self).only(text)
    }

    inlined_if_wide! {
        /// The quick way for nearly every name: it is algebraic, and exactly one move fits.
        pub(in crate::chess) fn find_plainly(&self, text: &[u8]) -> Option<Legal> {
            if !WIDE_REGISTERS {
                return None;
            }
            let pattern = match Algebraic::read_common(text) {
                Some(name) => name.pattern(self),
                None => Algebraic::read(text)?.pattern(self),
            };
            let mut origins = squares(pattern.from);
            let (from, destinations) = loop {
                let from = origins.next()?;
                let destinations = self.destinations(from);
                if destinations & pattern.to != 0 {
                    break (from, destinations);
                }
            };
            if origins.any(|rival| self.reaches(rival, pattern.to)) {
                return None;
            }
            let mv = Move::new(from, Square::first_of(pattern.to), pattern.promotion);
            self.legal_among(mv, destinations)
        }
    }

    #[inline(never)]
    fn reaches(&self, from: Square, to: Bitboard) -> bool {
        self.destinations(from) & to != 0
    }
}
