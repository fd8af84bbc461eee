//! Decks. JavaScript keeps a deck's bytes, and a puzzle's saved progress.

use posname::deck::{self, Deck, Game, Player, Progress, Verdict};
use posname::go::Colours;
use posname::svg::Picture;
use posname::{Error, ErrorKind};
use wasm_bindgen::prelude::*;

use crate::data::{object, or_null};
use crate::error::Result;
use crate::options::Entries;
use crate::{picture, value};

/// Checks a deck, and counts its puzzles.
#[wasm_bindgen]
pub fn check_deck(file: &[u8]) -> Result<usize> {
    Ok(deck::read(file)?.len())
}

/// The progress of a puzzle that has just been opened.
#[wasm_bindgen]
pub fn open_puzzle(file: &[u8], number: usize) -> Result<Vec<u8>> {
    Ok(Player::open(&Deck::open(file)?, number)?.save().into())
}

fn progress(saved: &[u8]) -> Result<&[u8; Progress::LEN]> {
    let why = format_args!("saved progress has {} bytes", Progress::LEN);
    saved.try_into().map_err(|_| Error::new(ErrorKind::Malformed, why).into())
}

fn resume<'a>(file: &'a [u8], saved: &[u8]) -> Result<Player<'a>> {
    Ok(Player::resume(&Deck::open(file)?, progress(saved)?)?)
}

#[wasm_bindgen]
pub fn puzzle(file: &[u8], saved: &[u8]) -> Result<JsValue> {
    let (deck, player) = (Deck::open(file)?, resume(file, saved)?);
    let number = Progress::read(&deck, progress(saved)?)?.number();
    let label = deck.label(number)?;
    let game = match label.game() {
        Game::Go => "go",
        Game::Chess => "chess",
        _ => "burr",
    };
    Ok(object(&[
        ("index", number.into()),
        ("game", game.into()),
        ("title", String::from_utf8_lossy(label.title()).as_ref().into()),
        ("rating", or_null(label.rating())),
        ("address", player.problem()?.address()?.into()),
        ("solver", or_null(value::side_to_move(&Player::open(&deck, number)?.position()?))),
        ("state", state(&player)?),
    ]))
}

fn state(player: &Player<'_>) -> Result<JsValue> {
    Ok(object(&[
        ("saved", player.save().to_vec().into()),
        ("position", value::facts(&player.position()?, Colours::AsGiven, &[])?),
        ("verdict", verdict_name(player.verdict()).into()),
        ("isOver", player.is_over().into()),
        ("hint", or_null(player.hint()?)),
    ]))
}

fn verdict_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Illegal => "illegal",
        Verdict::Wrong => "wrong",
        Verdict::Right => "right",
        Verdict::Solved => "solved",
        _ => "unknown",
    }
}

#[wasm_bindgen]
pub fn play_puzzle(file: &[u8], saved: &[u8], mv: &str) -> Result<JsValue> {
    let mut player = resume(file, saved)?;
    let (verdict, reply) = player.play(mv)?;
    Ok(object(&[
        ("verdict", verdict_name(verdict).into()),
        ("reply", or_null(reply)),
        ("state", state(&player)?),
    ]))
}

/// The state before the solver's last move, or `null` if there was none.
#[wasm_bindgen]
pub fn take_back(file: &[u8], saved: &[u8]) -> Result<JsValue> {
    let mut player = resume(file, saved)?;
    if player.take_back()? { state(&player) } else { Ok(JsValue::NULL) }
}

#[wasm_bindgen]
pub fn restart(file: &[u8], saved: &[u8], seed: u32) -> Result<JsValue> {
    let mut player = resume(file, saved)?;
    player.vary(seed)?;
    state(&player)
}

#[wasm_bindgen]
pub fn puzzle_svg(file: &[u8], saved: &[u8], marks: Vec<String>, look: Entries) -> Result<String> {
    picture::svg(Picture::of_puzzle(&resume(file, saved)?)?, &marks, look)
}
