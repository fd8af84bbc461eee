//! Burr pieces drawn in text, as we draw them ourselves.
//!
//! ```text
//! piece  top     bottom
//!  1024  #....#  ######
//!        #....#  ##..##
//! ```

mod line;
mod pieces;

use std::ops::Range;

use super::framing::{Claim, Frame, Framed, Outline, Signs, Syntax};
use crate::base::text::{lines, trim};
use crate::model::PieceBox;
use crate::{Error, Item, Options, Value, limits};
use line::Line;

pub(super) const SYNTAX: Syntax = Syntax {
    name: "drawing",
    extensions: &[],
    signs: Signs { rank: 0, opens, claims, proves },
    framer: |_, _| Ok(Box::new(frame)),
    limit: (limits::LINE_BYTES, "the size of this drawing"),
    landmark: None,
    gap: "\n\n",
};

fn opens(head: &[u8]) -> bool {
    let drawn = lines(head).map(|line| &head[line]).filter(|line| Line::of(line) != Line::Blank);
    drawn.take_while(|line| Line::of(line) == Line::Rows).any(shows_a_notch)
}

fn claims(head: &[u8], line: Range<usize>) -> Option<Claim> {
    let line = &head[line];
    (Line::of(line) == Line::Heading || shows_a_notch(line)).then_some(Claim::Whole)
}

fn proves(head: &[u8]) -> bool {
    lines(head).any(|line| claims(head, line).is_some())
}

/// A list may have a rule of `#`, so only a row with a notch is a sign of a drawing.
fn shows_a_notch(line: &[u8]) -> bool {
    line.contains(&b'#') && Line::of(line) == Line::Rows && line.iter().copied().any(line::is_cut)
}

/// An item runs from one heading to the next. A title before the first is left out.
fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    let (mut start, mut next_heading) = (None, None);
    for line in lines(bytes) {
        match (Line::of(&bytes[line.clone()]), start) {
            (Line::Heading, Some(_)) => {
                next_heading = Some(line.start);
                break;
            }
            (Line::Heading | Line::Rows | Line::BadRows, None) => start = Some(line.start),
            _ => {}
        }
    }
    if next_heading.is_none() && !is_end {
        return Frame::Unfinished;
    }
    let end = next_heading.unwrap_or(bytes.len());
    let span = trim(bytes, start.unwrap_or(0)..end);
    if !span.is_empty() {
        found.push(Framed::new(span, Drawing));
    }
    Frame::Done(end)
}

#[derive(Debug)]
struct Drawing;

impl Outline for Drawing {
    fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
        let pieces = pieces::read(bytes)?;
        let Some(set) = pieces.only_set().filter(|_| pieces.size() == 6) else {
            let message = format!("a burr has six pieces, and this drawing has {}", pieces.size());
            return Err(Error::malformed(message, 0));
        };
        Ok(Item::new(Value::Pieces(set), options).warned(pieces.warnings))
    }

    fn piece_box(&self, bytes: &[u8]) -> Option<Result<PieceBox, Error>> {
        Some(pieces::read(bytes))
    }
}
