//! Games as batches of boards, each with its next move.

use std::sync::{Mutex, PoisonError};

use posname::collections::NamedTags;
use posname::go::{Colours, PointMap};
use posname::read::Notice;
use posname::table::{Backlog, BoardForm, ChessSamples, Cut, Extras, GoSamples, Sampler};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::{Array, arrays};
use crate::driver::{Run, Stream};
use crate::notices;
use crate::options::Reading;
use crate::source::Sources;

/// The arrays, and each game's number of rows, source, result and tags.
type Batch = (Vec<Array>, Vec<(usize, String, f32, Vec<Option<String>>)>);

/// Whether keys are wanted, and the names of the tags that are.
type Wishes = (bool, Vec<String>);

fn extras((with_keys, tags): Wishes) -> Extras {
    Extras { with_keys, tags: NamedTags::new(tags) }
}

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
        wishes: Wishes,
    ) -> PyResult<Self> {
        let form = if as_squares { BoardForm::Squares } else { BoardForm::Planes };
        let sampler = ChessSamples { form, with_legal, with_clocks, extras: extras(wishes) };
        let stream = Run::new(py, sources, &reading)?.stream(sampler);
        Ok(Self(Mutex::new(Box::new(Sampled { stream, backlog: Backlog::default() }))))
    }

    #[staticmethod]
    fn of_go(
        py: Python<'_>,
        sources: Sources<'_>,
        reading: Reading<'_>,
        size: usize,
        symmetry: usize,
        wishes: Wishes,
    ) -> PyResult<Self> {
        let symmetry = PointMap::symmetries(Colours::AsGiven).nth(symmetry);
        let symmetry = symmetry.ok_or_else(|| PyValueError::new_err("a symmetry is 0 to 7"))?;
        let sampler = GoSamples { size, symmetry, extras: extras(wishes) };
        let stream = Run::new(py, sources, &reading)?.stream(sampler);
        Ok(Self(Mutex::new(Box::new(Sampled { stream, backlog: Backlog::default() }))))
    }

    /// Reads on until `size` samples are waiting, unless fewer are left.
    fn fill(&mut self, py: Python<'_>, size: usize) -> PyResult<()> {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner).fill(py, size)
    }

    /// At most `size` of the samples that are waiting, if any are.
    fn cut(&mut self, py: Python<'_>, size: usize) -> Option<Batch> {
        let games = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Cut { tensors, games } = py.detach(|| games.cut(size))?;
        let games = games.into_iter().map(|(it, rows)| (rows, it.source, it.result, it.tags));
        Some((arrays(tensors), games.collect()))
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
