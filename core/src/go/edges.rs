//! Which sides of a grid are edges of the board.

use core::ops::{BitAnd, BitOr};

use super::Fault;
use crate::Error;
use crate::cursor::{Cursor, parsed_from_text};
use crate::writer::{Writer, written_as_text};

/// A set of the four sides of a grid. Its text is a list such as `top,left`.
///
/// ```
/// use posname_core::go::Edges;
///
/// assert_eq!("left, top".parse(), Ok(Edges::TOP | Edges::LEFT));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Edges(u8);

/// The edges of a stored grid, indexed by the code's type digit.
pub(super) const TYPES: [Edges; 9] = {
    let [top, right, bottom, left] = [Edges::TOP.0, Edges::RIGHT.0, Edges::BOTTOM.0, Edges::LEFT.0];
    [
        Edges::NONE,
        Edges(top | left),
        Edges::TOP,
        Edges::LEFT,
        Edges(top | left | right),
        Edges(left | top | bottom),
        Edges::ALL,
        Edges(top | bottom),
        Edges(left | right),
    ]
};

const NAMES: [(Edges, &str); 4] = [
    (Edges::TOP, "top"),
    (Edges::RIGHT, "right"),
    (Edges::BOTTOM, "bottom"),
    (Edges::LEFT, "left"),
];

impl Edges {
    /// No edge: a shape in the open.
    pub const NONE: Self = Self(0);
    /// The side of row 0.
    pub const TOP: Self = Self(1);
    /// The side of the last column.
    pub const RIGHT: Self = Self(2);
    /// The side of the last row.
    pub const BOTTOM: Self = Self(4);
    /// The side of column 0.
    pub const LEFT: Self = Self(8);
    /// The whole board, which is what an engine's key needs.
    pub const ALL: Self = Self(15);

    /// The length of the longest list.
    pub const MAX_LEN: usize = "top,right,bottom,left".len();

    /// The set with these bits: top 1, right 2, bottom 4, left 8.
    pub const fn from_bits(bits: u8) -> Option<Self> {
        if bits <= Self::ALL.0 { Some(Self(bits)) } else { None }
    }

    /// The inverse of [`Self::from_bits`].
    pub const fn bits(self) -> u8 {
        self.0
    }

    /// Whether every side of `other` is in the set.
    pub const fn contains(self, other: Self) -> bool {
        self.0 & other.0 == other.0
    }

    /// Reads side names separated by commas or spaces. `none` and `all` are also taken.
    ///
    /// # Errors
    /// If a word is no side.
    pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        let separates = |byte: u8| byte == b',' || byte.is_ascii_whitespace();
        let mut cursor = Cursor::new(text.as_ref());
        let mut edges = Self::NONE;
        loop {
            cursor.take_while(separates);
            let offset = cursor.offset();
            let word = cursor.take_while(|byte| !separates(byte));
            if word.is_empty() {
                return Ok(edges);
            }
            let mut names = NAMES.iter().chain(&[(Self::NONE, "none"), (Self::ALL, "all")]);
            match names.find(|(_, name)| word.eq_ignore_ascii_case(name.as_bytes())) {
                Some(&(sides, _)) => edges = edges | sides,
                None => return Err(Fault::EdgeName.at(offset)),
            }
        }
    }

    /// The type digit, if a stored grid can have these edges.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn type_digit(self) -> Option<u8> {
        TYPES.iter().position(|&edges| edges == self).map(|index| b'0' + index as u8)
    }

    /// The set itself if `wanted`, and otherwise the empty set.
    pub(super) const fn when(self, wanted: bool) -> Self {
        if wanted { self } else { Self::NONE }
    }

    /// The set after two sides have changed places.
    pub(super) const fn exchanged(self, one: Self, other: Self) -> Self {
        let differ = self.contains(one) != self.contains(other);
        Self(self.0 ^ Self(one.0 | other.0).when(differ).0)
    }

    fn spell(&self, out: &mut Writer<'_>) {
        let present = NAMES.iter().filter(|(side, _)| self.contains(*side));
        for (index, (_, name)) in present.enumerate() {
            out.text(if index == 0 { "" } else { "," });
            out.text(name);
        }
    }
}

written_as_text!(Edges);
parsed_from_text!(Edges);

impl BitOr for Edges {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Edges {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}
