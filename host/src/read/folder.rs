//! The files below a folder.

use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::{Error, ErrorKind};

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
