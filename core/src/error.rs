//! The one error type of the crate.

use core::fmt;

/// The broad reason for an [`Error`], which has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text does not follow the format, or a number is out of range.
    Malformed,
    /// The move is well formed, but the position does not allow it.
    Illegal,
    /// Several legal moves fit the name.
    Ambiguous,
    /// The position or assembly is well formed, but breaks a rule of the game.
    Impossible,
    /// The output does not fit. [`Error::needed`] says what would.
    BufferTooSmall,
    /// A search outgrew its workspace or another fixed capacity.
    Capacity,
    /// A later release wrote the input, in a form that this one cannot read.
    Unsupported,
}

/// What went wrong, and at which byte of the input. `Display` gives the cause in words.
///
/// ```
/// use posname_core::{ErrorKind, go::Position};
///
/// let error = Position::parse("461GA_YZMMI").unwrap_err();
/// assert_eq!((error.kind(), error.offset()), (ErrorKind::Malformed, 5));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Error {
    cause: Cause,
    offset: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    BufferTooSmall {
        needed: u32,
    },
    NotText,
    UnknownGame,
    #[cfg(feature = "go")]
    Go(crate::go::Fault),
    #[cfg(feature = "chess")]
    Chess(crate::chess::Fault),
    #[cfg(feature = "burr")]
    Burr(crate::burr::Fault),
    #[cfg(feature = "deck")]
    Deck(crate::deck::Fault),
    #[cfg(feature = "deck")]
    Band,
    #[cfg(feature = "deck")]
    SmallScreen,
}

impl Error {
    pub(crate) fn new(cause: Cause, offset: usize) -> Self {
        Self { cause, offset: 0 }.after(offset)
    }

    /// Moves the offset past `bytes` of text that came before the part being read.
    pub(crate) fn after(mut self, bytes: usize) -> Self {
        self.offset = self.offset.saturating_add(saturate(bytes));
        self
    }

    #[cfg(feature = "chess")]
    pub(crate) fn cause_mut(&mut self) -> &mut Cause {
        &mut self.cause
    }

    /// The broad reason.
    pub fn kind(&self) -> ErrorKind {
        match self.cause {
            Cause::BufferTooSmall { .. } => ErrorKind::BufferTooSmall,
            Cause::NotText | Cause::UnknownGame => ErrorKind::Malformed,
            #[cfg(feature = "go")]
            Cause::Go(fault) => fault.kind(),
            #[cfg(feature = "chess")]
            Cause::Chess(fault) => fault.kind(),
            #[cfg(feature = "burr")]
            Cause::Burr(fault) => fault.kind(),
            #[cfg(feature = "deck")]
            Cause::Deck(fault) => fault.kind(),
            #[cfg(feature = "deck")]
            Cause::Band | Cause::SmallScreen => ErrorKind::Malformed,
        }
    }

    /// The byte of the input at which the fault lies, from 0. It is 0 if the input was not text.
    pub fn offset(&self) -> usize {
        self.offset as usize
    }

    /// For [`ErrorKind::BufferTooSmall`], the number of bytes that would have been enough.
    pub fn needed(&self) -> Option<usize> {
        match self.cause {
            Cause::BufferTooSmall { needed } => Some(needed as usize),
            _ => None,
        }
    }

    /// For a bad move in a chess game, its ply, from 1.
    pub fn ply(&self) -> Option<u32> {
        match self.cause {
            #[cfg(feature = "chess")]
            Cause::Chess(fault) => fault.ply(),
            _ => None,
        }
    }

    /// The same error with no ply, for a caller that has its own way to say where.
    ///
    /// ```
    /// let error = posname_core::chess::Game::default().play_name("e5").unwrap_err();
    /// assert_eq!(error.without_ply().to_string(), "e5 is illegal for White");
    /// ```
    #[cfg(feature = "chess")]
    #[must_use]
    pub fn without_ply(self) -> Self {
        crate::chess::at_ply(self, 0)
    }

    /// For [`ErrorKind::Ambiguous`], the first eight moves that fit the name.
    ///
    /// ```
    /// let error = posname_core::chess::Game::default().play_name("P-B4").unwrap_err();
    /// assert_eq!(format!("{:?}", error.candidates()), "[c2c4, f2f4]");
    /// ```
    #[cfg(feature = "chess")]
    pub fn candidates(&self) -> &[crate::chess::Move] {
        match &self.cause {
            Cause::Chess(fault) => fault.candidates(),
            _ => &[],
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.cause {
            Cause::BufferTooSmall { needed } => {
                write!(f, "the buffer is too small: {needed} bytes are needed")
            }
            Cause::NotText => f.write_str("the output is not UTF-8"),
            Cause::UnknownGame => f.write_str("an address begins with go/, chess or burr/"),
            #[cfg(feature = "go")]
            Cause::Go(fault) => fault.fmt(f),
            #[cfg(feature = "chess")]
            Cause::Chess(fault) => fault.fmt(f),
            #[cfg(feature = "burr")]
            Cause::Burr(fault) => fault.fmt(f),
            #[cfg(feature = "deck")]
            Cause::Deck(fault) => fault.fmt(f),
            #[cfg(feature = "deck")]
            Cause::Band => f.write_str("the buffer or the area does not fit the screen's rows"),
            #[cfg(feature = "deck")]
            Cause::SmallScreen => f.write_str("the area is too small for a board"),
        }
    }
}

impl core::error::Error for Error {}

pub(crate) fn saturate(count: usize) -> u32 {
    u32::try_from(count).unwrap_or(u32::MAX)
}

/// A byte of the input, shown in a message whether or not it is printable.
pub(crate) struct Shown(pub(crate) u8);

impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            b' '..=b'~' => write!(f, "'{}'", char::from(self.0)),
            other => write!(f, "the byte {other}"),
        }
    }
}
