//! Tags: finding one by any of its names, and what a result means.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Tags that several values hold.
pub(crate) type SharedTags = Arc<Vec<(String, String)>>;

/// The tag that says, with `1` or `0`, whether a chess line begins with the opponent's move.
pub(crate) const LEAD_IN_TAG: &str = "LeadIn";

/// The tag that gives the name of an item's file, wherever a user names tags.
pub(crate) const FILE_TAG: &str = "File";

/// What SGF calls the tags that other formats have too.
const SGF_NAMES: [(&str, &str); 8] = [
    ("White", "PW"),
    ("Black", "PB"),
    ("Date", "DT"),
    ("Result", "RE"),
    ("Event", "EV"),
    ("Round", "RO"),
    ("Site", "PC"),
    ("Title", "GN"),
];

/// The value of a tag, whatever the case of its name. PGN's names also find SGF's: `White` finds `PW`.
///
/// ```
/// let tags = [("PW".to_owned(), "Shusaku".to_owned())];
/// assert_eq!(posname::collections::tag(&tags, "white"), Some("Shusaku"));
/// ```
pub fn tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let find = |name: &str| tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name));
    let (_, value) = find(name).or_else(|| find(sgf_name(name)?))?;
    Some(value)
}

pub(crate) fn sgf_name(name: &str) -> Option<&'static str> {
    let (_, in_sgf) = SGF_NAMES.iter().find(|(other, _)| other.eq_ignore_ascii_case(name))?;
    Some(in_sgf)
}

/// As [`tag`], unless the value only says that it is not known.
pub(crate) fn known_tag<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tag(tags, name).map(str::trim).filter(|value| is_known(value))
}

/// PGN fills the tags that it does not know with `?`, `????.??.??` or `*`.
pub(crate) fn is_known(value: &str) -> bool {
    !value.trim().trim_matches(['?', '.', '*']).is_empty()
}

/// Gives a tag this value, unless it has a known one. It says whether it did.
pub(crate) fn fill_tag(tags: &mut Vec<(String, String)>, name: &str, value: &str) -> bool {
    match tags.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
        _ if !is_known(value) => return false,
        Some((_, own)) if is_known(own) => return false,
        Some((_, own)) => *own = value.into(),
        None => tags.push((name.into(), value.into())),
    }
    true
}

/// Tags that a user has named. It notes those that no item has, which may be misspelled.
///
/// ```
/// let wanted = posname::collections::NamedTags::new(["White", "Blak"]);
/// let tags = [("PW".to_owned(), "Shusaku".to_owned())];
/// assert_eq!(wanted.values(&tags), [Some("Shusaku"), None]);
/// assert_eq!(wanted.unseen().collect::<Vec<_>>(), ["Blak"]);
/// ```
#[derive(Debug, Default)]
pub struct NamedTags {
    /// Each name, and whether any item has had it.
    names: Vec<(String, AtomicBool)>,
}

impl NamedTags {
    /// None of these has been seen yet.
    pub fn new(names: impl IntoIterator<Item: AsRef<str>>) -> Self {
        let unseen = |name: &str| (name.trim().to_owned(), AtomicBool::new(false));
        Self { names: names.into_iter().map(|name| unseen(name.as_ref())).collect() }
    }

    /// The names, in their order.
    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.names.iter().map(|(name, _)| name.as_str())
    }

    /// Whether no tag is named.
    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    /// An item's value for each name, as [`tag`] finds it. Any thread may ask.
    pub fn values<'a>(&self, tags: &'a [(String, String)]) -> Vec<Option<&'a str>> {
        let mut values = Vec::with_capacity(self.names.len());
        for (name, is_seen) in &self.names {
            let value = tag(tags, name);
            // Threads that only read share a cache line in peace.
            if value.is_some() && !is_seen.load(Relaxed) {
                is_seen.store(true, Relaxed);
            }
            values.push(value);
        }
        values
    }

    /// The tags that an item has, under these names. As in a `dict`, the last of a repeated tag counts.
    pub(crate) fn pick(&self, mut tags: Vec<(String, String)>) -> Vec<(String, String)> {
        tags.reverse();
        let found = self.names().zip(self.values(&tags));
        found.filter_map(|(name, value)| Some((name.into(), value?.into()))).collect()
    }

    /// The names that no item has had so far.
    pub fn unseen(&self) -> impl Iterator<Item = &str> {
        let unseen = self.names.iter().filter(|(_, is_seen)| !is_seen.load(Relaxed));
        unseen.map(|(name, _)| name.as_str())
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum GameResult {
    WhiteWon,
    Drawn,
    BlackWon,
}

impl GameResult {
    /// By PGN's `Result` or SGF's `RE`.
    pub(crate) fn of(tags: &[(String, String)]) -> Option<Self> {
        Self::parse(tag(tags, "Result")?)
    }

    pub(crate) fn parse(result: &str) -> Option<Self> {
        let result = result.to_ascii_lowercase().replace(['–', ':'], "-").replace(' ', "");
        match result.trim_end_matches('.') {
            "1-0" => Some(Self::WhiteWon),
            "0-1" => Some(Self::BlackWon),
            "1/2-1/2" | "1/2" | "½-½" | "0.5-0.5" | "0" => Some(Self::Drawn),
            "draw" | "drawn" | "stalemate" => Some(Self::Drawn),
            text if text.starts_with("jigo") => Some(Self::Drawn),
            text if text.starts_with("w+") => Some(Self::WhiteWon),
            text if text.starts_with("b+") => Some(Self::BlackWon),
            _ => None,
        }
    }

    pub(crate) fn in_pgn(self) -> &'static str {
        match self {
            Self::WhiteWon => "1-0",
            Self::Drawn => "1/2-1/2",
            Self::BlackWon => "0-1",
        }
    }

    /// The result with the colours swapped.
    pub(crate) fn swapped(self) -> Self {
        match self {
            Self::WhiteWon => Self::BlackWon,
            Self::Drawn => Self::Drawn,
            Self::BlackWon => Self::WhiteWon,
        }
    }
}
