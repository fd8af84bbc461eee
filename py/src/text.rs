//! Naming text, one item or many.

use std::num::NonZeroUsize;

use posname::{Error, ErrorKind, Item, Options, key};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};

use crate::error::{Result, raise, warn, wrong_type};
use crate::handle::Handle;
use crate::options::{self, Argument};
use crate::signals::map_blocks;

crate::export!(name, parse, names, key64, key128);

/// Few enough that a block of the slowest items, burrs, is done in a blink.
const BLOCK_LEN: usize = 64;

/// An item's text, or why it has none.
type Text<'a> = std::result::Result<&'a str, Error>;

/// Return the canonical address of text that holds exactly one item, in any format.
///
/// The text is never taken for a path. The keywords are those of `posname.Options`.
/// Raises a `posname.Error` if the text holds no item, several, or a bad one.
///
/// >>> posname.name("1. e4 e5")
/// 'chess/8/13'
/// >>> posname.name("(;SZ[9]AB[cc]AW[dd])")
/// 'go/441---C-R'
#[pyfunction]
#[pyo3(signature = (text, **options))]
fn name(text: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> Result<String> {
    Ok(read(text, &options::read(options)?)?.address()?)
}

#[pyfunction]
#[pyo3(signature = (text, **options))]
fn parse(text: &Bound<'_, PyAny>, options: Option<&Bound<'_, PyDict>>) -> Result<Handle> {
    let options = options::read(options)?;
    Ok(Handle { value: read(text, &options)?.into_value(), colours: options.colours })
}

fn read(text: &Bound<'_, PyAny>, options: &Options) -> Result<Item> {
    let item = posname::parse(Argument { name: "text", value: text }.text()?, options)?;
    warn(text.py(), item.warnings())?;
    Ok(item)
}

/// Names a run of texts, the first of which is item `first` of the caller's.
#[pyfunction]
fn names<'py>(
    texts: Vec<Bound<'py, PyAny>>,
    first: usize,
    raises: bool,
    threads: Option<NonZeroUsize>,
    options: &Bound<'py, PyDict>,
) -> PyResult<Bound<'py, PyList>> {
    let py = options.py();
    let options = options::read(Some(options))?;
    let texts = (first..).zip(&texts).map(|(index, text)| text_of(text, index, raises));
    let texts = texts.collect::<PyResult<Vec<_>>>()?;

    let name_block = |start: usize, block: &[Text<'_>]| {
        let mut warnings = Vec::new();
        let addresses = (first + start..).zip(block).map(|(index, text)| {
            let item = posname::parse(text.clone()?, &options)?;
            warnings.extend(item.warnings().iter().map(|cause| format!("item {index}: {cause}")));
            item.address()
        });
        (addresses.collect::<Vec<_>>(), warnings)
    };
    let blocks = py.detach(|| map_blocks(&texts, BLOCK_LEN, threads, name_block))?;

    let addresses = PyList::empty(py);
    for (index, address) in (first..).zip(blocks.iter().flat_map(|(addresses, _)| addresses)) {
        match address {
            Err(error) if raises => return Err(raise(py, error, Some(index))),
            _ => addresses.append(address.as_ref().ok())?,
        }
    }
    warn(py, blocks.iter().flat_map(|(_, warnings)| warnings))?;
    Ok(addresses)
}

/// It fails if the call is wrong.
fn text_of<'a>(item: &'a Bound<'_, PyAny>, index: usize, raises: bool) -> PyResult<Text<'a>> {
    let bad = |why| Error::new(ErrorKind::Malformed, why);
    match item.cast::<PyString>() {
        Ok(text) => Ok(text.to_str().map_err(|_| bad("the text holds a lone surrogate"))),
        Err(_) if !raises && is_missing(item) => Ok(Err(bad("the text is missing"))),
        Err(_) => Err(wrong_type(&format!("item {index}"), "a str", item)),
    }
}

/// Whether this is how a table marks an empty cell: `None`, NaN or `pandas.NA`.
fn is_missing(item: &Bound<'_, PyAny>) -> bool {
    item.is_none()
        || item.get_type().name().is_ok_and(|name| name == "NAType")
        || item.extract().is_ok_and(f64::is_nan)
}

#[pyfunction]
fn key64(address: &str) -> u64 {
    key::key64(address)
}

#[pyfunction]
fn key128(address: &str) -> u128 {
    key::key128(address)
}
