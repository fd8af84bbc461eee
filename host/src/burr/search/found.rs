//! What a search finds.

use std::cmp::Reverse;

use super::job::{Sets, Solutions};
use super::{Search, size};
use crate::base::pool;
use crate::burr::{Assembly, DottedLevel, PieceSet};
use crate::{Error, WORKSPACE};

/// So many sets are worth a job of their own.
const SETS_IN_A_JOB: usize = 256;

/// What a [`Search`] finds. Its counts are physical, and of the sets with the holes asked for.
///
/// ```
/// use posname::burr::{PieceBox, search::Search};
///
/// let found = Search::new(PieceBox::parse("1 256x3 928x2", Default::default())?).run()?;
/// assert_eq!((found.buildable, found.sets[0].level.to_string()), (1, "1.2".into()));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The sets that were asked for: the highest dotted level first, then the fewest solutions,
    /// then by their numbers.
    pub sets: Vec<Buildable>,
    /// How many sets can be built, listed or not.
    pub buildable: u64,
    /// How many of those have one solution.
    pub unique: u64,
    /// How many solutions they have in all.
    pub solutions: u64,
}

/// Six pieces that have a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Buildable {
    /// The pieces.
    pub pieces: PieceSet,
    /// How many solutions they have.
    pub solutions: u64,
    /// The highest dotted level among those.
    pub level: DottedLevel,
    /// A solution that has it.
    pub hardest: Assembly,
}

impl Found {
    /// The lowest level with which a set can still get onto the list.
    pub(super) fn floor(&self, search: &Search) -> u32 {
        if search.limit != Some(self.sets.len()) {
            return search.min_level;
        }
        self.sets.last().map_or(u32::MAX, |easiest| easiest.level.level())
    }

    /// Takes in sets whose solutions are all known, and calls `pulse` every so often.
    pub(super) fn add<E: From<Error>>(
        &mut self,
        sets: Sets,
        search: &Search,
        mut pulse: impl FnMut() -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut wanted, floor) = (Vec::new(), self.floor(search));
        for (pieces, solutions) in sets.0 {
            self.buildable += 1;
            self.unique += u64::from(solutions.count == 1);
            self.solutions += solutions.count;
            if solutions.level >= floor && search.wants(solutions.count, solutions.level) {
                wanted.push((pieces, solutions));
            }
        }
        size::check_list(search, self.sets.len() + wanted.len())?;
        // Dotted levels are costly, so sets that their level alone keeps off the list get none.
        let limit = search.limit.unwrap_or(usize::MAX);
        wanted.sort_by_key(|(_, solutions)| Reverse(solutions.level));
        if let Some(least) = wanted.get(limit).map(|(_, solutions)| solutions.level) {
            wanted.retain(|(_, solutions)| solutions.level >= least);
        }

        pool::map(
            wanted.chunks(SETS_IN_A_JOB),
            search.threads,
            |sets| grade(sets),
            |graded| {
                self.sets.extend(graded?);
                pulse()
            },
        )?;
        self.sets.sort_by_key(|set| (Reverse(set.level), set.solutions, set.pieces.pieces()));
        self.sets.truncate(limit);
        Ok(())
    }
}

fn grade(sets: &[(PieceSet, Solutions)]) -> Result<Vec<Buildable>, Error> {
    let mut workspace = WORKSPACE;
    let mut graded = Vec::new();
    for &(pieces, ref solutions) in sets {
        let mut best = None::<Buildable>;
        for &hardest in &solutions.highest {
            let level = hardest.dotted_level(&mut workspace)?;
            if best.is_none_or(|best| level > best.level) {
                best = Some(Buildable { pieces, solutions: solutions.count, level, hardest });
            }
        }
        graded.extend(best);
    }
    Ok(graded)
}
