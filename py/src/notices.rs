//! What a call tells its user besides its result.

use posname::read::{Inputs, Items, Notice};
use posname::{Games, Options};
use pyo3::prelude::*;

use crate::error::warn;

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

/// Gives one warning for all that a reader had to assume or drop.
pub(crate) fn warnings(py: Python<'_>, notices: &[Notice]) -> PyResult<()> {
    let warnings = notices.iter().filter_map(|notice| match notice {
        Notice::Warning(warning) | Notice::BadVariation(warning) => Some(warning),
        _ => None,
    });
    warn(py, warnings)
}

pub(crate) fn log(py: Python<'_>, line: &str) -> PyResult<()> {
    py.import("posname._errors")?.call_method1("log", (line,)).map(drop)
}

/// Tells of the files that were not read, of guessed encodings, and of conditions that met no tag.
pub(crate) fn skipped(py: Python<'_>, inputs: &Inputs) -> PyResult<()> {
    unseen_tags(py, inputs.unseen_tags())?;
    let (skipped, guesses) = (inputs.skipped(), inputs.guesses());
    if !skipped.is_empty() {
        log(py, &skipped.to_string())?;
    }
    if !guesses.is_empty() {
        log(py, &format!("{guesses}; encoding= overrules that"))?;
    }
    Ok(())
}

/// Tells what is told once, at the end of a run over files.
pub(crate) fn ending(py: Python<'_>, items: &Items, unseen: Vec<&str>) -> PyResult<()> {
    skipped(py, &items.inputs)?;
    if !items.games().is_empty() {
        unseen_tags(py, unseen.into_iter())?;
    }
    idle_keywords(py, items.games(), &items.options)
}
