//! When two items count as the same.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::Item;
use crate::read::Record;

/// What SGF calls the tags that PGN has too.
const SGF_NAMES: [(&str, &str); 7] = [
    ("White", "PW"),
    ("Black", "PB"),
    ("Date", "DT"),
    ("Result", "RE"),
    ("Event", "EV"),
    ("Round", "RO"),
    ("Site", "PC"),
];

/// The value of a tag, whatever the case of its name. PGN's names also find SGF's: `White` finds `PW`.
///
/// ```
/// let tags = [("PW".to_owned(), "Shusaku".to_owned())];
/// assert_eq!(posname::collections::tag(&tags, "white"), Some("Shusaku"));
/// ```
pub fn tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let find = |name: &str| tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
    let in_sgf = || SGF_NAMES.iter().find(|(pgn, _)| pgn.eq_ignore_ascii_case(name));
    find(name).or_else(|| find(in_sgf()?.1)).map(|(_, value)| value.as_str())
}

/// Items are repeats if they have the same address, and agree in some tags.
///
/// A record with no moves and no stones is a repeat only if all its tags agree. Tags agree whatever
/// their case and spacing.
///
/// ```
/// let by_address_alone = posname::collections::Identity::default();
/// let by_players_too = posname::collections::Identity::with_tags(["White", "Black"]);
/// assert_eq!(by_players_too.unseen_tags().count(), 2);
/// ```
#[derive(Debug, Default)]
pub struct Identity {
    /// Each name, and whether any item has had it.
    tags: Vec<(String, AtomicBool)>,
}

impl Identity {
    /// Repeats must agree in these tags too.
    pub fn with_tags(names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let unseen = |name: &str| (name.trim().to_owned(), AtomicBool::new(false));
        Self { tags: names.into_iter().map(|name| unseen(name.as_ref())).collect() }
    }

    /// The tags that no item has had so far, which may be misspelled.
    pub fn unseen_tags(&self) -> impl Iterator<Item = &str> {
        self.tags
            .iter()
            .filter(|(_, is_seen)| !is_seen.load(Relaxed))
            .map(|(name, _)| name.as_str())
    }

    /// What follows an address in the text by which items are compared. It is empty or begins a line.
    pub(super) fn suffix(&self, record: &Record, item: &Item) -> String {
        if self.tags.is_empty() && !item.is_blank() {
            return String::new();
        }
        let tags = record.tags();
        let mut parts = Vec::new();
        for (name, is_seen) in &self.tags {
            let value = tag(&tags, name).inspect(|_| is_seen.store(true, Relaxed));
            parts.push(squeezed(value.unwrap_or("")));
        }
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
