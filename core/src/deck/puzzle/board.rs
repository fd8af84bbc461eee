//! What the player needs of a game.

use core::fmt::Debug;

use crate::deck::decoder::Decoder;
use crate::deck::lines::MoveCode;
use crate::deck::{Game, Verdict};

/// A position that a [`Puzzle`](super::Puzzle) can be played on: `go::Position` or
/// `chess::Position`. No other type can implement it.
///
/// ```
/// use posname_core::deck::{Playable, Puzzle};
///
/// fn show_solution<P: Playable>(puzzle: &mut Puzzle<P>) -> Result<(), posname_core::Error> {
///     while let Some(hint) = puzzle.hint()? {
///         println!("{hint:?}, {:?}", puzzle.play(hint)?.reply);
///     }
///     Ok(())
/// }
/// ```
pub trait Playable: Board<Self::Move> {
    /// The game's moves.
    type Move: Copy + Debug + PartialEq;
}

/// The rules behind [`Playable`]. They name a private type, which seals it.
pub trait Board<Move>: Clone + Default {
    /// The game of the records that it reads.
    const GAME: Game;

    /// Becomes the position at the start of a record, unless that makes no sense.
    fn read(&mut self, decoder: &mut Decoder<'_>) -> Option<()>;

    /// Like `read`, where the position that has the puzzle's name is not the one played on.
    fn read_as_named(&mut self, decoder: &mut Decoder<'_>) -> Option<()> {
        self.read(decoder)
    }

    /// The move that a code stands for here, after the move `last`.
    fn stored_move(&self, code: MoveCode, last: Option<Move>) -> Option<Move>;

    /// Plays a move of the tree, unless it cannot be.
    fn follow(&mut self, mv: Move) -> Option<()>;

    /// Plays a move that the tree lacks, unless it is illegal, and judges it.
    fn stray(&mut self, mv: Move) -> Verdict;

    /// Whether the side that has just moved has won, whatever the tree says.
    fn is_won(&self) -> bool;

    /// A legal move as saved progress holds it. It is never 0.
    fn move_to_bits(mv: Move) -> u16;

    /// The move that those bits stand for.
    fn move_from_bits(bits: u16) -> Option<Move>;
}
