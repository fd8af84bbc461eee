//! The start of a record, which is the same for every game.

use super::decoder::Decoder;
use super::format::LABEL_TABLE;
use super::progress::Source;
use super::{Deck, Fault};
use crate::error::{Cause, Error};

/// The fields of the table for labels.
pub mod fields {
    use crate::deck::format::Field;

    /// The game's number.
    pub const GAME: Field = Field::open(0, 4);
    /// Whether a rating follows.
    pub const IS_RATED: Field = Field::closed(4, 1);
    /// The rating without its low bits, which follow as plain bits.
    pub const RATING: Field = Field::open(5, 32);
    /// The number of those low bits.
    pub const RATING_BITS: u8 = 7;
}

/// The game of a puzzle in a deck, which says what opens it.
///
/// ```
/// use posname_core::deck::{Burr, Deck, Game};
///
/// # let deck = Deck::open(include_bytes!("../../../tests/vectors/sample.deck"))?;
/// if deck.label(2)?.game() == Game::Burr {
///     Burr::open(&deck, 2)?;
/// }
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// A Go problem.
    Go = 0,
    /// A puzzle of standard chess.
    Chess = 1,
    /// A six-piece burr.
    Burr = 2,
}

/// What a deck says about a puzzle without opening it: enough for a menu.
///
/// ```
/// # let deck = posname_core::deck::Deck::open(include_bytes!("../../../tests/vectors/sample.deck"))?;
/// let label = deck.label(1)?;
/// assert_eq!((label.title(), label.rating()), (&b"Back rank"[..], Some(600)));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Label<'a> {
    game: Game,
    rating: Option<u16>,
    title: &'a [u8],
}

impl<'a> Label<'a> {
    /// The game.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The rating, on whatever scale the deck's maker chose.
    pub fn rating(&self) -> Option<u16> {
        self.rating
    }

    /// The title, which is empty if there is none. The packer writes up to 255 bytes of UTF-8.
    /// They are not checked here, which spares a device the flash for that.
    pub fn title(&self) -> &'a [u8] {
        self.title
    }
}

/// A puzzle whose label has been read.
#[derive(Clone, Debug, Default)]
pub(super) struct Record<'a> {
    /// Stands after the label, and holds the game's table.
    pub(super) body: Decoder<'a>,
    pub(super) source: Source,
    offset: usize,
}

impl Record<'_> {
    /// In line, so that a caller that wants only to know of a failure builds no error.
    #[inline(always)]
    pub(super) fn damaged(&self) -> Error {
        Error::new(Cause::Deck(Fault::Record), self.offset)
    }
}

impl<'a> Deck<'a> {
    /// The game, rating and title of a puzzle. [`Label`] has an example.
    ///
    /// # Errors
    /// If there is no such puzzle, it is of a game that this release does not know, or the deck
    /// is damaged.
    pub fn label(&self, number: usize) -> Result<Label<'a>, Error> {
        self.read(number, &mut Record::default())
    }

    /// Finds the record of a puzzle, which must be of this game. Filling it in place saves flash.
    #[inline(never)]
    pub(super) fn read_record(
        &self,
        number: usize,
        game: Game,
        record: &mut Record<'a>,
    ) -> Result<(), Error> {
        if self.read(number, record)?.game == game {
            Ok(())
        } else {
            Err(Fault::OtherGame.at(record.offset))
        }
    }

    #[inline(never)]
    fn read(&self, number: usize, record: &mut Record<'a>) -> Result<Label<'a>, Error> {
        if number >= self.len() {
            return Err(Fault::NoSuchPuzzle.at(0));
        }
        let (Some(frame), Some(table)) = (self.frame(number), self.part(LABEL_TABLE)) else {
            return Err(Fault::Index.at(0));
        };
        let offset = self.offset_of(frame.coded);
        let source = Source { identity: self.identity(), number: number as u32 };
        *record = Record { body: Decoder::new(frame.coded, table), source, offset };
        let body = &mut record.body;
        let game = match body.number(fields::GAME) {
            0 => Game::Go,
            1 => Game::Chess,
            2 => Game::Burr,
            _ => return Err(Fault::UnknownGame.at(offset)),
        };
        let mut rating = None;
        if body.flag(fields::IS_RATED) {
            let high = u32::from(body.number(fields::RATING)) << fields::RATING_BITS;
            let whole = high | u32::from(body.bits(fields::RATING_BITS));
            rating = Some(u16::try_from(whole).map_err(|_| Fault::Record.at(offset))?);
        }
        let table = self.part(LABEL_TABLE + 1 + game as usize);
        body.use_table(table.ok_or_else(|| Fault::Index.at(0))?);
        Ok(Label { game, rating, title: frame.title })
    }
}
