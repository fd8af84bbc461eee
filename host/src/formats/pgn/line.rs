//! The moves of one game, on a line of a list.

use super::frame::frame_line;
use super::tree_reader;
use crate::chess::Fen;
use crate::{Error, Item, Options, Tree};

/// Reads a line of a list, which holds the moves of one game.
pub(crate) fn read_line(line: &[u8], start: Option<Fen>, options: &Options) -> Result<Item, Error> {
    let (outline, line) = frame_line(line)?;
    outline.item(&line, start, options)
}

/// As [`read_line`], for the whole tree.
pub(crate) fn line_tree(line: &[u8], start: Option<Fen>, options: &Options) -> Result<Tree, Error> {
    let (outline, line) = frame_line(line)?;
    let start = match start {
        Some(start) => start,
        None => outline.start(&line, options)?.0,
    };
    tree_reader::read(&outline, &line, start, &mut None, options)
}

/// The result that ends the line, as a tag.
pub(crate) fn line_tags(line: &[u8]) -> Vec<(String, String)> {
    match frame_line(line) {
        Ok((outline, line)) => outline.read_tags(&line),
        Err(_) => Vec::new(),
    }
}
