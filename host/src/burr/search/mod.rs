//! Which burrs can be built from a box of pieces.
//!
//! ```
//! use posname::burr::PieceBox;
//! use posname::burr::search::Search;
//!
//! // Five pieces of L5 Notchable, and any sixth.
//! let mut search = Search::new(PieceBox::parse("256 551 928 960 992 ?", Default::default())?);
//! (search.unique, search.min_level) = (true, 5);
//! let found = search.run()?;
//! assert!(found.sets.iter().any(|set| set.pieces.to_string() == "256-551-928-960-992-992"));
//! # Ok::<(), posname::Error>(())
//! ```

mod filling;
mod found;
mod job;
mod part;
mod size;
mod stock;
#[cfg(test)]
mod tests;
mod vary;
mod ways;

use std::num::NonZeroUsize;

pub use found::{Buildable, Found};

use super::PieceBox;
use super::sliced;
use super::spares::Spares;
use crate::Error;
use crate::base::pool;
use job::Sets;
use part::{Part, Placed};
use stock::Stock;

/// Only the sets of one part are in memory at once. Smaller parts would leave batches half empty.
const SETS_IN_A_PART: u64 = 2_000_000;

/// What to look for. Start from [`Search::new`] and change fields.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Search {
    /// The pieces to choose six from.
    pub pieces: PieceBox,
    /// Try every change of one cube in these pieces, which must be six, in place of themselves.
    pub vary: bool,
    /// Only sets with exactly this many holes.
    pub holes: Option<u32>,
    /// List only sets that have one solution.
    pub unique: bool,
    /// List only sets with a solution of at least this level.
    pub min_level: u32,
    /// List only so many of the hardest.
    pub limit: Option<usize>,
    /// How many threads work, with the `threads` feature. `None` is one for each core.
    pub threads: Option<NonZeroUsize>,
}

impl Search {
    /// The most sets of six that a box may give.
    pub const MOST_SETS: u64 = 100_000_000;

    /// The most sets that are listed.
    ///
    /// ```
    /// use posname::burr::{PieceBox, search::Search};
    ///
    /// let mut search = Search::new(PieceBox::parse("1024x3 ?x3", Default::default())?);
    /// search.limit = Some(Search::MOST_LISTED + 1);
    /// assert_eq!(search.run().unwrap_err().kind(), posname::ErrorKind::Limit);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub const MOST_LISTED: usize = 2_000_000;

    /// A search for every set that can be built from these pieces.
    pub fn new(pieces: PieceBox) -> Self {
        Self {
            pieces,
            vary: false,
            holes: None,
            unique: false,
            min_level: 0,
            limit: None,
            threads: None,
        }
    }

    /// Finds the sets of six that have a solution.
    ///
    /// # Errors
    /// If the box gives no set of six or more than [`Self::MOST_SETS`], if more than
    /// [`Self::MOST_LISTED`] would be listed, or if a search outgrows the default workspace.
    pub fn run(&self) -> Result<Found, Error> {
        self.run_with(|_, _| Ok(()))
    }

    /// As [`run`](Self::run), and tells `progress`, on the calling thread, how many of how many
    /// parts of the work are done.
    ///
    /// # Errors
    /// As for [`Self::run`], or the first that `progress` returns, which ends the search.
    pub fn run_with<E: From<Error>>(
        &self,
        progress: impl FnMut(u64, u64) -> Result<(), E>,
    ) -> Result<Found, E> {
        if self.vary {
            return Ok(vary::search(self)?);
        }
        self.in_parts(SETS_IN_A_PART, progress)
    }

    fn in_parts<E: From<Error>>(
        &self,
        most_sets: u64,
        mut progress: impl FnMut(u64, u64) -> Result<(), E>,
    ) -> Result<Found, E> {
        size::check_box(&self.pieces)?;
        let stock = Stock::new(&self.pieces);
        let parts = Part::all(&stock, most_sets);
        let total = parts.iter().map(|part| part.leads(&stock).count() as u64).sum();
        size::check_sample(self, &stock, || progress(0, total))?;

        let searches = Spares::new(|| sliced::Search::new(&stock.table, stock.length));
        let (mut found, mut done) = (Found::default(), 0);
        // No set is in two parts, so the sets of one are whole before the next is begun.
        for part in &parts {
            let (placed, floor) = (Placed::new(&stock, part), found.floor(self));
            let mut sets = Sets::default();
            let work = |&mut lead: &mut _| {
                searches.lend(|it| job::run(&stock, &placed, lead, self.holes, floor, it))
            };
            pool::map(part.leads(&stock), self.threads, work, |more| {
                sets.merge(more?);
                done += 1;
                progress(done, total)
            })?;
            found.add(sets, self, || progress(done, total))?;
        }
        Ok(found)
    }

    /// Whether a set with so many solutions, up to this level, is to be listed.
    fn wants(&self, solutions: u64, level: u32) -> bool {
        solutions > 0 && level >= self.min_level && (solutions == 1 || !self.unique)
    }
}
