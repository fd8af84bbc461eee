//! BurrTools' `.xmpuzzle` files. To read one, use a [`Reader`](crate::read::Reader): each of its
//! problems is an item.

mod document;
mod shape;
mod write;

pub use write::write;

use crate::read::{Content, Frame, Part};

pub(crate) fn frame(bytes: &[u8], is_end: bool, parts: &mut Vec<Part>) -> Frame {
    if !is_end {
        return Frame::Unfinished;
    }
    match document::Document::parse(bytes) {
        Ok(document) => parts.extend(document.problems.iter().map(|problem| Part {
            span: problem.span.clone(),
            content: document.pieces(problem).map_or_else(Content::Bad, Content::Pieces),
        })),
        Err(error) => parts.push(Part { span: 0..bytes.len(), content: Content::Bad(error) }),
    }
    Frame::Done(bytes.len())
}
