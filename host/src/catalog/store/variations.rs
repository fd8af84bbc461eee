//! The index of the positions in variations and solutions.

use super::db::Db;
use super::entry::{Entry, short_key, with_index_text};
use super::fault::Result;
use crate::study::kept;
use crate::{Options, Tree};

/// Reads a kept tree, if it may have positions that its entry has not.
pub(crate) fn read(text: &str, is_game: bool) -> Option<Tree> {
    // Most games have only comments or clocks. SGF has one bracket in any case.
    if is_game && !text.bytes().skip(1).any(|byte| byte == b'(') {
        return None;
    }
    // One old text that no longer reads must not stop every search, nor the migration.
    kept::read(text, is_game, &Options::default()).ok()
}

impl Db<'_> {
    pub(crate) fn has_variation_index(self) -> Result<bool> {
        self.exists("SELECT 1 FROM sqlite_schema WHERE name = 'variations'", [])
    }

    /// Indexes a tree that is new or has grown.
    pub(super) fn index_tree(self, id: i64, text: &str, is_game: bool) -> Result<()> {
        let Some(tree) = read(text, is_game) else { return Ok(()) };
        let mut walk = tree.positions();
        while let Some(stop) = walk.next() {
            let is_of_entry = stop.spot.line == 0 && (is_game || stop.spot.ply == 0);
            if !is_of_entry && let Ok(key) = with_index_text(stop.value, short_key) {
                self.run("INSERT OR IGNORE INTO variations VALUES (?, ?)", [key, id])?;
            }
        }
        Ok(())
    }

    /// Makes the index, unless it is there.
    pub(super) fn index_variations(self) -> Result<()> {
        const TREES: &str = "SELECT trees.id, text, address, main_line FROM trees
            JOIN items ON items.id = item JOIN entries ON entries.id = entry";
        if self.has_variation_index()? {
            return Ok(());
        }
        self.0.execute_batch(include_str!("variations.sql"))?;
        self.each(TREES, [], |(id, text, address, main_line): (_, String, _, _)| {
            self.index_tree(id, &text, Entry::stored(address, main_line)?.is_game())
        })
    }
}
