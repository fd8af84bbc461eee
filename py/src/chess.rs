//! Chess positions and games.

use posname::Keyword;
use posname::Value;
use posname::chess::{Colour, Fen, Position, Square};
use posname::witness::{self, Effort, Verdict};
use posname::write::{Notation, Spelling};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::error::{Result, wrong_type};
use crate::handle::Handle;
use crate::options::Argument;
use crate::signals::Signals;

crate::export!(
    chess_facts,
    chess_piece_at,
    chess_unreachable,
    chess_check,
    chess_play,
    chess_end,
    chess_positions,
    chess_indices,
    chess_notation,
    chess_pgn,
    chess_pack,
    chess_unpack,
    chess_polyglot_key,
    chess_polyglot_move,
    chess_polyglot_index,
);

/// What there is to say of a position. In Python it is a `dict`.
#[derive(IntoPyObject)]
struct Facts {
    fen: String,
    placement: String,
    to_move: char,
    is_check: bool,
    is_checkmate: bool,
    move_count: u16,
    chess960: bool,
}

#[pyfunction]
fn chess_facts(handle: &Handle) -> PyResult<Facts> {
    let fen = handle.fen()?;
    let position = &fen.position;
    Ok(Facts {
        fen: fen.to_string(),
        placement: position.placement().to_string(),
        to_move: if position.turn() == Colour::White { 'w' } else { 'b' },
        is_check: position.is_check(),
        is_checkmate: position.is_checkmate(),
        move_count: position.move_count(),
        chess960: position.is_chess960(),
    })
}

#[pyfunction]
fn chess_piece_at(handle: &Handle, square: &Bound<'_, PyAny>) -> PyResult<Option<char>> {
    let square: Square = Argument { name: "square", value: square }.parsed()?;
    Ok(handle.fen()?.position.placement().get(square).map(|piece| piece.letter()))
}

#[pyfunction]
fn chess_unreachable(handle: &Handle) -> PyResult<Option<String>> {
    Ok(handle.fen()?.position.unreachable().map(|reason| reason.to_string()))
}

/// The status, the witness and the reason.
pub(crate) type VerdictFields = (&'static str, Option<Handle>, Option<String>);

pub(crate) fn verdict_fields(verdict: Verdict) -> VerdictFields {
    let status = verdict.as_str();
    match verdict {
        Verdict::Reachable(game) => (status, Some(Value::ChessGame(game).into()), None),
        Verdict::Unreachable(reason) => (status, None, Some(reason.to_string())),
        Verdict::Unknown => (status, None, None),
    }
}

pub(crate) fn effort(value: Option<&Bound<'_, PyAny>>) -> PyResult<Effort> {
    let Some(value) = value else { return Ok(Effort::DEFAULT) };
    Ok(Effort(Argument { name: "effort", value }.count()?))
}

/// Searches without the GIL, until Ctrl-C.
pub(crate) fn search(py: Python<'_>, handle: &Handle, effort: Effort) -> PyResult<Verdict> {
    let (position, mut signals) = (handle.fen()?.position, Signals::new());
    py.detach(|| witness::check_with(&position, effort, || signals.check()))
}

#[pyfunction]
fn chess_check(
    py: Python<'_>,
    handle: &Handle,
    effort: Option<&Bound<'_, PyAny>>,
) -> PyResult<VerdictFields> {
    Ok(verdict_fields(search(py, handle, self::effort(effort)?)?))
}

/// The game that goes on from a position or a game with these moves: names or indices.
#[pyfunction]
fn chess_play(start: &Handle, moves: Vec<Bound<'_, PyAny>>) -> Result<Handle> {
    let mut game = start.game()?;
    for value in &moves {
        let argument = Argument { name: "move", value };
        if value.is_instance_of::<PyString>() {
            game.play_names(argument.as_str()?)?;
        } else if value.hasattr("__index__")? {
            let index = argument.count()?.try_into().map_err(|why| argument.refused(why))?;
            game.play_index(index)?;
        } else {
            return Err(wrong_type("a move", "a str, an int or a Move", value).into());
        }
    }
    Ok(Value::from(game).into())
}

#[pyfunction]
fn chess_end(handle: &Handle) -> PyResult<Handle> {
    Ok(Value::from(handle.fen()?).into())
}

#[pyfunction]
fn chess_positions(handle: &Handle) -> PyResult<Vec<Handle>> {
    Ok(handle.game()?.states().map(|state| Value::from(state.fen()).into()).collect())
}

#[pyfunction]
fn chess_indices(handle: &Handle) -> PyResult<Vec<u16>> {
    Ok(handle.game()?.steps().iter().map(|step| step.index).collect())
}

#[pyfunction]
fn chess_notation(handle: &Handle, notation: &str) -> Result<Vec<String>> {
    let notation = match notation {
        "san" => Notation::San,
        "descriptive" => Notation::Descriptive,
        _ => Notation::Uci,
    };
    Ok(notation.names(&handle.game()?))
}

#[pyfunction]
fn chess_pgn(handle: &Handle, tags: Vec<(String, String)>) -> Result<String> {
    Ok(Spelling::Pgn.write(&handle.value, &tags)?)
}

#[pyfunction]
fn chess_pack(handle: &Handle) -> Result<Vec<u8>> {
    Ok(handle.fen()?.position.pack()?.into())
}

#[pyfunction]
fn chess_unpack(bytes: [u8; Position::PACKED_LEN]) -> Result<Handle> {
    Ok(Value::from(Fen::from(Position::unpack_chess960(&bytes)?)).into())
}

#[pyfunction]
fn chess_polyglot_key(handle: &Handle) -> PyResult<u64> {
    Ok(handle.fen()?.position.polyglot_key())
}

#[pyfunction]
fn chess_polyglot_move(handle: &Handle, index: u16) -> Result<u16> {
    let position = handle.fen()?.position;
    Ok(position.polyglot_move(position.move_at(index)?)?)
}

#[pyfunction]
fn chess_polyglot_index(handle: &Handle, bits: u16) -> Result<u16> {
    let position = handle.fen()?.position;
    Ok(position.index_of(position.parse_polyglot_move(bits)?)?)
}
