//! The tokens of PGN.

use std::ops::Range;

use memchr::memchr3;

use super::bracket::{bracket, is_tag_line};
use crate::base::text::{BYTE_ORDER_MARK, leading_space, line_end, skip_space, starts_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// `[Name "value"]`, with its brackets.
    Tag,
    /// A move, part of a move, or a mark such as `!?`.
    Word,
    /// A move number with its dots.
    Number,
    /// `1.`, with no ellipsis after it.
    FirstNumber,
    Result,
    Open,
    Close,
    /// A comment or a `$` mark.
    Remark,
    /// A comment that runs into the next game, or to the end.
    UnclosedComment,
}

const SCORES: [&[u8]; 5] = [b"1/2", b"0.5", "½".as_bytes(), b"1", b"0"];
const SCORE_SEPARATORS: [&[u8]; 4] = [b"-", b" - ", b":", "–".as_bytes()];
const RESULT_WORDS: [&str; 5] = ["resigns", "resigned", "drawn", "draw", "stalemate"];
const ELLIPSIS: &[u8] = "…".as_bytes();

/// The bytes that may end a word. 0xC2 begins a no-break space, 0xE2 a thin one, and 0xEF a
/// byte-order mark.
const ENDS_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < 256 {
        table[byte] =
            matches!(byte as u8, 0..=b' ' | b'{' | b'(' | b')' | b'[' | b';' | b'$' | b',' | b'*')
                || matches!(byte, 0xC2 | 0xE2 | 0xEF);
        byte += 1;
    }
    table
};

/// Gives each token with its span.
pub(super) struct Scanner<'a> {
    bytes: &'a [u8],
    pub(super) at: usize,
    /// Text with no tags may be from a book, whose punctuation is not PGN's.
    pub(super) has_tags: bool,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0, has_tags: false }
    }
}

impl Iterator for Scanner<'_> {
    type Item = (Token, Range<usize>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let (bytes, mut start) = (self.bytes, self.at);
        let (token, end) = loop {
            break match *bytes.get(start)? {
                0..=b' ' | b',' | b'.' => {
                    start += 1;
                    continue;
                }
                b'A'..=b'Z' | b'a'..=b'z' => word(bytes, start),
                b'0'..=b'9' => number(bytes, start),
                b'[' => {
                    let (is_tag, end) = bracket(bytes, start);
                    let token = if is_tag { Token::Tag } else { Token::Remark };
                    self.has_tags = self.has_tags || is_tag_line(&bytes[start..end]);
                    (token, end)
                }
                b'{' => comment(bytes, start),
                b'(' => note_end(bytes, start)
                    .map_or((Token::Open, start + 1), |end| (Token::Word, end)),
                b')' => (Token::Close, start + 1),
                b'*' => (Token::Result, start + 1),
                b'$' => (Token::Remark, mark_end(bytes, start)),
                b';' if !self.has_tags && separates_moves(bytes, start) => {
                    start += 1;
                    continue;
                }
                b';' => (Token::Remark, line_end(bytes, start)),
                b'%' | b'#' if starts_line(bytes, start) => (Token::Remark, line_end(bytes, start)),
                _ => {
                    let rest = &bytes[start..];
                    if let Some(len) =
                        leading_space(rest).or(rest.starts_with(ELLIPSIS).then_some(ELLIPSIS.len()))
                    {
                        start += len;
                        continue;
                    }
                    result(bytes, start).unwrap_or_else(|| word(bytes, start))
                }
            };
        };
        self.at = end;
        Some((token, start..end))
    }
}

#[inline]
fn word_end(bytes: &[u8], start: usize) -> usize {
    let end = run_end(bytes, start + 1);
    if bytes.get(end).is_some_and(|byte| !byte.is_ascii()) {
        wide_word_end(bytes, end)
    } else {
        end
    }
}

#[inline]
fn run_end(bytes: &[u8], mut end: usize) -> usize {
    while bytes.get(end).is_some_and(|&byte| !ENDS_WORD[usize::from(byte)]) {
        end += 1;
    }
    end
}

/// Goes on past signs that share a byte with a space, such as the `†` of a check.
#[cold]
fn wide_word_end(bytes: &[u8], mut end: usize) -> usize {
    loop {
        match bytes.get(end) {
            Some(0xE2) if leading_space(&bytes[end..]).is_none() => {}
            _ => return end,
        }
        end = run_end(bytes, end + 1);
    }
}

#[inline(always)]
fn word(bytes: &[u8], start: usize) -> (Token, usize) {
    let end = word_end(bytes, start);
    let word = &bytes[start..end];
    if word.len() < 4 {
        return (Token::Word, end);
    }
    if may_be_english(word) && is_result_word(word) {
        return (Token::Result, end);
    }
    // Every score ends in a dash or a slash and one digit, which hardly any move does.
    let may_have_score = matches!(word, [.., b'-' | b'/', b'0'..=b'2']);
    (Token::Word, if may_have_score { end - joined_score_len(word) } else { end })
}

/// The length of a result that is joined to the end of a move, as in `e60-1`, or 0.
#[cold]
fn joined_score_len(word: &[u8]) -> usize {
    let mut scores = [&b"1-0"[..], b"0-1", b"1/2-1/2"].into_iter();
    scores
        .find(|score| word.ends_with(score) && word.len() >= score.len() + 2)
        .map_or(0, <[u8]>::len)
}

/// The end of `$1`, which a move may follow at once.
fn mark_end(bytes: &[u8], start: usize) -> usize {
    match bytes[start + 1..].iter().take_while(|byte| byte.is_ascii_digit()).count() {
        0 => word_end(bytes, start),
        // The last digits may be the next move's number, which is no loss.
        digits => start + 1 + digits,
    }
}

/// A quick test that nearly every move fails, so that few are compared with [`RESULT_WORDS`].
///
/// The fourth letter of each of those is past `h`, the last file. A move has a letter there only
/// after the `x` of a capture, or as that `x` itself, which is rare.
#[inline(always)]
pub(super) fn may_be_english(word: &[u8]) -> bool {
    word[3] > b'h' && word[2] != b'x'
}

#[cold]
fn is_result_word(word: &[u8]) -> bool {
    let word = word.strip_suffix(b".").unwrap_or(word);
    RESULT_WORDS.iter().any(|result| word.eq_ignore_ascii_case(result.as_bytes()))
}

fn result(bytes: &[u8], start: usize) -> Option<(Token, usize)> {
    let one_of = |choices: &[&'static [u8]], at: usize| {
        choices.iter().copied().find(|choice| bytes[at..].starts_with(choice))
    };
    let white = one_of(&SCORES, start)?;
    let after_white = start + white.len();
    let Some(separator) = one_of(&SCORE_SEPARATORS, after_white) else {
        return (white == b"1/2").then_some((Token::Result, after_white));
    };
    let black = one_of(&SCORES, after_white + separator.len())?;
    // `0-0` is castling.
    let is_result = white != black || !matches!(white, b"0" | b"1");
    is_result.then_some((Token::Result, after_white + separator.len() + black.len()))
}

#[inline]
fn number(bytes: &[u8], start: usize) -> (Token, usize) {
    let end = start + bytes[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
    match (&bytes[start..end], &bytes[end..]) {
        (b"1", [b'.', ..]) => {
            let after = &bytes[skip_space(bytes, end + 1)..];
            let is_blacks = after.starts_with(b".") || after.starts_with(ELLIPSIS);
            (if is_blacks { Token::Number } else { Token::FirstNumber }, end + 1)
        }
        ([b'1'..=b'9', ..], [b'.', ..]) => (Token::Number, end + 1),
        (b"0", [b'.', after @ ..]) if !after.starts_with(b"5") => (Token::Number, end + 1),
        (_, rest) if rest.starts_with(ELLIPSIS) => (Token::Number, end),
        _ => result(bytes, start).unwrap_or_else(|| word(bytes, start)),
    }
}

/// Whether a `;` is a book's, as in `1. P-K4, P-K4; 2. Kt-KB3`, and begins no comment.
fn separates_moves(bytes: &[u8], at: usize) -> bool {
    let follows_word = at > 0 && bytes[at - 1] > b' ';
    let mut after = bytes[at + 1..].iter().skip_while(|&&byte| byte == b' ').peekable();
    follows_word
        && after.next_if(|byte| byte.is_ascii_digit()).is_some()
        && after.find(|byte| !byte.is_ascii_digit()) == Some(&b'.')
}

#[inline]
pub(super) fn comment(bytes: &[u8], start: usize) -> (Token, usize) {
    let mut at = start;
    while let Some(found) = memchr3(b'}', b'\n', b'\r', &bytes[at..]).map(|len| at + len) {
        at = found + 1;
        if bytes[found] == b'}' {
            return (Token::Remark, at);
        }
        // Files that were joined together have byte-order marks in the middle.
        let is_indent = |byte: &&u8| matches!(byte, b' ' | b'\t') || BYTE_ORDER_MARK.contains(byte);
        at += bytes[at..].iter().take_while(is_indent).count();
        if bytes[at..].starts_with(b"[Event \"") {
            return (Token::UnclosedComment, at);
        }
    }
    (Token::UnclosedComment, bytes.len())
}

/// The end of a bracket that belongs to a move and is no variation: `(Q)`, `(B 3)`, `(ch.)`.
fn note_end(bytes: &[u8], start: usize) -> Option<usize> {
    const LONGEST: usize = "(discovered ch.)".len();
    // A variation begins with a move's number, which spares it the search.
    if let [b'0'..=b'9', b'.', ..] | [b'0'..=b'9', b'0'..=b'9', b'.', ..] =
        bytes[start + 1..].trim_ascii_start()
    {
        return None;
    }
    let len = bytes[start..].iter().take(LONGEST).position(|&byte| byte == b')')?;
    let note = bytes[start + 1..start + len].trim_ascii();
    let is_note = note.iter().all(|byte| b"KQRBNtT12345678 !?sq.".contains(byte))
        || ["ch", "dis", "dbl", "mate", "e.p", "e. p", "ep"]
            .iter()
            .any(|word| note.starts_with(word.as_bytes()));
    let is_move_number = matches!(note, [b'1'..=b'8', ..]) && note.contains(&b'.');
    (is_note && !is_move_number && !note.is_empty()).then_some(start + len + 1)
}

/// Whether the line begins as movetext does: with a move number, perhaps after a comment.
pub(super) fn begins_with_number(line: &[u8]) -> bool {
    let first = Scanner::new(line).find(|(token, _)| *token != Token::Remark);
    first.is_some_and(|(token, span)| {
        matches!(token, Token::Number | Token::FirstNumber) || line[span] == *b"1"
    })
}
