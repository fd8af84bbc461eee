//! An error as a player would put it, with the place in their text.

use posname::write::shortened;
use posname::{BadMove, Error};

/// The characters that are quoted before a fault.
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
        let message = error.bad_move().map_or_else(|| error.message().into(), in_players_words);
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

/// A move goes by its number, and not its ply.
fn in_players_words(BadMove { number, cause, candidates, .. }: &BadMove) -> String {
    match candidates.is_empty() {
        true => format!("move {number}: {cause}"),
        false => format!("move {number} is ambiguous: it could be {}", candidates.join(" or ")),
    }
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
        Self { line, column, before, fault: shortened(fault), after: shortened(after) }
    }
}
