//! The flags that several commands share.

mod global;
mod read;

pub(crate) use global::Global;
pub(crate) use read::{FileFlags, ReadFlags, parse_length};
