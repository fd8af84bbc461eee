//! Games as batches of boards, each with its next move.

use std::sync::{Mutex, PoisonError};

use posname::convert::bulk::{self, Batches, ChessSamples, Gather, GoSamples};
use pyo3::prelude::*;
use pyo3::types::PyByteArray;

use crate::error::warn;
use crate::notices::{self, Ending};
use crate::options::Reading;
use crate::source::{Raised, Sources};

/// The arrays of the boards, then the moves and their details; and each game's source and length.
type Taken<'py> = (Vec<Bound<'py, PyByteArray>>, Vec<(String, usize)>);

#[pyclass(module = "posname._native")]
pub(crate) struct Samples {
    /// Never locked: the mutex only makes the class `Sync`.
    games: Mutex<Games>,
    run: Run,
}

enum Games {
    Chess(Batches<ChessSamples>),
    Go(Batches<GoSamples>),
}

struct Run {
    raised: Raised,
    ending: Ending,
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
        let ((inputs, raised), options) = (sources.open(py)?, reading.options()?);
        let raises = reading.raises;
        let games = match size {
            Some(size) => Games::Go(Batches::new(inputs, GoSamples { options, size }, raises)),
            None => {
                Games::Chess(Batches::new(inputs, ChessSamples { options, with_legal }, raises))
            }
        };
        Ok(Self { games: Mutex::new(games), run: Run { raised, ending: Ending::default() } })
    }

    /// At least `wanted` samples, unless fewer are left.
    fn take<'py>(&mut self, py: Python<'py>, wanted: usize) -> PyResult<Option<Taken<'py>>> {
        match self.games.get_mut().unwrap_or_else(PoisonError::into_inner) {
            Games::Chess(games) => self.run.take(py, games, wanted, |it| it.arrays().into()),
            Games::Go(games) => self.run.take(py, games, wanted, |it| vec![it]),
        }
    }
}

impl Run {
    fn take<'py, B: Default + Send, G: Gather<Part = bulk::Samples<B>> + Send>(
        &mut self,
        py: Python<'py>,
        games: &mut Batches<G>,
        wanted: usize,
        arrays_of: fn(&B) -> Vec<&[u8]>,
    ) -> PyResult<Option<Taken<'py>>> {
        let pulse = self.raised.pulse();
        let batch = py.detach(|| games.take(wanted, pulse))?;
        warn(py, &batch.warnings)?;
        batch.errors.iter().try_for_each(|it| notices::log(py, &format!("left out {it}")))?;
        self.ending.games |= batch.games;
        if batch.rows == 0 {
            self.ending.tell(py, games.inputs(), games.gather().options())?;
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
}

fn joined<'py>(py: Python<'py>, parts: Vec<&[u8]>) -> PyResult<Bound<'py, PyByteArray>> {
    PyByteArray::new_with(py, parts.iter().map(|part| part.len()).sum(), |mut rest| {
        for part in parts {
            rest.split_off_mut(..part.len()).expect("there is room").copy_from_slice(part);
        }
        Ok(())
    })
}
