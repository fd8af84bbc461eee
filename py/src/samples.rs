//! Games as batches of boards, each with its next move.

use std::sync::{Mutex, PoisonError};

use posname::read::Notice;
use posname::table::{Backlog, BoardForm, ChessSamples, Cut, GoSamples, Sampler};
use pyo3::prelude::*;

use crate::array::{Array, arrays};
use crate::driver::{Run, Stream};
use crate::notices;
use crate::options::Reading;
use crate::source::Sources;

/// The arrays, and each game's source with its number of rows.
type Batch = (Vec<Array>, Vec<(String, usize)>);

/// The mutex is never locked: it only makes the class `Sync`.
#[pyclass(module = "posname._native")]
pub(crate) struct Samples(Mutex<Box<dyn Games>>);

#[pymethods]
impl Samples {
    #[staticmethod]
    fn of_chess(
        py: Python<'_>,
        sources: Sources<'_>,
        reading: Reading<'_>,
        as_squares: bool,
        with_legal: bool,
        with_clocks: bool,
    ) -> PyResult<Self> {
        let form = if as_squares { BoardForm::Squares } else { BoardForm::Planes };
        let sampler = ChessSamples { form, with_legal, with_clocks };
        let stream = Run::new(py, sources, &reading)?.stream(sampler);
        Ok(Self(Mutex::new(Box::new(Sampled { stream, backlog: Backlog::default() }))))
    }

    #[staticmethod]
    fn of_go(
        py: Python<'_>,
        sources: Sources<'_>,
        reading: Reading<'_>,
        size: usize,
    ) -> PyResult<Self> {
        let stream = Run::new(py, sources, &reading)?.stream(GoSamples { size });
        Ok(Self(Mutex::new(Box::new(Sampled { stream, backlog: Backlog::default() }))))
    }

    /// Reads on until `size` samples are waiting, unless fewer are left.
    fn fill(&mut self, py: Python<'_>, size: usize) -> PyResult<()> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).fill(py, size)
    }

    /// At most `size` of the samples that are waiting, if any are.
    fn cut(&mut self, py: Python<'_>, size: usize) -> Option<Batch> {
        let games = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Cut { tensors, sources } = py.detach(|| games.cut(size))?;
        Some((arrays(tensors), sources))
    }
}

/// Hides which game it is.
trait Games: Send {
    fn fill(&mut self, py: Python<'_>, size: usize) -> PyResult<()>;
    fn cut(&mut self, size: usize) -> Option<Cut>;
}

struct Sampled<S: Sampler> {
    stream: Stream<S>,
    backlog: Backlog<S::Boards>,
}

impl<S: Sampler<Boards: Send> + Send> Games for Sampled<S> {
    fn fill(&mut self, py: Python<'_>, size: usize) -> PyResult<()> {
        if self.backlog.rows() >= size {
            return Ok(());
        }
        let taken = self.stream.take(py, size - self.backlog.rows())?;
        notices::warnings(py, &taken.notices)?;
        for notice in &taken.notices {
            if let Notice::Failure(error) = notice {
                notices::log(py, &format!("left out {error}"))?;
            }
        }
        self.backlog.extend(taken.parts);
        Ok(())
    }

    fn cut(&mut self, size: usize) -> Option<Cut> {
        self.backlog.cut(&self.stream.batches.gather, size)
    }
}
