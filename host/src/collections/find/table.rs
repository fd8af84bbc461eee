//! An explorer's table: what was played from a position, and how the games ended.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::search::Found;
use crate::model::tags::GameResult;

/// The moves that were played from a position, counted.
///
/// ```
/// use posname::collections::{Continuations, Search};
///
/// let (options, mut table) = (Default::default(), Continuations::default());
/// let search = Search::parse("1. e4", &options)?;
/// let games = r#"[Result "0-1"] 1. e4 c5 0-1 [Result "1-0"] 1. e4 c5 1-0"#;
/// for record in posname::read::Reader::from_text(games, None) {
///     let record = record?;
///     if let Some(found) = search.find(&record.read(&options)?) {
///         table.add(&found, &record.tags());
///     }
/// }
/// let row = &table.rows()[0];
/// assert_eq!((row.next.as_deref(), row.games, row.white, row.black), (Some("c5"), 2, 1, 1));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Continuations {
    rows: IndexMap<Option<String>, Continuation>,
}

/// One row of [`Continuations`]. In Go, the colours are the pattern's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Continuation {
    /// The move, as [`Found::next`] gives it. `None` counts the items that end at the position.
    pub next: Option<String>,
    /// The items that have it, whether or not they give a result.
    pub games: u64,
    /// Those that White won.
    pub white: u64,
    /// Those that were drawn.
    pub draws: u64,
    /// Those that Black won.
    pub black: u64,
}

impl Continuations {
    /// Counts a match, with the result that its item's tags give. A variation was never played, so
    /// it is counted with no result.
    pub fn add(&mut self, found: &Found, tags: &[(String, String)]) {
        let mut result = GameResult::of(tags).filter(|_| found.spot.line == 0);
        if found.swaps_colours {
            result = result.map(GameResult::swapped);
        }
        self.count(found.next.clone(), result);
        for variation in &found.variations {
            self.count(Some(variation.clone()), None);
        }
    }

    pub(crate) fn count(&mut self, next: Option<String>, result: Option<GameResult>) {
        let row = self.row(next);
        row.games += 1;
        match result {
            Some(GameResult::WhiteWon) => row.white += 1,
            Some(GameResult::BlackWon) => row.black += 1,
            Some(GameResult::Drawn) => row.draws += 1,
            None => {}
        }
    }

    /// Adds the counts of another table, such as one that another thread has filled.
    pub fn merge(&mut self, other: Self) {
        for (next, more) in other.rows {
            let row = self.row(next);
            row.games += more.games;
            row.white += more.white;
            row.draws += more.draws;
            row.black += more.black;
        }
    }

    /// The rows, the commonest first, and equally common ones in order of first appearance.
    pub fn rows(&self) -> Vec<Continuation> {
        let mut rows: Vec<_> = self.rows.values().cloned().collect();
        rows.sort_by_key(|row| Reverse(row.games));
        rows
    }

    fn row(&mut self, next: Option<String>) -> &mut Continuation {
        let empty =
            |next: &Option<String>| Continuation { next: next.clone(), ..Default::default() };
        self.rows.entry(next).or_insert_with_key(empty)
    }
}
