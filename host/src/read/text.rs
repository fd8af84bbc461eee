//! Text that holds one item.

use super::reader::Reader;
use crate::{Error, Item, Options, Tree};

/// Reads text that holds exactly one item, in any format. The text is never taken for a path.
///
/// ```
/// let item = posname::parse("1. P-K4 P-K4", &posname::Options::default())?;
/// assert_eq!(item.address()?, "chess/8/13");
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If the text holds no item, several, or a bad one.
pub fn parse(text: &str, options: &Options) -> Result<Item, Error> {
    Reader::from_text(text, None).only()?.read(options)
}

/// The canonical address of text that holds exactly one item.
///
/// ```
/// assert_eq!(posname::name("351ga-yzmmi")?, "go/461GA-YZMMI");
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// As for [`parse`].
pub fn name(text: &str) -> Result<String, Error> {
    parse(text, &Options::default())?.address()
}

impl Tree {
    /// Reads text that holds exactly one chess or Go item, with its variations and comments.
    ///
    /// # Errors
    /// As for [`parse`], or if the item is a burr.
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_with(text, &Options::default())
    }

    /// As [`Self::parse`], with options that say how it is read and its positions are named.
    /// [`Options::max_ply`] cuts every line short.
    ///
    /// # Errors
    /// As for [`Self::parse`].
    pub fn parse_with(text: &str, options: &Options) -> Result<Self, Error> {
        let tree = Reader::from_text(text, None).only()?.tree(options)?;
        Ok(match options.max_ply {
            Some(plies) => tree.truncated(plies),
            None => tree,
        })
    }
}
