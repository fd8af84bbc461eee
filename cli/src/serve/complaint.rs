//! An error as a player would put it, with the place in their text.

use posname::read::Reader;
use posname::{Chess960Game, Error, ErrorKind, Options};

/// The characters that are quoted on either side of a fault.
const CONTEXT: usize = 60;

pub(super) struct Complaint {
    pub(super) message: String,
    pub(super) quote: Option<Quote>,
}

/// The line of a fault, in three parts.
pub(super) struct Quote {
    pub(super) line: u64,
    pub(super) column: u64,
    pub(super) before: String,
    pub(super) fault: String,
    pub(super) after: String,
}

impl Complaint {
    /// `text` is what the error's line and column are counted in.
    pub(super) fn new(error: &Error, text: &str) -> Self {
        let place = error.line().zip(error.column());
        let offset = place.and_then(|(line, column)| offset_of(text, line, column));
        let mut message = error.message().to_owned();
        if let Some(offset) = offset
            && let Some(reworded) = in_moves(error, &text[..offset])
        {
            message = reworded;
        }
        let quote = place.zip(offset).map(|(place, offset)| Quote::new(text, place, offset));
        Self { message, quote }
    }
}

fn offset_of(text: &str, line: u64, column: u64) -> Option<usize> {
    let lines_before = text.split_inclusive('\n').take(usize::try_from(line - 1).ok()?);
    let start: usize = lines_before.map(str::len).sum();
    let mut offsets = text[start..].char_indices().map(|(at, _)| start + at).chain([text.len()]);
    offsets.nth(usize::try_from(column - 1).ok()?)
}

/// The message with a move's number for its ply, and SAN for the moves that it might be.
fn in_moves(error: &Error, text_before: &str) -> Option<String> {
    let Some(game) = game_in(text_before) else {
        return Some(format!("the first move: {}", error.message().strip_prefix("ply 1: ")?));
    };
    let (end, ply) = (game.end(), format!("ply {}", game.steps().len() + 1));
    let (head, tail) = error.message().split_once(&ply)?;
    if !tail.starts_with([':', ' ']) {
        return None;
    }
    let number = end.fen().fullmove_number;
    let mut message = format!("{}move {number}", head.trim_end_matches("the move at "));
    for word in tail.replacen(": the move is", " is", 1).split_inclusive([' ', ',', ':']) {
        let name = word.trim_end_matches([' ', ',', ':']);
        let mut legal = end.position().legal_moves();
        match legal.find(|mv| error.kind() == ErrorKind::Ambiguous && mv.to_string() == name) {
            Some(mv) => message += &word.replace(name, &end.position().san(mv).ok()?.to_string()),
            None => message += word,
        }
    }
    Some(message)
}

/// The last game of a text that ends before a bad move.
fn game_in(text: &str) -> Option<Chess960Game> {
    let record = Reader::from_text(text.trim_end_matches('/'), None).last()?.ok()?;
    record.read(&Options::default()).ok()?.value().any_game()
}

impl Quote {
    fn new(text: &str, (line, column): (u64, u64), offset: usize) -> Self {
        let before = text[..offset].rsplit('\n').next().unwrap_or_default();
        let rest = text[offset..].lines().next().unwrap_or_default();
        let word_end = rest.char_indices().skip(1).find(|(_, it)| " \t/;()[]{}".contains(*it));
        let (fault, after) = rest.split_at(word_end.map_or(rest.len(), |(at, _)| at));
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((start, _)) => format!("…{}", &before[start..]),
            None => before.into(),
        };
        Self { line, column, before, fault: start_of(fault), after: start_of(after) }
    }
}

fn start_of(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
