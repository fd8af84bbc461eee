//! The files below a folder.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::{Error, ErrorKind};

/// The files below a folder whose names are wanted, or an error if there are none.
pub(super) fn walk(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<Result<PathBuf, Error>> {
    let entries = WalkDir::new(folder).follow_links(true).sort_by(|one, other| {
        let [one, other] = [one, other].map(|entry| entry.file_name());
        natural_order(&one.to_string_lossy(), &other.to_string_lossy()).then(one.cmp(other))
    });
    let visible = entries.into_iter().filter_entry(|entry| {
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

/// The order of paths in which `2.sgf` comes before `10.sgf`, and a folder's files stay together.
pub(super) fn natural_order(one: &str, other: &str) -> Ordering {
    let mut pairs = one.split('/').zip(other.split('/'));
    match pairs.find(|(one, other)| one != other) {
        Some((one, other)) => alphanumeric_sort::compare_str(one, other),
        None => one.len().cmp(&other.len()),
    }
}
