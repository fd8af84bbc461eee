//! What an item is called by its tags.

use crate::Spot;
use crate::model::tags::known_tag;

/// The tags by which people know a game or a problem, whether they came from PGN, SGF or a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Heading {
    /// Both players, the one who moves first before the other, or else the item's own name.
    pub title: Option<String>,
    /// The tournament or match.
    pub event: Option<String>,
    /// The date, as far as it is known.
    pub date: Option<String>,
    /// The result as it was written.
    pub result: Option<String>,
}

impl Heading {
    /// The heading that an item's tags give.
    pub fn of(tags: &[(String, String)]) -> Self {
        let tag = |names: &[&str]| names.iter().find_map(|name| known_tag(tags, name));
        let is_go = tags.iter().any(|(name, _)| name == "PB" || name == "PW");
        let [first, second] = if is_go { ["Black", "White"] } else { ["White", "Black"] };
        let title = match (tag(&[first]), tag(&[second])) {
            (None, None) => tag(&["GN", "name", "title", "id", "PuzzleId"]).map(String::from),
            (first, second) => {
                Some(format!("{} – {}", first.unwrap_or("?"), second.unwrap_or("?")))
            }
        };
        Self {
            title,
            event: tag(&["Event", "EV"]).map(String::from),
            date: tag(&["Date", "UTCDate", "DT"]).map(|it| it.trim_end_matches(['?', '.']).into()),
            result: tag(&["Result", "RE"]).map(String::from),
        }
    }

    /// The title, or `fallback` if there is none, and then the ply if a spot is given.
    ///
    /// ```
    /// use posname::{Spot, svg::Heading};
    ///
    /// let untitled = Heading::of(&[]);
    /// assert_eq!(untitled.title_at(Some(Spot::new(4, 0)), "book 3"), "book 3, ply 4");
    /// ```
    pub fn title_at(&self, spot: Option<Spot>, fallback: &str) -> String {
        match (self.title.as_deref().unwrap_or(fallback), spot) {
            (title, None) => title.into(),
            ("", Some(spot)) => format!("Ply {spot}"),
            (title, Some(spot)) => format!("{title}, ply {spot}"),
        }
    }

    /// The event, the date and the result, in one line that may be empty.
    pub fn details(&self) -> String {
        let parts = [&self.event, &self.date, &self.result];
        parts.into_iter().flatten().map(String::as_str).collect::<Vec<_>>().join(" · ")
    }
}
