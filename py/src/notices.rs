//! What a call tells its user besides its result.

use posname::Options;
use posname::convert::bulk::Games;
use posname::read::Inputs;
use pyo3::prelude::*;

/// Warns of the keywords that mean nothing in these games.
pub(crate) fn idle_keywords(py: Python<'_>, games: Games, options: &Options) -> PyResult<()> {
    let idle = games.idle_options(options);
    if !idle.is_empty() {
        py.import("posname._errors")?.call_method1("warn_of_keywords", (idle,))?;
    }
    Ok(())
}

/// Warns of the tags that were named and that no item has.
pub(crate) fn unseen_tags<'a>(
    py: Python<'_>,
    names: impl Iterator<Item = &'a str>,
) -> PyResult<()> {
    let names: Vec<_> = names.collect();
    if !names.is_empty() {
        py.import("posname._errors")?.call_method1("warn_of_tags", (names,))?;
    }
    Ok(())
}

/// Counts the files of folders and archives that were not read.
pub(crate) fn skipped(py: Python<'_>, inputs: &Inputs) -> PyResult<()> {
    let skipped = inputs.skipped();
    if skipped.is_empty() { Ok(()) } else { log(py, &skipped.to_string()) }
}

pub(crate) fn log(py: Python<'_>, line: &str) -> PyResult<()> {
    py.import("posname._errors")?.call_method1("log", (line,)).map(drop)
}

/// What is told once, at the end of a run over files.
#[derive(Default)]
pub(crate) struct Ending {
    pub(crate) games: Games,
    is_told: bool,
}

impl Ending {
    pub(crate) fn tell(&mut self, py: Python<'_>, inputs: &Inputs, how: &Options) -> PyResult<()> {
        if std::mem::replace(&mut self.is_told, true) {
            return Ok(());
        }
        skipped(py, inputs)?;
        idle_keywords(py, self.games, how)
    }
}
