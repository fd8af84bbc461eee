//! Finding a position in files, and what was played from it.

use std::io::Write;
use std::path::PathBuf;

use posname::collections::{
    Candidate, Continuation, Continuations, Found, Identity, Keep, Merge, OpeningCounts,
    OpeningTree, Repertoire, Search,
};
use posname::go::Colours;
use posname::{Error, Item};
use pyo3::prelude::*;
use pyo3::types::PyString;

use crate::column::readable;
use crate::driver::{self, Run};
use crate::error::{Result, wrong_type};
use crate::handle::Handle;
use crate::options::Reading;
use crate::source::Sources;
use crate::tree::Tree;

crate::export!(find, leaves, continuations, opening_tree, opening_book);

/// A match's source, ply, next move, variations and tags.
type MatchRow = (Option<String>, u32, Option<String>, Vec<String>, Vec<(String, String)>);
/// The fields of `posname.Continuation`.
type ContinuationRow = (Option<String>, u64, u64, u64, u64);

/// The fields of `posname._find.Query`.
#[derive(FromPyObject)]
struct Query<'py> {
    pattern: Bound<'py, PyAny>,
    partial: bool,
    sources: Sources<'py>,
    reading: Reading<'py>,
}

impl Query<'_> {
    fn begin(self) -> Result<(Search, Run)> {
        let (py, object) = (self.pattern.py(), readable(self.pattern.clone())?);
        let mut run = Run::of_search(py, self.sources, &self.reading)?;
        let options = Search::pattern_options(&run.items.options);
        let search = match (object.cast::<PyString>(), object.cast::<Handle>()) {
            (Ok(text), _) => Search::parse(text.to_str()?, &options)?,
            (_, Ok(handle)) => Search::new(&handle.get().value, options.colours)?,
            _ => return Err(wrong_type("pattern", "a str or a position", &self.pattern).into()),
        };
        let search = search.partial(self.partial)?;
        // The pattern has taken the keyword, so it is not an idle one.
        if search.swaps_chess_colours() {
            run.items.options.colours = Colours::AsGiven;
        }
        Ok((search, run))
    }
}

#[pyfunction]
fn find(py: Python<'_>, query: Query<'_>, output: Option<PathBuf>) -> Result<Vec<MatchRow>> {
    let (search, run) = query.begin()?;
    matches(py, run, output, |item| search.find(item))
}

#[pyfunction]
fn leaves(
    py: Python<'_>,
    prepared: Sources<'_>,
    sources: Sources<'_>,
    reading: Reading<'_>,
    output: Option<PathBuf>,
) -> Result<Vec<MatchRow>> {
    let (mut repertoire, mut run) = (Repertoire::default(), Run::new(py, prepared, &reading)?);
    run.items.options = Repertoire::options(&run.items.options);
    run.protect(output.as_deref())?;
    run.gather(
        py,
        |batch: &mut Repertoire, _, item| batch.add(&item),
        |batch| {
            repertoire.merge(batch);
            Ok(())
        },
    )?;
    matches(py, Run::of_search(py, sources, &reading)?, output, |item| repertoire.left_by(item))
}

/// The items that match go to `output` too, if there are any.
fn matches(
    py: Python<'_>,
    mut run: Run,
    output: Option<PathBuf>,
    find: impl Fn(&Item) -> Option<Found> + Send + Sync,
) -> Result<Vec<MatchRow>> {
    let (file, identity) = (run.output(output)?, Identity::with_tags(["none"]));
    let (mut rows, mut all) = (Vec::new(), Merge::new(Keep::First, &identity, &run.items.options));
    let is_written = file.is_some();
    let left_out = run.gather(
        py,
        |batch: &mut Vec<_>, record, item| {
            let Some(found) = find(&item) else { return Ok(()) };
            let whole = is_written.then(|| Candidate::new(record, &item, &identity)).transpose()?;
            let (source, ply) = (found.source(record), found.spot.ply);
            batch.push(((source, ply, found.next, found.variations, record.tags()), whole));
            Ok(())
        },
        |batch| {
            batch.into_iter().try_for_each(|(row, whole)| {
                rows.push(row);
                whole.map_or(Ok(()), |whole| all.add_apart(whole))
            })
        },
    )?;
    if let Some((mut file, format)) = file.zip(all.format()) {
        file.check_name(format)?;
        py.detach(|| all.finish(|_| Ok(()), |bytes| file.write_all(bytes).map_err(Error::from)))?;
        driver::keep(file, false, &left_out)?;
    }
    Ok(rows)
}

#[pyfunction]
fn continuations(
    py: Python<'_>,
    query: Query<'_>,
    depth: Option<u32>,
    min_games: u32,
) -> Result<Vec<ContinuationRow>> {
    let rows = match depth {
        None | Some(1) => next_moves(py, query)?.rows(),
        _ => grow(py, query, depth, min_games)?.rows(),
    };
    let rows = rows.into_iter().filter(|row| row.games >= min_games.into());
    Ok(rows.map(|it: Continuation| (it.next, it.games, it.white, it.draws, it.black)).collect())
}

#[pyfunction]
fn opening_tree(
    py: Python<'_>,
    query: Query<'_>,
    depth: Option<u32>,
    min_games: u32,
) -> Result<Tree> {
    Ok(Tree::new(grow(py, query, depth, min_games)?.tree().clone(), Colours::AsGiven))
}

#[pyfunction]
fn opening_book(
    py: Python<'_>,
    query: Query<'_>,
    depth: Option<u32>,
    min_games: u32,
) -> Result<Vec<u8>> {
    Ok(grow(py, query, depth, min_games)?.polyglot()?)
}

fn next_moves(py: Python<'_>, query: Query<'_>) -> Result<Continuations> {
    let ((search, run), mut table) = (query.begin()?, Continuations::default());
    run.gather(
        py,
        |batch: &mut Continuations, record, item| {
            search.find(&item).into_iter().for_each(|found| batch.add(&found, &record.tags()));
            Ok(())
        },
        |batch| {
            table.merge(batch);
            Ok(())
        },
    )?;
    Ok(table)
}

fn grow(
    py: Python<'_>,
    query: Query<'_>,
    depth: Option<u32>,
    min_games: u32,
) -> Result<OpeningTree> {
    let ((search, run), mut counts) = (query.begin()?, OpeningCounts::default());
    let depth = depth.unwrap_or(OpeningTree::USUAL_DEPTH);
    OpeningTree::check(&search)?;
    run.gather(
        py,
        |batch: &mut OpeningCounts, record, item| {
            batch.add(&search, depth, record, &item);
            Ok(())
        },
        |batch| {
            counts.merge(batch);
            Ok(())
        },
    )?;
    Ok(py.detach(|| OpeningTree::new(&search, counts, depth, min_games))?)
}
