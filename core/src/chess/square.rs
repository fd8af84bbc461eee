//! The 64 squares.

use super::bitboard::Bitboard;
use super::fault::Flaw;
use crate::Error;
use crate::cpu::shared_if_narrow;
use crate::cursor::parsed_from_text;
use crate::writer::{Writer, written_as_text};

/// A square. Squares are numbered and ordered as one reads a diagram: a8 is 0 and h1 is 63.
///
/// ```
/// let square = posname_core::chess::Square::parse("e4")?;
/// assert_eq!((square.file(), square.rank(), square.index()), (4, 3, 36));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The length of a square's name.
    pub const MAX_LEN: usize = 2;

    /// The square on a file (0 for a) and a rank (0 for White's first), if both are below 8.
    ///
    /// ```
    /// use posname_core::chess::Square;
    ///
    /// assert_eq!(Square::new(4, 3), Some(Square::parse("e4")?));
    /// assert_eq!(Square::new(8, 0), None);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < 8 && rank < 8 { Some(Self((7 - rank) * 8 + file)) } else { None }
    }

    /// The square with this place in reading order, if it is below 64.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// Every square, in reading order.
    ///
    /// ```
    /// use posname_core::chess::Square;
    ///
    /// assert_eq!(Square::all().next(), Some(Square::parse("a8")?));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..64).map(Self)
    }

    /// Reads a name such as `e4`.
    ///
    /// # Errors
    /// If the text is anything else.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        match *text.as_ref() {
            [file, rank] => Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')),
            _ => None,
        }
        .ok_or(Flaw::Square.at(0))
    }

    /// The place in reading order, below 64.
    #[inline]
    pub const fn index(self) -> usize {
        // The mask tells the compiler that tables need no bounds check.
        (self.0 & 63) as usize
    }

    /// The file, from 0 for a.
    #[inline]
    pub const fn file(self) -> u8 {
        self.0 & 7
    }

    /// The rank, from 0 for White's first.
    #[inline]
    pub const fn rank(self) -> u8 {
        !self.0 >> 3 & 7
    }

    /// The square whose index is in the low six bits.
    #[inline]
    pub(super) const fn from_low_bits(bits: u32) -> Self {
        Self(bits as u8 & 63)
    }

    shared_if_narrow! {
        /// The first square of a set that is not empty.
        pub(super) const fn first_of(set: Bitboard) -> Self {
            Self::from_low_bits(set.trailing_zeros())
        }

        #[doc(hidden)]
        pub const fn bit(self) -> Bitboard {
            1 << self.index()
        }
    }

    /// The squares that come earlier in reading order.
    #[inline]
    pub(super) const fn earlier(self) -> Bitboard {
        self.bit() - 1
    }

    shared_if_narrow! {
        #[doc(hidden)]
        pub const fn is_in(self, set: Bitboard) -> bool {
            set & self.bit() != 0
        }
    }

    pub(super) fn spell(self, out: &mut Writer<'_>) {
        out.byte(b'a' + self.file());
        out.byte(b'1' + self.rank());
    }
}

parsed_from_text!(Square);
written_as_text!(Square);

impl core::fmt::Debug for Square {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        core::fmt::Display::fmt(self, f)
    }
}
