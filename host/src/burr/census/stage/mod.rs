//! Counting batches at one length, and passing on to the next length those that may differ there.
//!
//! Longer pieces have every cube of shorter ones, so they can make no move that those cannot. An
//! assembly that is locked stays locked, and one that is no solution never becomes one. Five in six
//! are locked at length 6, so all four lengths cost about twice as much as one.

mod solutions;

use super::counts::add_at;
use super::unique::Hardest;
use super::{CUBES, Census, Counts, Depth};
use crate::burr::placements::packed::{FIELDS, Lead, Packed};
use crate::burr::placements::table::Table;
use crate::burr::sliced::{LANES, Lanes, Search};
use crate::burr::{Assembly, Length};
use crate::{Error, Slot};

/// Logical assemblies by their number of holes.
pub(super) type ByHoles = [u64; CUBES];

/// What all the stages of a worker share.
pub(super) struct Bench<'a> {
    pub(super) census: &'a Census,
    pub(super) table: &'a Table,
    pub(super) lead: Lead,
    pub(super) workspace: Vec<Slot>,
    pub(super) found: Vec<Assembly>,
}

pub(super) struct Stage {
    length: Length,
    search: Search,
    /// The assemblies that the last stage has passed on.
    waiting: Vec<Packed>,
    /// What this job has found so far.
    counts: Counts,
    /// For each level from 1, the same.
    holes: Vec<ByHoles>,
    // These three outlast a job, so that what an earlier one has reported costs nothing again.
    most_states: u32,
    hardest_unique: u32,
    in_solutions: Box<[[bool; FIELDS]; 6]>,
}

/// Counts the whole batches of `assemblies`, or with `is_last` all of them, and leaves the rest.
pub(super) fn drain(
    stages: &mut [Stage],
    assemblies: &mut Vec<Packed>,
    is_last: bool,
    bench: &mut Bench<'_>,
) -> Result<(), Error> {
    let ready = assemblies.len() - if is_last { 0 } else { assemblies.len() % LANES };
    if let [stage, longer @ ..] = stages {
        for batch in assemblies[..ready].chunks(LANES) {
            stage.count(batch, longer, bench)?;
        }
        if let Some(next) = longer.first_mut() {
            let mut waiting = std::mem::take(&mut next.waiting);
            drain(longer, &mut waiting, is_last, bench)?;
            longer[0].waiting = waiting;
        }
    }
    assemblies.drain(..ready);
    Ok(())
}

impl Stage {
    pub(super) fn new(table: &Table, length: Length) -> Self {
        Self {
            length,
            search: Search::new(table, length),
            waiting: Vec::new(),
            counts: Counts::default(),
            holes: Vec::new(),
            most_states: 0,
            hardest_unique: Hardest::LEAST_LEVEL,
            in_solutions: Box::new([[false; FIELDS]; 6]),
        }
    }

    fn count(
        &mut self,
        batch: &[Packed],
        longer: &mut [Self],
        bench: &mut Bench<'_>,
    ) -> Result<(), Error> {
        let separated = self.search.separate(bench.lead, batch);
        let mut passed_on = separated | self.count_states(longer);
        self.count_levels(batch);

        let mut solved = Lanes::NONE;
        if bench.census.depth == Depth::Complete {
            solved = self.search.complete(separated);
            self.count_solutions(batch, solved, bench);
            self.seek_unique(batch, solved, bench)?;
        }
        if let Some(least) = bench.census.report_from_level {
            let wanted = self.search.reaching(least, batch.len());
            for lane in wanted.iter() {
                bench.found.push(bench.table.unpack(bench.lead, batch[lane], self.length)?);
            }
            passed_on |= wanted;
        }
        if let Some(next) = longer.first_mut() {
            for lane in passed_on.iter() {
                next.waiting.push(batch[lane].with(Packed::NO_SOLUTION, !solved.contains(lane)));
            }
        }
        Ok(())
    }

    /// Gives the lanes that have enough states to set a record at some longer length.
    fn count_states(&mut self, longer: &[Self]) -> Lanes {
        let least_record = longer.iter().map(|stage| stage.most_states).min().unwrap_or(u32::MAX);
        let Some(states) = self.search.states_if_over(self.most_states.min(least_record)) else {
            return Lanes::NONE;
        };
        self.most_states = self.most_states.max(states.most());
        states.above(least_record)
    }

    fn count_levels(&mut self, batch: &[Packed]) {
        let levels = self.search.levels();
        self.holes.resize(self.holes.len().max(levels.len()), [0; CUBES]);
        for (lanes, holes) in levels.iter().zip(&mut self.holes) {
            lanes.iter().for_each(|lane| holes[batch[lane].holes() as usize % CUBES] += 1);
        }
    }

    /// Forgets a job that was given up.
    pub(super) fn abandon_job(&mut self) {
        self.waiting.clear();
        self.counts = Counts::default();
        self.holes.clear();
        self.in_solutions.as_flattened_mut().fill(false);
    }

    /// Ends a job, given the counts of its walk. What did not separate has level 0.
    pub(super) fn take_counts(&mut self, walked: &Counts) -> Counts {
        let mut counts = std::mem::take(&mut self.counts);
        counts += walked.clone();
        counts.most_states = self.most_states;

        let mut locked = [0; CUBES];
        locked[..walked.holes.len()].copy_from_slice(&walked.holes);
        for row in &self.holes {
            locked.iter_mut().zip(row).for_each(|(locked, separated)| *locked -= separated);
        }
        self.holes.insert(0, locked);
        for (level, row) in self.holes.drain(..).enumerate() {
            add_at(&mut counts.levels, level, row.iter().sum());
            counts.add_holes(level, &row);
        }
        counts
    }
}
