//! The trees of imported items, kept as SGF or PGN.

use super::db::Db;
use super::fault::Result;
use super::header;
use crate::model::tree::shape::Board;
use crate::read::{Format, Reader};
use crate::{Error, GoKind, Item, Options, Tree, pgn, sgf};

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

    pub(crate) fn version(self) -> Result<usize> {
        header::version(self.0)
    }
}
