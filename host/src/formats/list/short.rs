//! Short cuts for text that is plainly one line of a list, and so needs no file reader.

use super::line;
use crate::chess::{Fen, Position};
use crate::{Item, Options, limits};

/// The item that a reader would give, if the text is simple and there is nothing to say of it.
/// Errors and warnings are left to the reader, which knows how to place them.
#[inline]
pub(crate) fn read_short(text: &[u8], options: &Options) -> Option<Item> {
    if text.len() > limits::LINE_BYTES {
        return None;
    }
    if let Some(fen) = chess_position(text) {
        return Some(Item::new(fen.into(), options));
    }
    if !is_bare_line(text) {
        return None;
    }
    line::read(text, options).ok().filter(|item| item.warnings().is_empty())
}

/// A position's address, or a FEN as programs write it. The core's strict parsers take nothing that
/// could have another shape, so the shape need not be judged first.
#[inline]
fn chess_position(text: &[u8]) -> Option<Fen> {
    match text.strip_prefix(b"chess/") {
        Some(name) => Position::parse(name).ok().map(Fen::from),
        None if has_only_fen_fields(text) => Fen::parse(text).ok(),
        None => None,
    }
}

/// Whether there are four words, and perhaps two numbers. The core would pass over EPD or moves.
#[inline]
fn has_only_fen_fields(text: &[u8]) -> bool {
    let fields = without_number(text).and_then(without_number).unwrap_or(text);
    // With a fixed length and no early exit, the compiler looks at sixteen bytes at once.
    let mut padded = [b'x'; 96];
    let Some(room) = padded.get_mut(..fields.len()) else { return false };
    room.copy_from_slice(fields);
    let spaces: u8 = padded.iter().map(|&byte| u8::from(byte == b' ')).sum();
    let odd: u8 = padded.iter().map(|&byte| u8::from((byte < b' ') | (byte == b';'))).sum();
    (spaces, odd) == (3, 0)
}

fn without_number(text: &[u8]) -> Option<&[u8]> {
    let end = text.iter().rposition(|byte| !byte.is_ascii_digit())?;
    (text[end] == b' ' && end + 1 < text.len()).then(|| &text[..end])
}

/// Whether the text has only the characters of names, and nothing around it to trim. PGN, which
/// begins with `1.`, is framed by its own rules.
fn is_bare_line(text: &[u8]) -> bool {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'-'..=b'/' | b' ');
    !matches!(text, [] | [b' ', ..] | [.., b' '] | [b'1', b'.', ..]) && text.iter().all(is_in_name)
}
