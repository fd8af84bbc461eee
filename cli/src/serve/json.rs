//! Answers as JSON.

use posname::AddressAsGiven;
use posname::catalog::Name;
use serde_json::{Map, Value, json};

use super::list::{List, Paging};
use super::refusal::Refusal;
use super::subject::{Details, Subject};
use super::{burr, chess};

pub(super) fn subject(subject: &Subject) -> String {
    let spellings = subject.spellings.iter().map(|(term, text)| (term.0.into(), json!(text)));
    let mut object = match &subject.details {
        Details::None => json!({}),
        Details::Chess(play) => play_fields(play),
        Details::Assembly(steps) => step_fields(steps),
        Details::Pieces(solutions) => solution_fields(solutions),
    };
    object["address"] = json!(subject.address);
    object["kind"] = json!(subject.kind.0);
    object["spellings"] = spellings.collect::<Map<_, _>>().into();
    object["names"] = subject.names.iter().map(name).collect();
    object["warnings"] = json!(subject.warnings);
    line(&object)
}

pub(super) fn list(list: &List) -> String {
    let names: Value = list.listing.rows.iter().map(|row| name(&row.name)).collect();
    let Paging { page, pages } = list.paging;
    line(&json!({ "kind": "list", "names": names, "page": page, "pages": pages }))
}

pub(super) fn refusal(refusal: &Refusal) -> String {
    line(&json!({ "error": refusal.message, "suggestions": refusal.suggestions }))
}

fn line(object: &Value) -> String {
    format!("{object}\n")
}

fn name(name: &Name) -> Value {
    json!({
        "name": name.text,
        "kind": name.kind.as_str(),
        "language": name.language,
        "address": name.address,
    })
}

fn play_fields(play: &chess::Play) -> Value {
    let moves = play.legal.iter().map(|(address, legal)| {
        json!({
            "index": legal.index,
            "san": legal.san,
            "uci": legal.uci,
            "descriptive": legal.descriptive,
            "address": address,
        })
    });
    json!({ "position": play.position.address_as_given(), "moves": moves.collect::<Value>() })
}

fn step_fields(steps: &burr::Steps) -> Value {
    let disassembly = &steps.disassembly;
    json!({
        "pieces": steps.pieces.address_as_given(),
        "mirrored": steps.is_mirrored,
        "level": disassembly.level(),
        "dotted_level": steps.dotted_level.to_string(),
        "outcome": disassembly.outcome().as_str(),
        "steps": disassembly.steps().iter().map(ToString::to_string).collect::<Value>(),
    })
}

fn solution_fields(solutions: &burr::Solutions) -> Value {
    let best = solutions.best.iter().map(|(solution, code)| {
        json!({
            "ll": solution.assembly.to_string(),
            "level": solution.level,
            "dotted_level": solution.dotted_level.to_string(),
            "apart_code": code.to_string(),
        })
    });
    json!({
        "assemblies": solutions.assemblies,
        "solutions": solutions.count,
        "best": best.collect::<Value>(),
    })
}
