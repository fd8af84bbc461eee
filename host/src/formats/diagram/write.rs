//! Writing a position as a diagram.

use super::sensei::EDGES_AS_DRAWN;
use crate::go::{Colour, Position};

/// Writes a Sensei's Library diagram that gets the same name again.
///
/// Of the fields, a diagram holds only the side to move.
///
/// ```
/// let position = posname::go::Position::parse("131W.b")?;
/// assert_eq!(posname::diagram::write(&position), "$$B\n$$ +------\n$$ | O X O\n");
/// # Ok::<(), posname::CoreError>(())
/// ```
pub fn write(position: &Position) -> String {
    let grid = &position.stripped(1).grid;
    let mut diagram = String::from(match position.turn.map(|turn| turn.colour) {
        Some(Colour::Black) => "$$B",
        Some(Colour::White) => "$$W",
        None => "$$",
    });
    if grid.near_edges() != grid.edges() {
        diagram.extend([" ", EDGES_AS_DRAWN]);
    }
    let mut picture = String::new();
    grid.draw(&mut picture).expect("a String takes any text");
    diagram.extend(picture.lines().flat_map(|line| ["\n$$ ", line]));
    diagram + "\n"
}
