//! BurrTools' `.xmpuzzle` files. To read one, use a [`Reader`](crate::read::Reader): each of its
//! problems is an item.

mod document;
mod problem;
mod shape;
mod write;

pub use write::write;

use super::framing::{Frame, Framed, Signs, Syntax};
use crate::base::text::skip_space;
use crate::limits;

pub(super) const SYNTAX: Syntax = Syntax {
    name: "xmpuzzle",
    extensions: &["xmpuzzle"],
    signs: Signs::opening(|head| {
        let start = &head[skip_space(head, 0)..];
        start.starts_with(b"<?xml") || start.starts_with(b"<puzzle")
    }),
    framer: |_, _| Ok(Box::new(frame)),
    limit: (limits::XML_BYTES, "the size of this XML file"),
    landmark: None,
    gap: "\n",
};

fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    if !is_end {
        return Frame::Unfinished;
    }
    match document::Document::parse(bytes) {
        Ok(document) => {
            for problem in &document.problems {
                found.push(Framed::new(
                    problem.span.clone(),
                    problem::Read::new(&document, problem),
                ));
            }
        }
        Err(error) => found.push(Framed::new(0..bytes.len(), error)),
    }
    Frame::Done(bytes.len())
}
