//! Positions as arrays of bytes, over which Python lays NumPy arrays.

use std::num::NonZeroUsize;

use posname::go::CellLayout;
use posname::table::{BoardForm, ChessBoards, ChessTensors, whole_board};
use posname::{Error, ErrorKind, Item, Options, Value, pipeline};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::array::{Array, arrays};
use crate::column::{Cell, Chunk};
use crate::error::{raise, warn};
use crate::signals::Signals;

crate::export!(chess_tensors, go_tensor);

/// Few enough that a block's arrays stay in the processor's cache until they are copied.
const BLOCK_LEN: usize = 128;

type Bytes<'py> = Bound<'py, PyByteArray>;

/// The planes, sides, rights and perhaps legal moves of a column's positions.
#[pyfunction]
fn chess_tensors(
    py: Python<'_>,
    chunks: Vec<Bound<'_, PyAny>>,
    with_legal: bool,
    threads: Option<NonZeroUsize>,
) -> PyResult<Vec<Array>> {
    let chunks = chunks.iter().map(Chunk::new).collect::<PyResult<Vec<_>>>()?;
    let cells = cells_of(&chunks)?;
    let add = |block: &mut ChessBoards, value: &Value| {
        let fen = value.fen().ok_or_else(|| malformed("this is not chess"))?;
        block.push(&fen.position, with_legal);
        Ok(())
    };
    let mut tensors = ChessTensors::new(cells.len(), BoardForm::Planes, with_legal);
    convert(py, &cells, threads, add, |block| tensors.extend(&block, block.rows()))?;
    Ok(arrays(tensors.finish()))
}

/// The points of a column's boards, and the shape that they share.
#[pyfunction]
fn go_tensor<'py>(
    py: Python<'py>,
    chunks: Vec<Bound<'py, PyAny>>,
    threads: Option<NonZeroUsize>,
) -> PyResult<(Bytes<'py>, (usize, usize))> {
    let chunks = chunks.iter().map(Chunk::new).collect::<PyResult<Vec<_>>>()?;
    let cells = cells_of(&chunks)?;
    let first = cells.first().and_then(|cell| cell.read(&Options::default()).ok());
    let (rows, columns) = match first.as_ref().map(Item::value) {
        Some(Value::Go(position)) => {
            (whole_board(position).rows(), whole_board(position).columns())
        }
        _ => (19, 19),
    };
    let add = |block: &mut Vec<u8>, value: &Value| {
        let Value::Go(position) = value else { return Err(malformed("this is not Go")) };
        let (grid, start) = (whole_board(position), block.len());
        let own = (grid.rows(), grid.columns());
        if own != (rows, columns) {
            return Err(malformed(&format!(
                "this board is {own:?}, and the first {:?}",
                (rows, columns)
            )));
        }
        block.resize(start + rows * columns, 0);
        Ok(grid.write_bytes(CellLayout::packed(rows, columns), &mut block[start..])?)
    };
    let points = PyByteArray::new_with(py, rows * columns * cells.len(), |points| {
        let mut places = points.chunks_mut(rows * columns * BLOCK_LEN);
        convert(py, &cells, threads, add, |block| {
            places.next().expect("each block has one").copy_from_slice(&block);
        })
    })?;
    Ok((points, (rows, columns)))
}

fn cells_of<'a>(chunks: &'a [Chunk<'_>]) -> PyResult<Vec<Cell<'a>>> {
    let mut cells = Vec::new();
    for chunk in chunks {
        cells.extend(chunk.cells(cells.len(), false)?);
    }
    Ok(cells)
}

/// Lets `add` put each cell's value in a block, on any thread, and gives `keep` the blocks in order.
fn convert<B: Default + Send>(
    py: Python<'_>,
    cells: &[Cell<'_>],
    threads: Option<NonZeroUsize>,
    add: impl Fn(&mut B, &Value) -> Result<(), Error> + Sync,
    mut keep: impl FnMut(B) + Send,
) -> PyResult<()> {
    let work = |&mut (first, cells): &mut (usize, &[Cell<'_>])| {
        let (mut block, mut warnings) = (B::default(), Vec::new());
        for (index, cell) in (first..).zip(cells) {
            let added = cell.with_value(&mut warnings, |value| add(&mut block, value));
            added.map_err(|error| (index, error))?;
        }
        Ok((block, warnings))
    };
    let (mut all_warnings, mut signals) = (Vec::new(), Signals::new());
    let sink = |outcome: Result<(B, Vec<Error>), (usize, Error)>| {
        let failed = |(index, error)| Python::attach(|py| raise(py, &error, Some(index)));
        let (block, warnings) = outcome.map_err(failed)?;
        keep(block);
        all_warnings.extend(warnings);
        signals.check()
    };
    let blocks = (0..).step_by(BLOCK_LEN).zip(cells.chunks(BLOCK_LEN));
    py.detach(|| pipeline::map(blocks, threads, work, sink))?;
    warn(py, all_warnings)
}

fn malformed(why: &str) -> Error {
    Error::new(ErrorKind::Malformed, why)
}
