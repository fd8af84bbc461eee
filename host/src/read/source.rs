//! Where an item lies, written as `PATH:N:PLY.LINE`.

use std::fmt;
use std::path::{Path, PathBuf};

use super::decode::Unpacked;
use crate::Spot;

/// Where an item, or one of its positions, came from. `Display` gives text that works as an
/// [`Input`](super::Input) again.
///
/// ```
/// let mut reader = posname::read::Reader::new(&b"1. e4 *"[..], "games.pgn", None)?;
/// let record = reader.next().unwrap()?;
/// let source = record.source_at(Some(posname::Spot::new(1, 0))).unwrap();
/// assert_eq!(source.to_string(), "games.pgn:1:1");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Source<'a> {
    /// The file, or `ARCHIVE/MEMBER`.
    pub path: &'a str,
    /// Which of the file's items it is, from 1.
    pub number: u64,
    /// Which of the item's positions it is.
    pub spot: Option<Spot>,
}

impl<'a> Source<'a> {
    /// An item of a file, or one of its positions.
    pub const fn new(path: &'a str, number: u64, spot: Option<Spot>) -> Self {
        Self { path, number, spot }
    }
}

impl fmt::Display for Source<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.path, self.number)?;
        self.spot.map_or(Ok(()), |spot| write!(f, ":{spot}"))
    }
}

/// A file, and the part of it that is wanted.
#[derive(Debug, Default)]
pub(super) struct Target {
    pub(super) file: PathBuf,
    /// A file or a folder in an archive.
    pub(super) member: Option<String>,
    pub(super) number: Option<u64>,
    pub(super) spot: Option<Spot>,
}

impl Target {
    pub(super) fn whole(file: impl Into<PathBuf>) -> Self {
        Self { file: file.into(), ..Self::default() }
    }

    /// What the text stands for, if it begins with a file that exists and goes on as a source does.
    pub(super) fn spelled(text: &str) -> Option<Self> {
        let numbered = |text: &str, spot| {
            let (path, number) = text.rsplit_once(':')?;
            Some((path.len(), Some(number.parse().ok()?), spot))
        };
        let with_spot =
            text.rsplit_once(':').and_then(|(head, spot)| numbered(head, Some(spot.parse().ok()?)));
        let readings = [with_spot, numbered(text, None), Some((text.len(), None, None))];
        let readings: Vec<_> = readings.into_iter().flatten().collect();

        let on_disk = readings.iter().rev().find(|(len, ..)| Path::new(&text[..*len]).is_file());
        if let Some(&(len, number, spot)) = on_disk {
            return Some(Self { number, spot, ..Self::whole(&text[..len]) });
        }
        let (len, number, spot) = readings[0];
        let (archive, member) = split_at_archive(&text[..len])?;
        Some(Self { member: Some(member.into()), number, spot, ..Self::whole(archive) })
    }
}

fn split_at_archive(path: &str) -> Option<(&str, &str)> {
    const LONGEST_PATH: usize = 4096;
    let mut slashes = path.match_indices('/').map(|(at, _)| at).take_while(|&at| at < LONGEST_PATH);
    let end = slashes.find(|&at| at > 0 && !Path::new(&path[..at]).is_dir())?;
    let archive = Some(&path[..end]).filter(|archive| Path::new(archive).is_file())?;
    // `chess/8/13` is an address even beside a file called `chess`.
    Unpacked::new(Box::new(std::fs::File::open(archive).ok()?)).ok()?.archive_kind()?;
    Some((archive, path[end + 1..].trim_end_matches('/')))
}
