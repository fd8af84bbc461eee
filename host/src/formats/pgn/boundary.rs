//! The doubtful places at which a game may end. All are rare, so none of this need be quick.

use std::ops::Range;

use super::moves;
use super::outline::GameOutline;
use super::scan::{Scanner, Token};
use super::tag::{tag_name, tag_value};
use super::words::{begins_with_move, names};
use crate::Options;
use crate::base::text::line_end;
use crate::chess::Game;

/// Whether a `1.` after White's first move numbers Black's reply, and does not begin another game.
#[cold]
pub(super) fn numbers_blacks_move(
    outline: &GameOutline,
    bytes: &[u8],
    number: &Range<usize>,
) -> bool {
    const MOST_WORDS: usize = 16;
    let (Some(last), true) = (outline.words.last(), outline.words.len() <= MOST_WORDS) else {
        return false;
    };
    let Ok((start, _)) = outline.start(bytes, &Options::default()) else { return false };
    let so_far = moves::read(Game::new(start), bytes, &outline.words, None, None, None);
    let Some(so_far) = so_far.ok().filter(|game| game.steps().len() == 1) else { return false };

    let rest = &bytes[number.end..];
    let tokens = Scanner::new(rest).filter(|(token, _)| *token != Token::Remark).take(MOST_WORDS);
    let tokens: Vec<_> = tokens.collect();
    let words = tokens.iter().take_while(|(token, _)| *token == Token::Word);
    names(words.map(|(_, span)| &rest[span.clone()])).any(|(count, _, name)| {
        let fits = |game: &Game| game.candidates(&name).next().is_some();
        // `P-K4` fits either side, so the layout has to tell.
        let goes_on = !outline.tags.is_empty()
            || line_end(bytes, last.range().end) > number.start
            || tokens.get(count).is_some_and(|(token, _)| *token == Token::Number);
        fits(so_far.end()) && (goes_on || !fits(&Game::new(start)))
    })
}

/// Whether a tag that a game can have only once is written twice by mistake, and begins no game.
#[cold]
pub(super) fn is_doubled(outline: &GameOutline, bytes: &[u8], span: &Range<usize>) -> bool {
    let Some(previous) = outline.tags.last().map(|tag| tag.range()) else { return false };
    let gap = &bytes[previous.end..span.start];
    let line_ends = |byte| memchr::memchr_iter(byte, gap).count();
    if line_ends(b'\n').max(line_ends(b'\r')) > 1 || gap.contains(&b'{') {
        return false;
    }
    let tag = &bytes[span.clone()];
    let is_named = |other: &[u8], name: &[u8]| tag_name(other).eq_ignore_ascii_case(name);
    if is_named(&bytes[previous.clone()], tag_name(tag)) {
        // Two positions, or two players, that differ are two games.
        return is_named(tag, b"Event") || bytes[previous] == *tag;
    }
    let mut earlier = outline.tags.iter().map(|other| &bytes[other.range()]);
    is_named(tag, b"Event")
        && outline.tags.len() < 64
        && earlier.clone().any(|other| other == tag)
        && !earlier.any(|other| is_named(other, b"White") || is_named(other, b"FEN"))
}

/// Whether a tag that follows a comment belongs to the next game, whose own has then only that comment.
#[cold]
pub(super) fn is_after_commented_game(
    outline: &GameOutline,
    bytes: &[u8],
    span: &Range<usize>,
) -> bool {
    let name = tag_name(&bytes[span.clone()]);
    let latest = outline.tags.iter().rev().take(64);
    latest
        .map(|other| tag_name(&bytes[other.range()]))
        .any(|other| other.eq_ignore_ascii_case(name) || (name == b"Event" && other == b"Result"))
}

/// Whether a game's last word is the `0-0` of a double forfeit, and not castling.
pub(super) fn ends_in_forfeit(outline: &GameOutline, bytes: &[u8]) -> bool {
    let is_nought_all =
        |text: &[u8]| [&b"0-0"[..], "0–0".as_bytes(), b"0:0"].contains(&text.trim_ascii());
    let says_so = |tag: &[u8]| {
        tag_name(tag).eq_ignore_ascii_case(b"Result") && is_nought_all(&tag[tag_value(tag)])
    };
    !outline.has_result
        && outline.words.last().is_some_and(|word| is_nought_all(&bytes[word.range()]))
        && outline.tags.iter().any(|tag| says_so(&bytes[tag.range()]))
}

/// The end of a variation that begins at `open`, after its game's result.
#[cold]
pub(super) fn trailing_variation_end(bytes: &[u8], open: usize) -> Option<usize> {
    if !begins_with_move(&bytes[open + 1..]) {
        return None;
    }
    let mut depth = 0_usize;
    for (token, span) in Scanner::new(&bytes[open..]) {
        match token {
            Token::Open => depth += 1,
            Token::Close if depth <= 1 => return Some(open + span.end),
            Token::Close => depth -= 1,
            Token::Tag | Token::UnclosedComment => return None,
            // With no tags between games, the search would otherwise run through the whole file.
            _ if span.end > crate::limits::LINE_BYTES / 16 => return None,
            _ => {}
        }
    }
    None
}
