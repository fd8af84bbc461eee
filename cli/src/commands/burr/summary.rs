//! `posname burr summary`.

use posname::burr::{AfLine, Summary};
use serde_json::json;

use super::{Burr, af};
use crate::flags::Global;
use crate::output::report::{Failure, Report};
use crate::source::Reading;

pub(super) fn run(source: Reading, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut summary = Summary::default();
    source.run(
        report,
        |lines: &mut Vec<AfLine>, record, item| {
            // Whatever is not a whole AF line is analysed afresh.
            match AfLine::parse(record.bytes().trim_ascii()) {
                Ok(line) => lines.push(line),
                Err(_) => lines.extend(af::lines_of(Burr::of(&item)?)?),
            }
            Ok(())
        },
        |lines, _| {
            lines.into_iter().for_each(|line| summary.add(line));
            Ok(())
        },
    )?;

    let lines = summary.into_lines();
    for line in &lines {
        report.print(if global.json {
            let object = json!({
                "code": line.code.to_string(),
                "assemblies": line.assemblies,
                "unique": line.unique,
                "pieces_moved": line.pieces_moved(),
                "example": af::to_json(&line.example)?,
            });
            format!("{object}\n")
        } else {
            format!("{line}\n")
        })?;
    }
    let assemblies: u64 = lines.iter().map(|line| line.assemblies).sum();
    report.note(format_args!("assemblies: {assemblies}; Apart-Codes: {}", lines.len()));
    Ok(())
}
