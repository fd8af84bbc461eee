//! The files below a folder.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::extension;
use crate::formats::Format;
use crate::{Error, ErrorKind};

/// The path itself if it is no folder. Otherwise the files below it that a [`Reader`](super::Reader)
/// is meant for, going by their extensions: in name order, and without hidden ones, tables or
/// archives. A folder with none gives an error.
///
/// [`Inputs`](super::Inputs) reads folders itself, with their tables and archives.
///
/// ```
/// let files = posname::read::files_in("../examples/chess");
/// assert!(files[0].as_ref().is_ok_and(|path| path.ends_with("games.pgn")));
/// ```
pub fn files_in(path: impl AsRef<Path>) -> Vec<Result<PathBuf, Error>> {
    let path = path.as_ref();
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    walk(path, |name| extension::format_of(name).is_some_and(|format| format != Format::Table))
}

/// The files below a folder whose names are wanted, or an error if there are none.
pub(super) fn walk(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<Result<PathBuf, Error>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let visible = entries.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let mut files = Vec::new();
    for entry in visible {
        match entry {
            Ok(entry) => {
                if entry.file_type().is_file() && is_wanted(&entry.file_name().to_string_lossy()) {
                    files.push(Ok(entry.into_path()));
                }
            }
            Err(error) => {
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                let path = error.path().unwrap_or(folder).to_string_lossy();
                files.push(Err(Error::new(ErrorKind::Io, cause).in_path(&path)));
            }
        }
    }
    if files.is_empty() {
        let error = Error::new(ErrorKind::Io, "this folder has no file with a known extension");
        files.push(Err(error.in_path(&folder.to_string_lossy())));
    }
    files
}
