//! The single items that sources ask for, so that a file is read once for all of them.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::input::Target;
use super::label;
use super::reader::Reader;
use super::record::Record;

/// The numbers that are wanted under each path: a file's own, or those of an archive's members.
#[derive(Default)]
pub(super) struct Numbers(HashMap<String, BTreeSet<u64>>);

#[derive(Default)]
pub(super) struct Wanted {
    unread: HashMap<PathBuf, Numbers>,
    /// How many sources are yet to ask for each item, and its record once that has been met.
    items: HashMap<(String, u64), (usize, Option<Record>)>,
}

impl Wanted {
    pub(super) fn add(&mut self, target: &Target) {
        let Some((path, number)) = key(target) else { return };
        self.items.entry((path.clone(), number)).or_default().0 += 1;
        self.unread
            .entry(target.file.clone())
            .or_default()
            .0
            .entry(path)
            .or_default()
            .insert(number);
    }

    /// What is wanted of a file, the first time that it is asked.
    pub(super) fn of_unread(&mut self, file: &Path) -> Option<Numbers> {
        self.unread.remove(file)
    }

    /// Keeps the wanted records of one file or member, and reads no further than the last.
    pub(super) fn keep(&mut self, reader: Reader, numbers: &mut Numbers) {
        let Some(path) = reader.path().map(String::from) else { return };
        let Some(numbers) = numbers.0.remove(&path) else { return };
        let last = numbers.last().map_or(0, |&last| usize::try_from(last).unwrap_or(usize::MAX));
        for record in reader.take(last).flatten().filter(|it| numbers.contains(&it.number)) {
            let key = (path.clone(), record.number);
            self.items.entry(key).or_default().1 = Some(record);
        }
    }

    /// The record, if it was met. If not, opening its file will tell why.
    pub(super) fn take(&mut self, target: &Target) -> Option<Record> {
        let (asks, record) = self.items.get_mut(&key(target)?)?;
        *asks = asks.saturating_sub(1);
        let record = if *asks == 0 { record.take() } else { record.clone() };
        Some(Record { spot: target.spot, ..record? })
    }
}

impl Numbers {
    pub(super) fn has(&self, path: &str) -> bool {
        self.0.contains_key(path)
    }

    pub(super) fn len(&self) -> usize {
        self.0.values().map(BTreeSet::len).sum()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

fn key(target: &Target) -> Option<(String, u64)> {
    let (file, number) = (label::of(&target.file), target.number?);
    Some((target.member.as_ref().map_or(file.to_string(), |it| format!("{file}/{it}")), number))
}
