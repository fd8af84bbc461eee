//! Every logical assembly once: Cutler's census.
//!
//! ```
//! use posname::burr::census::{Census, Depth, Pieces};
//!
//! let mut census = Census::new(Pieces::Notchable);
//! census.holes = Some(0);
//! census.depth = Depth::Complete;
//! let counts = census.run()?;
//! assert_eq!(counts.assemblies.logical, 588);
//! assert_eq!(counts.solutions.map(|count| count.physical), Some(314));
//! # Ok::<(), posname::Error>(())
//! ```

mod burnside;
mod checkpoint;
mod counts;
mod jobs;
mod json;
mod rivals;
mod run;
mod saved;
mod shard;
mod stage;
mod tally;
#[cfg(test)]
mod tests;
mod unique;
mod walk;
mod worker;

use std::num::NonZeroUsize;

pub use counts::{Count, Counts, Invariance};
pub use run::Run;
pub use shard::Shard;
pub use tally::Tally;
pub use unique::Hardest;

use super::placements::{CUBES, table::Table};
use super::{AfLine, Length};
use crate::Error;

/// Which assemblies to count, and how. Start from [`Census::new`] and change fields.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The pieces that may be used, each any number of times.
    pub pieces: Pieces,
    /// Only assemblies with exactly this many holes.
    pub holes: Option<u32>,
    /// The length of the pieces.
    pub length: Length,
    /// Only this share of the assemblies.
    pub shard: Shard,
    /// How much to find out about each assembly.
    pub depth: Depth,
    /// Report the AF line of each assembly of at least this level.
    pub report_from_level: Option<u32>,
    /// How many threads work, with the `threads` feature. `None` is one for each core.
    pub threads: Option<NonZeroUsize>,
}

/// The pieces of a census.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pieces {
    /// The 59 notchable pieces.
    Notchable,
    /// All 837.
    All,
}

impl Pieces {
    fn table(self) -> Table {
        Table::new(|piece| self == Self::All || piece.is_notchable())
    }
}

/// How much a census finds out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// Only how many assemblies there are. Unless it is sharded or reports AF lines, the census
    /// then counts them without visiting them, and does not count by symmetry.
    Count,
    /// The level of each.
    Level,
    /// The level of each, and whether it comes wholly apart.
    Complete,
}

/// What a running census tells its caller.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// So many parts of the work are done. The parts are of much the same size.
    Progress {
        /// The parts that are done.
        done: u64,
        /// All of the parts.
        total: u64,
    },
    /// An assembly reaches [`Census::report_from_level`].
    Found(&'a AfLine),
}

impl Census {
    /// The whole census of these pieces at length 6, by level.
    pub fn new(pieces: Pieces) -> Self {
        Self {
            pieces,
            holes: None,
            length: Length::default(),
            shard: Shard::WHOLE,
            depth: Depth::Level,
            report_from_level: None,
            threads: None,
        }
    }

    /// Takes the census, in constant memory.
    ///
    /// # Errors
    /// If a search outgrows its workspace, which is far larger than any has needed.
    pub fn run(&self) -> Result<Counts, Error> {
        self.run_with(|_| Ok(()))
    }

    /// Takes the census and tells `listen` how it goes. Events come on the calling thread, in an
    /// order that does not depend on the number of threads.
    ///
    /// ```
    /// use posname::burr::census::{Census, Event, Pieces};
    ///
    /// let mut census = Census::new(Pieces::Notchable);
    /// (census.holes, census.report_from_level) = (Some(0), Some(1));
    /// let mut lines = 0;
    /// let counts = census.run_with(|event| {
    ///     lines += u64::from(matches!(event, Event::Found(_)));
    ///     Ok::<_, posname::Error>(())
    /// })?;
    /// assert_eq!(lines, counts.levels[1]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Self::run`], or the first that `listen` returns, which ends the census.
    pub fn run_with<E: From<Error>>(
        &self,
        listen: impl FnMut(Event<'_>) -> Result<(), E>,
    ) -> Result<Counts, E> {
        let mut tallies = Run::new(self.clone(), &[]).count(listen)?;
        Ok(tallies.remove(0).counts)
    }

    fn only_counts(&self) -> bool {
        self.depth == Depth::Count && self.report_from_level.is_none()
    }
}
