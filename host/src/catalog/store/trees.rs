//! The trees of imported items, kept as SGF or PGN.

use std::collections::HashMap;

use super::db::Db;
use super::fault::Result;
use super::header;
use crate::model::tree::merge::Merger;
use crate::model::tree::shape::Board;
use crate::read::{Format, Reader};
use crate::{Error, GoKind, Options, Tree, pgn, sgf};

/// The text that is kept for a tree.
pub(crate) fn text_of(tree: &Tree) -> std::result::Result<String, Error> {
    let Board::Go(board) = &tree.board else { return pgn::write_tree(tree) };
    // Edges that a flag chose are part of the address, and the flag will not be given again.
    let mut tree = tree.clone();
    let edges = tree.options.edges.or(board.edges);
    tree.board = Board::Go(crate::model::tree::shape::GoBoard { edges, ..board.clone() });
    sgf::write_tree(&tree)
}

/// Reads a kept text. It `is_game` if its entry is a chess game, or has a Go game's main line.
pub(crate) fn read(
    text: &str,
    is_game: bool,
    options: &Options,
) -> std::result::Result<Tree, Error> {
    let format = if text.starts_with('(') { Format::Sgf } else { Format::Pgn };
    let go_kind = is_game.then_some(GoKind::Game);
    let options = Options { go_kind, piece_letters: None, edges: None, ..options.clone() };
    let record = Reader::from_text(text, Some(format)).item(1)?;
    let tree = record.tree(&options)?;
    if is_game || tree.is_position() || tree.main_moves().next().is_none() {
        Ok(tree)
    } else if tree.is_go() {
        record.tree(&Options { go_kind: Some(GoKind::Problem), ..options })
    } else {
        Ok(tree.into_position())
    }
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

    pub(crate) fn version(self) -> Result<usize> {
        header::version(self.0)
    }

    pub(crate) fn insert_tree(self, item: i64, owner: Owner, text: &str) -> Result<()> {
        self.run("INSERT INTO trees (item, owner, text) VALUES (?, ?, ?)", (item, owner, text))?;
        Ok(())
    }
}

/// The trees of items that are gaining from later copies. Each is written once, at the end, so that
/// a copy costs no more when many have come before it.
#[derive(Default)]
pub(crate) struct Growing {
    mergers: HashMap<(i64, Owner), Merger>,
}

impl Growing {
    /// More would take much memory.
    const MOST: usize = 2048;

    /// Keeps an item's tree for its owner. If that has one already, it gains what the new one adds.
    /// It says no if the two cannot be one item.
    pub(crate) fn add(
        &mut self,
        db: Db<'_>,
        key @ (item, owner): (i64, Owner),
        text: &str,
        is_game: bool,
    ) -> Result<bool> {
        const OWN: &str = "SELECT text FROM trees WHERE item = ? AND owner IS ?";
        const OLDEST: &str =
            "SELECT text FROM trees WHERE id = (SELECT min(id) FROM trees WHERE item = ?)";
        let read = |text: &str| read(text, is_game, &Options::default());
        if !self.mergers.contains_key(&key) {
            let Some((old,)) = db.first::<(String,)>(OWN, key)? else {
                if let Some((other,)) = db.first::<(String,)>(OLDEST, [item])?
                    && other != text
                    && !take_in(&mut Merger::new(read(&other)?), &read(text)?)
                {
                    return Ok(false);
                }
                return db.insert_tree(item, owner, text).map(|()| true);
            };
            if old == text {
                return Ok(true);
            }
            if self.mergers.len() == Self::MOST {
                self.write(db)?;
            }
            self.mergers.insert(key, Merger::new(read(&old)?));
        }
        let merger = self.mergers.get_mut(&key).expect("it has just been put there");
        Ok(take_in(merger, &read(text)?))
    }

    pub(crate) fn write(&mut self, db: Db<'_>) -> Result<()> {
        for ((item, owner), merger) in self.mergers.drain() {
            let text = text_of(&merger.finish().0)?;
            db.run("UPDATE trees SET text = ? WHERE item = ? AND owner IS ?", (text, item, owner))?;
        }
        Ok(())
    }
}

/// Merges a copy, unless it is for the other side or contradicts what is there.
fn take_in(merger: &mut Merger, copy: &Tree) -> bool {
    let Some(laid) = merger.lay(copy).ok().filter(|it| it.faults().is_empty()) else {
        return false;
    };
    merger.add(&laid);
    true
}
