//! Doing one job of a census.

use super::counts::add_each;
use super::stage::{self, Bench, ByHoles, Stage};
use super::walk::{Visited, Walk};
use super::{CUBES, Census, Count, Counts, Depth, Invariance};
use crate::burr::placements::packed::Packed;
use crate::burr::sliced::LANES;
use crate::burr::{Assembly, Length};
use crate::{Error, Slot};

/// Each job takes one in so many of the ways to fill the first two bars.
/// A prime keeps the jobs alike in size.
const JOBS: usize = 16_381;
/// Eight times the default, since a failure would waste hours.
pub(super) const WORKSPACE_SLOTS: usize = 4096;
/// A job holds about so many of the assemblies that it is to report, and no more.
const MOST_FOUND: usize = 4096;

/// How many jobs the census has.
pub(super) fn job_count(walk: &Walk<'_>) -> usize {
    JOBS.min(walk.pairs())
}

/// What a job ends with.
pub(super) struct Done {
    /// One for each length.
    pub(super) counts: Vec<Counts>,
    pub(super) found: Vec<Assembly>,
}

pub(super) struct Worker<'a> {
    walk: &'a Walk<'a>,
    lengths: &'a [Length],
    /// One for each length, or none if assemblies are only counted.
    stages: Vec<Stage>,
    bench: Bench<'a>,
    visited: Visited,
}

impl<'a> Worker<'a> {
    pub(super) fn new(census: &'a Census, lengths: &'a [Length], walk: &'a Walk<'a>) -> Self {
        let searched = if census.only_counts() { &[] } else { lengths };
        let stages = searched.iter().map(|&length| Stage::new(walk.table, length)).collect();
        let workspace = vec![Slot::default(); WORKSPACE_SLOTS];
        let bench = Bench { census, table: walk.table, lead: [0; 2], workspace, found: Vec::new() };
        Self { walk, lengths, stages, bench, visited: Visited::default() }
    }

    /// Does a job. If it finds too many assemblies to hold, it hands them to `spill` as it goes.
    pub(super) fn run<E: From<Error>>(
        &mut self,
        job: usize,
        spill: &mut dyn FnMut(Vec<Assembly>) -> Result<(), E>,
    ) -> Result<Done, E> {
        let done = self.count(job, spill);
        if done.is_err() {
            self.stages.iter_mut().for_each(Stage::abandon_job);
            self.visited = Visited::default();
            self.bench.found.clear();
        }
        done
    }

    fn count<E: From<Error>>(
        &mut self,
        job: usize,
        spill: &mut dyn FnMut(Vec<Assembly>) -> Result<(), E>,
    ) -> Result<Done, E> {
        let mut holes = [[0; CUBES]; 4];
        for pair in (job..self.walk.pairs()).step_by(JOBS) {
            self.bench.lead = self.walk.lead(pair);
            let mut drain = |assemblies: &mut Vec<Packed>, is_last: bool| {
                let ready = assemblies.len() - if is_last { 0 } else { assemblies.len() % LANES };
                count_holes(&assemblies[..ready], &mut holes);
                stage::drain(&mut self.stages, assemblies, is_last, &mut self.bench)?;
                if self.bench.found.len() < MOST_FOUND {
                    return Ok(());
                }
                spill(std::mem::take(&mut self.bench.found))
            };
            self.walk.visit_pair(pair, &mut self.visited, &mut |visited| {
                if visited.assemblies.len() < LANES {
                    return Ok(());
                }
                drain(&mut visited.assemblies, false)
            })?;
            drain(&mut self.visited.assemblies, true)?;
        }

        let walked = self.walked(&holes);
        let counts = if self.stages.is_empty() {
            vec![walked; self.lengths.len()]
        } else {
            self.stages.iter_mut().map(|stage| stage.take_counts(&walked)).collect()
        };
        Ok(Done { counts, found: std::mem::take(&mut self.bench.found) })
    }

    /// The counts of a job that are the same at every length.
    fn walked(&mut self, holes: &[ByHoles]) -> Counts {
        let solutions = (self.bench.census.depth == Depth::Complete).then(Count::default);
        let mut counts = Counts { solutions, ..Counts::default() };
        for row in holes {
            add_each(&mut counts.holes, row);
        }
        let mut plain: u64 = counts.holes.iter().sum();
        counts.assemblies = Count { logical: plain, physical: 2 * plain };
        for invariance in self.visited.symmetric.drain(..) {
            plain -= 1;
            counts.assemblies.physical -= u64::from(invariance.mirror);
            *counts.symmetries.entry(invariance).or_default() += 1;
        }
        if plain > 0 {
            counts.symmetries.insert(Invariance::NONE, plain);
        }
        counts
    }
}

/// Neighbours often have as many holes, so they go to different rows and need not wait in turn.
fn count_holes(assemblies: &[Packed], rows: &mut [ByHoles; 4]) {
    let (fours, rest) = assemblies.as_chunks::<4>();
    let mut count = |neighbours: &[Packed]| {
        for (assembly, row) in neighbours.iter().zip(rows.iter_mut()) {
            row[assembly.holes() as usize % CUBES] += 1;
        }
    };
    fours.iter().for_each(|four| count(four));
    count(rest);
}
