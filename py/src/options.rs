//! The keyword arguments that say how items are read and named.

use std::fmt::Display;
use std::str::FromStr;

use posname::burr::Length;
use posname::go::{Colours, Edges};
use posname::read::Format;
use posname::{GoKind, Options, Plies, RulesFrom, collections};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyString};

use crate::error::wrong_type;

const MAY_BE_NONE: [&str; 7] =
    ["piece_letters", "goal", "rules", "edges", "kind", "max_ply", "length"];

/// Reads the keywords of `posname.Options`.
pub(crate) fn read(keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Options> {
    let mut options = Options::default();
    for (name, value) in keywords.into_iter().flatten() {
        set(&mut options, &Argument { name: name.extract()?, value: &value })?;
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

fn set(options: &mut Options, argument: &Argument<'_, '_>) -> PyResult<()> {
    match argument.name {
        name if argument.value.is_none() && MAY_BE_NONE.contains(&name) => {}
        "any_colour" => options.colours = colours(argument.flag()?),
        "to_move" => options.to_move = argument.flag()?,
        "goal" => options.goal = Some(argument.parsed()?),
        "rules" if argument.text()? == "file" => options.rules = Some(RulesFrom::File),
        "rules" => options.rules = Some(RulesFrom::Given(argument.parsed()?)),
        "edges" if argument.text()? == "near" => options.edges = None,
        "edges" => options.edges = Some(argument.parsed::<Edges>()?),
        "kind" => {
            options.go_kind = Some(match argument.text()? {
                "game" => GoKind::Game,
                "problem" => GoKind::Problem,
                _ => return Err(argument.refused("a kind is game or problem")),
            });
        }
        "final" => options.plies = if argument.flag()? { Plies::Final } else { Plies::Whole },
        "max_ply" => options.max_ply = Some(argument.count()?),
        "chess960" => options.chess960 = argument.flag()?,
        "piece_letters" => options.piece_letters = Some(argument.parsed()?),
        "length" => options.length = argument.length()?,
        name => return Err(PyTypeError::new_err(format!("unexpected keyword argument '{name}'"))),
    }
    Ok(())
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

impl<'a> Argument<'a, '_> {
    pub(crate) fn text(&self) -> PyResult<&'a str> {
        self.value.cast::<PyString>().map_err(|_| self.not("a str"))?.to_str()
    }

    pub(crate) fn parsed<T: FromStr<Err: Display>>(&self) -> PyResult<T> {
        self.text()?.parse().map_err(|why| self.refused(why))
    }

    pub(crate) fn count(&self) -> PyResult<u32> {
        if self.value.is_instance_of::<PyBool>() || !self.value.hasattr("__index__")? {
            return Err(self.not("an int"));
        }
        self.value.extract().map_err(|_| self.refused("it is out of range"))
    }

    pub(crate) fn length(&self) -> PyResult<Length> {
        Length::new(self.count()?).map_err(|why| self.refused(why))
    }

    fn flag(&self) -> PyResult<bool> {
        self.value.extract().map_err(|_| self.not("a bool"))
    }

    pub(crate) fn refused(&self, why: impl Display) -> PyErr {
        PyValueError::new_err(format!("{}={:?}: {why}", self.name, self.value))
    }

    fn not(&self, wanted: &str) -> PyErr {
        wrong_type(self.name, wanted, self.value)
    }
}
