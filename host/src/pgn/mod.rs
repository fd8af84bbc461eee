//! PGN, the format of chess games. To read it, use a [`Reader`](crate::read::Reader).

mod frame;
mod moves;
mod numbering;
mod outline;
mod readings;
mod scan;
mod write;

pub(crate) use frame::{frame, read_line};
pub(crate) use moves::begins_with_move;
pub(crate) use outline::Outline;
pub(crate) use scan::{begins_with_number, is_tag_line};
pub use write::write;
