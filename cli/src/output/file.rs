//! Where a command writes its results.

use std::path::Path;

use posname::ErrorKind;
use posname::read::{Format, Inputs};
use posname::write::Output;

use super::report::{Failure, Report};

/// The file, or else standard output.
pub(crate) fn open(path: Option<&Path>, inputs: &mut Inputs) -> Result<Output, Failure> {
    let Some(path) = path else { return Ok(Output::stdout()) };
    inputs.check_first();
    Output::create(path, inputs).map_err(|error| match error.kind() {
        ErrorKind::Taken => Failure::WrongCall(error.to_string()),
        _ => Failure::Output(std::io::Error::other(error)),
    })
}

/// Refuses a file whose name is that of another format.
pub(crate) fn check_name(output: &Output, format: Format) -> Result<(), Failure> {
    output.check_name(format).map_err(|error| Failure::WrongCall(error.to_string()))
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
