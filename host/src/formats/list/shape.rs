//! What a line of a list looks like.

use std::borrow::Cow;
use std::ops::Range;

use crate::base::text::with_plain_spaces;
use crate::formats::pgn;
use crate::{chess, go};

const LL_DIGITS: usize = 32;

/// What a line looks like, judged before it is read so that a bad one gets the right error.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Json,
    Address,
    Assembly,
    Pieces,
    Fen,
    PositionName,
    Moves,
    /// `position startpos`, perhaps with moves.
    UciStart,
    GoCode,
}

impl Shape {
    pub(super) fn of_line(line: &[u8]) -> Option<Self> {
        let line = &*cleaned(line);
        Self::of(&line[cell(line)])
    }

    pub(super) fn of(text: &[u8]) -> Option<Self> {
        let word = first_word(text);
        let digits = word.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let is_whole = word == first_column(text);
        let has_prefix = [&b"go/"[..], b"chess/", b"chess960/", b"burr/"]
            .iter()
            .any(|game| word.starts_with(game));

        Some(if has_prefix || (word == b"chess" && is_whole) {
            Self::Address
        } else if uci_start_len(text).is_some() {
            Self::UciStart
        } else if text.starts_with(b"{\"") {
            Self::Json
        } else if digits.abs_diff(LL_DIGITS) <= 8 {
            Self::Assembly
        } else if is_like_fen(word) {
            Self::Fen
        } else if digits > 0 && are_piece_numbers(text) {
            Self::Pieces
        } else if is_whole && go::Position::parse(word).is_ok() {
            Self::GoCode
        } else if is_whole && is_like_position_name(word) {
            Self::PositionName
        } else if pgn::begins_with_move(text) {
            Self::Moves
        } else if is_whole && is_like_go_code(word) {
            Self::GoCode
        } else {
            return None;
        })
    }
}

/// The line with plain spaces, and without the quotes that a spreadsheet puts around its cells.
pub(super) fn cleaned(line: &[u8]) -> Cow<'_, [u8]> {
    let mut line = with_plain_spaces(line);
    if line[cell(&line)].starts_with(b"\"") {
        line.to_mut().iter_mut().filter(|byte| **byte == b'"').for_each(|quote| *quote = b' ');
    }
    line
}

/// The text without the empty cells around it, or the label of a FEN.
pub(super) fn cell(line: &[u8]) -> Range<usize> {
    let start = line.iter().position(|byte| !separates(byte)).unwrap_or(0);
    let end = line.iter().rposition(|byte| !separates(byte)).map_or(0, |last| last + 1);
    start + fen_label_len(&line[start..end]).unwrap_or(0)..end
}

fn fen_label_len(text: &[u8]) -> Option<usize> {
    let after = |label: &[u8]| {
        let (head, rest) = text.split_at_checked(label.len())?;
        head.eq_ignore_ascii_case(label).then(|| rest.trim_ascii_start())
    };
    let uci = || after(b"position ")?.strip_prefix(b"fen ").map(<[u8]>::trim_ascii_start);
    let rest = after(b"FEN:").or_else(|| after(b"FEN ")).or_else(uci)?;
    is_like_fen(first_word(rest)).then_some(text.len() - rest.len())
}

/// The length of `position startpos moves`, or of as much of that as the text begins with.
pub(super) fn uci_start_len(text: &[u8]) -> Option<usize> {
    let start = text.strip_prefix(b"position ").unwrap_or(text).trim_ascii_start();
    let rest = start
        .strip_prefix(b"startpos")
        .filter(|rest| rest.first().is_none_or(separates))?
        .trim_ascii_start();
    Some(text.len() - rest.strip_prefix(b"moves").unwrap_or(rest).len())
}

fn separates(byte: &u8) -> bool {
    matches!(byte, b',' | b';' | 0..=b' ')
}

/// The first column of a row. Further ones, such as our own SOURCE, are no part of an item.
pub(super) fn first_column(text: &[u8]) -> &[u8] {
    text.split(|byte| matches!(byte, b',' | b';' | b'\t' | b'|'))
        .next()
        .unwrap_or(text)
        .trim_ascii_end()
}

pub(super) fn first_word(text: &[u8]) -> &[u8] {
    text.split(separates).next().unwrap_or(text)
}

pub(super) fn piece_fields(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| *byte == b'-' || separates(byte)).filter(|field| !field.is_empty())
}

fn are_piece_numbers(text: &[u8]) -> bool {
    let numbers = without_length(text);
    piece_fields(numbers).all(|field| field.iter().all(u8::is_ascii_digit))
        && piece_fields(numbers).count() >= 4
}

pub(super) fn without_length(text: &[u8]) -> &[u8] {
    text.split(|&byte| byte == b'.').next().unwrap_or(text)
}

fn is_man(byte: u8) -> bool {
    chess::Piece::from_letter(byte.into()).is_some()
}

/// Whether a word has most of a FEN's ranks, and at most two stray characters.
fn is_like_fen(word: &[u8]) -> bool {
    let is_stray = |byte: &&u8| !matches!(byte, b'/' | b'1'..=b'8') && !is_man(**byte);
    memchr::memchr_iter(b'/', word).count() >= 5 && word.iter().filter(is_stray).count() <= 2
}

fn is_like_position_name(word: &[u8]) -> bool {
    let in_placement = |byte: &&u8| byte.is_ascii_digit() || is_man(**byte);
    let (placement, rest) = word.split_at(word.iter().take_while(in_placement).count());
    let has_king = placement.iter().any(|byte| byte.eq_ignore_ascii_case(&b'k'));
    let is_long =
        placement.len() >= 16 || placement.windows(2).any(|run| run.iter().all(u8::is_ascii_digit));
    has_king && is_long && rest.iter().all(|byte| b"cdCD12345678stuvwxyz-b".contains(byte))
}

/// Whether a word that is no Go code was probably meant as one.
fn is_like_go_code(word: &[u8]) -> bool {
    let [rows, _, b'0'..=b'9', points @ ..] = without_length(word) else { return false };
    let in_code = |byte: &&u8| matches!(byte, b'-' | b'A'..=b'Z' | 0x80..);
    matches!(rows, b'0'..=b'9' | b'A'..=b'Z')
        && points.iter().filter(in_code).count() * 4 > points.len() * 3
}
