//! The name and value of a tag.

use std::ops::Range;

use super::bracket::is_in_name;
use super::span::Span;
use crate::base::text::{as_text, skip_space, trim};

/// A tag's name and value as text.
pub(super) fn read(tag: &[u8]) -> (String, String) {
    let value = as_text(&tag[tag_value(tag)]);
    let name = as_text(tag_name(tag)).into_owned();
    if !value.contains('\\') {
        return (name, value.into_owned());
    }
    let unescaped: Vec<_> = value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
    (name, unescaped.join("\\"))
}

/// A tag's value with its offset in the game, unless it is empty.
pub(super) fn filled_value(tag: Option<Span>, game: &[u8]) -> Option<(&[u8], usize)> {
    let tag = tag?.range();
    let value = tag_value(&game[tag.clone()]);
    let value = trim(game, tag.start + value.start..tag.start + value.end);
    (!value.is_empty()).then(|| (&game[value.clone()], value.start))
}

#[inline]
fn name_span(tag: &[u8]) -> Range<usize> {
    let start = skip_space(tag, 1);
    let end = start + tag[start..].iter().take_while(|&&byte| is_in_name(byte)).count();
    if tag[end..].starts_with(b" \"") { start..end } else { start..odd_name_end(tag, end) }
}

/// A name such as `White Team` runs on to the quote, and is not the tag that it begins with.
#[cold]
fn odd_name_end(tag: &[u8], end: usize) -> usize {
    let more =
        tag[end..].iter().take_while(|&&byte| is_in_name(byte) || b" .".contains(&byte)).count();
    let is_quoted =
        tag.get(end + more) == Some(&b'"') && tag.ends_with(b"\"]") && tag[end + more..].len() > 2;
    if is_quoted { end + tag[end..end + more].trim_ascii_end().len() } else { end }
}

#[inline]
pub(super) fn tag_name(tag: &[u8]) -> &[u8] {
    &tag[name_span(tag)]
}

/// Where a tag's value lies, inside its quotes, which a word processor may have curled.
pub(super) fn tag_value(tag: &[u8]) -> Range<usize> {
    let mut value = trim(tag, name_span(tag).end..tag.len());
    if tag[value.clone()].ends_with(b"]") {
        value = trim(tag, value.start..value.end - 1);
    }
    let quotes = ["\"", "“", "”"].map(str::as_bytes);
    value.start += quotes
        .iter()
        .find(|quote| tag[value.clone()].starts_with(quote))
        .map_or(0, |quote| quote.len());
    value.end -= quotes
        .iter()
        .find(|quote| tag[value.clone()].ends_with(quote))
        .map_or(0, |quote| quote.len());
    value
}
