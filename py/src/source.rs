//! Files, folders and Python file objects, as records.

use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use posname::Error;
use posname::read::{Format, Reader, Record};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

/// The most bytes, before and after decompression, of a file that one thread reads alone.
const SMALL: usize = 128 << 10;

pub(crate) type Records = Box<dyn Iterator<Item = Result<Record, Error>> + Send>;

pub(crate) enum Source {
    /// A binary file's `read` method, and what to call the file.
    Stream(Py<PyAny>, String),
    Path(PathBuf),
}

impl<'py> FromPyObject<'_, 'py> for Source {
    type Error = PyErr;

    fn extract(source: Borrowed<'_, 'py, PyAny>) -> PyResult<Self> {
        if source.is_instance_of::<PyTuple>() {
            source.extract().map(|(read, name)| Self::Stream(read, name))
        } else {
            source.extract().map(Self::Path)
        }
    }
}

/// What a file object raised, kept so that the caller gets that very exception.
#[derive(Clone, Default)]
pub(crate) struct Raised(Arc<Mutex<Option<PyErr>>>);

impl Raised {
    pub(crate) fn check(&self) -> PyResult<()> {
        self.0.lock().ok().and_then(|mut raised| raised.take()).map_or(Ok(()), Err)
    }

    fn keep(&self, exception: PyErr) -> io::Error {
        if let Ok(mut raised) = self.0.lock() {
            raised.get_or_insert(exception);
        }
        io::Error::other("the file raised an exception")
    }
}

impl Source {
    pub(crate) fn open(self, format: Option<Format>, raised: &Raised) -> Records {
        let reader = match self {
            Self::Path(path) => Reader::open(path, format),
            Self::Stream(read, name) => {
                Reader::new(Stream { read, raised: raised.clone() }, &name, format)
            }
        };
        match reader {
            Ok(reader) => Box::new(reader),
            Err(error) => Box::new(std::iter::once(Err(error))),
        }
    }
}

/// All the records of a small file. After any trouble it gives `None`, and the file is left for
/// [`Source::open`].
pub(crate) fn read_small(path: &Path, format: Option<Format>) -> Option<Vec<Record>> {
    // A pipe could not be read again, so it is not even opened.
    let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let size = metadata.len().try_into().ok().filter(|size| (1..=SMALL).contains(size))?;
    let mut bytes = vec![0; size];
    File::open(path).ok()?.read_exact(&mut bytes).ok()?;
    let mut room = SMALL;
    let records = Reader::new(Cursor::new(bytes), &path.to_string_lossy(), format).ok()?;
    let within_room = |record: Result<Record, Error>| {
        let record = record.ok()?;
        room = room.checked_sub(record.bytes().len().max(1))?;
        Some(record)
    };
    records.map(within_room).collect()
}

struct Stream {
    read: Py<PyAny>,
    raised: Raised,
}

impl Read for Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = Python::attach(|py| {
            PyResult::Ok(self.read.call1(py, (buffer.len(),))?.extract::<PyBackedBytes>(py)?)
        });
        let bytes = bytes.map_err(|exception| self.raised.keep(exception))?;
        let too_many = || io::Error::other("the file gave more bytes than were asked for");
        buffer.get_mut(..bytes.len()).ok_or_else(too_many)?.copy_from_slice(&bytes);
        Ok(bytes.len())
    }
}
