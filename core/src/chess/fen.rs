//! Forsyth-Edwards notation.

pub(super) mod read;

use read::{Fields, read_ranks};

use super::fault::Flaw;
use super::{Castling, Placement, Position};
use crate::Error;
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
/// An en passant square is written only if a capture there is legal. Chess960 is written as X-FEN.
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
    /// ```
    /// use posname_core::chess::Fen;
    ///
    /// let fen = Fen::parse("4k3/8/8/8/8/8/8/R3K3 b Q - 7 40")?;
    /// assert_eq!((fen.halfmove_clock, fen.fullmove_number), (7, 40));
    /// assert_eq!(Fen::parse("4k3/8/8/8/8/8/8/R3K3 w K -").unwrap_err().offset(), 23);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or the position fails the checks of
    /// [`Setup::position`](super::Setup::position).
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        Fields::read_standard(text.as_ref())?.check()
    }

    /// Like [`Self::parse`], but drops castling rights and an en passant square that the pieces
    /// rule out. The flag says whether there were any.
    ///
    /// ```
    /// use posname_core::chess::Fen;
    ///
    /// let (fen, dropped) = Fen::parse_lenient("4k3/8/8/8/8/8/8/R3K3 w KQkq -")?;
    /// assert_eq!((fen.position.to_string().as_str(), dropped), ("4k51R3K3D", true));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or the position is impossible for another reason.
    pub fn parse_lenient(text: impl AsRef<[u8]>) -> Result<(Self, bool), Error> {
        let mut fields = Fields::read_standard(text.as_ref())?;
        let dropped = fields.setup.drop_impossible_rights();
        Ok((fields.check()?, dropped))
    }

    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        let position = &self.position;
        position.placement().spell_ranks(out);
        out.bytes(position.turn.pick(b" w ", b" b "));
        if position.castling_rooks == 0 {
            out.byte(b'-');
        } else {
            spell_rights(position, out);
        }
        out.byte(b' ');
        match position.en_passant() {
            Some(square) => square.spell(out),
            None => out.byte(b'-'),
        }
        for counter in [self.halfmove_clock, self.fullmove_number] {
            out.byte(b' ');
            out.small_number(counter);
        }
    }
}

#[inline]
fn spell_rights(position: &Position, out: &mut Writer<'_>) {
    let (castling, is_chess960) = (position.castling(), position.is_chess960());
    for (letter, right) in CASTLING_LETTERS {
        if is_chess960 && let Some(file) = position.inner_file(right) {
            out.byte(file + if letter.is_ascii_uppercase() { b'A' } else { b'a' });
        } else if castling.contains(right) {
            out.byte(letter);
        }
    }
}

impl Placement {
    /// Reads the first field of a FEN, with nothing after it.
    ///
    /// ```
    /// use posname_core::chess::Placement;
    ///
    /// assert_eq!(Placement::parse_fen("2Q5/8/8/8/8/8/8/8")?.to_string(), "2Q61");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is not eight ranks of eight squares.
    pub fn parse_fen(ranks: impl AsRef<[u8]>) -> Result<Self, Error> {
        let mut text = Cursor::new(ranks.as_ref());
        let placement = read_ranks(&mut text)?;
        match text.peek() {
            None => Ok(placement),
            Some(_) => Err(Flaw::FenEnding.at(text.offset())),
        }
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
