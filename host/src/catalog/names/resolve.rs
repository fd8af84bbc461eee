//! From a name to what it names.

use crate::base::text::quoted;
use crate::catalog::Catalog;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault;
use crate::read::{Record, is_like_path};
use crate::{ChessGame, Error, ErrorKind, Item, Options, Value, limits};

/// Looking for near names is slow, so a long file of something else gets it only at its start.
const SUGGESTING_LINES: u64 = 200;

/// A value found by its name.
///
/// ```
/// let catalog = posname::catalog::Catalog::in_memory();
/// assert_eq!(catalog.resolve("the immortal")?[0].name, "The Immortal");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Named {
    /// The name in full, as first given, and with any moves as they were written: `joe/3/Nf3`.
    pub name: String,
    /// What it names.
    pub value: Value,
}

impl Catalog {
    /// What a name stands for: one value, or in order all the members of a group or the marks of
    /// a player. A name for a chess game or position may be followed by moves.
    ///
    /// # Errors
    /// [`ErrorKind::UnknownName`], whose message suggests near names, or the error of a bad move.
    pub fn resolve(&self, name: &str) -> Result<Vec<Named>, Error> {
        self.store.read(|db| db.resolve(self.player(), name))
    }

    /// Reads text as [`parse`](crate::parse) does or, if it is nothing by itself, as a name.
    /// The text is never taken for a path.
    ///
    /// ```
    /// let catalog = posname::catalog::Catalog::in_memory();
    /// assert!(catalog.parse("The Evergreen", &Default::default())?[0].is_game());
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// The reader's error, if the text is no name and looks like something else, such as a FEN
    /// with a slip in it. Otherwise as for [`Self::resolve`].
    pub fn parse(&self, text: &str, options: &Options) -> Result<Vec<Item>, Error> {
        let error = match crate::parse(text, options) {
            Ok(item) => return Ok(vec![item]),
            Err(error) => error,
        };
        let named = self.store.read(|db| {
            let is_name =
                error.kind() == ErrorKind::Unrecognised || db.knows(self.player(), text)?;
            if is_name { db.resolve(self.player(), text) } else { Err(error.clone().into()) }
        })?;
        Ok(named.into_iter().map(|named| Item::new(named.value, options)).collect())
    }

    /// Tries as a name a record that [`Record::read`] refused with `error`.
    ///
    /// # Errors
    /// As for [`Self::parse`], with the record's place.
    pub fn resolve_record(&self, record: &Record, error: Error) -> Result<Vec<Named>, Error> {
        self.store.read(|db| db.resolve_record(self.player(), record, error.clone()))
    }
}

impl Db<'_> {
    fn resolve(self, player: Option<&str>, name: &str) -> fault::Result<Vec<Named>> {
        if name.len() > limits::LINE_BYTES {
            return Err(Error::limit("the length of this name", limits::LINE_BYTES).into());
        }
        let Some((target, moves)) = self.target(player, name.trim())? else {
            return Err(self.unknown(player, name.trim())?.into());
        };
        let named = self.addresses(&target)?.into_iter().map(|(full_name, address)| {
            let named = Named { name: full_name, value: Value::parse(&address)? };
            named.play(moves).map_err(|error| error.after(name.trim_end().len() - moves.len()))
        });
        Ok(named.collect::<Result<_, _>>()?)
    }

    fn knows(self, player: Option<&str>, text: &str) -> fault::Result<bool> {
        Ok(text.len() <= limits::LINE_BYTES && self.target(player, text.trim())?.is_some())
    }

    /// As `resolve_record`, except that text which looks more like a path than like any name keeps
    /// its error.
    pub(crate) fn look_up(
        self,
        player: Option<&str>,
        record: &Record,
        error: Error,
    ) -> fault::Result<Vec<Named>> {
        match self.resolve_record(player, record, error.clone()) {
            Err(fault::Fault::Refused(unknown))
                if unknown.kind() == ErrorKind::UnknownName && is_like_path(&error) =>
            {
                let is_name =
                    self.is_like_name(player, &String::from_utf8_lossy(record.bytes()))?;
                Err(if is_name { unknown } else { error }.into())
            }
            outcome => outcome,
        }
    }

    fn is_like_name(self, player: Option<&str>, text: &str) -> fault::Result<bool> {
        let start = text.trim_start_matches('/').split('/').next().unwrap_or(text);
        Ok(matches!(start, "first" | "last")
            || self.knows(player, start)?
            || !self.suggestions(player, text.trim())?.is_empty())
    }

    fn resolve_record(
        self,
        player: Option<&str>,
        record: &Record,
        error: Error,
    ) -> fault::Result<Vec<Named>> {
        if !record.may_be_name() {
            return Err(error.into());
        }
        let resolve = |text: &str| {
            self.resolve(player, text).map_err(|fault| fault.located(|error| record.locate(error)))
        };
        let bytes = record.bytes();
        let unquoted = crate::formats::list::unquoted(bytes);
        let [whole, cell] = [bytes, &unquoted].map(|text| String::from_utf8_lossy(text));
        for text in [&whole, &cell] {
            if self.knows(player, text)? {
                return resolve(text);
            }
        }
        let suggests =
            error.kind() == ErrorKind::Unrecognised && record.number() <= SUGGESTING_LINES;
        if suggests { resolve(&cell) } else { Err(error.into()) }
    }
}

impl Named {
    /// Plays moves that are set apart by `/`.
    fn play(self, moves: &str) -> Result<Self, Error> {
        if moves.is_empty() {
            return Ok(self);
        }
        if self.value.fen().is_none() {
            let message =
                format!("{} is not chess, so no move can follow it", quoted(self.name.as_bytes()));
            return Err(Error::malformed(message, 0));
        }
        let before = self.value.address()? + "/";
        let game = ChessGame::parse([&before, moves].concat())
            .map_err(|error| error.before(before.len()))?;
        Ok(Self { name: format!("{}/{moves}", self.name), value: game.into() })
    }
}
