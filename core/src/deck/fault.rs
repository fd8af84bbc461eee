//! What can be wrong with a deck, or with what is asked of one.

use core::fmt;

use crate::error::{Cause, Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    NotADeck,
    Version,
    Cut,
    Checksum,
    Index,
    Record,
    UnknownGame,
    NoSuchPuzzle,
    OtherGame,
    NotProgress,
    ProgressVersion,
    OtherDeck,
}

impl Fault {
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn at(self, offset: usize) -> Error {
        Error::new(Cause::Deck(self), offset)
    }

    pub(crate) fn kind(self) -> ErrorKind {
        match self {
            Self::Version | Self::UnknownGame | Self::ProgressVersion => ErrorKind::Unsupported,
            Self::NoSuchPuzzle | Self::OtherGame | Self::OtherDeck => ErrorKind::Illegal,
            _ => ErrorKind::Malformed,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotADeck => "this is not a deck",
            Self::Version => "this deck needs a later release of posname",
            Self::Cut => "the deck is cut short",
            Self::Checksum => "the deck is damaged: its checksum is wrong",
            Self::Index => "the deck is damaged: its index does not fit its puzzles",
            Self::Record => "the deck is damaged: a puzzle makes no sense",
            Self::UnknownGame => "this puzzle needs a later release of posname",
            Self::NoSuchPuzzle => "the deck has no puzzle with this number",
            Self::OtherGame => "the puzzle with this number is of another game",
            Self::NotProgress => "these bytes are no saved progress, or are damaged",
            Self::ProgressVersion => "this progress needs a later release of posname",
            Self::OtherDeck => "this progress was saved with another deck",
        })
    }
}
