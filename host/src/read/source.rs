//! Where an item lies, written as `PATH:N:PLY.LINE`.

use std::fmt;

use crate::Spot;

/// Where an item, or one of its positions, came from. `Display` gives text that works as an
/// [`Input`](super::Input) again.
///
/// ```
/// let mut reader = posname::read::Reader::new(&b"1. e4 *"[..], "games.pgn", None)?;
/// let record = reader.next().unwrap()?;
/// let source = record.source_at(Some(posname::Spot::new(1, 0))).unwrap();
/// assert_eq!(source.to_string(), "games.pgn:1:1");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source<'a> {
    /// The file, or `ARCHIVE/MEMBER`.
    pub path: &'a str,
    /// Which of the file's items it is, from 1. It is 0 for an item that lies in no file.
    pub number: u64,
    /// Which of the item's positions it is.
    pub spot: Option<Spot>,
}

impl<'a> Source<'a> {
    /// An item of a file, or one of its positions.
    pub const fn new(path: &'a str, number: u64, spot: Option<Spot>) -> Self {
        Self { path, number, spot }
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.path)?;
        if self.number > 0 {
            write!(f, ":{}", self.number)?;
        }
        self.spot.map_or(Ok(()), |spot| write!(f, ":{spot}"))
    }
}
