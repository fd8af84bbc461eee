//! A chess position to look for.

use crate::Chess960Game;
use crate::chess::chess960::{Game, Position};
use crate::chess::{Move, Placement};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Position(Position),
    /// The men alone, whatever the side to move and the rights.
    Placement(Placement),
}

impl Wanted {
    pub(super) fn matches(&self, position: &Position) -> bool {
        match self {
            Self::Position(wanted) => position == wanted,
            Self::Placement(wanted) => position.placement() == *wanted,
        }
    }

    /// The first ply at which a game has the position, and the move played from it.
    pub(super) fn first_in(&self, game: &Chess960Game) -> Option<(u32, Option<String>)> {
        let (mut state, mut moves) = (Game::new(*game.start()), game.steps().iter());
        let mut ply = 0;
        while !self.matches(state.position()) {
            assert!(state.play_unindexed(moves.next()?.mv), "a game's moves are legal");
            ply += 1;
        }
        Some((ply, moves.next().map(|step| san(state.position(), step.mv))))
    }
}

pub(super) fn san(position: &Position, mv: Move) -> String {
    position.san(mv).expect("the reader checked the move").to_string()
}

/// A placement with nothing after it: a name, an address or the first field of a FEN.
pub(crate) fn parse_placement(text: &str) -> Option<Placement> {
    let text = text.trim();
    let named = Placement::parse(text.strip_prefix("chess/").unwrap_or(text));
    named.or_else(|_| Placement::parse_fen(text)).ok()
}
