//! What an argument of the command line stands for.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use super::source::Target;
use crate::Spot;

/// Something to read items from. [`Inputs`](super::Inputs) reads it.
///
/// ```
/// use posname::read::Input;
///
/// assert_eq!(Input::new("Cargo.toml:3"), Input::Item("Cargo.toml".into(), 3));
/// assert_eq!(Input::new("1. e4"), Input::Text("1. e4".into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// `-`: standard input.
    Stdin,
    /// A file, a folder or an archive; or any [`Source`](super::Source), such as `ARCHIVE/MEMBER:N`.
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
        match Target::spelled(&text) {
            None => Self::Text(text.into_owned()),
            Some(Target { file, member: None, number: Some(number), spot }) => match spot {
                None => Self::Item(file, number),
                Some(Spot { ply, line: 0 }) => Self::Position(file, number, ply),
                Some(_) => Self::Path(argument.into()),
            },
            Some(_) => Self::Path(argument.into()),
        }
    }
}
