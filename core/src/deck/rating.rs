//! Finding a puzzle by its rating.

use super::Deck;
use crate::Error;

impl Deck<'_> {
    /// The number of puzzles that are rated lower, which is that of the first rated this or higher.
    ///
    /// It searches by halves, so the ratings must rise through the deck, with any unrated puzzles
    /// last. `posname pack --sort` puts them so.
    ///
    /// ```
    /// # let deck = posname_core::deck::Deck::open(include_bytes!("../../../tests/vectors/sample.deck"))?;
    /// let club_level = deck.find_rating(1400)?..deck.find_rating(1800)?;
    /// assert!(club_level.end <= deck.len());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Deck::label`], for a puzzle that the search meets.
    pub fn find_rating(&self, rating: u16) -> Result<usize, Error> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low + (high - low) / 2;
            match self.label(middle)?.rating() {
                Some(found) if found < rating => low = middle + 1,
                _ => high = middle,
            }
        }
        Ok(low)
    }
}
