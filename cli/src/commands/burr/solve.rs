//! `posname burr solve`.

use posname::burr::{ApartCode, PieceSet, Solved, solve};
use posname::{AddressAsGiven, Error};
use serde_json::json;

use super::Burr;
use crate::flags::Global;
use crate::output::report::{Failure, Report};
use crate::source::Reading;

pub(super) fn run(source: Reading, global: &Global, report: &mut Report) -> Result<(), Failure> {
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
    text += &posname::write::counted(solved.solutions.len(), "solution");
    if solved.partial_solutions > 0 {
        text += &format!(", {} partial", solved.partial_solutions);
    }
    if solved.solutions.is_empty() {
        return Ok(text + "\n");
    }
    Ok(text + &format!("; highest level {}\n", solved.dotted_level()) + &table(solved)?)
}

/// Each code stands after the orientation that it works on.
fn table(solved: &Solved) -> Result<String, Error> {
    let or_dash = |code: &ApartCode| if code.is_empty() { "-".into() } else { code.to_string() };
    let heading = [
        "level",
        "assembly of these pieces",
        "its Apart-Code",
        "standard orientation",
        "standard Apart-Code",
    ];
    let mut rows = vec![heading.map(String::from)];
    for (solution, codes) in solved.solutions.iter().zip(solved.codes()) {
        let (code, standard) = codes?;
        rows.push([
            solution.dotted_level.to_string(),
            solution.assembly.to_string(),
            or_dash(&code),
            standard.assembly().to_string(),
            or_dash(standard.code()),
        ]);
    }

    let widths =
        [0, 1, 2, 3].map(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    // Padding by `format!` writes a space at a time, and would be a tenth of the whole command.
    let spaces = " ".repeat(widths.into_iter().max().unwrap_or(0) + 2);
    let mut text = String::new();
    for [level, cells @ .., last] in &rows {
        text.extend([&spaces[..widths[0] - level.len()], level, "  "]);
        for (cell, width) in cells.iter().zip(&widths[1..]) {
            text.extend([cell, &spaces[..width + 2 - cell.len()]]);
        }
        text.extend([last, "\n"]);
    }
    Ok(text)
}

fn as_json(pieces: &PieceSet, solved: &Solved, source: Option<String>) -> Result<String, Error> {
    let mut list = Vec::new();
    for (solution, codes) in solved.solutions.iter().zip(solved.codes()) {
        let (code, standard) = codes?;
        list.push(json!({
            "address": standard.assembly().address_as_given(),
            "assembly": solution.assembly.to_string(),
            "level": solution.level,
            "code": standard.code().to_string(),
            "mirrored": standard.mirrored(),
            "assembly_code": code.to_string(),
            "dotted_level": solution.dotted_level.to_string(),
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
        "dotted_level": solved.dotted_level().to_string(),
    });
    Ok(format!("{object}\n"))
}
