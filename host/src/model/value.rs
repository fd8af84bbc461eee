//! Anything that has an address.

use std::fmt::{self, Write};

use crate::{ChessGame, chess, go};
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
}

impl Value {
    /// The chess position, or the last one of a chess game.
    pub fn fen(&self) -> Option<chess::Fen> {
        match self {
            Self::ChessPosition(fen) => Some(*fen),
            Self::ChessGame(game) => Some(game.end().fen()),
            _ => None,
        }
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
