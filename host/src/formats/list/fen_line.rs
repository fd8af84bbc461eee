//! Where a FEN ends, and whether moves follow it.

use std::ops::Range;

use super::shape::first_column;
use crate::PieceLetters;
use crate::formats::fen::DASHES;
use crate::formats::pgn::{begins_with_move, begins_with_move_in};

/// The span of the moves after a FEN, if there are any. The FEN ends at the first offset.
pub(super) fn moves_after(
    text: &[u8],
    letters: Option<PieceLetters>,
) -> Option<(usize, Range<usize>)> {
    let column = first_column(text);
    // Nearly every FEN ends with its two counters, which no move does.
    if matches!(
        column,
        [.., b'0'..=b'9', b' ', b'0'..=b'9'] | [.., b'0'..=b'9', b' ', b'0'..=b'9', b'0'..=b'9']
    ) {
        return None;
    }
    let end = fen_end(column);
    let rest = column[end..].trim_ascii_start();
    let (start, is_announced) = match rest.strip_prefix(b"moves") {
        Some(moves) if moves.first().is_none_or(|&byte| byte == b' ') => {
            (column.len() - moves.len(), true)
        }
        _ => (column.len() - rest.len(), false),
    };
    let are_moves =
        || is_like_moves(rest) || letters.is_some_and(|it| begins_with_move_in(it, rest));
    if !is_announced && (is_operation(&text[start..]) || !are_moves()) {
        return None;
    }
    // Commas may stand between the moves, or before other columns.
    let mut last = column.len();
    while let Some([b',' | b';', more @ ..]) = text.get(last..)
        && begins_with_move(first_column(more))
    {
        last += 1 + first_column(more).len();
    }
    Some((end, start..last))
}

pub(super) fn fen_end(text: &[u8]) -> usize {
    let mut end = 0;
    for field in 0..6 {
        let rest = text[end..].trim_ascii_start();
        let word = rest.split(u8::is_ascii_whitespace).next().unwrap_or(rest);
        if word.is_empty() || !may_be_field(field, word) {
            break;
        }
        end = text.len() - rest.len() + word.len();
    }
    end
}

fn may_be_field(field: usize, word: &[u8]) -> bool {
    let is_right =
        |byte: &u8| matches!(byte.to_ascii_lowercase(), b'-' | b'k' | b'q' | b'a'..=b'h');
    match field {
        0 => true,
        2 | 3 if DASHES.contains(&word) => true,
        1 => matches!(word, b"w" | b"b" | b"W" | b"B"),
        2 => word.iter().all(is_right),
        3 => matches!(word, b"-" | [b'a'..=b'h', b'3' | b'6']),
        _ => word.iter().all(u8::is_ascii_digit),
    }
}

/// Whether the text begins with an operation of EPD. Its comments `c0` to `c9` look like pawns' moves.
fn is_operation(text: &[u8]) -> bool {
    let word = text.split(|byte| matches!(byte, b' ' | b';')).next().unwrap_or(text);
    match word {
        [b'c', b'0' | b'9'] => true,
        [b'c', b'1'..=b'8'] => text.contains(&b'"') || text.trim_ascii_end().ends_with(b";"),
        _ => word.iter().all(u8::is_ascii_lowercase),
    }
}

/// A slip in the first move must give an error, and not leave the FEN to be named alone.
fn is_like_moves(text: &[u8]) -> bool {
    let mut words = text.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    let has_slip = words.next().is_some_and(|first| first.iter().any(u8::is_ascii_digit))
        && words.any(begins_with_move);
    begins_with_move(text) || has_slip
}
