//! What the name of a file suggests.

use crate::formats::Format;

/// The format that a file's name suggests, looking past `.gz` and `.zst`.
pub(super) fn format_of(path: &str) -> Option<Format> {
    let is_codec = |part: &&str| ["gz", "zst"].iter().any(|codec| part.eq_ignore_ascii_case(codec));
    Format::of_extension(path.split_once('.')?.1.rsplit('.').find(|part| !is_codec(part))?)
}
