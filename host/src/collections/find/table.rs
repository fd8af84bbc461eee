//! An explorer's table: what was played from a position, and how the games ended.

use std::cmp::Reverse;
use std::ops::AddAssign;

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
    rows: IndexMap<Option<String>, Tally>,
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
        *self.rows.entry(next).or_default() += Tally::of(result);
    }

    /// Adds the counts of another table, such as one that another thread has filled.
    pub fn merge(&mut self, other: Self) {
        other.rows.into_iter().for_each(|(next, more)| *self.rows.entry(next).or_default() += more);
    }

    /// The rows, the commonest first, and equally common ones in order of first appearance.
    pub fn rows(&self) -> Vec<Continuation> {
        let mut rows: Vec<_> = self.rows.iter().map(|(next, it)| it.row(next.clone())).collect();
        rows.sort_by_key(|row| Reverse(row.games));
        rows
    }
}

/// Some games, counted by their results.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Tally {
    pub(super) games: u32,
    white: u32,
    draws: u32,
    black: u32,
}

impl Tally {
    pub(super) fn of(result: Option<GameResult>) -> Self {
        let [white, draws, black] = [GameResult::WhiteWon, GameResult::Drawn, GameResult::BlackWon]
            .map(|it| (result == Some(it)).into());
        Self { games: 1, white, draws, black }
    }

    pub(super) fn row(self, next: Option<String>) -> Continuation {
        let [games, white, draws, black] =
            [self.games, self.white, self.draws, self.black].map(u64::from);
        Continuation { next, games, white, draws, black }
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, more: Self) {
        self.games = self.games.saturating_add(more.games);
        self.white = self.white.saturating_add(more.white);
        self.draws = self.draws.saturating_add(more.draws);
        self.black = self.black.saturating_add(more.black);
    }
}
