//! The single items that sources ask for, so that a file is read once for all of them.

use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use super::input::Target;
use super::label;
use super::reader::Reader;
use super::record::Record;

/// The numbers that are wanted under each path: a file's own, or those of an archive's members.
type Numbers = HashMap<String, BTreeSet<u64>>;

/// Opens the next of a file's members whose path is wanted. A plain file is its own only member.
pub(super) type Readers = Box<dyn FnMut(IsWanted<'_>) -> Option<Reader> + Send>;
type IsWanted<'a> = &'a dyn Fn(&str) -> bool;

#[derive(Default)]
pub(super) struct Wanted {
    unread: HashMap<PathBuf, Numbers>,
    /// By path and number.
    items: HashMap<(String, u64), WantedItem>,
    pass: Option<Pass>,
}

#[derive(Default)]
struct WantedItem {
    /// How many sources are yet to ask for it.
    asks: usize,
    /// Its record, once that has been met.
    record: Option<Box<Record>>,
}

/// One way through a file. It goes only as far as it is asked, so sources that come in the file's
/// order hold no records in memory.
struct Pass {
    file: PathBuf,
    /// Those of the members that are yet to come.
    numbers: Numbers,
    /// The member that is being read, and what is still wanted of it.
    current: Option<(Reader, BTreeSet<u64>)>,
    readers: Readers,
}

impl Wanted {
    pub(super) fn add(&mut self, target: &Target) {
        let Some((path, number)) = key(target) else { return };
        self.items.entry((path.clone(), number)).or_default().asks += 1;
        let numbers = self.unread.entry(target.file.clone()).or_default();
        numbers.entry(path).or_default().insert(number);
    }

    /// The record of a source, if it is one of several in its file. If there is none, opening the
    /// file for it alone will give it or tell why not.
    pub(super) fn take(
        &mut self,
        target: &Target,
        open: impl FnOnce(&Path) -> Readers,
    ) -> Option<Record> {
        let key = key(target)?;
        let numbers = self.unread.remove(&target.file);
        if let Some(numbers) =
            numbers.filter(|it| it.values().map(BTreeSet::len).sum::<usize>() > 1)
        {
            while self.advance() {}
            let (file, readers) = (target.file.clone(), open(&target.file));
            self.pass = Some(Pass { file, numbers, current: None, readers });
        }
        let is_ahead = self.pass.as_ref().is_some_and(|pass| pass.file == target.file);
        while is_ahead && self.items.get(&key)?.record.is_none() && self.advance() {}

        let WantedItem { asks, record } = self.items.get_mut(&key)?;
        *asks = asks.saturating_sub(1);
        let record = if *asks == 0 { record.take() } else { record.clone() };
        Some(Record { spot: target.spot, ..*record? })
    }

    /// Keeps the next wanted record, and says whether there was one.
    fn advance(&mut self) -> bool {
        let Some(record) = self.pass.as_mut().and_then(Pass::next_wanted) else {
            self.pass = None;
            return false;
        };
        let key = (record.path().unwrap_or_default().into(), record.number);
        self.items.entry(key).or_default().record = Some(record.into());
        true
    }
}

impl Pass {
    fn next_wanted(&mut self) -> Option<Record> {
        loop {
            if let Some((reader, numbers)) = self.current.as_mut().filter(|it| !it.1.is_empty())
                && let Some(record) = reader.flatten().find(|record| numbers.remove(&record.number))
            {
                return Some(record);
            }
            self.current = None;
            if self.numbers.is_empty() {
                return None;
            }
            let reader = (self.readers)(&|path| self.numbers.contains_key(path))?;
            let numbers = reader.path().and_then(|path| self.numbers.remove(path));
            self.current = Some((reader, numbers.unwrap_or_default()));
        }
    }
}

fn key(target: &Target) -> Option<(String, u64)> {
    let (file, number) =
        (label::of(&target.file), target.number.filter(|_| target.last.is_none())?);
    Some((target.member.as_ref().map_or(file.to_string(), |it| format!("{file}/{it}")), number))
}
