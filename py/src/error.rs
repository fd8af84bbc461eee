//! Errors and warnings, as the classes of `posname._errors`.

use posname::{CoreError, Error, ErrorKind};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

pub(crate) type Result<T> = std::result::Result<T, Failure>;

/// Whatever `?` may meet in a binding.
pub(crate) enum Failure {
    Library(Error),
    Python(PyErr),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

impl From<CoreError> for Failure {
    fn from(error: CoreError) -> Self {
        Self::Library(error.into())
    }
}

impl From<PyErr> for Failure {
    fn from(error: PyErr) -> Self {
        Self::Python(error)
    }
}

impl From<Failure> for PyErr {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Library(error) => Python::attach(|py| raise(py, &error, None)),
            Failure::Python(error) => error,
        }
    }
}

/// The exception for an error, perhaps of the item at `index` in a bulk call.
pub(crate) fn exception<'py>(
    py: Python<'py>,
    error: &Error,
    index: Option<usize>,
) -> PyResult<Bound<'py, PyAny>> {
    let class = match error.kind() {
        ErrorKind::Malformed | ErrorKind::Unrecognised => "MalformedError",
        ErrorKind::Illegal => "IllegalMoveError",
        ErrorKind::Ambiguous => "AmbiguousMoveError",
        ErrorKind::Impossible => "ImpossibleError",
        ErrorKind::Limit => "LimitError",
        ErrorKind::Io => "FileError",
        ErrorKind::UnknownName => "UnknownNameError",
        ErrorKind::Taken => "NameTakenError",
        ErrorKind::Catalog => "CatalogError",
        _ => "Error",
    };
    let text = index.map_or_else(|| error.to_string(), |index| format!("item {index}: {error}"));
    let exception = py.import("posname._errors")?.call_method1(class, (text,))?;
    exception.setattr("offset", error.offset())?;
    exception.setattr("path", error.path())?;
    exception.setattr("line", error.line())?;
    exception.setattr("column", error.column())?;
    exception.setattr("index", index)?;
    Ok(exception)
}

pub(crate) fn raise(py: Python<'_>, error: &Error, index: Option<usize>) -> PyErr {
    exception(py, error, index).map_or_else(|failure| failure, PyErr::from_value)
}

/// Gives one `ReadWarning` for all of these, if there are any.
pub(crate) fn warn(py: Python<'_>, warnings: impl IntoIterator<Item: ToString>) -> PyResult<()> {
    let mut warnings = warnings.into_iter();
    if let Some(first) = warnings.next() {
        py.import("posname._errors")?
            .call_method1("warn", (first.to_string(), warnings.count()))?;
    }
    Ok(())
}

pub(crate) fn wrong_type(what: &str, wanted: &str, found: &Bound<'_, PyAny>) -> PyErr {
    found.get_type().name().map_or_else(
        |failure| failure,
        |found| PyTypeError::new_err(format!("{what} must be {wanted}, not {found}")),
    )
}
