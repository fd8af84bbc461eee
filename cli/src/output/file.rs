//! Where a command writes its results.

use std::path::Path;

use posname::collections::Merge;
use posname::read::{Format, Inputs};
use posname::write::Output;
use posname::{Error, ErrorKind};

use super::report::{Failure, Report};

/// The file, or else standard output.
pub(crate) fn open(path: Option<&Path>, inputs: &mut Inputs) -> Result<Output, Failure> {
    let Some(path) = path else { return Ok(Output::stdout()) };
    inputs.check_first();
    Output::create(path, inputs).map_err(|error| match error.kind() {
        ErrorKind::Taken => Failure::wrong_call(error),
        _ => Failure::Output(std::io::Error::other(error)),
    })
}

/// Refuses a file whose name is that of another format.
pub(crate) fn check_name(output: &Output, format: Format) -> Result<(), Failure> {
    output.check_name(format).map_err(Failure::wrong_call)
}

/// Says why a merge cannot take an item or, if it has, whether the output's name suits it.
pub(crate) fn check_merge(
    added: Result<(), Error>,
    merge: &Merge,
    output: &Output,
) -> Result<(), Failure> {
    added.map_err(|error| match error.kind() {
        ErrorKind::Malformed => Failure::wrong_call(error),
        _ => error.into(),
    })?;
    merge.format().map_or(Ok(()), |format| check_name(output, format))
}

/// Ends the output, and says whether it was kept.
pub(crate) fn finish(output: Output, is_empty: bool, report: &mut Report) -> Result<bool, Failure> {
    if let Some(objection) = output.objection(is_empty, report.has_lost_input()) {
        report.failure(&objection);
        return Ok(false);
    }
    output.keep()?;
    Ok(true)
}
