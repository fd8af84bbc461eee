//! Where a file can be cut without being scanned, so that its parts can be framed side by side.

use crate::base::text::starts_line;

const FIRST_TAG: &[u8] = b"[Event \"";

/// The first place from `from` on at which a game is sure to begin.
pub(crate) fn next_game(bytes: &[u8], from: usize) -> Option<usize> {
    let tags = memchr::memmem::find_iter(bytes.get(from..)?, FIRST_TAG);
    tags.map(|at| from + at).find(|&at| is_sure_start(bytes, at))
}

/// Whether an `Event` tag begins a line after one that ends with a result. The framer holds to this
/// whatever came before, even an open comment.
pub(super) fn is_sure_start(bytes: &[u8], at: usize) -> bool {
    let ends_with_result = || {
        let before = bytes[..at].trim_ascii_end();
        ["1-0", "0-1", "1/2-1/2", "*"].iter().any(|result| before.ends_with(result.as_bytes()))
    };
    bytes[at..].starts_with(FIRST_TAG) && starts_line(bytes, at) && ends_with_result()
}
