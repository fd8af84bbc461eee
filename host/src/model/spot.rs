//! Which of an item's positions is meant.

use std::fmt;
use std::str::FromStr;

use crate::Error;

/// One position of a game or a problem, written `PLY` on the main line and `PLY.LINE` off it.
///
/// ```
/// let spot: posname::Spot = "12.3".parse()?;
/// assert_eq!((spot.ply, spot.line), (12, 3));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Spot {
    /// The number of moves that lead to it.
    pub ply: u32,
    /// A line that passes through it. Lines count from 0, the main line, depth first: in
    /// `1. e4 (1. d4) e5 (1... c5)`, line 1 ends with `c5` and line 2 with `d4`.
    pub line: u32,
}

impl Spot {
    /// The position after `ply` moves of a line.
    pub const fn new(ply: u32, line: u32) -> Self {
        Self { ply, line }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => write!(f, "{}", self.ply),
            line => write!(f, "{}.{line}", self.ply),
        }
    }
}

impl FromStr for Spot {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (ply, line) = text.split_once('.').unwrap_or((text, "0"));
        match (ply.parse(), line.parse()) {
            (Ok(ply), Ok(line)) => Ok(Self { ply, line }),
            _ => Err(Error::malformed("a position of an item is PLY or PLY.LINE", 0)),
        }
    }
}
