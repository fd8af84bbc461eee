//! Files as a stream of Arrow tables.

use arrow_array::ffi::FFI_ArrowSchema;
use arrow_array::ffi_stream::FFI_ArrowArrayStream;
use arrow_array::{RecordBatch, RecordBatchReader};
use arrow_schema::{ArrowError, SchemaRef};
use posname::convert::bulk::{Batches, Gather, Scan, Tags};
use pyo3::exceptions::PyKeyboardInterrupt;
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

use crate::arrow::{self, Capsule, SCHEMA, STREAM};
use crate::error::warn;
use crate::notices::Ending;
use crate::options::Reading;
use crate::source::{Raised, Sources};

crate::export!(scan_schema, scan_stream);

/// The fields of `posname._scan.Layout`.
#[derive(FromPyObject)]
struct Layout<'py> {
    reading: Reading<'py>,
    /// `None` stands for all.
    tags: Option<Vec<String>>,
    moves: bool,
    signed: bool,
}

impl Layout<'_> {
    fn scan(self) -> PyResult<Scan> {
        let mut scan = Scan::new(self.reading.options()?, self.moves);
        scan.tags =
            self.tags.map(posname::collections::NamedTags::new).map_or(Tags::All, Tags::Chosen);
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
    let ((inputs, raised), raises) = (sources.open(py)?, layout.reading.raises);
    let batches = Batches::new(inputs, layout.scan()?, raises);
    let stream = Stream { batches, wanted, raised, ending: Ending::default() };
    PyCapsule::new_with_value(py, FFI_ArrowArrayStream::new(Box::new(stream)), STREAM)
}

struct Stream {
    batches: Batches<Scan>,
    wanted: usize,
    raised: Raised,
    ending: Ending,
}

impl Stream {
    fn take(&mut self, py: Python<'_>) -> PyResult<Option<RecordBatch>> {
        let batch = py.detach(|| self.batches.take(self.wanted, self.raised.pulse()))?;
        warn(py, &batch.warnings)?;
        self.ending.games |= batch.games;
        let scan = self.batches.gather();
        if batch.rows == 0 {
            if self.ending.games != Default::default() {
                crate::notices::unseen_tags(py, scan.unseen_tags())?;
            }
            self.ending.tell(py, self.batches.inputs(), scan.options())?;
            return Ok(None);
        }
        Ok(Some(py.detach(move || scan.table(&batch.parts))))
    }
}

impl Iterator for Stream {
    type Item = Result<RecordBatch, ArrowError>;

    /// Another library calls this, from any thread, with or without the GIL.
    fn next(&mut self) -> Option<Self::Item> {
        let outcome = Python::try_attach(|py| self.take(py).map_err(|error| message(py, &error)));
        let outcome = outcome.unwrap_or_else(|| Err("Python has stopped".into()));
        outcome.map_err(|message| ArrowError::ExternalError(message.into())).transpose()
    }
}

impl RecordBatchReader for Stream {
    fn schema(&self) -> SchemaRef {
        self.batches.gather().table(&[]).schema()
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
