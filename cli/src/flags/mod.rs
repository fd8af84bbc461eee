//! The flags that several commands share.

mod global;
mod order;
pub(crate) mod piece_numbers;
mod print;
mod read;
pub(crate) mod shown;
mod tags;
#[cfg(windows)]
pub(crate) mod wildcards;

pub(crate) use global::Global;
pub(crate) use order::OrderFlags;
pub(crate) use print::PrintFlags;
pub(crate) use read::{FileFlags, ReadFlags, parse_length};
pub(crate) use tags::{SameTags, ShownTags, join_tag_lists};
