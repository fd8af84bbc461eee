//! What an argument of the command line stands for.

use std::ffi::OsStr;
use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use super::decode::Unpacked;
use super::{extension, label};
use crate::{Error, ErrorKind, Spot};

/// Something to read items from. [`Inputs`](super::Inputs) reads it.
///
/// ```
/// use posname::read::Input;
///
/// assert!(matches!(Input::new("Cargo.toml:3"), Input::Part(part) if part.number == Some(3)));
/// assert_eq!(Input::new("1. e4"), Input::Text("1. e4".into()));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Input {
    /// `-`: standard input.
    Stdin,
    /// A file, a folder or an archive.
    Path(PathBuf),
    /// A part of a file, such as `PATH:N`, `ARCHIVE/MEMBER` or any other [`Source`](super::Source).
    Part(Target),
    /// The text itself, as no such path exists.
    Text(String),
}

impl Input {
    /// Decides what an argument is, by looking at the file system.
    pub fn new(argument: impl AsRef<OsStr>) -> Self {
        let argument = argument.as_ref();
        match Self::path(argument) {
            _ if argument == "-" => Self::Stdin,
            Self::Path(path) if !path.exists() => Self::Text(argument.to_string_lossy().into()),
            input => input,
        }
    }

    /// A path or a part of a file. If there is no such file, reading it is an error.
    pub fn path(path: impl Into<PathBuf>) -> Self {
        let path = path.into();
        let path = path.to_str().map(label::path).filter(|it| it.exists()).unwrap_or(path);
        match path.to_str().filter(|_| !path.exists()).and_then(Target::spelled) {
            Some(target) => Self::Part(target),
            None => Self::Path(path),
        }
    }
}

/// Whether an error is about an [`Input::Text`] that was probably meant as a path.
///
/// ```
/// assert!(posname::read::is_like_path(&posname::name("gmaes.pgn:3").unwrap_err()));
/// ```
pub fn is_like_path(error: &Error) -> bool {
    let Some(text) = error.text() else { return false };
    let ending = extension::of(without_numbers(text));
    let has_extension = (1..=4).contains(&ending.len()) && !ending.contains(' ');
    let is_shaped_as_path = has_extension || text.contains(['/', '\\']);
    has_known_ending(text) || (is_shaped_as_path && error.kind() == ErrorKind::Unrecognised)
}

/// Whether `PATH` or `PATH:N` has the extension of a file that we read.
pub(super) fn has_known_ending(argument: &str) -> bool {
    let path = without_numbers(argument);
    extension::is_known(path) || extension::is_packed(path)
}

/// The path of `PATH:N:PLY.LINE`.
fn without_numbers(mut argument: &str) -> &str {
    while let Some((head, number)) = argument.rsplit_once(':')
        && number.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.'))
    {
        argument = head;
    }
    argument
}

/// A file, and the part of it that is wanted. [`Input`] has an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Target {
    /// The file on the disk.
    pub file: PathBuf,
    /// A file or a folder in an archive.
    pub member: Option<String>,
    /// One item, from 1.
    pub number: Option<u64>,
    /// One of that item's positions.
    pub spot: Option<Spot>,
}

impl Target {
    pub(super) fn whole(file: impl Into<PathBuf>) -> Self {
        Self { file: file.into(), ..Self::default() }
    }

    /// What the text stands for, if it begins with a file that exists and goes on as a source does.
    fn spelled(text: &str) -> Option<Self> {
        let numbered = |text: &str, spot| {
            let (path, number) = text.rsplit_once(':')?;
            Some((path.len(), Some(number.parse().ok()?), spot))
        };
        let with_spot =
            text.rsplit_once(':').and_then(|(head, spot)| numbered(head, Some(spot.parse().ok()?)));
        let readings = [with_spot, numbered(text, None), Some((text.len(), None, None))];
        let readings: Vec<_> = readings.into_iter().flatten().collect();

        let on_disk = readings.iter().rev().find(|(len, ..)| label::path(&text[..*len]).is_file());
        if let Some(&(len, number, spot)) = on_disk {
            return Some(Self { number, spot, ..Self::whole(label::path(&text[..len])) });
        }
        let (len, number, spot) = readings[0];
        let (archive, member) = split_at_archive(&text[..len])?;
        let member = member.replace(MAIN_SEPARATOR, "/");
        Some(Self { member: Some(member), number, spot, ..Self::whole(archive) })
    }
}

fn split_at_archive(path: &str) -> Option<(PathBuf, &str)> {
    const LONGEST_PATH: usize = 4096;
    // A root such as `\\server\share\` has separators, and no folder before them.
    let root = Path::new(path).ancestors().last()?.as_os_str().len();
    let slashes = path.match_indices(is_separator).map(|(at, _)| at);
    let mut slashes = slashes.take_while(|&at| at < LONGEST_PATH);
    let end = slashes.find(|&at| at >= root && !label::path(&path[..at]).is_dir())?;
    let archive = Some(label::path(&path[..end])).filter(|archive| archive.is_file())?;
    // `chess/8/13` is an address even beside a file called `chess`.
    Unpacked::new(Box::new(std::fs::File::open(&archive).ok()?)).ok()?.archive_kind()?;
    Some((archive, path[end + 1..].trim_end_matches(is_separator)))
}
