//! The trees of imported items, kept as SGF or PGN.

use super::db::Db;
use super::fault::Result;
use super::header;
use crate::read::{Format, Reader};
use crate::study::kept::text_of;
use crate::{Error, GoKind, Item, Options, Tree};

/// The Go game that is a tree's main line.
pub(crate) fn go_game(tree: &Tree, options: &Options) -> std::result::Result<Item, Error> {
    let options = Options { go_kind: Some(GoKind::Game), variations: false, ..options.clone() };
    Reader::from_text(&text_of(tree)?, Some(Format::Sgf)).item(1)?.read(&options)
}

/// The group into which a tree was imported, if there was one.
pub(crate) type Owner = Option<i64>;

impl Db<'_> {
    /// An item's trees, the oldest first. A catalogue of an earlier version is read as it is.
    pub(crate) fn trees(self, item: i64, version: usize) -> Result<Vec<(Owner, String)>> {
        const SHARED: &str =
            "SELECT NULL, text FROM trees JOIN items ON id = item WHERE item = ?1 AND loose
            UNION ALL SELECT owner, text FROM trees JOIN members USING (item) WHERE item = ?1";
        match version {
            1 => Ok(Vec::new()),
            2 => self.all(SHARED, [item]),
            _ => self.all("SELECT owner, text FROM trees WHERE item = ? ORDER BY id", [item]),
        }
    }

    /// What to select for the text that a mark or a nickname keeps, which earlier versions lack.
    pub(crate) fn marked_text_column(self) -> Result<&'static str> {
        Ok(if self.version()? < 3 { "NULL" } else { "text" })
    }

    pub(crate) fn version(self) -> Result<usize> {
        header::version(self.0)
    }
}
