//! From a name to what it names.

use super::{Catalog, fault};
use super::store::Db;
use super::entry::value_of;
use super::label::may_be_name;
use crate::text::quoted;
use crate::{ChessGame, Error, ErrorKind, Item, Options, Value, limits};

/// A value found by its name.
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
    /// # Errors
    /// As for [`Self::resolve_unread`].
    pub fn parse(&self, text: &str, options: &Options) -> Result<Vec<Item>, Error> {
        crate::parse(text, options).map(|item| vec![item]).or_else(|error| {
            let named = self.resolve_unread(text, error)?;
            Ok(named.into_iter().map(|named| Item::new(named.value, options)).collect())
        })
    }

    /// Tries as a name some text that a reader refused with `error`.
    ///
    /// # Errors
    /// That same error, if the text is no name and looks like something else, such as a FEN with
    /// a slip in it. Otherwise as for [`Self::resolve`].
    pub fn resolve_unread(&self, text: &str, error: Error) -> Result<Vec<Named>, Error> {
        if !may_be_name(&error) {
            return Err(error);
        }
        self.store.read(|db| db.resolve_unread(self.player(), text, error))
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
            let named = Named { name: full_name, value: value_of(&address)? };
            named.play(moves).map_err(|error| error.after(name.trim_end().len() - moves.len()))
        });
        Ok(named.collect::<Result<_, _>>()?)
    }

    pub(super) fn resolve_unread(self, player: Option<&str>, text: &str, error: Error) -> fault::Result<Vec<Named>> {
        let is_name = error.kind() == ErrorKind::Unrecognised
            || (may_be_name(&error) && text.len() <= limits::LINE_BYTES && self.target(player, text.trim())?.is_some());
        if is_name { self.resolve(player, text) } else { Err(error.into()) }
    }
}

impl Named {
    /// Plays moves that are set apart by `/`.
    fn play(self, moves: &str) -> Result<Self, Error> {
        if moves.is_empty() {
            return Ok(self);
        }
        if self.value.fen().is_none() {
            let message = format!("{} is not chess, so no move can follow it", quoted(self.name.as_bytes()));
            return Err(Error::malformed(message, 0));
        }
        let before = self.value.address()? + "/";
        let game = ChessGame::parse([&before, moves].concat()).map_err(|error| {
            Error::new(Error::from(error).kind(), error).after(error.offset().saturating_sub(before.len()))
        })?;
        Ok(Self { name: format!("{}/{moves}", self.name), value: Value::ChessGame(game) })
    }
}
