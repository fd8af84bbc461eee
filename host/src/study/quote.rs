//! An error as a player would put it, with the place in their text.

use crate::write::shortened;
use crate::{BadMove, Error};

/// The characters that are quoted before a fault.
const CONTEXT: usize = 60;

/// An error in words for the person who typed the text.
///
/// ```
/// let text = "4k3/8/8/7/8/8/8/4K3 w - -";
/// let complaint = posname::study::Complaint::new(&posname::name(text).unwrap_err(), text);
/// assert_eq!(complaint.quote.unwrap().fault, "7");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Complaint {
    /// What is wrong. A chess move goes by its number, and not its ply.
    pub message: String,
    /// Where, if the error says.
    pub quote: Option<Quote>,
}

/// The line of a fault, in three parts. [`Complaint`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Quote {
    /// The line, from 1.
    pub line: u64,
    /// The column, in characters from 1.
    pub column: u64,
    /// The text that leads up to the fault.
    pub before: String,
    /// The word at fault.
    pub fault: String,
    /// The text that follows it.
    pub after: String,
}

impl Complaint {
    /// `text` is what the error's line and column are counted in.
    pub fn new(error: &Error, text: &str) -> Self {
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

fn in_players_words(BadMove { number, cause, candidates, .. }: &BadMove) -> String {
    match candidates.is_empty() {
        true => format!("move {number}: {cause}"),
        false => format!("move {number} is ambiguous: it could be {}", candidates.join(" or ")),
    }
}

impl Quote {
    fn new(text: &str, (line, column): (u64, u64), offset: usize) -> Self {
        let line_start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let text = text[line_start..].lines().next().unwrap_or_default();
        let (before, fault, after) = split_at_word(text, text.len().min(offset - line_start));
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((start, _)) => format!("…{}", &before[start..]),
            None => before.into(),
        };
        Self { line, column, before, fault: shortened(fault), after: shortened(after) }
    }
}

/// The word from `offset` on, and what is on either side. A part beside a slash, such as a FEN's
/// rank, is taken whole: that it is too short shows only after its end.
fn split_at_word(line: &str, offset: usize) -> (&str, &str, &str) {
    let is_gap = |it: char| " \t/;()[]{}".contains(it);
    let end_from = |start: usize| line[start..].find(is_gap).map_or(line.len(), |len| start + len);
    let (start, end) = (line[..offset].rfind(is_gap).map_or(0, |gap| gap + 1), end_from(offset));
    let is_part = start < end && (line[..start].ends_with('/') || line[end..].starts_with('/'));
    let after_first = line[offset..].chars().next().map_or(offset, |it| offset + it.len_utf8());
    let (start, end) = if is_part { (start, end) } else { (offset, end_from(after_first)) };
    (&line[..start], &line[start..end], &line[end..])
}
