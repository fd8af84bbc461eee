//! The items that occur more than once. Whole addresses are compared, never hashes alone.

use std::num::NonZeroUsize;
use std::sync::Arc;

use indexmap::IndexMap;

use super::identity::Identity;
use crate::read::{Record, Source};
use crate::{Error, Item, Spot};

/// The addresses of one item, found on any thread, with a note to be shown beside them.
#[derive(Debug)]
pub struct Sightings {
    origin: Origin,
    keys: Vec<(Option<Spot>, Box<str>)>,
}

#[derive(Debug)]
struct Origin {
    path: Option<Arc<str>>,
    number: u64,
    note: Box<str>,
}

impl Sightings {
    /// Each address that the item's options ask for.
    ///
    /// # Errors
    /// If the item has no address.
    pub fn new(
        record: &Record,
        item: &Item,
        identity: &Identity,
        note: &str,
    ) -> Result<Self, Error> {
        let suffix = identity.suffix(record, item);
        let (mut keys, mut walk) = (Vec::with_capacity(1), item.stops());
        while let Some(stop) = walk.next() {
            let spot =
                stop.spot_in_item().or(record.source_at(None).and_then(|source| source.spot));
            keys.push((spot, (stop.address()? + &suffix).into()));
        }
        let (path, number) = match item.imported_name() {
            Some(name) => (Some(name.into()), 0),
            None => (record.shared_path(), record.number()),
        };
        Ok(Self { origin: Origin { path, number, note: note.into() }, keys })
    }
}

/// One occurrence of an address. Those of one address form a chain, which costs less than a list
/// for each of a million addresses.
#[derive(Debug)]
struct Link {
    origin: usize,
    spot: Option<Spot>,
    /// How many links ago the address was last seen.
    earlier: Option<NonZeroUsize>,
}

/// Every address that has been seen, and where.
///
/// ```
/// use posname::collections::{Duplicates, Identity, Sightings};
///
/// let mut duplicates = Duplicates::default();
/// for record in posname::read::Reader::from_text("e4\nd4\nP-K4", None) {
///     let record = record?;
///     let item = record.read(&Default::default())?;
///     duplicates.add(Sightings::new(&record, &item, &Identity::default(), "")?);
/// }
/// assert_eq!(duplicates.groups().map(|group| group.address).collect::<Vec<_>>(), ["chess/8"]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct Duplicates {
    /// Each address, in order of first appearance, with its latest link.
    latest: IndexMap<Box<str>, usize>,
    links: Vec<Link>,
    origins: Vec<Origin>,
}

/// An address that occurs more than once.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Group<'a> {
    /// The address.
    pub address: &'a str,
    /// Each place where it does, in order, with its note. Text given directly has no source.
    pub copies: Vec<(Option<Source<'a>>, &'a str)>,
}

impl Duplicates {
    /// Counts one more item.
    pub fn add(&mut self, Sightings { origin, keys }: Sightings) {
        for (spot, key) in keys {
            let index = self.links.len();
            let earlier =
                self.latest.insert(key, index).and_then(|last| NonZeroUsize::new(index - last));
            self.links.push(Link { origin: self.origins.len(), spot, earlier });
        }
        self.origins.push(origin);
    }

    /// How many addresses have been added.
    pub fn total(&self) -> usize {
        self.links.len()
    }

    /// How many of them are not repeats.
    pub fn distinct(&self) -> usize {
        self.latest.len()
    }

    /// The repeated addresses, in order of first appearance.
    pub fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        let earlier = |&index: &usize| self.links[index].earlier.map(|ago| index - ago.get());
        let repeated = self.latest.iter().filter(move |(_, latest)| earlier(latest).is_some());
        repeated.map(move |(key, &latest)| {
            let chain = std::iter::successors(Some(latest), earlier);
            let mut copies: Vec<_> = chain.map(|index| self.copy(&self.links[index])).collect();
            copies.reverse();
            Group { address: key.lines().next().unwrap_or(key), copies }
        })
    }

    fn copy(&self, link: &Link) -> (Option<Source<'_>>, &str) {
        let Origin { path, number, note } = &self.origins[link.origin];
        (path.as_deref().map(|path| Source::new(path, *number, link.spot)), note)
    }
}
