//! Finding a position in the variations and solutions that were imported.

use super::pattern::Pattern;
use crate::Spot;
use crate::catalog::store::db::Db;
use crate::catalog::store::entry::{Entry, short_key};
use crate::catalog::store::fault::Result;
use crate::catalog::store::trees::Owner;
use crate::catalog::store::variations;

/// An item with a tree that has the position.
pub(super) struct InTree {
    pub(super) entry: i64,
    pub(super) address: String,
    pub(super) item: i64,
    pub(super) owner: Owner,
    pub(super) spot: Spot,
}

impl Db<'_> {
    /// The first items whose trees have the pattern, in the order of storing. It may miss those that
    /// have it on their main line, and leaves out the entries that are `known` to.
    pub(super) fn tree_holders(
        self,
        pattern: &Pattern,
        known: impl Fn(i64) -> bool,
        limit: usize,
    ) -> Result<Vec<InTree>> {
        let version = self.version()?;
        if version == 1 || limit == 0 {
            return Ok(Vec::new());
        }
        let (trees, key) = if pattern.part.is_none() && self.has_variation_index()? {
            (
                "variations JOIN trees ON id = tree WHERE key = ?",
                Some(short_key(&pattern.index_text)),
            )
        } else {
            ("trees", None)
        };
        let sql = format!(
            "SELECT entry, items.id, address, main_line FROM items JOIN entries ON entries.id = entry
             WHERE items.id IN (SELECT item FROM {trees}) AND address GLOB '{}/*' ORDER BY entry, items.id",
            if pattern.is_go { "go" } else { "chess*" }
        );
        let mut found = Vec::new();
        self.scan(&sql, rusqlite::params_from_iter(key), |(entry, item, address, main_line)| {
            if known(entry) {
                return Ok(true);
            }
            let stored = Entry::stored(address, main_line)?;
            let in_tree = self.trees(item, version)?.into_iter().find_map(|(owner, text)| {
                let tree = variations::read(&text, stored.is_game())?;
                Some((owner, pattern.first_in(&stored.item.clone().with_tree(tree))?))
            });
            if let Some((owner, spot)) = in_tree {
                found.push(InTree { entry, address: stored.address, item, owner, spot });
            }
            Ok(found.len() < limit)
        })?;
        Ok(found)
    }
}
