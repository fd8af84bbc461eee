//! Finding the diagrams in a text. Whatever stands between them is prose.

use std::ops::Range;

use super::{bare, gtp, sensei};
use crate::base::text::{lines, with_plain_spaces};
use crate::formats::framing::{Frame, Framed, Outline};
use crate::go::Grid;
use crate::model::GoDraft;
use crate::{Error, Item, Options};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Style {
    Sensei,
    Gtp,
    Bare,
}

impl Style {
    fn begun_by(line: &[u8]) -> Option<Self> {
        let line = &*with_plain_spaces(line);
        if sensei::after_marker(line).is_some() {
            Some(Self::Sensei)
        } else if gtp::columns(line).is_some() {
            Some(Self::Gtp)
        } else {
            bare::looks_like_row(line).then_some(Self::Bare)
        }
    }

    fn draft(self, bytes: &[u8], options: &Options) -> Result<(GoDraft, Option<Error>), Error> {
        let bytes = &*with_plain_spaces(bytes);
        match self {
            Self::Sensei => sensei::read(bytes),
            Self::Gtp => Ok((gtp::read(bytes)?, None)),
            Self::Bare => bare::read(bytes, options),
        }
    }

    fn goes_on_with(self, line: &[u8], previous: &[u8]) -> bool {
        let (line, previous) = (&*with_plain_spaces(line), &*with_plain_spaces(previous));
        match self {
            Self::Sensei => sensei::goes_on_with(line, previous),
            Self::Gtp => gtp::goes_on_with(line, previous),
            Self::Bare => bare::goes_on_with(line, previous),
        }
    }
}

impl Outline for Style {
    fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
        let (mut draft, warning) = self.draft(bytes, options)?;
        draft.kind = options.go_kind.unwrap_or(draft.kind);
        Ok(Item::from_go(draft, options).warned(warning))
    }
}

/// One diagram's grid with every edge that is drawn, unless the options choose others.
pub(crate) fn as_drawn(bytes: &[u8], options: &Options) -> Result<Grid, Error> {
    let style = lines(bytes).find_map(|line| Style::begun_by(&bytes[line]));
    let mut grid = style.ok_or_else(Error::no_item)?.draft(bytes, options)?.0.start.grid;
    grid.set_edges(options.edges.unwrap_or(grid.edges()));
    Ok(grid)
}

pub(super) fn begins_diagram(line: &[u8]) -> bool {
    Style::begun_by(line).is_some()
}

pub(super) fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    // The last line of a window may be only the start of one.
    let whole_lines =
        if is_end { Some(bytes.len()) } else { memchr::memrchr2(b'\n', b'\r', bytes) };
    let text = &bytes[..whole_lines.unwrap_or(0)];
    let mut lines = lines(text);
    let first = lines.find_map(|span| Some((Style::begun_by(&text[span.clone()])?, span)));
    let Some((style, first)) = first else { return Frame::skip_to(text.len()) };

    let (last, count, is_closed) = extent(style, text, first.clone(), lines);
    if !is_closed && !is_end {
        return Frame::skip_to(first.start);
    }
    // These are a stray marker, and prose that happens to look like column letters or an ellipsis.
    let is_stray = count == 1
        && match style {
            Style::Sensei => &text[first.clone()] == b"$$" && !text[..first.start].is_empty(),
            Style::Gtp => true,
            Style::Bare => text[first.clone()].iter().all(|&byte| byte == b'.'),
        };
    if !is_stray {
        found.push(Framed::new(first.start..last.end, style));
    }
    Frame::Done(last.end)
}

/// A diagram's last line, its number of lines, and whether a line was seen that is not part of it.
///
/// A blank line ends a diagram, unless its first two lines show that it is double spaced.
fn extent(
    style: Style,
    text: &[u8],
    mut last: Range<usize>,
    lines: impl Iterator<Item = Range<usize>>,
) -> (Range<usize>, usize, bool) {
    let (mut count, mut blanks, mut spacing) = (1, 0, None);
    for span in lines {
        if span.is_empty() {
            blanks += 1;
            continue;
        }
        let is_apart = blanks > *spacing.get_or_insert(blanks) && style != Style::Gtp;
        if is_apart || !style.goes_on_with(&text[span.clone()], &text[last.clone()]) {
            return (last, count, true);
        }
        (last, count, blanks) = (span, count + 1, 0);
    }
    (last, count, false)
}
