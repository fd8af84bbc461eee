//! Answers as JSON.

use posname::catalog::Name;
use posname::tree::Node;
use posname::write::{LegalMove, Spelling};
use posname::{AddressAsGiven, ChessGame, Tree};
use serde_json::{Map, Value, json};

use super::list::{List, Paging};
use super::page::Page;
use super::refusal::Refusal;
use super::subject::Details;
use super::{burr, limits};

pub(super) fn page(Page { subject, origin, .. }: &Page) -> String {
    let spellings = subject.spellings.iter().map(|it| (it.key.into(), json!(it.text)));
    let mut object = match &subject.details {
        Details::Assembly(steps) => step_fields(steps),
        Details::Pieces(solutions) => solution_fields(solutions),
        _ => subject.value.to_game().map_or(json!({}), |game| chess_fields(&game)),
    };
    object["address"] = json!(subject.address);
    object["kind"] = json!(subject.kind.0);
    object["spellings"] = spellings.collect::<Map<_, _>>().into();
    object["names"] = subject.names.iter().map(name).collect();
    object["warnings"] = json!(origin.warnings);
    if let Some(problem) = origin.tree.as_ref().filter(|tree| tree.is_problem()) {
        object["problem"] = problem_fields(problem);
    }
    line(&object)
}

/// The moves are named on the board as its file lays it, so that goes with them.
fn problem_fields(tree: &Tree) -> Value {
    let (mut lines, mut room) = (Vec::new(), limits::JSON_MOVES);
    let all = tree.lines();
    for line in all.iter().filter(|line| line.end != tree.root()) {
        let moves: Vec<_> = line.end.path().into_iter().filter_map(Node::move_name).collect();
        let Some(left) = room.checked_sub(moves.len()) else { break };
        room = left;
        lines.push(json!({ "moves": moves, "verdict": line.verdict.as_str(), "comment": line.end.prose() }));
    }
    let start = if tree.is_go() { Spelling::Sgf } else { Spelling::Pgn }
        .write_tree(&tree.truncated(0))
        .ok();
    let is_cut_short = room < limits::JSON_MOVES && lines.len() < all.len();
    json!({ "start": start, "lead_in": tree.has_lead_in(), "lines": lines, "cut_short": is_cut_short })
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

fn chess_fields(game: &ChessGame) -> Value {
    let address = game.address();
    let moves = LegalMove::all_after(game).into_iter().map(|legal| {
        json!({
            "index": legal.index,
            "san": legal.san,
            "uci": legal.uci,
            "descriptive": legal.descriptive,
            "address": format!("{address}/{}", legal.index),
        })
    });
    json!({ "position": game.end().position().address_as_given(), "moves": moves.collect::<Value>() })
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
