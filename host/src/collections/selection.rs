//! Shuffling, limiting and sorting the items of a deck or a sheet.

use std::cmp::Ordering;

use crate::key::key64;
use crate::model::tag_value::TagValue;
use crate::model::tags::{NamedTags, is_known};

/// Which items are taken, and in what order. [`Selection`] has an example.
///
/// The limit takes the first items after the shuffle or, if there is none, after the sort. So all
/// three together give a random sample, in order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Order {
    /// The tag to sort by. `-Rating` puts the highest first. Items that lack it come last.
    pub sort: Option<String>,
    /// The seed of a shuffle, which is the same on every machine.
    pub shuffle: Option<u64>,
    /// The most items to take.
    pub limit: Option<usize>,
}

/// What an item is sorted by. [`Selection`] has an example.
#[derive(Clone, Debug, Default)]
pub struct SortKey(Option<TagValue>);

/// Gives the keys for one [`Order`], on any thread. [`Selection`] has an example.
#[derive(Debug)]
pub struct SortTag(NamedTags);

impl Order {
    /// The tag that is sorted by, if there is one.
    pub fn sort_tag(&self) -> SortTag {
        SortTag(NamedTags::new(self.sort.iter().map(|tag| tag.trim_start_matches('-'))))
    }

    pub(super) fn keeps_input_order(&self) -> bool {
        self.sort.is_none() && self.shuffle.is_none()
    }

    /// Sorts items, and leaves equal ones as they were.
    pub(super) fn sort<T>(&self, items: &mut [(SortKey, T)]) {
        items.sort_by(|(one, _), (other, _)| self.compare(one, other));
    }

    fn compare(&self, one: &SortKey, other: &SortKey) -> Ordering {
        let is_descending = self.sort.as_ref().is_some_and(|tag| tag.starts_with('-'));
        match (&one.0, &other.0) {
            (Some(one), Some(other)) if is_descending => other.sort_order(one),
            (Some(one), Some(other)) => one.sort_order(other),
            (one, other) => one.is_none().cmp(&other.is_none()),
        }
    }
}

impl SortTag {
    /// The key of an item with these tags.
    pub fn key(&self, tags: &[(String, String)]) -> SortKey {
        SortKey(self.0.values(tags).pop().flatten().filter(|it| is_known(it)).map(TagValue::new))
    }

    /// The tag, if no item has had it so far.
    pub fn unseen(&self) -> impl Iterator<Item = &str> {
        self.0.unseen()
    }
}

/// The items that an [`Order`] takes. It holds at most twice its limit.
///
/// ```
/// use posname::collections::{Order, Selection};
///
/// let mut order = Order::default();
/// (order.sort, order.limit) = (Some("-Rating".into()), Some(2));
/// let (tag, mut selection) = (order.sort_tag(), Selection::new(order));
/// for rating in ["900", "2100", "1500"] {
///     selection.push(tag.key(&[("Rating".into(), rating.into())]), rating);
/// }
/// assert_eq!(selection.finish(), ["2100", "1500"]);
/// ```
#[derive(Debug)]
pub struct Selection<T> {
    order: Order,
    /// Each with its place in the shuffle.
    held: Vec<(SortKey, (u64, T))>,
    count: u64,
}

impl<T> Selection<T> {
    /// It has no items yet.
    pub fn new(order: Order) -> Self {
        Self { order, held: Vec::new(), count: 0 }
    }

    /// Offers the next item.
    pub fn push(&mut self, key: SortKey, item: T) {
        let lot = |seed: u64| key64([seed, self.count].map(u64::to_le_bytes).as_flattened());
        self.held.push((key, (self.order.shuffle.map_or(0, lot), item)));
        self.count += 1;
        if self.order.limit.is_some_and(|limit| self.held.len() / 2 >= limit) {
            self.drop_the_rest();
        }
    }

    /// Whether no later item can be taken, so that reading may stop.
    pub fn is_complete(&self) -> bool {
        self.order.keeps_input_order() && self.order.limit.is_some_and(|it| self.held.len() >= it)
    }

    fn drop_the_rest(&mut self) {
        match self.order.shuffle {
            Some(_) => self.held.sort_by_key(|(_, (lot, _))| *lot),
            None => self.order.sort(&mut self.held),
        }
        self.held.truncate(self.order.limit.unwrap_or(usize::MAX));
    }

    /// The items in the order in which the limit takes them.
    pub(super) fn into_taken(mut self) -> Vec<(SortKey, T)> {
        self.drop_the_rest();
        self.held.into_iter().map(|(key, (_, item))| (key, item)).collect()
    }

    /// The items, in their order.
    pub fn finish(self) -> Vec<T> {
        let order = self.order.clone();
        let mut taken = self.into_taken();
        order.sort(&mut taken);
        taken.into_iter().map(|(_, item)| item).collect()
    }
}
