//! Chess moves by name.

use crate::ChessGame;
use crate::chess::Game;
use crate::chess::Move;

/// A way to write chess moves.
///
/// ```
/// use posname::{ChessGame, write::Notation};
///
/// let game = ChessGame::parse("chess/8/13")?;
/// assert_eq!(Notation::Descriptive.names(&game), ["P-K4", "P-K4"]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Standard algebraic: `Nf3`.
    San,
    /// As engines take them: `g1f3`. A game of Chess960 gets [`Self::Chess960Uci`] instead.
    Uci,
    /// As engines take them in Chess960 mode, where castling is always king takes rook: `e1h1`.
    Chess960Uci,
    /// `N-KB3`. Chess960 has no such names, so its moves get [`Self::San`] instead.
    Descriptive,
}

impl Notation {
    /// The name of each move of a game.
    pub fn names(self, game: &ChessGame) -> Vec<String> {
        let notation = self.in_game(game);
        game.states()
            .zip(game.steps())
            .map(|(state, step)| notation.name(&state, step.mv))
            .collect()
    }

    fn in_game(self, game: &ChessGame) -> Self {
        if self == Self::Uci && game.start().position.is_chess960() {
            Self::Chess960Uci
        } else {
            self
        }
    }

    fn name(self, state: &Game, legal: Move) -> String {
        let name = match self {
            Self::San => state.position().san(legal),
            Self::Descriptive => state.descriptive(legal).or_else(|_| state.position().san(legal)),
            Self::Uci => return legal.to_string(),
            Self::Chess960Uci => return state.position().in_chess960_uci(legal).to_string(),
        };
        name.expect("the move is legal").to_string()
    }
}

/// A move that can be played next, in each notation.
///
/// ```
/// let moves = posname::write::LegalMove::all_after(&posname::ChessGame::default());
/// assert_eq!((moves.len(), moves[8].san.as_str()), (20, "e4"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LegalMove {
    /// Its number in an address.
    pub index: usize,
    /// Its name in [`Notation::San`].
    pub san: String,
    /// Its name in [`Notation::Uci`].
    pub uci: String,
    /// Its name in [`Notation::Descriptive`].
    pub descriptive: String,
}

impl LegalMove {
    /// The moves with which a game can go on, in the order of their indices.
    pub fn all_after(game: &ChessGame) -> Vec<Self> {
        Self::all_with(game, Notation::Uci)
    }

    pub(super) fn all_with(game: &ChessGame, uci: Notation) -> Vec<Self> {
        let (end, uci) = (game.end(), uci.in_game(game));
        let named = |(index, mv)| Self {
            index,
            san: Notation::San.name(end, mv),
            uci: uci.name(end, mv),
            descriptive: Notation::Descriptive.name(end, mv),
        };
        end.position().legal_moves().enumerate().map(named).collect()
    }
}
