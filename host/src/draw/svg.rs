//! Pictures in SVG, for books, notebooks and web pages.

pub use super::burr::{closed_burr, instruction, instructions, loose_pieces, piece};
pub use super::heading::Heading;
pub use super::picture::Picture;
pub use super::sheet::{Sheet, SheetItem};
pub use super::style::{Mark, Style};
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
/// any number of pictures can share a page. The artwork may change between releases. For marks and
/// other styles, see [`Picture`].
///
/// ```
/// let game = posname::parse("1. e4 e5", &Default::default())?;
/// assert!(posname::svg::render(game.value()).starts_with("<svg "));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn render(value: &Value) -> String {
    Picture::new(value).svg(&Style::default())
}
