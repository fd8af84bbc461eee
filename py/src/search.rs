//! Searches of files: for a position, for near copies, and for named positions.

use posname::collections::{Continuation, Continuations, NearCopies, NearPair, Search, Specimen};
use posname::read::Record;
use posname::{Error, Item, Plies};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::catalog::Catalog;
use crate::column::readable;
use crate::driver::Run;
use crate::error::{Result, wrong_type};
use crate::handle::Handle;
use crate::options::Reading;
use crate::source::Sources;

crate::export!(find, continuations, near, near_svg, deepest);

type Tags = Vec<(String, String)>;
/// The fields of `posname.Match`.
type MatchRow = (Option<String>, u32, Option<String>, Tags);
/// The fields of `posname.Continuation`.
type ContinuationRow = (Option<String>, u64, u64, u64, u64);
/// The fields of `posname.Opening`.
type OpeningRow = (Option<String>, Option<u32>, Option<String>, Tags);

#[pyfunction]
fn find(
    pattern: &Bound<'_, PyAny>,
    sources: Sources<'_>,
    reading: Reading<'_>,
) -> Result<Vec<MatchRow>> {
    let (search, mut rows) = (search_for(pattern, &reading)?, Vec::new());
    let add = |batch: &mut Vec<_>, record: &Record, item: Item| {
        if let Some(found) = search.find(&item) {
            batch.push((found.source(record), found.spot.ply, found.next, record.tags()));
        }
        Ok(())
    };
    run(pattern.py(), sources, &reading, add, |batch| rows.extend(batch))?;
    Ok(rows)
}

#[pyfunction]
fn continuations(
    pattern: &Bound<'_, PyAny>,
    sources: Sources<'_>,
    reading: Reading<'_>,
) -> Result<Vec<ContinuationRow>> {
    let (search, mut table) = (search_for(pattern, &reading)?, Continuations::default());
    let add = |batch: &mut Continuations, record: &Record, item: Item| {
        if let Some(found) = search.find(&item) {
            batch.add(&found, &record.tags());
        }
        Ok(())
    };
    run(pattern.py(), sources, &reading, add, |batch| table.merge(batch))?;
    let row = |it: Continuation| (it.next, it.games, it.white, it.draws, it.black);
    Ok(table.rows().into_iter().map(row).collect())
}

#[pyfunction]
fn near(
    py: Python<'_>,
    sources: Sources<'_>,
    against: Option<Sources<'_>>,
    reading: Reading<'_>,
) -> Result<Vec<[String; 3]>> {
    let row = |pair: &NearPair| {
        let [a, b] = pair.sources().map(Option::unwrap_or_default);
        [a, b, pair.reason()].map(String::from)
    };
    Ok(pairs(py, sources, against, &reading)?.iter().map(row).collect())
}

#[pyfunction]
fn near_svg(
    py: Python<'_>,
    first: Sources<'_>,
    second: Sources<'_>,
    reading: Reading<'_>,
) -> Result<Option<String>> {
    Ok(pairs(py, first, Some(second), &reading)?.iter().find_map(NearPair::svg))
}

#[pyfunction]
fn deepest(
    py: Python<'_>,
    catalog: &Catalog,
    lang: Option<&str>,
    sources: Sources<'_>,
    reading: Reading<'_>,
) -> Result<Vec<OpeningRow>> {
    let (named, mut rows) = (catalog.with(py, |it| it.named_positions(lang))?, Vec::new());
    let add = |batch: &mut Vec<_>, record: &Record, item: Item| {
        batch.push(match named.deepest(&item)? {
            Some(it) => (record.source(), Some(it.ply), Some(it.name), it.tags),
            None => (record.source(), None, None, Vec::new()),
        });
        Ok(())
    };
    run(py, sources, &reading, add, |batch| rows.extend(batch))?;
    Ok(rows)
}

fn search_for(pattern: &Bound<'_, PyAny>, reading: &Reading<'_>) -> Result<Search> {
    let (object, options) = (readable(pattern.clone())?, reading.options()?);
    if let Ok(text) = object.cast::<PyString>() {
        return Ok(Search::parse(text.to_str()?, &Search::pattern_options(&options))?);
    }
    let not_one = |_| wrong_type("pattern", "a str or a position", pattern);
    Ok(Search::new(&object.cast::<Handle>().map_err(not_one)?.get().value, options.colours)?)
}

fn pairs(
    py: Python<'_>,
    sources: Sources<'_>,
    against: Option<Sources<'_>>,
    reading: &Reading<'_>,
) -> Result<Vec<NearPair>> {
    let copies = specimens(py, sources, reading)?;
    let Some(against) = against else { return Ok(py.detach(|| copies.pairs())) };
    let collection = specimens(py, against, reading)?;
    Ok(py.detach(|| copies.pairs_against(&collection)))
}

fn specimens(py: Python<'_>, sources: Sources<'_>, reading: &Reading<'_>) -> Result<NearCopies> {
    let (options, mut copies) = (reading.options()?, NearCopies::default());
    let add = |batch: &mut Vec<_>, record: &Record, item: Item| {
        Specimen::new(record, &item, &options).map(|specimen| batch.extend(specimen))
    };
    run(py, sources, reading, add, |batch| copies.extend(batch))?;
    Ok(copies)
}

fn run<T: Default + Send>(
    py: Python<'_>,
    sources: Sources<'_>,
    reading: &Reading<'_>,
    add: impl Fn(&mut T, &Record, Item) -> std::result::Result<(), Error> + Send + Sync,
    mut sink: impl FnMut(T) + Send,
) -> Result<()> {
    let run = Run::new(py, sources, reading)?;
    if run.items.options.plies == Plies::Final {
        let message = "a search reads whole games, so it takes no final";
        return Err(PyValueError::new_err(message).into());
    }
    run.gather(py, add, |batch| {
        sink(batch);
        Ok(())
    })?;
    Ok(())
}
