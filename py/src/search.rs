//! Searches of files: for near copies, and for named positions.

use posname::collections::{NearCopies, NearPair, Specimen};
use posname::read::Record;
use posname::{Error, Item};
use pyo3::prelude::*;

use crate::catalog::Catalog;
use crate::driver::Run;
use crate::error::Result;
use crate::options::Reading;
use crate::source::Sources;

crate::export!(near, near_svg, deepest);

type Tags = Vec<(String, String)>;
/// The fields of `posname.Opening`.
type OpeningRow = (Option<String>, Option<u32>, Option<String>, Tags);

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
    Run::of_search(py, sources, reading)?.gather(py, add, |batch| {
        sink(batch);
        Ok(())
    })?;
    Ok(())
}
