//! Go diagrams in text: Sensei's Library's, GTP boards and bare grids. To read them, use a
//! [`Reader`](crate::read::Reader).

mod bare;
mod frame;
mod gtp;
mod rows;
mod sensei;
mod write;

pub(crate) use frame::{Style, begins_diagram, frame};
pub use write::write;

use crate::text::with_plain_spaces;
use crate::{Error, Item, Options};

/// At the end of a title, this keeps every edge that is drawn.
const EDGES_AS_DRAWN: &str = "(edges as drawn)";

pub(crate) fn read(style: Style, bytes: &[u8], options: &Options) -> Result<Item, Error> {
    let bytes = &*with_plain_spaces(bytes);
    let (mut record, warning) = match style {
        Style::Sensei => sensei::read(bytes)?,
        Style::Gtp => (gtp::read(bytes)?, None),
        Style::Bare => bare::read(bytes, options)?,
    };
    record.kind = options.go_kind.unwrap_or(record.kind);
    Ok(Item::from_go(record, options).warned(warning))
}
