//! `posname burr af`.

use posname::burr::AfLine;
use posname::{AddressAsGiven, Error, WORKSPACE};
use serde_json::json;

use super::Burr;
use crate::flags::Global;
use crate::output::report::{Failure, Report};
use crate::source::Reading;

pub(super) fn run(source: Reading, global: &Global, report: &mut Report) -> Result<(), Failure> {
    source.run(
        report,
        |(text, notes): &mut (String, Vec<String>), record, item| {
            let lines = lines_of(Burr::of(&item)?)?;
            if lines.is_empty() {
                notes.push(format!("{}: 0 assemblies", item.address()?));
            }
            for line in lines {
                if global.json {
                    let mut object = to_json(&line)?;
                    object["source"] = record.source().into();
                    *text += &format!("{object}\n");
                } else {
                    *text += &format!("{line}\n");
                }
            }
            Ok(())
        },
        |(text, notes), report| {
            notes.into_iter().for_each(|note| report.note(note));
            Ok(report.print(text)?)
        },
    )
}

pub(super) fn lines_of(burr: Burr) -> Result<Vec<AfLine>, Error> {
    let mut workspace = WORKSPACE;
    Ok(match burr {
        Burr::Assembled(assembly) => vec![AfLine::analyse(&assembly, &mut workspace)?],
        Burr::Loose(pieces) => pieces.af_lines(&mut workspace)?.collect::<Result<_, _>>()?,
    })
}

pub(super) fn to_json(line: &AfLine) -> Result<serde_json::Value, Error> {
    let pieces = line.assembly().piece_set();
    let dotted_level = line.assembly().dotted_level(&mut { WORKSPACE })?;
    Ok(json!({
        "address": line.assembly().address_as_given(),
        "line": line.to_string(),
        "holes": line.holes(),
        "level": line.level(),
        "result": line.outcome().as_str(),
        "level_type": line.level_type(),
        "assemblies": line.assemblies(),
        "solutions": line.solutions(),
        "other_levels": line.other_levels(),
        "notchable": pieces.notchable(),
        "ambiguous": pieces.ambiguous(),
        "repeats": pieces.repeats(),
        "states": line.states(),
        "code": line.code().to_string(),
        "dotted_level": dotted_level.to_string(),
    }))
}
