//! Columns, as the bulk calls take and give them.

use arrow_array::ArrayRef;
use arrow_array::cast::AsArray;
use arrow_array::ffi::to_ffi;
use arrow_array::types::{Int32Type, Int64Type, UInt64Type};
use arrow_schema::DataType;
use posname::go::Colours;
use posname::table::texts_of;
use posname::{Error, ErrorKind, Item, Options, Value};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyCapsule, PyList, PyString};

use crate::arrow::{self, ARRAY, Capsule, SCHEMA};
use crate::error::wrong_type;
use crate::handle::Handle;

crate::export!(arrow_chunks);

/// One Arrow array, of texts or of numbers.
#[pyclass(frozen, module = "posname._native")]
pub(crate) struct Column(pub(crate) ArrayRef);

#[pymethods]
impl Column {
    fn __len__(&self) -> usize {
        self.0.len()
    }

    fn to_list<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        if let Some(keys) = self.0.as_primitive_opt::<UInt64Type>() {
            PyList::new(py, keys)
        } else if let Some(keys) = self.0.as_primitive_opt::<Int64Type>() {
            PyList::new(py, keys)
        } else if let Some(numbers) = self.0.as_primitive_opt::<Int32Type>() {
            PyList::new(py, numbers)
        } else {
            // The rows of a game repeat its source and its tags, and so can share one string.
            let (list, mut last) = (PyList::empty(py), (None, py.None().into_bound(py)));
            for text in texts_of(&self.0).unwrap_or_default() {
                if text != last.0 {
                    last = (text, text.into_pyobject(py)?);
                }
                list.append(&last.1)?;
            }
            Ok(list)
        }
    }

    fn capsules<'py>(&self, py: Python<'py>) -> PyResult<(Capsule<'py>, Capsule<'py>)> {
        let (array, schema) = to_ffi(&self.0.to_data()).map_err(arrow::refusal)?;
        let schema =
            schema.with_flags(arrow_schema::ffi::Flags::NULLABLE).map_err(arrow::refusal)?;
        let schema = PyCapsule::new_with_value(py, schema, SCHEMA)?;
        Ok((schema, PyCapsule::new_with_value(py, array, ARRAY)?))
    }
}

/// An Arrow column in chunks of at most `most` cells, or `None` if it is not one of text.
#[pyfunction]
fn arrow_chunks(column: &Bound<'_, PyAny>, most: usize) -> PyResult<Option<Vec<Column>>> {
    let Some(arrays) = arrow::import(column, is_text)? else { return Ok(None) };
    let mut chunks = Vec::new();
    for array in arrays {
        let starts = (0..array.len()).step_by(most);
        chunks
            .extend(starts.map(|start| Column(array.slice(start, most.min(array.len() - start)))));
    }
    Ok(Some(chunks))
}

/// A column of the null type is left to be iterated, since Polars gives it a buffer too many.
fn is_text(data_type: &DataType) -> bool {
    match data_type {
        DataType::Dictionary(_, words) => words.is_null() || is_text(words),
        _ => data_type.is_string(),
    }
}

/// A run of a column's cells.
pub(crate) enum Chunk<'py> {
    Arrow(ArrayRef),
    Objects(Vec<Bound<'py, PyAny>>),
}

/// What a cell holds.
pub(crate) enum Cell<'a> {
    Text(&'a str),
    Value(&'a Handle),
    Bad(&'static str),
}

const MISSING: Cell<'_> = Cell::Bad("the text is missing");

impl<'py> Chunk<'py> {
    pub(crate) fn new(chunk: &Bound<'py, PyAny>) -> PyResult<Self> {
        if let Ok(column) = chunk.cast::<Column>() {
            return Ok(Self::Arrow(column.get().0.clone()));
        }
        Ok(Self::Objects(chunk.try_iter()?.map(|cell| readable(cell?)).collect::<PyResult<_>>()?))
    }

    /// The cells, of which the first is item `first` of the caller's. It fails if the call is wrong.
    pub(crate) fn cells(&self, first: usize, may_be_empty: bool) -> PyResult<Vec<Cell<'_>>> {
        match self {
            Self::Arrow(array) => {
                let cell = |(index, text): (usize, Option<_>)| match text {
                    None if !may_be_empty => Err(PyTypeError::new_err(format!(
                        "item {index} must be a str, not NoneType"
                    ))),
                    _ => Ok(text.map_or(MISSING, Cell::Text)),
                };
                (first..).zip(texts_of(array).unwrap_or_default()).map(cell).collect()
            }
            Self::Objects(objects) => {
                let cell = |(index, object)| match Cell::of(object) {
                    Some(cell) => Ok(cell),
                    None if may_be_empty && is_missing(object) => Ok(MISSING),
                    None => Err(wrong_type(&format!("item {index}"), "a str", object)),
                };
                (first..).zip(objects).map(cell).collect()
            }
        }
    }
}

impl<'a> Cell<'a> {
    /// The cell for an object that has been made [`readable`].
    pub(crate) fn of(object: &'a Bound<'_, PyAny>) -> Option<Self> {
        if let Ok(text) = object.cast::<PyString>() {
            return Some(
                text.to_str().map_or(Self::Bad("the text holds a lone surrogate"), Self::Text),
            );
        }
        object.cast::<Handle>().ok().map(|handle| Self::Value(handle.get()))
    }

    pub(crate) fn read(&self, options: &Options) -> Result<Item, Error> {
        match *self {
            Self::Text(text) => posname::parse(text, options),
            Self::Value(handle) => {
                let mut options = options.clone();
                if handle.colours != Colours::AsGiven {
                    options.colours = handle.colours;
                }
                Ok(Item::new(handle.value.clone(), &options))
            }
            Self::Bad(why) => Err(Error::new(ErrorKind::Malformed, why)),
        }
    }

    /// Lends the value under the usual options, since it is too large to move for nothing.
    pub(crate) fn with_value(
        &self,
        warnings: &mut Vec<Error>,
        visit: impl FnOnce(&Value) -> Result<(), Error>,
    ) -> Result<(), Error> {
        if let Self::Value(handle) = self {
            return visit(&handle.value);
        }
        match &self.read(&Options::default()) {
            Ok(item) => {
                warnings.extend_from_slice(item.warnings());
                visit(item.value())
            }
            Err(error) => Err(error.clone()),
        }
    }
}

/// A value as its handle, one of python-chess's objects as text, and anything else as it is.
pub(crate) fn readable(object: Bound<'_, PyAny>) -> PyResult<Bound<'_, PyAny>> {
    if object.is_instance_of::<PyString>() || object.is_none() {
        return Ok(object);
    }
    object.py().import("posname._peers")?.call_method1("readable", (object,))
}

/// Whether this is how a table marks an empty cell: `None`, NaN or `pandas.NA`.
fn is_missing(item: &Bound<'_, PyAny>) -> bool {
    item.is_none()
        || item.get_type().name().is_ok_and(|name| name == "NAType")
        || item.extract().is_ok_and(f64::is_nan)
}
