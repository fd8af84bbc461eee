//! What an argument of the command line stands for.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::WalkDir;

use super::extension;
use crate::{Error, ErrorKind};

/// Something to read items from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// `-`: standard input.
    Stdin,
    /// A file, or a folder to be walked with [`files_in`].
    Path(PathBuf),
    /// `PATH:N`: one item of a file, from 1.
    Item(PathBuf, u64),
    /// `PATH:N:PLY`: one position of a game in a file.
    Position(PathBuf, u64, u32),
    /// The text itself, as no such path exists.
    Text(String),
}

impl Input {
    /// Decides what an argument is, by looking at the file system.
    pub fn new(argument: impl AsRef<OsStr>) -> Self {
        let argument = argument.as_ref();
        if argument == "-" {
            return Self::Stdin;
        }
        if Path::new(argument).exists() {
            return Self::Path(argument.into());
        }
        let text = argument.to_string_lossy();
        Self::numbered(&text).unwrap_or_else(|| Self::Text(text.into_owned()))
    }

    fn numbered(text: &str) -> Option<Self> {
        let (head, last) = text.rsplit_once(':')?;
        if Path::new(head).is_file() {
            return Some(Self::Item(head.into(), last.parse().ok()?));
        }
        let (path, number) = head.rsplit_once(':').filter(|(path, _)| Path::new(path).is_file())?;
        Some(Self::Position(path.into(), number.parse().ok()?, last.parse().ok()?))
    }
}

/// The path itself if it is no folder. Otherwise the files below it, in name order, that are not
/// hidden and end in `.sgf`, `.pgn`, `.xmpuzzle`, `.fen`, `.epd`, `.ll`, `.af` or `.txt`, perhaps
/// followed by `.gz` or `.zst`. A folder with none gives an error.
pub fn files_in(path: impl AsRef<Path>) -> Vec<Result<PathBuf, Error>> {
    files_where(path.as_ref(), |name| extension::format_of(name).is_some())
}

/// As [`files_in`], with `.tsv` and `.csv` files too.
#[cfg(feature = "catalog")]
pub(crate) fn files_and_tables_in(path: &Path) -> Vec<Result<PathBuf, Error>> {
    let is_table = |name: &str| {
        let name = name.trim_end_matches(".gz").trim_end_matches(".zst");
        name.ends_with(".tsv") || name.ends_with(".csv")
    };
    files_where(path, |name| extension::format_of(name).is_some() || is_table(&name.to_lowercase()))
}

fn files_where(path: &Path, is_known: impl Fn(&str) -> bool) -> Vec<Result<PathBuf, Error>> {
    if !path.is_dir() {
        return vec![Ok(path.into())];
    }
    let in_file =
        |error: Error, path: &Path| error.in_file(Some(&Arc::from(path.to_string_lossy())));
    let walk = WalkDir::new(path).follow_links(true).sort_by_file_name().into_iter();
    let visible = walk.filter_entry(|entry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    });
    let mut files: Vec<_> = visible
        .filter_map(|entry| match entry {
            Ok(entry) => {
                let is_known = is_known(&entry.file_name().to_string_lossy());
                (is_known && entry.file_type().is_file()).then(|| Ok(entry.into_path()))
            }
            Err(error) => {
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                Some(Err(in_file(Error::new(ErrorKind::Io, cause), error.path().unwrap_or(path))))
            }
        })
        .collect();
    if files.is_empty() {
        let error = Error::new(ErrorKind::Io, "this folder has no file with a known extension");
        files.push(Err(in_file(error, path)));
    }
    files
}
