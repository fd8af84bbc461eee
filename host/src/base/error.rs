//! Errors that say where and why.

use std::fmt;
use std::sync::Arc;

use posname_core::ErrorKind as CoreKind;

use super::text::Place;
use crate::CoreError;
use crate::chess::{Game, Move};

/// The broad reason for an [`Error`].
///
/// ```
/// assert_eq!(posname::name("1. P-B4").unwrap_err().kind(), posname::ErrorKind::Ambiguous);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input does not follow its format.
    Malformed,
    /// A move is well formed, but the position does not allow it.
    Illegal,
    /// Several moves fit a name.
    Ambiguous,
    /// A position or assembly breaks a rule of its game.
    Impossible,
    /// The text is nothing by itself, though a catalogue may know it as a name.
    Unrecognised,
    /// The input is past one of the [`limits`](crate::limits).
    Limit,
    /// A file could not be read or written.
    Io,
    /// The catalogue does not hold the name, or the position.
    UnknownName,
    /// A name, a catalogue or a path already holds something else.
    Taken,
    /// The catalogue's file cannot be used.
    Catalog,
}

/// What went wrong, and where. `Display` gives `PATH:LINE:COLUMN: cause`, as far as it is known.
///
/// ```
/// let error = posname::name("1. e4 e4").unwrap_err();
/// assert_eq!((error.kind(), error.column()), (posname::ErrorKind::Illegal, Some(7)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    path: Option<Arc<str>>,
    place: Option<Place>,
    offset: usize,
    is_cut_short: bool,
    text: Option<Box<str>>,
    bad_move: Option<BadMove>,
}

/// A chess move that could not be played.
///
/// ```
/// let error = posname::name("1. Nf3 d5 2. d3 e6 3. Nd2").unwrap_err();
/// let bad_move = error.bad_move().unwrap();
/// assert_eq!((bad_move.ply, bad_move.number), (5, 3));
/// assert_eq!(bad_move.candidates, ["Nbd2", "Nfd2"]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadMove {
    /// Its ply, from 1.
    pub ply: u32,
    /// Its number, as a score sheet has it.
    pub number: u32,
    /// What is wrong with it, in words that do not say where it is.
    pub cause: String,
    /// If it is ambiguous, the moves that it could be, in SAN and in alphabetical order.
    pub candidates: Vec<String>,
}

impl Error {
    /// An error with no place.
    pub fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self(Box::new(Details {
            kind,
            message,
            path: None,
            place: None,
            offset: 0,
            is_cut_short: false,
            text: None,
            bad_move: None,
        }))
    }

    /// The core's refusal of the next move of a game.
    pub(crate) fn of_move(error: CoreError, game: &Game) -> Self {
        Self::from(error).about_move(game, error.without_ply(), error.candidates())
    }

    /// Says that the error is about the next move of a game, which could be any of `candidates`.
    pub(crate) fn about_move(
        mut self,
        game: &Game,
        cause: impl fmt::Display,
        candidates: &[Move],
    ) -> Self {
        let names = candidates.iter().filter_map(|&mv| game.position().san(mv).ok());
        let mut candidates: Vec<_> = names.map(|san| san.to_string()).collect();
        candidates.sort();
        candidates.dedup();
        let (ply, number) = (game.ply() + 1, game.fen().fullmove_number);
        self.0.bad_move = Some(BadMove { ply, number, cause: cause.to_string(), candidates });
        self
    }

    /// Adds to the message.
    pub(crate) fn and(mut self, more: impl fmt::Display) -> Self {
        self.0.message += &more.to_string();
        self
    }

    /// Notes the text that was given in place of a file.
    pub(crate) fn in_text(mut self, text: &[u8]) -> Self {
        /// No path is longer.
        const KEPT_BYTES: usize = 4096;
        self.0.text = Some(String::from_utf8_lossy(&text[..text.len().min(KEPT_BYTES)]).into());
        self
    }

    pub(crate) fn malformed(message: impl fmt::Display, offset: usize) -> Self {
        Self::new(ErrorKind::Malformed, message).after(offset)
    }

    pub(crate) fn limit(what: &str, limit: usize) -> Self {
        const MIB: usize = 1 << 20;
        let limit = match limit % MIB {
            0 => format!("{} MiB", limit / MIB),
            _ => limit.to_string(),
        };
        Self::new(ErrorKind::Limit, format_args!("{what} is past the limit of {limit}"))
    }

    pub(crate) fn no_item() -> Self {
        Self::new(ErrorKind::Malformed, "there is no item here")
    }

    /// Moves the offset past `bytes` of the item that came before the part being read.
    pub(crate) fn after(mut self, bytes: usize) -> Self {
        self.0.offset += bytes;
        self
    }

    /// Makes the offset count from a point `bytes` later.
    pub(crate) fn before(mut self, bytes: usize) -> Self {
        self.0.offset = self.0.offset.saturating_sub(bytes);
        self
    }

    pub(crate) fn in_file(mut self, path: Option<&Arc<str>>) -> Self {
        self.0.path = path.cloned();
        self
    }

    pub(crate) fn in_path(self, path: &str) -> Self {
        self.in_file(Some(&path.into()))
    }

    /// Points the error at the start of its item.
    pub(crate) fn at_start(mut self) -> Self {
        (self.0.offset, self.0.place) = (0, None);
        self
    }

    /// Says that the input ends in the middle of the item, or that the item is not there at all.
    pub(crate) fn cut_short(mut self) -> Self {
        self.0.is_cut_short = true;
        self
    }

    /// Whether a part of the input is missing or could not be read, so that items may be missing too.
    pub fn loses_input(&self) -> bool {
        self.0.is_cut_short || self.0.kind == ErrorKind::Io
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    /// The broad reason.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause in words, without the place.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The file, if the input was one.
    pub fn path(&self) -> Option<&str> {
        self.0.path.as_deref()
    }

    /// The first 4 KiB of the item, if it was given directly and not in a file.
    pub fn text(&self) -> Option<&str> {
        self.0.text.as_deref()
    }

    /// The chess move at fault, if that is the cause.
    pub fn bad_move(&self) -> Option<&BadMove> {
        self.0.bad_move.as_ref()
    }

    /// The line, from 1.
    pub fn line(&self) -> Option<u64> {
        self.0.place.map(|place| place.line)
    }

    /// The column, in characters from 1.
    pub fn column(&self) -> Option<u64> {
        self.0.place.map(|place| place.column)
    }

    /// The byte at which the fault lies, counted from the start of the item.
    pub fn offset(&self) -> usize {
        self.0.offset
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0.path, self.0.place) {
            (Some(path), Some(Place { line, column })) => write!(f, "{path}:{line}:{column}: ")?,
            (Some(path), None) => write!(f, "{path}: ")?,
            (None, Some(Place { line: 1, column })) => write!(f, "column {column}: ")?,
            (None, Some(Place { line, column })) => write!(f, "line {line}, column {column}: ")?,
            (None, None) => {}
        }
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}

impl From<CoreError> for Error {
    fn from(error: CoreError) -> Self {
        let kind = match error.kind() {
            CoreKind::Illegal => ErrorKind::Illegal,
            CoreKind::Ambiguous => ErrorKind::Ambiguous,
            CoreKind::Impossible => ErrorKind::Impossible,
            CoreKind::Capacity | CoreKind::BufferTooSmall => ErrorKind::Limit,
            _ => ErrorKind::Malformed,
        };
        Self::new(kind, error).after(error.offset())
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        // One of ours, such as a limit, may have come up through a stream.
        error.downcast().unwrap_or_else(|error| Self::new(ErrorKind::Io, error))
    }
}
