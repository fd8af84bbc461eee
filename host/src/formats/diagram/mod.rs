//! Go diagrams in text: Sensei's Library's, GTP boards and bare grids. To read them, use a
//! [`Reader`](crate::read::Reader).

mod bare;
mod frame;
mod gtp;
mod rows;
mod sensei;
mod write;

pub(crate) use frame::as_drawn;
pub use write::write;

use super::framing::{Claim, Signs, Syntax};
use crate::base::text::{has_line, lines};
use crate::limits;

pub(super) const SYNTAX: Syntax = Syntax {
    name: "diagram",
    extensions: &[],
    signs: Signs {
        rank: 3,
        opens: |_| false,
        claims: |head, line| frame::begins_diagram(&head[line]).then_some(Claim::Whole),
        proves: |head| has_line(head, |line| line.starts_with(b"$$")),
    },
    framer: |_, _| Ok(Box::new(frame::frame)),
    limit: (limits::ITEM_BYTES, "the size of this diagram"),
    landmark: None,
    gap: "\n\n",
};

/// Whether a diagram has more than stones: a title, numbered moves, labels or marks.
pub(crate) fn has_notes(diagram: &[u8]) -> bool {
    lines(diagram).any(|line| {
        let line = &diagram[line];
        sensei::after_marker(line).is_some_and(|content| sensei::has_notes(&line[content]))
    })
}
