//! The keyword arguments that say how items are read and named.

use std::borrow::Cow;
use std::fmt::Display;

use posname::go::Colours;
use posname::read::Format;
use posname::{Keyword, Options, Plies, collections};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::error::wrong_type;

/// Reads the keywords of `posname.Options`.
pub(crate) fn read(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Options> {
    let mut options = Options::default();
    for (name, value) in keywords.into_iter().flatten() {
        let name = name.extract()?;
        options.set(name, &Argument { name, value: &value })?;
    }
    Ok(options)
}

/// The fields of `posname._arguments.Reading`.
#[derive(FromPyObject)]
pub(crate) struct Reading<'py> {
    every_position: bool,
    variations: bool,
    pub(crate) raises: bool,
    options: Bound<'py, PyDict>,
}

impl Reading<'_> {
    pub(crate) fn options(&self) -> PyResult<Options> {
        let mut options = read(Some(&self.options))?;
        if self.every_position {
            options.plies = Plies::Every;
        }
        options.variations = self.variations;
        Ok(options)
    }
}

/// The fields of `posname._arguments.Order`.
#[derive(FromPyObject)]
pub(crate) struct Order {
    sort: Option<String>,
    shuffle: Option<u64>,
    limit: Option<usize>,
}

impl From<Order> for collections::Order {
    fn from(Order { sort, shuffle, limit }: Order) -> Self {
        let mut order = Self::default();
        (order.sort, order.shuffle, order.limit) = (sort, shuffle, limit);
        order
    }
}

pub(crate) fn format(value: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Format>> {
    value.map(|value| Argument { name: "format", value }.parsed()).transpose()
}

pub(crate) fn colours(any_colour: bool) -> Colours {
    if any_colour { Colours::Any } else { Colours::AsGiven }
}

/// A value and its parameter's name, so that a refusal can name both.
pub(crate) struct Argument<'a, 'py> {
    pub(crate) name: &'a str,
    pub(crate) value: &'a Bound<'py, PyAny>,
}

impl Keyword for Argument<'_, '_> {
    type Error = PyErr;

    fn flag(&self) -> PyResult<bool> {
        self.value.extract().map_err(|_| self.not("a bool"))
    }

    fn text(&self) -> PyResult<Cow<'_, str>> {
        self.as_str().map(Cow::Borrowed)
    }

    fn count(&self) -> PyResult<u32> {
        if self.value.is_instance_of::<PyBool>() || !self.value.hasattr("__index__")? {
            return Err(self.not("an int"));
        }
        self.value.extract().map_err(|_| self.refused("it is out of range"))
    }

    fn is_null(&self) -> bool {
        self.value.is_none()
    }

    fn refused(&self, why: impl Display) -> PyErr {
        PyValueError::new_err(format!("{}={:?}: {why}", self.name, self.value))
    }

    fn unknown(&self) -> PyErr {
        PyTypeError::new_err(format!("unexpected keyword argument '{}'", self.name))
    }
}

impl<'a> Argument<'a, '_> {
    pub(crate) fn as_str(&self) -> PyResult<&'a str> {
        self.value.cast::<PyString>().map_err(|_| self.not("a str"))?.to_str()
    }

    fn not(&self, wanted: &str) -> PyErr {
        wrong_type(self.name, wanted, self.value)
    }
}
