//! Reading the fields of a FEN.

use super::{CASTLING_LETTERS, Fen};
use crate::Error;
use crate::chess::fault::Flaw;
use crate::chess::name::Pieces;
use crate::chess::setup::Offsets;
use crate::chess::{Castling, Colour, Placement, Setup, Square};
use crate::cursor::Cursor;

/// How much of a FEN must be there.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::chess) enum Length {
    /// The first four fields.
    Whole,
    /// The first two. Missing rights are none, and a counter may be a dash.
    Any,
}

impl Length {
    fn may_end_at(self, cursor: &Cursor<'_>) -> bool {
        self == Self::Any && matches!(cursor.rest().trim_ascii_start(), [] | [b';', ..])
    }
}

/// A FEN that has been read but not checked.
pub(in crate::chess) struct Fields {
    pub(in crate::chess) setup: Setup,
    pub(in crate::chess) offsets: Offsets,
    counters: [u32; 2],
}

impl Fields {
    pub(super) fn read_standard(text: &[u8]) -> Result<Self, Error> {
        Self::read(text, Length::Whole, |cursor| field(cursor, Flaw::FenCastling, read_castling))
    }

    /// `castling_field` reads the rights, and gives their offset too.
    #[inline]
    pub(in crate::chess) fn read<'a>(
        text: &'a [u8],
        length: Length,
        castling_field: impl FnOnce(&mut Cursor<'a>) -> Result<(usize, Castling), Error>,
    ) -> Result<Self, Error> {
        let mut cursor = Cursor::new(text);
        cursor.skip_space();
        let placement = read_ranks(&mut cursor)?;
        let (_, turn) = field(&mut cursor, Flaw::FenTurn, |text| match text {
            b"w" | b"W" => Some(Colour::White),
            b"b" | b"B" => Some(Colour::Black),
            _ => None,
        })?;
        if length.may_end_at(&cursor) {
            cursor = Cursor::new(b"- -");
        }
        let (castling_at, castling) = castling_field(&mut cursor)?;
        if length.may_end_at(&cursor) {
            cursor = Cursor::new(b"-");
        }
        let (passed_at, en_passant) = field(&mut cursor, Flaw::FenEnPassant, |text| match text {
            b"-" => Some(None),
            _ => Square::parse(text).ok().map(Some),
        })?;
        let mut counters = [0, 1];
        for counter in &mut counters {
            cursor.skip_space();
            if cursor.peek().is_some_and(|byte| byte.is_ascii_digit()) {
                (_, *counter) = field(&mut cursor, Flaw::FenCounter, read_counter)?;
            } else if length == Length::Any {
                cursor.eat(b'-');
            }
        }
        cursor.skip_space();
        match cursor.rest() {
            // To skip the moves of a UCI `position` command would name the wrong position.
            [b'm', b'o', b'v', b'e', b's', b' ', ..] => Err(Flaw::FenEnding.at(cursor.offset())),
            [] | [b';' | b'a'..=b'z' | b'A'..=b'Z', ..] => Ok(Self {
                setup: Setup { placement, turn, castling, en_passant },
                offsets: Offsets { castling: castling_at, en_passant: passed_at },
                counters,
            }),
            _ => Err(Flaw::FenEnding.at(cursor.offset())),
        }
    }

    pub(in crate::chess) fn check(&self) -> Result<Fen, Error> {
        let [halfmove_clock, fullmove_number] = self.counters;
        let position = self.setup.check(self.offsets)?;
        // Some programs number the first move 0.
        Ok(Fen { position, halfmove_clock, fullmove_number: fullmove_number.max(1) })
    }
}

/// Reads the next word, and gives its offset too.
#[inline]
pub(in crate::chess) fn field<'a, T>(
    cursor: &mut Cursor<'a>,
    flaw: Flaw,
    read: impl FnOnce(&'a [u8]) -> Option<T>,
) -> Result<(usize, T), Error> {
    cursor.skip_space();
    let offset = cursor.offset();
    let word = cursor.take_while(|byte| byte > b' ' && byte != b';');
    read(word).map(|value| (offset, value)).ok_or_else(|| flaw.at(offset))
}

pub(super) fn read_ranks(text: &mut Cursor<'_>) -> Result<Placement, Error> {
    let (mut cursor, mut pieces, mut square) = (*text, Pieces::default(), 0);
    for row in 1..=8 {
        while square < 8 * row {
            let width = cursor.take_with(|byte| match byte {
                b'1'..=b'8' => Some(byte - b'0'),
                _ => pieces.put(byte, square).map(|()| 1),
            });
            let Some(width) = width else { break };
            square += u32::from(width);
        }
        let ended = if row < 8 { cursor.peek() == Some(b'/') } else { is_at_gap(&cursor) };
        if square != 8 * row || !ended {
            let flaw = match cursor.peek() {
                _ if square == 8 * row && is_at_gap(&cursor) => Flaw::FenRanks,
                Some(b'/') if square == 64 => Flaw::FenRanks,
                Some(byte @ b'!'..) if !b"/123456789PNBRQKpnbrqk".contains(&byte) => {
                    Flaw::Piece(byte)
                }
                _ => Flaw::FenRank(9 - row as u8),
            };
            return Err(flaw.at(cursor.offset()));
        }
        cursor.eat(b'/');
    }
    *text = cursor;
    Ok(pieces.placement())
}

fn is_at_gap(cursor: &Cursor<'_>) -> bool {
    cursor.peek().is_none_or(|byte| byte.is_ascii_whitespace())
}

fn read_castling(word: &[u8]) -> Option<Castling> {
    match word {
        b"" => return None,
        b"-" => return Some(Castling::NONE),
        _ => {}
    }
    let mut rights = Castling::NONE;
    for letter in word {
        let &(_, right) = CASTLING_LETTERS.iter().find(|(known, _)| known == letter)?;
        if rights.contains(right) {
            return None;
        }
        rights |= right;
    }
    Some(rights)
}

fn read_counter(word: &[u8]) -> Option<u32> {
    let mut number = 0_u32;
    for &byte in word {
        let digit = char::from(byte).to_digit(10)?;
        number = number.checked_mul(10)?.checked_add(digit)?;
    }
    Some(number)
}
