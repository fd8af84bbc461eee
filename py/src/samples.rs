//! Games as batches of boards, each with its next move.

use std::sync::{Mutex, PoisonError};

use posname::read::Notice;
use posname::table::{self, ChessSamples, Gather, GoSamples};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::driver::{Run, Stream};
use crate::notices;
use crate::options::Reading;
use crate::source::Sources;

/// The arrays of the boards, then the moves and their details; and each game's source and length.
type Taken<'py> = (Vec<Bound<'py, PyByteArray>>, Vec<(String, usize)>);

/// The mutex is never locked: it only makes the class `Sync`.
#[pyclass(module = "posname._native")]
pub(crate) struct Samples(Mutex<Games>);

enum Games {
    Chess(Stream<ChessSamples>),
    Go(Stream<GoSamples>),
}

#[pymethods]
impl Samples {
    /// With a `size` the games are of Go, and otherwise of chess.
    #[new]
    fn new(
        py: Python<'_>,
        sources: Sources<'_>,
        reading: Reading<'_>,
        size: Option<usize>,
        with_legal: bool,
    ) -> PyResult<Self> {
        let run = Run::new(py, sources, &reading)?;
        Ok(Self(Mutex::new(match size {
            Some(size) => Games::Go(run.stream(GoSamples { size })),
            None => Games::Chess(run.stream(ChessSamples { with_legal })),
        })))
    }

    /// At least `wanted` samples, unless fewer are left.
    fn take<'py>(&mut self, py: Python<'py>, wanted: usize) -> PyResult<Option<Taken<'py>>> {
        match self.0.get_mut().unwrap_or_else(PoisonError::into_inner) {
            Games::Chess(games) => take(py, games, wanted, |it| it.arrays().into()),
            Games::Go(games) => take(py, games, wanted, |it| vec![it]),
        }
    }
}

fn take<'py, B: Default + Send, G: Gather<Part = table::Samples<B>> + Send>(
    py: Python<'py>,
    games: &mut Stream<G>,
    wanted: usize,
    arrays_of: fn(&B) -> Vec<&[u8]>,
) -> PyResult<Option<Taken<'py>>> {
    let batch = games.take(py, wanted)?;
    notices::warnings(py, &batch.notices)?;
    for notice in &batch.notices {
        if let Notice::Failure(error) = notice {
            notices::log(py, &format!("left out {error}"))?;
        }
    }
    if batch.rows == 0 {
        return Ok(None);
    }
    let parts = &batch.parts;
    let mut arrays = Vec::new();
    for index in 0..arrays_of(&B::default()).len() {
        arrays.push(joined(py, parts.iter().map(|it| arrays_of(&it.boards)[index]).collect())?);
    }
    let moves = parts.iter().flat_map(|it| &it.moves).flat_map(|mv| mv.to_ne_bytes());
    arrays.push(PyByteArray::new(py, &moves.collect::<Vec<_>>()));
    arrays.push(joined(py, parts.iter().map(|it| it.details.as_slice()).collect())?);
    Ok(Some((arrays, batch.parts.into_iter().flat_map(|it| it.games).collect())))
}

fn joined<'py>(py: Python<'py>, parts: Vec<&[u8]>) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, parts.iter().map(|part| part.len()).sum(), |mut rest| {
        for part in parts {
            rest.split_off_mut(..part.len()).expect("there is room").copy_from_slice(part);
        }
        Ok(())
    })
}
