//! A puzzle's title, rating and lead-in.

use crate::model::tags::LEAD_IN_TAG;

/// What a deck keeps about a puzzle besides its position and its lines.
///
/// ```
/// let mut details = posname::deck::Details::default();
/// details.rating = Some(1500);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Details {
    /// Up to 255 bytes, or empty for none. It takes its length and one byte more.
    pub title: String,
    /// On any scale. It takes about a byte and a half.
    pub rating: Option<u16>,
    /// Whether a chess line begins with the opponent's move. A tree may say so too. Other games ignore it.
    pub lead_in: bool,
}

impl Details {
    /// Those that are given, as tags.
    pub(crate) fn tags(&self) -> Vec<(String, String)> {
        let mut tags = Vec::new();
        if !self.title.is_empty() {
            tags.push(("Title".into(), self.title.clone()));
        }
        if let Some(rating) = self.rating {
            tags.push(("Rating".into(), rating.to_string()));
        }
        if self.lead_in {
            tags.push((LEAD_IN_TAG.into(), "1".into()));
        }
        tags
    }
}
