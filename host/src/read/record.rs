//! One item as it stands in its file.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use crate::base::text::Place;
use crate::formats::Format;
use crate::formats::framing::Outline;
use crate::{Error, ErrorKind, Item, Options};

/// The bytes of one item and where they came from. Reading it is the costly part, and any thread
/// may do that.
#[derive(Clone, Debug)]
pub struct Record {
    pub(super) path: Option<Arc<str>>,
    pub(super) number: u64,
    pub(super) ply: Option<u32>,
    pub(super) place: Place,
    pub(super) format: Format,
    pub(super) is_utf8: bool,
    pub(super) bytes: Vec<u8>,
    pub(super) outline: Arc<dyn Outline>,
}

impl Record {
    /// The file, or `None` for text given directly.
    pub fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    /// Which of its input's items this is, from 1, counting those that cannot be read.
    pub fn number(&self) -> u64 {
        self.number
    }

    /// Makes the record stand for its position at one ply, as `PATH:N:PLY` does.
    #[must_use]
    pub fn at_ply(self, ply: u32) -> Self {
        Self { ply: Some(ply), ..self }
    }

    /// The ply chosen with [`Self::at_ply`].
    pub fn ply(&self) -> Option<u32> {
        self.ply
    }

    /// `PATH:N` or `PATH:N:PLY`, or `None` for text given directly.
    pub fn source(&self) -> Option<String> {
        let ply = self.ply.map(|ply| format!(":{ply}")).unwrap_or_default();
        self.path().map(|path| format!("{path}:{}{ply}", self.number))
    }

    /// The format of the input.
    pub fn format(&self) -> Format {
        self.format
    }

    /// The item's bytes. UTF-16 has been turned into UTF-8; any other encoding is as it was.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Reads the item.
    ///
    /// # Errors
    /// If it cannot be named. The error has the path, line and column.
    pub fn read(&self, options: &Options) -> Result<Item, Error> {
        let item = self.outline.read(&self.bytes, options);
        let item = match self.ply {
            Some(ply) => item.and_then(|item| item.at_ply(ply)),
            None => item,
        };
        let mut item = item.map_err(|error| self.locate(error))?;
        if !item.warnings.is_empty() {
            item.warnings = item.warnings.drain(..).map(|warning| self.locate(warning)).collect();
        }
        Ok(item)
    }

    /// The PGN tags, or the text properties of an SGF tree's first node, in their order.
    pub fn tags(&self) -> Vec<(String, String)> {
        self.outline.tags(&self.bytes)
    }

    /// The item as it was, with what it needs to be read alone or among others: the size and
    /// encoding of the book that it was cut from, or the `*` that ends a game.
    pub fn standalone(&self) -> Cow<'_, [u8]> {
        self.outline.standalone(&self.bytes, self.is_utf8)
    }

    /// An error that points at the start of this record.
    pub fn error(&self, kind: ErrorKind, message: impl fmt::Display) -> Error {
        self.locate(Error::new(kind, message))
    }

    /// Gives an error the path, line and column of its offset in this record.
    pub fn locate(&self, error: Error) -> Error {
        let place = self.place.after(&self.bytes, error.offset());
        error.at(place).in_file(self.path.as_ref())
    }
}
