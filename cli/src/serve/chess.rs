//! What is said about a chess game or position.

use posname::Chess960Game;
use posname::catalog::Verdict;
use posname::chess::{Colour, chess960::Position};
use posname::convert::{LegalMove, Notation};

use super::limits;

/// The moves that led here, and those that lead on.
pub(super) struct Play {
    /// The address of the game before its first move.
    pub(super) start: String,
    pub(super) played: Vec<Played>,
    /// Each with the address to which it leads.
    pub(super) legal: Vec<(String, LegalMove)>,
    pub(super) position: Position,
    /// For a position, whether it can arise.
    pub(super) verdict: Option<Verdict>,
}

pub(super) struct Played {
    /// `12.` before a move of White's, or `12…` if Black's move begins the game.
    pub(super) number: Option<String>,
    pub(super) san: String,
    /// The game up to this move, unless that is too far back to link.
    pub(super) address: Option<String>,
}

impl Play {
    pub(super) fn new(game: &Chess960Game, verdict: Option<Verdict>) -> Self {
        let start = Chess960Game::new(*game.start()).address();
        let first_linked = game.steps().len().saturating_sub(limits::LINKED_PLIES);
        let (mut address, mut played) = (start.clone(), Vec::new());
        for (ply, (state, san)) in game.states().zip(Notation::San.names(game)).enumerate() {
            address += &format!("/{}", game.steps()[ply].index);
            let dots = match state.position().turn() {
                Colour::White => Some("."),
                Colour::Black => (ply == 0).then_some("…"),
            };
            played.push(Played {
                number: dots.map(|dots| format!("{}{dots}", state.fen().fullmove_number)),
                san,
                address: (ply >= first_linked).then(|| address.clone()),
            });
        }
        let legal = LegalMove::all_after(game).into_iter();
        let legal = legal.map(|legal| (format!("{address}/{}", legal.index), legal)).collect();
        Self { start, played, legal, position: *game.end().position(), verdict }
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
