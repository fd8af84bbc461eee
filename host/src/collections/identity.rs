//! When two items count as the same.

use crate::Item;
use crate::model::tags::NamedTags;
use crate::read::Record;

/// What repeats must share besides their address.
///
/// By default a record with no moves and no stones is a repeat only if all its tags agree, and a
/// [`Merge`](super::Merge) also tells games apart by their moves, players and results.
///
/// ```
/// let usual = posname::collections::Identity::default();
/// let by_date = posname::collections::Identity::with_tags(["Date"]);
/// assert_eq!(by_date.unseen_tags().count(), 1);
/// ```
#[derive(Debug, Default)]
pub struct Identity {
    tags: NamedTags,
    is_address_alone: bool,
}

impl Identity {
    /// Repeats must agree in these tags, whatever their case and spacing, in place of the usual test
    /// of players and results. The one name `none` leaves nothing but the address.
    pub fn with_tags(names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let tags = NamedTags::new(names);
        if tags.names().len() == 1 && tags.names().all(|name| name.eq_ignore_ascii_case("none")) {
            return Self { tags: NamedTags::default(), is_address_alone: true };
        }
        Self { tags, is_address_alone: false }
    }

    /// The tags that no item has had so far, which may be misspelled.
    pub fn unseen_tags(&self) -> impl Iterator<Item = &str> {
        self.tags.unseen()
    }

    pub(super) fn is_address_alone(&self) -> bool {
        self.is_address_alone
    }

    pub(super) fn compares_players(&self) -> bool {
        self.tags.is_empty() && !self.is_address_alone
    }

    /// What follows an address in the text by which items are compared. It is empty or begins a line.
    pub(super) fn suffix(&self, record: &Record, item: &Item) -> String {
        if self.is_address_alone || (self.tags.is_empty() && !item.is_blank()) {
            return String::new();
        }
        let tags = record.tags();
        let values = self.tags.values(&tags).into_iter();
        let mut parts: Vec<_> = values.map(|value| squeezed(value.unwrap_or(""))).collect();
        if item.is_blank() {
            parts = tags
                .iter()
                .map(|(name, value)| format!("{} {}", squeezed(name), squeezed(value)))
                .collect();
            parts.sort();
        }
        parts.iter().flat_map(|part| ["\n", part]).collect()
    }
}

fn squeezed(text: &str) -> String {
    text.split_whitespace().collect::<String>().to_lowercase()
}
