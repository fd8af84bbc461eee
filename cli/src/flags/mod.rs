//! The flags that several commands share.

mod global;
mod read;
mod tags;

pub(crate) use global::Global;
pub(crate) use read::{FileFlags, ReadFlags, parse_length};
pub(crate) use tags::{SameTags, ShownTags, join_tag_lists};
