//! Lists whose lines are sources, such as those that `find` prints.

use std::io::Read;

use super::codec::Stream;
use super::decode::Unpacked;
use super::input::{Input, has_known_ending, without_numbers};
use crate::base::text::{as_text, lines, trim};
use crate::formats::Format;
use crate::formats::table::holds_item;

/// How much of a list is looked at to tell whether it has sources.
pub(super) const HEAD_BYTES: usize = 16 << 10;

/// Whether a stream begins with a source, or is a list of items with a source among its first lines.
pub(super) fn is_in(stream: Stream) -> bool {
    let mut head = Vec::new();
    let Ok(unpacked) = Unpacked::new(stream) else { return false };
    // The start of a pipe ends anywhere. If a file is damaged, reading it will say so.
    let _ = unpacked.into_text(None).take(HEAD_BYTES as u64).read_to_end(&mut head);
    let lines = lines(&head).map(|line| &head[trim(&head, line)]);
    let mut lines = lines.filter(|line| !matches!(line, [] | [b'#' | b'%' | b'`', ..]));
    lines.next().is_some_and(|first| source_in(first).is_some())
        || (lines.any(|line| source_in(line).is_some())
            && Format::detect(&head) == Some(Format::List))
}

/// The source that begins a line, unless the item itself stands beside it. One whose file is missing
/// counts too, so that its error says so.
pub(super) fn source_in(line: &[u8]) -> Option<Input> {
    memchr::memchr(b':', line)?;
    let line = as_text(line);
    let object = serde_json::from_str::<serde_json::Value>(&line).unwrap_or_default();
    if object.get("address").is_some() {
        return None;
    }
    let mut cells = line.split('\t');
    let text = object["source"].as_str().or_else(|| cells.next())?;
    let text = text.trim_end_matches([',', ';']).trim_matches(['"', ' ']);
    if without_numbers(text) == text || cells.next().is_some_and(holds_item) {
        return None;
    }
    match Input::path(text) {
        input @ Input::Part(_) => Some(input),
        missing => (has_known_ending(text) && !text.contains(' ')).then_some(missing),
    }
}
