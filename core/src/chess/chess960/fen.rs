//! FEN, with castling rights as X-FEN and Shredder write them.

mod claims;

use claims::Claims;

use super::{Flaw, Position};
use crate::Error;
use crate::chess::fen::read::{Fields, Length, field};
use crate::chess::{self, Castling};
use crate::cursor::parsed_from_text;
use crate::writer::{Writer, written_as_text};

/// A position with its move counters, read and written as FEN. The default is the usual start.
///
/// Rights are read as `KQkq` for the outermost rooks (X-FEN), as files (Shredder), or as both.
/// They are written as X-FEN.
///
/// ```
/// use posname_core::chess::chess960::Fen;
///
/// let fen = Fen::parse("1r2k3/8/8/8/8/8/8/4K1RR w Gb -")?;
/// assert_eq!(fen.to_string(), "1r2k3/8/8/8/8/8/8/4K1RR w Gq - 0 1");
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

/// What is known of the game that a FEN comes from. See [`Fen::parse_lenient`].
///
/// ```
/// use posname_core::chess::chess960::{Fen, Variant};
///
/// let start = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -";
/// assert_eq!(Fen::parse_lenient(start, Variant::Unstated)?.0.position.prefix(), "chess960");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// Nothing. Board editors leave stale `KQkq` in standard positions, so those letters stand for
    /// an unusual right only if both sides are as they could be at the start of Chess960.
    #[default]
    Unstated,
    /// It is Chess960, so `KQkq` always mean the outermost rooks.
    Chess960,
}

/// What [`Fen::parse_lenient`] left out.
///
/// ```
/// use posname_core::chess::chess960::{Dropped, Fen, Variant};
///
/// let (_, dropped) = Fen::parse_lenient("4k3/8/8/8/8/8/8/4K3 w K -", Variant::Chess960)?;
/// assert_eq!(dropped, Some(Dropped::Impossible));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Dropped {
    /// A castling right or an en passant square that the pieces rule out.
    Impossible,
    /// Among other things perhaps, a right that [`Variant::Chess960`] would have kept.
    UnusualRight,
}

impl Fen {
    /// No FEN is longer than this.
    pub const MAX_LEN: usize = chess::Fen::MAX_LEN;

    /// Reads a FEN or a line of EPD, in which `KQkq` mean the outermost rooks.
    ///
    /// ```
    /// use posname_core::chess::chess960::Fen;
    ///
    /// assert_eq!(Fen::parse("4k3/8/8/8/8/8/8/4K1R1 w K -")?.position.to_string(), "4k55K1R1C");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or the position is impossible.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (fields, letters) = read_fields(text.as_ref(), Length::Whole)?;
        let claims = Claims::read(letters, &fields.setup.placement, Variant::Chess960);
        let fen = Self::checked(&fields, &claims)?;
        match claims.without_rook {
            Some(letter) => Err(Flaw::NoRook(letter).at(fields.offsets.castling)),
            None => Ok(fen),
        }
    }

    /// Like [`Self::parse`], but drops rights that the position cannot have, and says so. Use it
    /// for FEN from anywhere, which may be of either game. The fields after the side to move may be
    /// missing, and then there are no rights.
    ///
    /// ```
    /// use posname_core::chess::chess960::{Dropped, Fen, Variant};
    ///
    /// let text = "4k3/8/8/8/8/8/8/4K1R1 w K -";
    /// let (fen, dropped) = Fen::parse_lenient(text, Variant::Unstated)?;
    /// assert_eq!((fen.position.prefix(), dropped), ("chess", Some(Dropped::UnusualRight)));
    /// let (fen, dropped) = Fen::parse_lenient(text, Variant::Chess960)?;
    /// assert_eq!((fen.position.prefix(), dropped), ("chess960", None));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or the position is impossible for another reason.
    pub fn parse_lenient(
        text: impl AsRef<[u8]>,
        variant: Variant,
    ) -> Result<(Self, Option<Dropped>), Error> {
        let (mut fields, letters) = read_fields(text.as_ref(), Length::Any)?;
        let claims = Claims::read(letters, &fields.setup.placement, variant);
        let dropped_en_passant = fields.setup.drop_impossible_rights();
        let dropped = if claims.doubted {
            Some(Dropped::UnusualRight)
        } else if dropped_en_passant || claims.without_rook.is_some() {
            Some(Dropped::Impossible)
        } else {
            None
        };
        Ok((Self::checked(&fields, &claims)?, dropped))
    }

    /// The same FEN in standard chess, unless the position has an unusual castling right.
    pub fn standard(&self) -> Option<chess::Fen> {
        self.position.standard().map(|_| self.plain())
    }

    fn checked(fields: &Fields, claims: &Claims) -> Result<Self, Error> {
        let mut fen = Self::from(fields.check()?);
        if claims.rooks != 0 {
            let plain = fen.position.plain;
            fen.position = Position::with_rights(plain, claims.rooks, fields.offsets.castling)?;
        }
        Ok(fen)
    }

    /// Without its unusual rights.
    pub(super) fn plain(&self) -> chess::Fen {
        let Self { position, halfmove_clock, fullmove_number } = *self;
        chess::Fen { position: position.plain, halfmove_clock, fullmove_number }
    }

    fn spell(&self, out: &mut Writer<'_>) {
        if let Some(standard) = self.standard() {
            return standard.spell(out);
        }
        let relabel = |right, letter: u8| match self.position.inner_file(right) {
            Some(file) if letter.is_ascii_uppercase() => b'A' + file,
            Some(file) => b'a' + file,
            None => letter,
        };
        self.plain().spell_with(self.position.castling(), relabel, out);
    }
}

/// The fields with no castling rights, and the letters that stand for those.
fn read_fields(text: &[u8], length: Length) -> Result<(Fields, &[u8]), Error> {
    let mut letters: &[u8] = &[];
    let fields = Fields::read(text, length, |cursor| {
        let malformed = chess::fault::Flaw::Chess960(Flaw::FenCastling);
        let (offset, found) = field(cursor, malformed, claims::letters)?;
        letters = found;
        Ok((offset, Castling::NONE))
    })?;
    Ok((fields, letters))
}

impl From<chess::Fen> for Fen {
    #[inline]
    fn from(fen: chess::Fen) -> Self {
        let chess::Fen { position, halfmove_clock, fullmove_number } = fen;
        Self { position: position.into(), halfmove_clock, fullmove_number }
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
