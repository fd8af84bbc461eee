//! The items of files, as `posname.read` gives them.

use std::sync::{Mutex, PoisonError};

use posname::table::{Listed, Listing};
use posname::{Options, Plies};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::driver::{Run, Stream};
use crate::error::exception;
use crate::handle::Handle;
use crate::options::Reading;
use crate::record::Record;
use crate::source::Sources;

/// The mutex is never locked: it only makes the class `Sync`.
#[pyclass(module = "posname._native")]
pub(crate) struct Items(Mutex<Stream<Listing>>);

#[pymethods]
impl Items {
    #[new]
    fn new(py: Python<'_>, sources: Sources<'_>, reading: Reading<'_>) -> PyResult<Self> {
        Ok(Self(Mutex::new(Run::new(py, sources, &reading)?.stream(Listing))))
    }

    /// The next items, each with its values. There are none at the end.
    fn take<'py>(&mut self, py: Python<'py>, wanted: usize) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        let stream = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let listed = stream.take(py, wanted)?.parts.into_iter().flatten();
        listed.map(|listed| tuple_of(py, listed, &stream.batches.items.options)).collect()
    }
}

fn tuple_of<'py>(
    py: Python<'py>,
    listed: Listed,
    options: &Options,
) -> PyResult<Bound<'py, PyTuple>> {
    let Listed { source, tags, values, warnings, error, record } = listed;
    let mut positions = Vec::with_capacity(values.len());
    for (spot, value, address) in values {
        let spot = (options.plies == Plies::Every).then_some((spot.ply, spot.line));
        let (ply, line) = spot.unzip();
        positions.push((Handle { value, colours: options.colours }, address, ply, line));
    }
    let error = error.map(|error| exception(py, &error, None)).transpose()?;
    let warnings = PyTuple::new(py, warnings.iter().map(ToString::to_string))?;
    let record = record.map(|record| Record { record, options: options.clone() });
    (source, tags, warnings, error, record, positions).into_pyobject(py)
}
