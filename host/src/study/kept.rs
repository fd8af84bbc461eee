//! A tree kept as SGF or PGN, in a catalogue or a link.

use crate::go::{self, Colours};
use crate::model::tree::shape::{Board, GoBoard};
use crate::read::{Format, Reader};
use crate::{Error, GoKind, Options, Tree, Value, pgn, sgf};

/// The text that is kept for a tree.
pub(crate) fn text_of(tree: &Tree) -> Result<String, Error> {
    let Board::Go(board) = &tree.board else { return pgn::write_tree(tree) };
    // Edges that a flag chose are part of the address, and the flag will not be given again.
    let mut tree = tree.clone();
    let edges = tree.options.edges.or(board.edges);
    tree.board = Board::Go(GoBoard { edges, ..board.clone() });
    sgf::write_tree(&tree)
}

/// Reads a kept text. It `is_game` if its entry is a chess game, or has a Go game's main line.
pub(crate) fn read(text: &str, is_game: bool, options: &Options) -> Result<Tree, Error> {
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

/// The tree of a kept text, if that is of this value: as a game or as a position, and in Go with
/// any fields and in either colour.
pub(crate) fn read_as(text: &str, value: &Value, options: &Options) -> Option<Tree> {
    let men = |value: &Value| match value {
        Value::Go(position) => {
            Value::Go(go::Position::from(position.grid.clone()).into()).canonical(Colours::Any).ok()
        }
        _ => value.canonical(Colours::AsGiven).ok(),
    };
    let wanted = men(value)?;
    let mut trees = [false, true].into_iter().flat_map(|is_game| read(text, is_game, options));
    trees.find(|tree| men(&tree.value()).as_ref() == Some(&wanted))
}
