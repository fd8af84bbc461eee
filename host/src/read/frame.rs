//! Finding where the next item lies in a window of bytes.

use std::ops::Range;

use super::Format;
use crate::burr::PieceSet;
use crate::text::{line_end, skip_space, trim};
use crate::{Error, diagram, pgn, sgf, xmpuzzle};

/// What a scanner makes of the start of a window.
pub(crate) enum Frame {
    /// This many bytes are dealt with, and any items in them have been pushed.
    Done(usize),
    /// An item begins here, but may go on past the window.
    Unfinished,
}

/// One item, and what its scanner has already learnt about it.
pub(crate) struct Part {
    pub(crate) span: Range<usize>,
    /// Offsets in it count from the start of the span.
    pub(crate) content: Content,
}

#[derive(Clone, Debug)]
pub(crate) enum Content {
    Line,
    Sgf(sgf::Tree),
    Pgn(pgn::Outline),
    Diagram(diagram::Style),
    Pieces(PieceSet),
    Bad(Error),
}

/// Frames what comes first in `bytes`, which is not empty. If the input ends with `bytes`, the
/// result is never [`Frame::Unfinished`].
pub(super) fn frame(format: Format, bytes: &[u8], is_end: bool, parts: &mut Vec<Part>) -> Frame {
    match format {
        Format::Sgf => sgf::frame(bytes, is_end, parts),
        Format::Pgn => pgn::frame(bytes, is_end, parts),
        Format::Diagram => diagram::frame(bytes, is_end, parts),
        Format::Xmpuzzle => xmpuzzle::frame(bytes, is_end, parts),
        Format::List => frame_line(bytes, is_end, parts),
    }
}

fn frame_line(bytes: &[u8], is_end: bool, parts: &mut Vec<Part>) -> Frame {
    let start = skip_space(bytes, 0);
    let end = line_end(bytes, start);
    if end == bytes.len() && !is_end {
        return Frame::skip_to(start.saturating_sub(1));
    }
    let span = trim(bytes, start..end);
    let line = &bytes[span.clone()];
    let is_empty_row = line.iter().all(|byte| matches!(byte, b',' | b';' | b'"' | 0..=b' '));
    let is_remark = ["#", "\"#", "```"].iter().any(|start| line.starts_with(start.as_bytes()));
    if !is_empty_row && !is_remark {
        parts.push(Part { span, content: Content::Line });
    }
    Frame::Done(end)
}

impl Frame {
    /// Drops the bytes before an unfinished item, so that they do not count towards its size.
    pub(crate) fn skip_to(start: usize) -> Self {
        if start == 0 { Self::Unfinished } else { Self::Done(start) }
    }
}
