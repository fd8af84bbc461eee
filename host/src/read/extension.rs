//! What the name of a file suggests.

use crate::formats::Format;

const COMPRESSED: [&str; 4] = ["gz", "zst", "bz2", "xz"];
const ARCHIVES: [&str; 7] = ["zip", "tar", "tgz", "tzst", "tbz", "tbz2", "txz"];

/// The last extension of a path, which is empty if it has none.
pub(crate) fn of(path: &str) -> &str {
    let name = path.rsplit(std::path::is_separator).next().unwrap_or(path);
    name.rsplit_once('.').map_or("", |(_, extension)| extension)
}

/// The format that a file's name suggests, looking past its compression.
pub(super) fn format_of(path: &str) -> Option<Format> {
    Format::of_extension(of(uncompressed(path)))
}

/// Whether a file with this name may be written in this format.
#[cfg(feature = "output")]
pub(crate) fn suits(path: &str, format: Format) -> bool {
    match format_of(path) {
        None => !is_archive(path),
        // A list is a table of one column, and any text is text.
        Some(named) => {
            named == format
                || (named, format) == (Format::Table, Format::List)
                || (is_among(of(uncompressed(path)), &["txt"]) && format != Format::Deck)
        }
    }
}

/// Whether the name is that of an archive or a compressed file.
pub(super) fn is_packed(path: &str) -> bool {
    is_among(of(path), &COMPRESSED) || is_archive(path)
}

/// Whether a file with this name is read when it is found in a folder or an archive.
pub(super) fn is_known(path: &str) -> bool {
    format_of(path).is_some() || is_archive(path)
}

/// The name of a file, with no folder or extension.
pub(super) fn stem(path: &str) -> &str {
    path[..start(path)].rsplit(std::path::is_separator).next().unwrap_or_default()
}

/// Where the extensions of a path begin: at `.pgn` in `games.pgn.gz`.
pub(super) fn start(path: &str) -> usize {
    let path = uncompressed(path);
    path.len() - if of(path).is_empty() { 0 } else { ".".len() + of(path).len() }
}

fn is_archive(path: &str) -> bool {
    is_among(of(uncompressed(path)), &ARCHIVES)
}

fn uncompressed(mut path: &str) -> &str {
    while is_among(of(path), &COMPRESSED) {
        path = &path[..path.len() - of(path).len() - ".".len()];
    }
    path
}

fn is_among(extension: &str, known: &[&str]) -> bool {
    known.iter().any(|known| extension.eq_ignore_ascii_case(known))
}
