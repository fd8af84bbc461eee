//! The names of placements and positions.

use super::bitboard::Bitboard;
use super::fault::Flaw;
use super::men::Men;
use super::setup::Offsets;
use super::{Castling, Colour, Placement, Position, Setup, Square, chess960};
use crate::Error;
use crate::cpu::inlined_if_wide;
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};

const PIECE_LETTERS: [u8; 12] = *b"PNBRQKpnbrqk";

pub(super) const CASTLING_LETTERS: [(u8, Castling); 4] = [
    (b'c', Castling::BLACK_KING_SIDE),
    (b'd', Castling::BLACK_QUEEN_SIDE),
    (b'C', Castling::WHITE_KING_SIDE),
    (b'D', Castling::WHITE_QUEEN_SIDE),
];

/// The squares found so far for each piece letter.
#[derive(Default)]
pub(super) struct Pieces(pub(super) [Bitboard; PIECE_LETTERS.len()]);

impl Pieces {
    /// The place of each byte among the piece letters, or a number past their end.
    const PLACES: [u8; 256] = {
        let (mut places, mut place) = ([u8::MAX; 256], 0);
        while place < PIECE_LETTERS.len() {
            places[PIECE_LETTERS[place] as usize] = place as u8;
            place += 1;
        }
        places
    };

    /// Puts the piece with this letter on a square, unless it is no piece's letter.
    #[inline]
    pub(super) fn put(&mut self, letter: u8, square: u32) -> Option<()> {
        let set = self.0.get_mut(usize::from(Self::PLACES[usize::from(letter)]))?;
        *set |= Square::from_low_bits(square).bit();
        Some(())
    }

    pub(super) fn placement(&self) -> Placement {
        let (mut roles, mut white, mut black) = ([0; 6], 0, 0);
        for (role, both) in roles.iter_mut().enumerate() {
            *both = self.0[role] | self.0[role + 6];
            white |= self.0[role];
            black |= self.0[role + 6];
        }
        Placement { men: Men::new(roles), white, black }
    }
}

impl Placement {
    /// The length of the longest name: a letter for each square.
    pub const MAX_LEN: usize = 64;

    /// Reads a placement's name, such as `rnbqkbnrpppppppp32PPPPPPPPRNBQKBNR`.
    ///
    /// ```
    /// use posname_core::chess::Placement;
    ///
    /// assert!(Placement::parse("2Q61").is_ok());
    /// let error = Placement::parse("2Q62").unwrap_err();
    /// assert_eq!(error.to_string(), "the placement has 65 squares, not 64");
    /// ```
    ///
    /// # Errors
    /// If the text is not piece letters and runs of empty squares that make 64 in all.
    pub fn parse(name: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut cursor = Cursor::new(name.as_ref());
        let placement = Self::read(&mut cursor)?;
        match cursor.peek() {
            None => Ok(placement),
            Some(byte) => Err(Flaw::Piece(byte).at(cursor.offset())),
        }
    }

    inlined_if_wide! {
        fn read(text: &mut Cursor<'_>) -> Result<Self, Error> {
            let (mut cursor, mut pieces, mut count) = (*text, Pieces::default(), 0_u32);
            loop {
                while cursor.take_with(|letter| pieces.put(letter, count)).is_some() {
                    count = count.saturating_add(1);
                }
                if cursor.peek() == Some(b'0') {
                    return Err(Flaw::ZeroRun.at(cursor.offset()));
                }
                let Some(run) = cursor.number() else { break };
                count = count.saturating_add(run);
            }
            *text = cursor;
            match cursor.peek() {
                _ if count == 64 => Ok(pieces.placement()),
                None | Some(b'c' | b'd' | b'C' | b'D' | b's'..=b'z' | b'-') => {
                    Err(Flaw::SquareCount(count).at(cursor.offset()))
                }
                Some(byte) => Err(Flaw::Piece(byte).at(cursor.offset())),
            }
        }
    }
}

impl Position {
    /// No name is longer than this.
    pub const MAX_LEN: usize = Placement::MAX_LEN + Self::RIGHTS_LEN + "s".len() + "-b".len();
    const RIGHTS_LEN: usize = if chess960::ENABLED { "c7d2C7D2".len() } else { "cdCD".len() };

    /// Reads a position's name, such as `4k51R3K3D-b`. The letters for castling and en passant
    /// may come in any order, and an en passant file is dropped if no capture there is legal.
    ///
    /// ```
    /// use posname_core::chess::Position;
    ///
    /// assert_eq!(Position::parse("r3k51R3K3Dd-b")?.to_string(), "r3k51R3K3dD-b");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed, or the position fails the checks of [`Setup::position`].
    pub fn parse(name: impl AsRef<[u8]>) -> Result<Self, Error> {
        Self::read(name.as_ref())
    }

    fn read(name: &[u8]) -> Result<Self, Error> {
        let mut setup = Setup::default();
        let offsets = read_name(name, &mut setup, |_, _| {})?;
        setup.check(offsets)
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        self.placement().spell(out);
        let (castling, is_chess960) = (self.castling(), self.is_chess960());
        for (letter, right) in CASTLING_LETTERS {
            if castling.contains(right) {
                out.byte(letter);
            }
            if is_chess960 && let Some(file) = self.inner_file(right) {
                out.byte(b'1' + file);
            }
        }
        if let Some(square) = self.en_passant() {
            out.byte(b's' + square.file());
        }
        if self.turn == Colour::Black {
            out.text("-b");
        }
    }
}

/// Fills an empty setup from a name. `after_right` may read on after each castling letter.
#[inline]
pub(super) fn read_name(
    name: &[u8],
    setup: &mut Setup,
    mut after_right: impl FnMut(Castling, &mut Cursor<'_>),
) -> Result<Offsets, Error> {
    let mut cursor = Cursor::new(name);
    setup.placement = Placement::read(&mut cursor)?;
    let mut offsets = Offsets { castling: cursor.offset(), en_passant: 0 };
    let mut passed_file = None;
    while let Some(letter) = cursor.take_with(Some) {
        let offset = cursor.offset() - 1;
        if let Some(&(_, right)) = CASTLING_LETTERS.iter().find(|(known, _)| *known == letter) {
            if setup.castling.contains(right) {
                return Err(Flaw::Repeated(letter).at(offset));
            }
            setup.castling |= right;
            after_right(right, &mut cursor);
        } else if let b's'..=b'z' = letter {
            if passed_file.is_some() {
                return Err(Flaw::SecondEnPassant.at(offset));
            }
            passed_file = Some(letter - b's');
            offsets.en_passant = offset;
        } else if let (b'-', [b'b']) = (letter, cursor.rest()) {
            setup.turn = Colour::Black;
            break;
        } else {
            return Err(Flaw::NameEnding.at(offset));
        }
    }
    if let Some(file) = passed_file {
        setup.en_passant = Square::new(file, setup.turn.pick(5, 2));
    }
    Ok(offsets)
}

parsed_from_text!(Placement);
parsed_from_text!(Position);
written_as_text!(Placement);
written_as_text!(Position);
