//! SGF, the format of Go games and problems. To read it, use a [`Reader`](crate::read::Reader).

mod book;
mod events;
mod main_line;
mod scan;
mod tree;
mod write;

pub(crate) use events::frame;
pub(crate) use scan::has_tree_start;
pub(crate) use tree::Tree;
pub use write::write;
