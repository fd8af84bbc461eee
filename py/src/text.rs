//! Naming text, one item or many.

use std::num::NonZeroUsize;
use std::sync::Arc;

use arrow_array::builder::LargeStringBuilder;
use posname::Games;
use posname::table::keys_of;
use posname::{Item, Options, key};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::column::{Cell, Chunk, Column, readable};
use crate::error::{Result, raise, warn, wrong_type};
use crate::handle::Handle;
use crate::signals::map_blocks;
use crate::{notices, options};

crate::export!(name, parse, key64, key128);

/// Few enough that a block of the slowest items, burrs, is done in a blink.
const BLOCK_LEN: usize = 64;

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
#[pyo3(text_signature = "(text, *, any_colour=False, to_move=False, goal=None, rules=None, \
    kind=None, edges=None, final=False, chess960=False, piece_letters=None, max_ply=None, length=None)")]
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
    let (py, object) = (text.py(), readable(text.clone())?);
    let item = match object.cast::<PyString>() {
        Ok(text) => posname::parse(text.to_str()?, options)?,
        Err(_) => {
            Cell::of(&object).ok_or_else(|| wrong_type("text", "a str", text))?.read(options)?
        }
    };
    warn(py, item.warnings())?;
    if *options != Options::default() {
        notices::idle_keywords(py, Games::of(item.value()), options)?;
    }
    Ok(item)
}

/// The addresses or keys of a column, which is given a chunk at a time.
#[pyclass(module = "posname._native")]
pub(crate) struct Names {
    options: Options,
    raises: bool,
    threads: Option<NonZeroUsize>,
    count: usize,
    games: Games,
    results: Results,
}

enum Results {
    Addresses(LargeStringBuilder),
    Keys { keys: Vec<Option<u64>>, are_signed: bool },
}

#[pymethods]
impl Names {
    /// With `signed` of `None` it gives addresses, and otherwise keys.
    #[new]
    fn new(
        signed: Option<bool>,
        raises: bool,
        threads: Option<NonZeroUsize>,
        options: &Bound<'_, PyDict>,
    ) -> PyResult<Self> {
        let results = match signed {
            Some(are_signed) => Results::Keys { keys: Vec::new(), are_signed },
            None => Results::Addresses(LargeStringBuilder::new()),
        };
        let options = options::read(Some(options))?;
        Ok(Self { options, raises, threads, count: 0, games: Games::default(), results })
    }

    fn add(&mut self, chunk: &Bound<'_, PyAny>) -> PyResult<()> {
        let (py, chunk, first) = (chunk.py(), Chunk::new(chunk)?, self.count);
        let cells = chunk.cells(first, !self.raises)?;
        let name_block = |start: usize, block: &[Cell<'_>]| {
            let (mut warnings, mut games) = (Vec::new(), Games::default());
            let addresses = (first + start..).zip(block).map(|(index, cell)| {
                let item = cell.read(&self.options)?;
                warnings.extend(item.warnings().iter().map(|it| format!("item {index}: {it}")));
                games |= Games::of(item.value());
                item.address()
            });
            (addresses.collect::<Vec<_>>(), warnings, games)
        };
        let blocks = py.detach(|| map_blocks(&cells, BLOCK_LEN, self.threads, name_block))?;

        for address in blocks.iter().flat_map(|(addresses, ..)| addresses) {
            match (address, &mut self.results) {
                (Err(error), _) if self.raises => return Err(raise(py, error, Some(self.count))),
                (_, Results::Addresses(column)) => column.append_option(address.as_ref().ok()),
                (_, Results::Keys { keys, .. }) => keys.push(address.as_ref().ok().map(key::key64)),
            }
            self.count += 1;
        }
        blocks.iter().for_each(|&(.., games)| self.games |= games);
        warn(py, blocks.iter().flat_map(|(_, warnings, _)| warnings))
    }

    fn finish(&mut self, py: Python<'_>) -> PyResult<Column> {
        notices::idle_keywords(py, self.games, &self.options)?;
        Ok(Column(match &mut self.results {
            Results::Addresses(column) => Arc::new(column.finish()),
            Results::Keys { keys, are_signed } => keys_of(keys.drain(..), *are_signed),
        }))
    }
}

#[pyfunction]
fn key64(address: &str) -> u64 {
    key::key64(address)
}

#[pyfunction]
fn key128(address: &str) -> u128 {
    key::key128(address)
}
