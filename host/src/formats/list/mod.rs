//! Lists: one item a line.

mod epd;
mod fen_line;
mod json;
mod line;
mod shape;
mod short;

use std::ops::Range;

pub(super) use line::read;
pub(crate) use line::rewritten;
pub(crate) use short::read_short;

use super::framing::{Claim, Frame, Framed, Outline, Signs, Syntax};
use super::pgn;
use crate::base::text::{line_end, lines, skip_space, trim};
use crate::{Error, Item, Options, Tree, limits};
use shape::Shape;

pub(super) const SYNTAX: Syntax = Syntax {
    name: "list",
    extensions: &["fen", "epd", "fns", "ll", "af", "txt"],
    signs: Signs { rank: 4, opens: |_| false, claims, proves },
    framer: |_, _| Ok(Box::new(frame)),
    limit: (limits::LINE_BYTES, "the length of this line"),
    landmark: Some(b""),
    gap: "\n",
};

fn claims(head: &[u8], line: Range<usize>) -> Option<Claim> {
    let line = &head[line];
    (is_item(line) && !is_prose(line)).then_some(Claim::Whole)
}

/// Whether the line looks like an item, good or bad.
pub(super) fn is_item(line: &[u8]) -> bool {
    Shape::of_line(line).is_some()
}

/// Whether there are items that could not be part of a game's moves or comments. Prose above a PGN
/// file may look like one or two, so they have to outnumber any tags.
fn proves(head: &[u8]) -> bool {
    let leaves_comment_open =
        |line: &[u8]| line.iter().rfind(|byte| b"{}".contains(byte)) == Some(&b'{');
    let tags = lines(head).filter(|line| pgn::is_tag_line(&head[line.clone()])).count();
    let before_comments = lines(head)
        .map(|line| &head[line])
        .take_while(|line| is_name(line) || !leaves_comment_open(line));
    before_comments.filter(|line| is_name(line)).nth(tags).is_some()
}

fn is_name(line: &[u8]) -> bool {
    !is_prose(line) && Shape::of_line(line).is_some_and(|shape| shape != Shape::Moves)
}

/// The address of the usual start is also a word, with which a line of prose may begin.
fn is_prose(line: &[u8]) -> bool {
    matches!(
        line.strip_prefix(b"chess"),
        Some([b',' | b';'] | [b',' | b';', b' ', b'A'..=b'z', ..])
    )
}

/// The first line after `from` that is sure to be an item, good or bad.
pub(super) fn next_item(bytes: &[u8], from: usize) -> Option<usize> {
    let mut starts = memchr::memchr_iter(b'\n', bytes.get(from..)?).map(|end| from + end + 1);
    starts.find(|&start| bytes.get(start).is_some_and(u8::is_ascii_alphanumeric))
}

fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    let start = skip_space(bytes, 0);
    let end = line_end(bytes, start);
    if end == bytes.len() && !is_end {
        return Frame::skip_to(start.saturating_sub(1));
    }
    let span = trim(bytes, start..end);
    let line = &bytes[span.clone()];
    let is_empty_row = line.iter().all(|byte| matches!(byte, b',' | b';' | b'"' | 0..=b' '));
    let is_remark = ["#", "%", "\"#", "```"].iter().any(|start| line.starts_with(start.as_bytes()));
    if !is_empty_row && !is_remark {
        found.push(Framed::new(span, Line));
    }
    Frame::Done(end)
}

#[derive(Debug)]
struct Line;

impl Outline for Line {
    fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
        line::read(bytes, options)
    }

    fn tree(&self, bytes: &[u8], options: &Options) -> Result<Tree, Error> {
        line::tree(bytes, options)
    }

    fn tags(&self, bytes: &[u8]) -> Vec<(String, String)> {
        line::tags(bytes)
    }
}

/// The text of a line, less what a spreadsheet puts around it.
#[cfg(feature = "catalog")]
pub(crate) fn unquoted(line: &[u8]) -> Vec<u8> {
    let line = &*shape::cleaned(line);
    line[shape::cell(line)].to_vec()
}
