//! What is said about a chess game or position.

use posname::ChessGame;
use posname::catalog::Verdict;
use posname::chess::Position;
use posname::write::LegalMove;

/// A position, and the moves that lead on from it.
pub(super) struct Play {
    /// Each with the address to which it leads.
    pub(super) legal: Vec<(String, LegalMove)>,
    pub(super) position: Position,
    /// For a position, whether it can arise.
    pub(super) verdict: Option<Verdict>,
}

impl Play {
    pub(super) fn new(game: &ChessGame, verdict: Option<Verdict>) -> Self {
        let address = game.address();
        let legal = LegalMove::all_after(game).into_iter();
        let legal = legal.map(|legal| (format!("{address}/{}", legal.index), legal)).collect();
        Self { legal, position: *game.end().position(), verdict }
    }

    /// Whose move it is, or how the game ended.
    pub(super) fn status(&self) -> String {
        let turn = self.position.turn();
        match (self.legal.is_empty(), self.position.is_check()) {
            (true, true) => format!("{turn} is checkmated"),
            (true, false) => format!("{turn} is stalemated"),
            (false, true) => format!("{turn} to move, in check"),
            (false, false) => format!("{turn} to move"),
        }
    }
}
