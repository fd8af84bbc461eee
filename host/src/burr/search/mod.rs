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
mod stock;
mod vary;

use std::num::NonZeroUsize;

pub use found::{Buildable, Found};

use super::PieceBox;
use super::sliced;
use super::spares::Spares;
use crate::base::pool;
use crate::{Error, ErrorKind};
use job::Sets;
use stock::Stock;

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
    /// If the box gives no set of six or more than [`Self::MOST_SETS`], or a search outgrows the
    /// default workspace.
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
        mut progress: impl FnMut(u64, u64) -> Result<(), E>,
    ) -> Result<Found, E> {
        if self.vary {
            return Ok(vary::search(self)?);
        }
        check_size(&self.pieces)?;
        let stock = Stock::new(&self.pieces);
        let searches = Spares::new(|| sliced::Search::new(&stock.table, stock.length));
        let total = stock.anchors().map(|anchor| stock.leads(anchor).count() as u64).sum();
        let (mut found, mut done) = (Found::default(), 0);
        // No set has two anchors, so the sets of one are whole before the next is begun.
        for anchor in stock.anchors() {
            let mut sets = Sets::default();
            let work =
                |&mut lead: &mut _| searches.lend(|it| job::run(&stock, lead, self.holes, it));
            pool::map(stock.leads(anchor), self.threads, work, |more| {
                sets.merge(more?);
                done += 1;
                progress(done, total)
            })?;
            found.add(sets, self, || progress(done, total))?;
        }
        Ok(found)
    }
}

fn check_size(pieces: &PieceBox) -> Result<(), Error> {
    match pieces.sets() {
        0 if pieces.size() < 6 => {
            let message = format!("a burr has six pieces, and this box has {}", pieces.size());
            Err(Error::new(ErrorKind::Impossible, message))
        }
        0 => Err(Error::new(ErrorKind::Impossible, "more than six of these pieces must be used")),
        sets if sets > Search::MOST_SETS => {
            Err(Error::limit("the number of sets of six in this box", Search::MOST_SETS as usize))
        }
        _ => Ok(()),
    }
}
