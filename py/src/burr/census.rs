//! The census.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use posname::Keyword;
use posname::Value;
use posname::burr::census::{Census, Depth, Event, Pieces, Run, Tally};
use pyo3::prelude::*;

use crate::error::{Failure, Result};
use crate::handle::Handle;
use crate::options::Argument;
use crate::signals::Signals;

crate::export!(burr_census, burr_merge_shards);

/// The fields of `posname.burr._census._Wishes`.
#[derive(FromPyObject)]
struct Wishes {
    holes: Option<u32>,
    complete: bool,
    min_level: Option<u32>,
    threads: Option<NonZeroUsize>,
    save: Option<PathBuf>,
    resume: Option<PathBuf>,
}

/// What `posname.burr.Census` is made from. In Python it is a `dict`.
#[derive(IntoPyObject)]
struct Counts {
    logical: u64,
    physical: u64,
    levels: Vec<u64>,
    logical_solutions: Option<u64>,
    physical_solutions: Option<u64>,
    solution_levels: Vec<u64>,
    holes_by_level: Vec<Vec<u64>>,
    hardest_unique: Vec<Handle>,
    json: String,
}

impl From<Tally> for Counts {
    fn from(tally: Tally) -> Self {
        let (json, counts) = (tally.to_json(), tally.counts);
        let names = counts.hardest_unique.names.into_iter();
        Self {
            logical: counts.assemblies.logical,
            physical: counts.assemblies.physical,
            levels: counts.levels,
            logical_solutions: counts.solutions.map(|count| count.logical),
            physical_solutions: counts.solutions.map(|count| count.physical),
            solution_levels: counts.solution_levels,
            holes_by_level: counts.holes_by_level,
            hardest_unique: names.map(|name| Value::Assembly(name).into()).collect(),
            json,
        }
    }
}

/// The counts, and any AF lines that were not saved to a file.
#[pyfunction]
fn burr_census(
    pieces: &Bound<'_, PyAny>,
    length: &Bound<'_, PyAny>,
    shard: &Bound<'_, PyAny>,
    wishes: Wishes,
) -> Result<(Counts, Vec<String>)> {
    let py = pieces.py();
    let pieces = Argument { name: "pieces", value: pieces };
    let mut census = Census::new(match pieces.as_str()? {
        "notchable" => Pieces::Notchable,
        "all" => Pieces::All,
        _ => return Err(pieces.refused("the pieces are notchable or all").into()),
    });
    census.holes = wishes.holes;
    census.length = Argument { name: "length", value: length }.length()?;
    census.shard = Argument { name: "shard", value: shard }.parsed()?;
    census.depth = if wishes.complete { Depth::Complete } else { Depth::Level };
    census.report_from_level = wishes.min_level;
    census.threads = wishes.threads;
    let keeps_lines = wishes.save.is_none();
    let mut run = Run::new(census, &[]);
    (run.save, run.resume) = (wishes.save, wishes.resume);

    let (mut found, mut signals) = (Vec::new(), Signals::new());
    let mut tallies = py.detach(|| {
        run.count(|event| {
            if keeps_lines && let Event::Found(line) = event {
                found.push(line.to_string());
            }
            signals.check().map_err(Failure::from)
        })
    })?;
    run.finish()?;
    Ok((tallies.remove(0).into(), found))
}

/// The whole census at each length of these lines of JSON.
#[pyfunction]
fn burr_merge_shards(lines: Vec<String>) -> Result<Vec<Counts>> {
    let shards = lines.iter().map(Tally::from_json).collect::<std::result::Result<Vec<_>, _>>()?;
    Ok(Tally::merge(shards)?.into_iter().map(Counts::from).collect())
}
