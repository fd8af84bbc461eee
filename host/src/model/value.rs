//! Anything that has an address.

use std::fmt::{self, Write};

use super::chess_game::{Chess960Game, ChessGame};
use crate::chess::{self, chess960};
use crate::go;
use posname_core::burr::{Assembly, PieceSet};

/// Anything that has an address, lying as it was given. `Display` draws it in plain text.
///
/// ```
/// use posname::Value;
///
/// let value = posname::parse("4k3/8/8/8/8/8/8/R3K3 w Q -", &Default::default())?.into_value();
/// assert!(matches!(value, Value::ChessPosition(_)));
/// assert_eq!(value.address()?, "chess/4k51R3K3D");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Value {
    /// A Go problem or position.
    Go(Box<go::Position>),
    /// A chess position, with move counters that are no part of its name.
    ChessPosition(chess::Fen),
    /// A chess game.
    ChessGame(ChessGame),
    /// An assembled burr.
    Assembly(Assembly),
    /// The six pieces of a burr.
    Pieces(PieceSet),
    /// A chess position with a castling right that only Chess960 allows.
    Chess960Position(chess960::Fen),
    /// A game that starts from such a position.
    Chess960Game(Box<Chess960Game>),
}

impl Value {
    /// The position of standard chess, or the last one of a game of that.
    pub fn fen(&self) -> Option<chess::Fen> {
        match self {
            Self::ChessPosition(fen) => Some(*fen),
            Self::ChessGame(game) => Some(game.end().fen()),
            _ => None,
        }
    }

    /// The position of chess or Chess960, or the last one of a game of either.
    pub fn any_fen(&self) -> Option<chess960::Fen> {
        match self {
            Self::Chess960Position(fen) => Some(*fen),
            Self::Chess960Game(game) => Some(game.end().fen()),
            _ => self.fen().map(Into::into),
        }
    }

    /// The game of chess or Chess960. A position is a game with no moves.
    pub fn any_game(&self) -> Option<Chess960Game> {
        match self {
            Self::ChessGame(game) => Some(game.clone().into()),
            Self::Chess960Game(game) => Some(Chess960Game::clone(game)),
            _ => self.any_fen().map(Chess960Game::new),
        }
    }

    pub(crate) fn chess_plies(&self) -> Option<usize> {
        match self {
            Self::ChessGame(game) => Some(game.steps().len()),
            Self::Chess960Game(game) => Some(game.steps().len()),
            _ => None,
        }
    }

    /// Whether it is a game of chess or Chess960, and not a position.
    pub fn is_chess_game(&self) -> bool {
        matches!(self, Self::ChessGame(_) | Self::Chess960Game(_))
    }
}

/// A position of standard chess is always held as that.
impl From<chess960::Fen> for Value {
    fn from(fen: chess960::Fen) -> Self {
        fen.standard().map_or(Self::Chess960Position(fen), Self::ChessPosition)
    }
}

/// A game of standard chess is always held as that.
impl From<Chess960Game> for Value {
    fn from(game: Chess960Game) -> Self {
        game.into_standard().map_or_else(Self::Chess960Game, Self::ChessGame)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out: &mut dyn Write = f;
        match self {
            Self::Go(position) => position.draw(out),
            Self::ChessPosition(fen) => fen.position.draw(out),
            Self::ChessGame(game) => game.end().position().draw(out),
            Self::Chess960Position(fen) => fen.position.draw(out),
            Self::Chess960Game(game) => game.end().position().draw(out),
            Self::Assembly(assembly) => assembly.draw(out),
            Self::Pieces(pieces) => pieces.draw(out),
        }
    }
}
