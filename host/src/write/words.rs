//! Small pieces of text that several front ends print.

use std::borrow::Cow;

use crate::formats::table::write::as_text;

/// A number with its noun, which is regular: `1 group`, `2 groups`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Text with its tabs and line ends escaped, so that it stays in one cell of one line.
pub fn printable(text: &str) -> Cow<'_, str> {
    escaping(text, char::is_control)
}

/// Text that cannot command a terminal: all control characters but tabs and line ends are escaped.
///
/// ```
/// assert_eq!(posname::write::harmless("a\u{1b}[2J\r\n"), "a\\u{1b}[2J\n");
/// ```
pub fn harmless(text: &str) -> String {
    // A lone return would let a line hide its own start.
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    escaping(&text, |it| it.is_control() && !matches!(it, '\n' | '\t')).into()
}

fn escaping(text: &str, is_escaped: fn(char) -> bool) -> Cow<'_, str> {
    if !text.contains(is_escaped) {
        return text.into();
    }
    let mut escaped = String::new();
    for character in text.chars() {
        match is_escaped(character) {
            true => escaped.extend(character.escape_default()),
            false => escaped.push(character),
        }
    }
    escaped.into()
}

/// A user's text as one cell of a line with tabs, where a spreadsheet cannot take it for a formula.
///
/// ```
/// assert_eq!(posname::write::cell("=2+2\t"), "'=2+2\\t");
/// ```
pub fn cell(text: &str) -> String {
    String::from_utf8_lossy(&as_text(printable(text).as_bytes())).into_owned()
}

/// The first 60 characters of a text, with `…` if there are more.
///
/// ```
/// assert_eq!(posname::write::shortened(&"e4 ".repeat(30)), "e4 ".repeat(20) + "…");
/// ```
pub fn shortened(text: &str) -> String {
    const SHOWN: usize = 60;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}
