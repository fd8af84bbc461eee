//! Forsyth-Edwards notation.

use super::fault::Flaw;
use super::name::Pieces;
use super::setup::Offsets;
use super::{Castling, Colour, Placement, Position, Setup, Square};
use crate::Error;
use crate::cpu::WIDE_REGISTERS;
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};

pub(super) const CASTLING_LETTERS: [(u8, Castling); 4] = [
    (b'K', Castling::WHITE_KING_SIDE),
    (b'Q', Castling::WHITE_QUEEN_SIDE),
    (b'k', Castling::BLACK_KING_SIDE),
    (b'q', Castling::BLACK_QUEEN_SIDE),
];

/// A position with its move counters, read and written as FEN. The default is the usual start.
///
/// An en passant square is written only if a capture there is legal.
///
/// ```
/// use posname_core::chess::Fen;
///
/// let fen = Fen::parse("4k3/8/8/8/8/8/8/R3K3 w Q -")?;
/// assert_eq!(fen.position.to_string(), "4k51R3K3D");
/// assert_eq!(fen.to_string(), "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fen {
    /// The position.
    pub position: Position,
    /// The plies since the last capture or pawn's move.
    pub halfmove_clock: u32,
    /// The number of the move, from 1. It goes up after Black has moved.
    pub fullmove_number: u32,
}

impl Fen {
    /// No FEN is longer than this.
    pub const MAX_LEN: usize = 64 + 7 + " w KQkq e3".len() + 2 * " 4294967295".len();

    /// Reads a FEN or a line of EPD. Missing counters are 0 and 1, and operations are skipped.
    ///
    /// # Errors
    /// If the text is malformed, or the position fails the checks of [`Setup::position`].
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Fields::read_standard(text.as_ref())?.check()
    }

    /// Like [`Self::parse`], but drops castling rights and an en passant square that the pieces
    /// rule out. The flag says whether there were any.
    ///
    /// # Errors
    /// If the text is malformed, or the position is impossible for another reason.
    pub fn parse_lenient(text: impl AsRef<[u8]>) -> Result<(Self, bool), Error> {
        let mut fields = Fields::read_standard(text.as_ref())?;
        let dropped = fields.setup.drop_impossible_rights();
        Ok((fields.check()?, dropped))
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        self.spell_with(self.position.castling(), |_, letter| letter, out);
    }

    /// Chess960 has more rights than the position shows, and `relabel`s some of their letters.
    #[inline]
    pub(super) fn spell_with(
        &self,
        castling: Castling,
        relabel: impl Fn(Castling, u8) -> u8,
        out: &mut Writer<'_>,
    ) {
        let position = &self.position;
        position.placement().spell_ranks(out);
        out.text(position.turn.pick(" w ", " b "));
        if castling == Castling::NONE {
            out.byte(b'-');
        }
        for (letter, right) in CASTLING_LETTERS {
            if castling.contains(right) {
                out.byte(relabel(right, letter));
            }
        }
        out.byte(b' ');
        match position.en_passant() {
            Some(square) => square.spell(out),
            None => out.byte(b'-'),
        }
        for counter in [self.halfmove_clock, self.fullmove_number] {
            out.byte(b' ');
            match counter {
                _ if !WIDE_REGISTERS => out.number(counter),
                0..10 => out.byte(b'0' + counter as u8),
                10..100 => out.bytes(&[b'0' + counter as u8 / 10, b'0' + counter as u8 % 10]),
                _ => out.number(counter),
            }
        }
    }
}

impl Placement {
    /// Reads the first field of a FEN, with nothing after it.
    ///
    /// # Errors
    /// If the text is not eight ranks of eight squares.
    pub fn parse_fen(ranks: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut text = Cursor::new(ranks.as_ref());
        let placement = read_ranks(&mut text)?;
        text.peek().map_or(Ok(placement), |_| Err(Flaw::FenEnding.at(text.offset())))
    }
}

impl From<Position> for Fen {
    fn from(position: Position) -> Self {
        Self { position, halfmove_clock: 0, fullmove_number: 1 }
    }
}

impl Default for Fen {
    fn default() -> Self {
        Position::START.into()
    }
}

parsed_from_text!(Fen);
written_as_text!(Fen);

/// How much of a FEN must be there.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Length {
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
pub(super) struct Fields {
    pub(super) setup: Setup,
    pub(super) offsets: Offsets,
    counters: [u32; 2],
}

impl Fields {
    fn read_standard(text: &[u8]) -> Result<Self, Error> {
        Self::read(text, Length::Whole, |cursor| field(cursor, Flaw::FenCastling, read_castling))
    }

    /// `castling_field` reads the rights, and gives their offset too.
    #[inline]
    pub(super) fn read<'a>(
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

    pub(super) fn check(&self) -> Result<Fen, Error> {
        let [halfmove_clock, fullmove_number] = self.counters;
        let position = self.setup.check(self.offsets)?;
        // Some programs number the first move 0.
        Ok(Fen { position, halfmove_clock, fullmove_number: fullmove_number.max(1) })
    }
}

/// Reads the next word, and gives its offset too.
#[inline]
pub(super) fn field<'a, T>(
    cursor: &mut Cursor<'a>,
    flaw: Flaw,
    read: impl FnOnce(&'a [u8]) -> Option<T>,
) -> Result<(usize, T), Error> {
    cursor.skip_space();
    let offset = cursor.offset();
    let word = cursor.take_while(|byte| byte > b' ' && byte != b';');
    read(word).map(|value| (offset, value)).ok_or_else(|| flaw.at(offset))
}

fn read_ranks(text: &mut Cursor<'_>) -> Result<Placement, Error> {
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
        b"" => None,
        b"-" => Some(Castling::NONE),
        _ => word.iter().try_fold(Castling::NONE, |rights, letter| {
            let &(_, right) = CASTLING_LETTERS.iter().find(|(known, _)| known == letter)?;
            (!rights.contains(right)).then_some(rights | right)
        }),
    }
}

fn read_counter(word: &[u8]) -> Option<u32> {
    word.iter().try_fold(0_u32, |number, &byte| {
        number.checked_mul(10)?.checked_add(char::from(byte).to_digit(10)?)
    })
}
