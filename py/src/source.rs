//! Paths and Python file objects, as inputs.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use posname::Keyword;
use posname::read::{Input, Inputs, Record, is_like_address};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::error::Failure;
use crate::handle::Handle;
use crate::options::{self, Argument};
use crate::record;
use crate::signals::Signals;

/// The fields of `posname._files.Sources`.
#[derive(FromPyObject)]
pub(crate) struct Sources<'py> {
    files: Vec<Source>,
    format: Option<Bound<'py, PyAny>>,
    column: Option<String>,
    encoding: Option<Bound<'py, PyAny>>,
    pub(crate) threads: Option<std::num::NonZeroUsize>,
    conditions: Vec<Bound<'py, PyAny>>,
}

#[derive(FromPyObject)]
enum Source {
    /// The commonest comes first, since each kind that is tried in vain costs an exception.
    Path(PathBuf),
    Value(Py<Handle>),
    /// An item's record, and the ply and line of one of its positions.
    Item(Py<record::Record>, Option<(u32, u32)>),
    /// The text of one item, and its source.
    Text(String, String),
    Stream(Py<PyAny>, String),
}

#[derive(FromPyObject)]
pub(crate) enum File {
    Path(PathBuf),
    /// A binary file's `read` method, and what to call the file.
    Stream(Py<PyAny>, String),
}

impl Sources<'_> {
    pub(crate) fn open(self, py: Python<'_>) -> PyResult<(Inputs, Raised)> {
        let inputs = Inputs::default().format(options::format(self.format.as_ref())?);
        let encoding =
            self.encoding.as_ref().map(|value| Argument { name: "encoding", value }.parsed());
        let conditions =
            self.conditions.iter().map(|value| Argument { name: "where", value }.parsed());
        let mut inputs = inputs
            .only(conditions.collect::<PyResult<Vec<_>>>()?)
            .encoding(encoding.transpose()?)
            .column(self.column.as_deref())
            .threads(self.threads);
        let (files, raised) = (self.files, Raised::default());
        py.detach(|| {
            for file in files {
                match file {
                    Source::Path(path) => match path.to_str().filter(|it| is_like_address(it)) {
                        Some(address) => inputs.push_record(Record::of_text(address, address)),
                        None => inputs.push(Input::path(path)),
                    },
                    Source::Value(it) => {
                        inputs.push_record(Record::of_value(it.get().value.clone()))
                    }
                    Source::Item(item, spot) => inputs.push_record(Ok(item.get().at(spot))),
                    Source::Text(text, source) => {
                        inputs.push_record(Record::of_text(&text, &source))
                    }
                    Source::Stream(read, name) => {
                        inputs.push_stream(Stream { read, raised: raised.clone() }, &name)
                    }
                }
            }
        });
        Ok((inputs, raised))
    }
}

impl File {
    /// Its bytes, and what to call it.
    pub(crate) fn open(self, raised: &Raised) -> io::Result<(Box<dyn Read + Send>, String)> {
        Ok(match self {
            Self::Path(path) => (Box::new(std::fs::File::open(&path)?), path.display().to_string()),
            Self::Stream(read, name) => (Box::new(Stream { read, raised: raised.clone() }), name),
        })
    }
}

/// Whether the path is a file or a folder, or a source such as `PATH:N`.
#[pyfunction]
pub(crate) fn is_source(path: PathBuf) -> bool {
    !matches!(Input::new(path), Input::Text(_) | Input::Stdin)
}

/// What a file object raised, kept so that the caller gets that very exception.
#[derive(Clone, Default)]
pub(crate) struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    pub(crate) fn check(&self) -> PyResult<()> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).take().map_or(Ok(()), Err)
    }

    /// What a long read calls now and then, to hear of an exception or of Ctrl-C.
    pub(crate) fn pulse(&self) -> impl FnMut() -> Result<(), Failure> + Send + use<> {
        let (raised, mut signals) = (self.clone(), Signals::new());
        move || Ok(raised.check().and_then(|()| signals.check())?)
    }
}

struct Stream {
    read: Py<PyAny>,
    raised: Raised,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut raised = self.raised.0.lock().unwrap_or_else(PoisonError::into_inner);
        let read = |py: Python<'_>| {
            Ok(self.read.call1(py, (buffer.len(),))?.extract::<PyBackedBytes>(py)?)
        };
        // After Ctrl-C, no other file may begin to wait.
        let outcome = raised.take().map_or_else(|| Python::attach(read), Err);
        let bytes = outcome.map_err(|exception| {
            *raised = Some(exception);
            io::Error::other("the file raised an exception")
        })?;
        let too_many = || io::Error::other("the file gave more bytes than were asked for");
        buffer.get_mut(..bytes.len()).ok_or_else(too_many)?.copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}
