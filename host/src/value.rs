//! Anything that has an address.

use std::fmt::{self, Write};

use crate::burr::{Assembly, PieceSet};
use crate::go::Colours;
use crate::{ChessGame, Error, WORKSPACE, chess, go};

/// Anything that has an address, lying as it was given. `Display` draws it in plain text.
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
    /// The canonical address, with Go colours as given.
    ///
    /// # Errors
    /// If a Go ko point is not empty, or a burr's search outgrows the default workspace.
    pub fn address(&self) -> Result<String, Error> {
        let mut address = String::new();
        self.push_address(Colours::AsGiven, &mut address)?;
        Ok(address)
    }

    /// Appends the canonical address to `out`.
    ///
    /// # Errors
    /// As for [`Self::address`].
    pub fn push_address(&self, colours: Colours, out: &mut String) -> Result<(), Error> {
        match self {
            Self::Go(position) => {
                let mut buffer = [0; go::Code::MAX_LEN];
                out.extend(["go/", position.canonical(colours)?.write(&mut buffer)?]);
            }
            Self::ChessPosition(fen) => {
                let mut buffer = [0; chess::Position::MAX_LEN];
                out.extend(["chess/", fen.position.write(&mut buffer)?]);
            }
            Self::ChessGame(game) => game.push_address(out),
            Self::Assembly(assembly) => {
                let mut workspace = WORKSPACE;
                let standard = assembly.standard(&mut workspace)?;
                out.extend(["burr/", standard.assembly().write(&mut [0; Assembly::MAX_LEN])?]);
            }
            Self::Pieces(pieces) => {
                out.extend(["burr/", pieces.write(&mut [0; PieceSet::MAX_LEN])?])
            }
        }
        Ok(())
    }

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
