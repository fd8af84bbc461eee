//! What a puzzle says to a move.

/// How a move is judged. Every move but an illegal one is played, and can be taken back.
///
/// ```
/// use posname_core::deck::Verdict;
///
/// fn beeps(verdict: Verdict) -> u8 {
///     match verdict {
///         Verdict::Solved => 3,
///         Verdict::Right => 1,
///         _ => 0,
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The rules forbid the move, or the line is over. Nothing has changed.
    Illegal,
    /// Every line that goes on from the move is wrong. A chess puzzle has one answer, so there a
    /// move that is not in the tree is wrong too, unless it mates.
    Wrong,
    /// The deck does not say: the Go move is not in the tree, or its lines are unmarked.
    Unknown,
    /// The move is right, and there is more to find.
    Right,
    /// The move, or the reply to it, ends a right line. Any mate solves a chess puzzle.
    Solved,
}

/// What came of a move. [`Puzzle::play`](super::Puzzle::play) has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer<Move> {
    /// How the move is judged.
    pub verdict: Verdict,
    /// The opponent's reply, which has been played. To a wrong move it is the refutation.
    pub reply: Option<Move>,
}
