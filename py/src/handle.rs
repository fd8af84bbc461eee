//! The immutable value inside every Python object that has an address.

use std::borrow::Cow;

use posname::burr::{Assembly, PieceSet};
use posname::chess::Fen;
use posname::go::Colours;
use posname::{ChessGame, Value, go};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::error::Result;

#[pyclass(frozen, module = "posname._native")]
pub(crate) struct Handle {
    pub(crate) value: Value,
    pub(crate) colours: Colours,
}

impl From<Value> for Handle {
    fn from(value: Value) -> Self {
        Self { value, colours: Colours::AsGiven }
    }
}

#[pymethods]
impl Handle {
    /// The Python class that wraps such a value.
    #[getter]
    fn kind(&self) -> &'static str {
        match self.value {
            Value::Go(_) => "go.Board",
            Value::ChessPosition(_) => "chess.Position",
            Value::ChessGame(_) => "chess.Game",
            Value::Assembly(_) => "burr.Assembly",
            Value::Pieces(_) => "burr.PieceSet",
            _ => "Value",
        }
    }

    fn address(&self) -> Result<String> {
        let mut address = String::new();
        self.value.push_address(self.colours, &mut address)?;
        Ok(address)
    }

    fn draw(&self) -> String {
        self.value.to_string()
    }
}

impl Handle {
    /// A value that has this handle's address even with its colours taken as given.
    pub(crate) fn named_value(&self) -> Result<Value> {
        Ok(self.value.canonical(self.colours)?)
    }

    /// A chess position, or the last one of a game.
    pub(crate) fn fen(&self) -> PyResult<Fen> {
        self.value.fen().ok_or_else(|| self.misplaced())
    }

    /// A chess game. A position is one with no moves.
    pub(crate) fn game(&self) -> PyResult<ChessGame> {
        self.value.to_game().map(Cow::into_owned).ok_or_else(|| self.misplaced())
    }

    fn misplaced(&self) -> PyErr {
        PyTypeError::new_err(format!("a {} cannot be used here", self.kind()))
    }
}

macro_rules! accessors {
    ($($name:ident: $variant:ident => $type:ty,)*) => {
        impl Handle {
            $(pub(crate) fn $name(&self) -> PyResult<&$type> {
                match &self.value {
                    Value::$variant(value) => Ok(value),
                    _ => Err(self.misplaced()),
                }
            })*
        }
    };
}

accessors! {
    board: Go => go::Position,
    assembly: Assembly => Assembly,
    pieces: Pieces => PieceSet,
}
