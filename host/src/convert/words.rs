//! Small pieces of text that several front ends print.

use std::borrow::Cow;

use posname_core::burr::Outcome;

/// A number with its noun, which is regular: `1 group`, `2 groups`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// How far a burr comes apart, as JSON and Python say it.
pub fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Solution => "solution",
        Outcome::Partial => "partial",
        Outcome::Locked => "locked",
    }
}

/// Text with its tabs and line ends escaped, so that it stays in one cell of one line.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(char::is_control) {
        return text.into();
    }
    let mut escaped = String::new();
    for character in text.chars() {
        match character.is_control() {
            true => escaped.extend(character.escape_default()),
            false => escaped.push(character),
        }
    }
    escaped.into()
}
