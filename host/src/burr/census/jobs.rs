//! Dividing a census into jobs, and analysing each assembly that a job visits.

use std::collections::HashSet;

use super::counts::add_at;
use super::table::Table;
use super::walk::{Scratch, Visit, Walk};
use super::{Census, Counts, Depth, Event, Invariance};
use crate::burr::{AfLine, Assembly, Outcome, Placement, Symmetry};
use crate::{Error, Slot};

/// Each job takes one in so many of the ways to fill the first two bars.
/// A prime keeps the jobs alike in size.
const JOBS: usize = 16_381;
/// A job may take many seconds, so after so many assemblies the caller gets a chance to stop.
const PULSE: u64 = 1 << 13;
/// Eight times the default, since a failure would waste hours.
const WORKSPACE_SLOTS: usize = 4096;

/// What a job sends back: any lines, and then its counts.
pub(super) enum Message {
    Found(Box<AfLine>),
    /// It is still at work.
    Pulse,
    Done(Box<Counts>),
}

pub(super) fn run<E: From<Error>>(
    census: &Census,
    table: &Table,
    mut listen: impl FnMut(Event<'_>) -> Result<(), E>,
) -> Result<Counts, E> {
    let walk = Walk::new(census, table);
    let jobs = JOBS.min(walk.pairs());
    let (mut counts, mut done) = (Counts::default(), 0);
    let mut receive = |message| match message {
        Message::Found(line) => listen(Event::Found(&line)),
        Message::Pulse => listen(Event::Progress { done, total: jobs as u64 }),
        Message::Done(more) => {
            counts += *more;
            done += 1;
            listen(Event::Progress { done, total: jobs as u64 })
        }
    };
    #[cfg(feature = "threads")]
    super::threads::run(census, &walk, jobs, &mut receive)?;
    #[cfg(not(feature = "threads"))]
    {
        let mut worker = Worker::new(census, &walk);
        (0..jobs).try_for_each(|job| worker.run(job, &mut receive))?;
    }
    Ok(counts)
}

pub(super) struct Worker<'a> {
    census: &'a Census,
    walk: &'a Walk<'a>,
    scratch: Scratch,
    workspace: Vec<Slot>,
    /// The placements whose pieces have been reported as occurring in solutions.
    in_solutions: HashSet<Placement>,
}

impl<'a> Worker<'a> {
    pub(super) fn new(census: &'a Census, walk: &'a Walk<'a>) -> Self {
        let workspace = vec![Slot::default(); WORKSPACE_SLOTS];
        Self { census, walk, scratch: Scratch::default(), workspace, in_solutions: HashSet::new() }
    }

    pub(super) fn run<E: From<Error>>(
        &mut self,
        job: usize,
        send: &mut impl FnMut(Message) -> Result<(), E>,
    ) -> Result<(), E> {
        let solutions = (self.census.depth == Depth::Complete).then(Default::default);
        let mut counts = Counts { solutions, ..Counts::default() };
        let mut scratch = std::mem::take(&mut self.scratch);
        for pair in (job..self.walk.pairs()).step_by(JOBS) {
            self.walk.visit_pair(pair, &mut scratch, &mut |visit| {
                let line = self.count(&visit, &mut counts)?;
                if counts.assemblies.logical.is_multiple_of(PULSE) {
                    send(Message::Pulse)?;
                }
                line.map_or(Ok(()), |line| send(Message::Found(line)))
            })?;
        }
        self.scratch = scratch;

        // Nearly all assemblies have no symmetry, so they are not counted one by one.
        let plain = counts.assemblies.logical - counts.symmetries.values().sum::<u64>();
        counts.symmetries.extend((plain > 0).then_some((Invariance::NONE, plain)));
        send(Message::Done(Box::new(counts)))
    }

    /// Counts one assembly, and gives its AF line if that is wanted.
    fn count(&mut self, visit: &Visit, counts: &mut Counts) -> Result<Option<Box<AfLine>>, Error> {
        counts.assemblies += visit.invariance.count();
        add_at(&mut counts.holes, visit.holes as usize, 1);
        if visit.invariance != Invariance::NONE {
            *counts.symmetries.entry(visit.invariance).or_default() += 1;
        }
        if self.census.depth == Depth::Count && self.census.report_from_level.is_none() {
            return Ok(None);
        }

        let assembly = Assembly::from_placements(visit.placements, self.census.length)?;
        let (level, states) = if self.census.depth == Depth::Complete {
            let analysis = assembly.analyse(&mut self.workspace)?;
            if analysis.outcome == Outcome::Solution {
                self.count_solution(visit, counts);
            }
            (analysis.level, analysis.states)
        } else {
            assembly.level_and_states(&mut self.workspace)?
        };
        add_at(&mut counts.levels, level as usize, 1);
        counts.most_states = counts.most_states.max(states);

        if self.census.report_from_level.is_some_and(|least| level >= least) {
            return Ok(Some(Box::new(AfLine::analyse(&assembly, &mut self.workspace)?)));
        }
        Ok(None)
    }

    fn count_solution(&mut self, visit: &Visit, counts: &mut Counts) {
        const MIRROR: Symmetry = Symmetry::ALL[Symmetry::ALL.len() - 1];
        *counts.solutions.get_or_insert_default() += visit.invariance.count();
        for placement in visit.placements {
            if self.in_solutions.insert(placement) {
                counts.solution_pieces.extend([placement.piece(), placement.image(MIRROR).piece()]);
            }
        }
    }
}
