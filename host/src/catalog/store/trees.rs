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

impl Db<'_> {
    /// A catalogue of version 1 is read as it is, and has none.
    pub(crate) fn has_trees(self) -> Result<bool> {
        Ok(header::version(self.0)? >= 2)
    }

    pub(crate) fn tree_text(self, item: i64) -> Result<Option<String>> {
        Ok(self.first("SELECT text FROM trees WHERE item = ?", [item])?.map(|(text,)| text))
    }
}

/// The trees of items that are gaining from later copies. Each is written once, at the end, so that
/// a copy costs no more when many have come before it.
#[derive(Default)]
pub(crate) struct Growing {
    mergers: HashMap<i64, Merger>,
}

impl Growing {
    /// More would take much memory.
    const MOST: usize = 2048;

    /// Keeps an item's tree. If it has one already, that gains what the new one adds. It says no if the
    /// two cannot be one item.
    pub(crate) fn add(&mut self, db: Db<'_>, item: i64, text: &str, is_game: bool) -> Result<bool> {
        let read = |text: &str| read(text, is_game, &Options::default());
        if !self.mergers.contains_key(&item) {
            let old = match db.tree_text(item)? {
                Some(old) if old == text => return Ok(true),
                Some(old) => old,
                None => return put(db, item, text).map(|()| true),
            };
            if self.mergers.len() == Self::MOST {
                self.write(db)?;
            }
            self.mergers.insert(item, Merger::new(read(&old)?));
        }
        let merger = self.mergers.get_mut(&item).expect("it has just been put there");
        let Some(laid) = merger.lay(&read(text)?).ok().filter(|it| it.faults().is_empty()) else {
            return Ok(false);
        };
        merger.add(&laid);
        Ok(true)
    }

    pub(crate) fn write(&mut self, db: Db<'_>) -> Result<()> {
        for (item, merger) in self.mergers.drain() {
            put(db, item, &text_of(&merger.finish().0)?)?;
        }
        Ok(())
    }
}

fn put(db: Db<'_>, item: i64, text: &str) -> Result<()> {
    db.run("INSERT OR REPLACE INTO trees VALUES (?, ?)", (item, text)).map(drop)
}
