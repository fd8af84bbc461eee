//! BurrTools' `.xmpuzzle` files. To read one, use a [`Reader`](crate::read::Reader): each of its
//! problems is an item.

mod document;
mod join;
mod problem;
mod shape;
mod write;

pub(crate) use join::Joined;
pub use write::write;

use std::sync::Arc;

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
            let file = Arc::new((bytes.to_vec(), document));
            for (number, problem) in file.1.problems.iter().enumerate() {
                found.push(Framed::new(problem.span.clone(), problem::Read::new(&file, number)));
            }
        }
        Err(error) => found.push(Framed::new(0..bytes.len(), error)),
    }
    Frame::Done(bytes.len())
}
