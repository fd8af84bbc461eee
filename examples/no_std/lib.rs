//! The heart of a chess puzzle device, with no `std` and no allocator.
//!
//! `cargo build -p posname-no-std-example --target thumbv6m-none-eabi`

#![no_std]

use core::fmt;

use posname_core::{Error, chess::Position};

/// Mates in one, kept in flash as names.
pub const PUZZLES: [&str; 2] = ["6k6ppp40R3K3", "k16K37Q8"];

/// Draws a puzzle on anything that takes text, such as a serial port.
pub fn show(puzzle: &Position, console: &mut dyn fmt::Write) -> fmt::Result {
    writeln!(console, "chess/{puzzle}")?;
    puzzle.draw(console)
}

/// Whether a move mates. The error says what is wrong with a move that cannot be played.
pub fn solves(mut puzzle: Position, answer: &str) -> Result<bool, Error> {
    puzzle.play(puzzle.parse_algebraic(answer)?)?;
    Ok(puzzle.is_checkmate())
}

#[test]
fn a_mate_solves_the_puzzle() -> Result<(), Error> {
    let puzzle = Position::parse(PUZZLES[0])?;
    assert!(solves(puzzle, "Ra8")?);
    assert!(!solves(puzzle, "Ra7")?);
    assert!(solves(puzzle, "Rb8").is_err());
    assert!(solves(Position::parse(PUZZLES[1])?, "Qh8")?);
    Ok(())
}
