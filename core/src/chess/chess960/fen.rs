//! FEN, with castling rights as X-FEN and Shredder write them.

use super::Flaw;
use super::claims::{self, Claims};
use crate::Error;
use crate::chess::fen::read::{Fields, Length, field};
use crate::chess::{self, Castling, Fen};

/// What is known of the game that a FEN comes from. See [`Fen::parse_either`].
///
/// ```
/// use posname_core::chess::{Fen, Variant};
///
/// let start = "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -";
/// assert_eq!(Fen::parse_either(start, Variant::Unstated)?.0.position.prefix(), "chess960");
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

/// What [`Fen::parse_either`] left out.
///
/// ```
/// use posname_core::chess::{Dropped, Fen, Variant};
///
/// let (_, dropped) = Fen::parse_either("4k3/8/8/8/8/8/8/4K3 w K -", Variant::Chess960)?;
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
    /// Like [`Self::parse`], for either game. Rights are `KQkq` for the outermost rooks (X-FEN), or
    /// files (Shredder), or both.
    ///
    /// ```
    /// use posname_core::chess::Fen;
    ///
    /// assert_eq!(Fen::parse_chess960("4k3/8/8/8/8/8/8/4K1R1 w K -")?.position.to_string(), "4k55K1R1C");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or the position is impossible.
    pub fn parse_chess960(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let (fields, letters) = read_fields(text.as_ref(), Length::Whole)?;
        let claims = Claims::read(letters, &fields.setup.placement, Variant::Chess960);
        let fen = Self::checked(&fields, &claims)?;
        match claims.without_rook {
            Some(letter) => Err(Flaw::NoRook(letter).at(fields.offsets.castling)),
            None => Ok(fen),
        }
    }

    /// Like [`Self::parse_chess960`], but drops rights that the position cannot have, and says so. Use it
    /// for FEN from anywhere, which may be of either game. The fields after the side to move may be
    /// missing, and then there are no rights.
    ///
    /// ```
    /// use posname_core::chess::{Dropped, Fen, Variant};
    ///
    /// let text = "4k3/8/8/8/8/8/8/4K1R1 w K -";
    /// let (fen, dropped) = Fen::parse_either(text, Variant::Unstated)?;
    /// assert_eq!((fen.position.prefix(), dropped), ("chess", Some(Dropped::UnusualRight)));
    /// let (fen, dropped) = Fen::parse_either(text, Variant::Chess960)?;
    /// assert_eq!((fen.position.prefix(), dropped), ("chess960", None));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the text is malformed, or the position is impossible for another reason.
    pub fn parse_either(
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

    fn checked(fields: &Fields, claims: &Claims) -> Result<Self, Error> {
        let mut fen = fields.check()?;
        if claims.rooks != 0 {
            fen.position.set_rights(claims.rooks, fields.offsets.castling)?;
        }
        Ok(fen)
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
