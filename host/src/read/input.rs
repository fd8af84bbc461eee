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
    /// A part of a file, such as `PATH:N`, `PATH:1-20`, `ARCHIVE/MEMBER` or any other [`Source`](super::Source).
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

/// Whether text that may be a path was meant as an address: it begins as one, and is no file.
///
/// ```
/// use posname::read::is_like_address;
///
/// assert!(is_like_address("chess/8/13") && !is_like_address("chess/gmaes.pgn"));
/// ```
pub fn is_like_address(text: &str) -> bool {
    let game = text.split_once('/').map_or(text, |(game, _)| game);
    (text == "chess" || (game != text && ["go", "chess", "chess960", "burr"].contains(&game)))
        && without_numbers(text) == text
        && !text.split('/').any(has_known_ending)
        && !Path::new(text).exists()
}

/// Whether `PATH` or `PATH:N` has the extension of a file that we read.
pub(super) fn has_known_ending(argument: &str) -> bool {
    let path = without_numbers(argument);
    extension::is_known(path) || extension::is_packed(path)
}

/// The path of `PATH:N:PLY.LINE`.
pub(super) fn without_numbers(mut argument: &str) -> &str {
    while let Some((head, number)) = argument.rsplit_once(':')
        && number.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.' | b'-'))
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
    /// One item, from 1, or the first of a range.
    pub number: Option<u64>,
    /// The last item of a range. It may lie past the file's end.
    pub last: Option<u64>,
    /// One of that item's positions.
    pub spot: Option<Spot>,
}

impl Target {
    pub(super) fn whole(file: impl Into<PathBuf>) -> Self {
        Self { file: file.into(), ..Self::default() }
    }

    /// What the text stands for, if it begins with a file that exists and goes on as a source does.
    fn spelled(text: &str) -> Option<Self> {
        let readings: Vec<_> = Self::readings(text).into_iter().flatten().collect();
        if let Some((path, part)) = readings.iter().rfind(|(path, _)| label::path(path).is_file()) {
            return Some(Self { file: label::path(path), ..part.clone() });
        }
        let (path, part) = readings.into_iter().next()?;
        let (file, member) = split_at_archive(path)?;
        Some(Self { file, member: Some(member.replace(MAIN_SEPARATOR, "/")), ..part })
    }

    /// Each way to cut the text into a path and the numbers after it, the shortest path first.
    fn readings(text: &str) -> [Option<(&str, Self)>; 3] {
        let numbered = |text, spot| {
            let (path, numbers) = str::rsplit_once(text, ':')?;
            let (first, last) = match numbers.split_once('-').filter(|_| Option::is_none(&spot)) {
                Some((first, "")) => (first, Some(u64::MAX)),
                Some((first, last)) => (first, Some(last.parse().ok()?)),
                None => (numbers, None),
            };
            Some((path, Self { number: Some(first.parse().ok()?), last, spot, ..Self::default() }))
        };
        let with_spot =
            text.rsplit_once(':').and_then(|(head, spot)| numbered(head, Some(spot.parse().ok()?)));
        [with_spot, numbered(text, None), Some((text, Self::default()))]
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
