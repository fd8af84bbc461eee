//! What there is to say of a value, its spellings, and chess moves.

use posname::chess;
use posname::go::{self, Colours};
use posname::write::{LegalMove, Spelling};
use posname::{ChessGame, Error, Keyword, Options, Value};
use wasm_bindgen::prelude::*;

use crate::data::{array, object, or_null};
use crate::error::{self, Failure, Result};
use crate::literal;
use crate::options::Entry;

pub(crate) fn facts(value: &Value, colours: Colours, warnings: &[Error]) -> Result<JsValue> {
    let mut address = String::new();
    value.push_address(colours, &mut address)?;
    let kind = match value {
        Value::Go(_) => "go",
        Value::ChessPosition(_) => "chess-position",
        Value::ChessGame(_) => "chess-game",
        Value::Assembly(_) => "burr-assembly",
        _ => "burr-pieces",
    };
    Ok(object(&[
        ("kind", kind.into()),
        ("address", address.into()),
        ("toMove", or_null(side_to_move(value))),
        ("warnings", error::all_facts(warnings)),
        ("literal", literal::write(value)?.into()),
    ]))
}

pub(crate) fn side_to_move(value: &Value) -> Option<&'static str> {
    match value {
        Value::Go(position) => Some(colour_name(position.turn?.colour == go::Colour::Black)),
        _ => Some(colour_name(value.fen()?.position.turn() == chess::Colour::Black)),
    }
}

fn colour_name(is_black: bool) -> &'static str {
    if is_black { "black" } else { "white" }
}

#[wasm_bindgen]
pub fn spell(literal: &str, name: JsValue) -> Result<String> {
    let name = Entry { name: "a spelling".into(), value: name };
    let spelling: Spelling = name.parsed()?;
    if spelling.is_document() {
        return Err(name.refused("this package writes no whole documents; for a picture, call svg"));
    }
    Ok(spelling.write_notation(&literal::read(literal)?, &[], &Options::default())?)
}

#[wasm_bindgen]
pub fn legal_moves(literal: &str) -> Result<JsValue> {
    let moves = LegalMove::all_after(&game_of(&literal::read(literal)?)?);
    Ok(array(moves.into_iter().map(|mv| {
        object(&[
            ("index", mv.index.into()),
            ("san", mv.san.into()),
            ("uci", mv.uci.into()),
            ("descriptive", mv.descriptive.into()),
        ])
    })))
}

/// A position gives the next position, and a game a longer game.
#[wasm_bindgen]
pub fn play(literal: &str, mv: JsValue) -> Result<JsValue> {
    let before = literal::read(literal)?;
    let mut game = game_of(&before)?;
    let mv = Entry { name: "a move".into(), value: mv };
    match mv.value.as_f64() {
        Some(_) => game.play_index(u16::try_from(mv.count()?).unwrap_or(u16::MAX))?,
        None => game.play_names(&mv.text()?).map_err(|error| game.refusal(error))?,
    }
    let after = match before {
        Value::ChessGame(_) => game.into(),
        _ => game.end().fen().into(),
    };
    facts(&after, Colours::AsGiven, &[])
}

fn game_of(value: &Value) -> Result<ChessGame> {
    match value.to_game() {
        Some(game) => Ok(game.into_owned()),
        None => Err(Failure::Misuse("only chess has legal moves to list and play".into())),
    }
}
