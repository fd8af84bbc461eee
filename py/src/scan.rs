//! Files as a stream of Arrow tables.

use std::sync::{Mutex, PoisonError};

use arrow_array::ffi::FFI_ArrowSchema;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{RecordBatch, RecordBatchReader};
use arrow_schema::{ArrowError, SchemaRef};
use posname::collections::NamedTags;
use posname::table::{Scan, Scanned, Tags};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::arrow::{self, Capsule, SCHEMA, STREAM};
use crate::column::Column;
use crate::driver::{Run, Stream};
use crate::notices;
use crate::options::Reading;
use crate::source::Sources;

crate::export!(scan_schema, scan_stream);

/// The fields of `posname._scan.Layout`.
#[derive(FromPyObject)]
struct Layout<'py> {
    reading: Reading<'py>,
    /// `None` stands for all.
    tags: Option<Vec<String>>,
    moves: bool,
    clocks: bool,
    signed: bool,
}

impl Layout<'_> {
    fn open(&self, py: Python<'_>, sources: Sources<'_>) -> PyResult<Stream<Scan>> {
        let (mut run, scan) = (Run::new(py, sources, &self.reading)?, self.scan()?);
        run.items.options.clone_from(scan.options());
        Ok(run.stream(scan))
    }

    fn scan(&self) -> PyResult<Scan> {
        let mut scan = Scan::new(self.reading.options()?, self.moves, self.clocks);
        scan.tags = self.tags.as_ref().map(NamedTags::new).map_or(Tags::All, Tags::Chosen);
        (scan.has_errors, scan.signs_keys) = (!self.reading.raises, self.signed);
        Ok(scan)
    }
}

/// The names of the columns, and the schema.
#[pyfunction]
fn scan_schema<'py>(py: Python<'py>, layout: Layout<'_>) -> PyResult<(Vec<String>, Capsule<'py>)> {
    let schema = layout.scan()?.table(&[]).schema();
    let names = schema.fields().iter().map(|field| field.name().clone()).collect();
    let schema = FFI_ArrowSchema::try_from(&*schema).map_err(arrow::refusal)?;
    Ok((names, PyCapsule::new_with_value(py, schema, SCHEMA)?))
}

#[pyfunction]
fn scan_stream<'py>(
    py: Python<'py>,
    sources: Sources<'_>,
    layout: Layout<'_>,
    wanted: usize,
) -> PyResult<Capsule<'py>> {
    let tables = Tables { stream: layout.open(py, sources)?, wanted };
    PyCapsule::new_with_value(py, FFI_ArrowArrayStream::new(Box::new(tables)), STREAM)
}

/// The next table, and the number of rows of each item in it.
fn next_table(
    py: Python<'_>,
    stream: &mut Stream<Scan>,
    wanted: usize,
) -> PyResult<Option<(RecordBatch, Vec<usize>)>> {
    let taken = stream.take(py, wanted)?;
    notices::warnings(py, &taken.notices)?;
    if taken.rows == 0 {
        return Ok(None);
    }
    let item_rows = taken.parts.iter().flat_map(Scanned::item_rows).collect();
    let scan = &stream.batches.gather;
    Ok(Some((py.detach(move || scan.table(&taken.parts)), item_rows)))
}

/// A scan's tables as lists, for `read_batches`. The mutex only makes the class `Sync`.
#[pyclass(module = "posname._native")]
pub(crate) struct Lists(Mutex<Stream<Scan>>);

#[pymethods]
impl Lists {
    #[new]
    fn new(py: Python<'_>, sources: Sources<'_>, layout: Layout<'_>) -> PyResult<Self> {
        Ok(Self(Mutex::new(layout.open(py, sources)?)))
    }

    /// The next columns, and the number of rows of each item in them. There are none at the end.
    fn take(&mut self, py: Python<'_>, wanted: usize) -> PyResult<(Vec<Column>, Vec<usize>)> {
        let stream = self.0.get_mut().unwrap_or_else(PoisonError::into_inner);
        let Some((table, item_rows)) = next_table(py, stream, wanted)? else {
            return Ok(Default::default());
        };
        Ok((table.columns().iter().cloned().map(Column).collect(), item_rows))
    }
}

struct Tables {
    stream: Stream<Scan>,
    wanted: usize,
}

impl Iterator for Tables {
    type Item = Result<RecordBatch, ArrowError>;

    /// Another library calls this, from any thread, with or without the GIL.
    fn next(&mut self) -> Option<Self::Item> {
        let outcome =
            Python::try_attach(|py| match next_table(py, &mut self.stream, self.wanted) {
                Ok(next) => Ok(next.map(|(table, _)| table)),
                Err(error) => Err(message(py, &error)),
            });
        let outcome = outcome.unwrap_or_else(|| Err("Python has stopped".into()));
        outcome.map_err(|message| ArrowError::ExternalError(message.into())).transpose()
    }
}

impl RecordBatchReader for Tables {
    fn schema(&self) -> SchemaRef {
        self.stream.batches.gather.table(&[]).schema()
    }
}

/// The interface carries only a C string. So that Ctrl-C is still heard, it is pressed again.
fn message(py: Python<'_>, error: &PyErr) -> String {
    let message = error.to_string().replace('\0', "\u{FFFD}");
    if error.is_instance_of::<PyKeyboardInterrupt>(py) {
        let _ = py.import("_thread").and_then(|thread| thread.call_method0("interrupt_main"));
    }
    message
}
