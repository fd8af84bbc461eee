//! Pictures in SVG, for books, notebooks and web pages.

pub use super::burr::{instruction, instructions, piece};
use super::{burr, chess, go};
use crate::Value;

/// Draws a value, lying as it was given, as one `<svg>` element.
///
/// | Value | Picture |
/// |---|---|
/// | Go | The stones. Edges of the board are heavy lines, and the grid runs out on other sides |
/// | Chess | The board from White's side. A game shows its last position and marks its last move |
/// | Assembly | The burr in isometric view, and its six pieces with their numbers |
/// | Set of pieces | The six pieces with their numbers |
///
/// The text can be saved as a file or put into HTML. It has no ids, style sheets or references, so
/// any number of pictures can share a page. The artwork may change between releases.
///
/// ```
/// let game = posname::parse("1. e4 e5", &Default::default())?;
/// assert!(posname::svg::render(game.value()).starts_with("<svg "));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn render(value: &Value) -> String {
    match value {
        Value::Go(position) => go::position(position),
        Value::ChessPosition(fen) => chess::board(&fen.position.into(), None),
        Value::Chess960Position(fen) => chess::board(&fen.position, None),
        Value::ChessGame(game) => {
            chess::board(&(*game.end().position()).into(), game.steps().last().map(|step| step.mv))
        }
        Value::Chess960Game(game) => {
            chess::board(game.end().position(), game.steps().last().map(|step| step.mv))
        }
        Value::Assembly(assembly) => burr::assembly(assembly),
        Value::Pieces(pieces) => burr::piece_set(pieces),
    }
}
