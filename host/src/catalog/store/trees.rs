//! The trees of imported items, kept as SGF or PGN.

use super::db::Db;
use super::fault::Result;
use super::header;
use super::writer::Writer;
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

/// Reads a kept text. A Go tree with moves `is_game` if its entry has a main line.
pub(crate) fn read(
    text: &str,
    is_game: bool,
    options: &Options,
) -> std::result::Result<Tree, Error> {
    let format = if text.starts_with('(') { Format::Sgf } else { Format::Pgn };
    let record = Reader::from_text(text, Some(format)).item(1)?;
    let read = |go_kind| {
        record.tree(&Options { go_kind, piece_letters: None, edges: None, ..options.clone() })
    };
    let tree = read(is_game.then_some(GoKind::Game))?;
    let has_moves = tree.root().main_line().any(|node| node.play().is_some());
    if tree.is_go() && !is_game && !tree.is_go_problem() && has_moves {
        read(Some(GoKind::Problem))
    } else {
        Ok(tree)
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

impl Writer<'_> {
    /// Keeps an item's tree. If it has one already, that gains what the new one adds.
    pub(crate) fn tree(&mut self, item: i64, text: &str, is_game: bool) -> Result<()> {
        let mut text = text.to_owned();
        if let Some(old) = self.db.tree_text(item)?.filter(|old| *old != text) {
            let mut tree = read(&old, is_game, &Options::default())?;
            tree.merge(&read(&text, is_game, &Options::default())?)?;
            text = text_of(&tree)?;
        }
        self.db.run("INSERT OR REPLACE INTO trees VALUES (?, ?)", (item, text)).map(drop)
    }
}
