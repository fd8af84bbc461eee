//! `posname burr solve`.

use posname::burr::{PieceSet, Solved, solve};
use posname::{AddressAsGiven, Error};
use serde_json::json;

use super::Burr;
use crate::flags::Global;
use crate::output::report::{Failure, Report};
use crate::source::Source;

pub(super) fn run(source: Source<'_>, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let mut is_first = true;
    source.run(
        report,
        |texts: &mut Vec<String>, record, item| {
            let pieces = match Burr::of(&item)? {
                Burr::Assembled(assembly) => assembly.piece_set(),
                Burr::Loose(pieces) => pieces,
            };
            let write = if global.json { as_json } else { as_text };
            texts.push(write(&pieces, &solve(&pieces)?, record.source())?);
            Ok(())
        },
        |texts, report| {
            for text in texts {
                let gap = if std::mem::take(&mut is_first) || global.json { "" } else { "\n" };
                report.print(format!("{gap}{text}"))?;
            }
            Ok(())
        },
    )
}

fn as_text(pieces: &PieceSet, solved: &Solved, source: Option<String>) -> Result<String, Error> {
    let source = source.map(|source| format!("\t{source}")).unwrap_or_default();
    let mut text = format!("{}{source}\n", pieces.address_as_given());
    text += &match solved.assemblies {
        1 => "1 assembly, ".into(),
        count => format!("{count} assemblies, "),
    };
    text += &posname::convert::counted(solved.solutions.len(), "solution");
    if solved.partial_solutions > 0 {
        text += &format!(", {} partial", solved.partial_solutions);
    }
    let Some(first) = solved.solutions.first() else { return Ok(text + "\n") };

    let width = first.assembly.to_string().len();
    text += &format!("; highest level {}\n", solved.level());
    text += &format!("level  {:width$}  standard Apart-Code\n", "assembly of these pieces");
    for solution in &solved.solutions {
        let code = solution.standard()?.code().to_string();
        let code = if code.is_empty() { "-" } else { &code };
        text += &format!("{:5}  {}  {code}\n", solution.level, solution.assembly);
    }
    Ok(text)
}

fn as_json(pieces: &PieceSet, solved: &Solved, source: Option<String>) -> Result<String, Error> {
    let mut list = Vec::new();
    for solution in &solved.solutions {
        let standard = solution.standard()?;
        list.push(json!({
            "address": standard.assembly().address_as_given(),
            "assembly": solution.assembly.to_string(),
            "level": solution.level,
            "code": standard.code().to_string(),
            "mirrored": standard.mirrored(),
        }));
    }
    let object = json!({
        "address": pieces.address_as_given(),
        "source": source,
        "assemblies": solved.assemblies,
        "solutions": solved.solutions.len(),
        "partial_solutions": solved.partial_solutions,
        "level": solved.level(),
        "list": list,
    });
    Ok(format!("{object}\n"))
}
