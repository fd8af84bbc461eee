//! Anything that has an address.

use std::borrow::Cow;
use std::fmt::{self, Write};

use super::chess_game::ChessGame;
use crate::{chess, go};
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
    /// A position of chess or Chess960, with move counters that are no part of its name.
    ChessPosition(chess::Fen),
    /// A game of either.
    ChessGame(ChessGame),
    /// An assembled burr.
    Assembly(Assembly),
    /// The six pieces of a burr.
    Pieces(PieceSet),
}

impl Value {
    /// The chess position, or the last one of a chess game.
    #[inline]
    pub fn fen(&self) -> Option<chess::Fen> {
        match self {
            Self::ChessPosition(fen) => Some(*fen),
            Self::ChessGame(game) => Some(game.end().fen()),
            _ => None,
        }
    }

    /// The chess game, if it is one and not a position.
    pub fn chess_game(&self) -> Option<&ChessGame> {
        if let Self::ChessGame(game) = self { Some(game) } else { None }
    }

    /// Any chess value as a game. A position is one with no moves.
    ///
    /// ```
    /// let position = posname::Value::parse("chess/4k51R3K3D")?;
    /// assert!(position.chess_game().is_none() && position.to_game().unwrap().steps().is_empty());
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn to_game(&self) -> Option<Cow<'_, ChessGame>> {
        match self {
            Self::ChessPosition(fen) => Some(Cow::Owned(ChessGame::new(*fen))),
            _ => self.chess_game().map(Cow::Borrowed),
        }
    }

    /// Whether it can have a tree of moves, as all but burrs can.
    pub(crate) fn has_moves(&self) -> bool {
        !matches!(self, Self::Assembly(_) | Self::Pieces(_))
    }
}

impl From<chess::Fen> for Value {
    fn from(fen: chess::Fen) -> Self {
        Self::ChessPosition(fen)
    }
}

impl From<ChessGame> for Value {
    fn from(game: ChessGame) -> Self {
        Self::ChessGame(game)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let out: &mut dyn Write = f;
        match self {
            Self::Go(position) => position.draw(out),
            Self::ChessPosition(fen) => fen.position.draw(out),
            Self::ChessGame(game) => game.end().position().draw(out),
            Self::Assembly(assembly) => assembly.draw(out),
            Self::Pieces(pieces) => pieces.draw(out),
        }
    }
}
