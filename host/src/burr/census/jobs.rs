//! The jobs of a census, spread over the pool and reported in order.

use std::ops::Range;

use super::walk::Walk;
use super::worker::{WORKSPACE_SLOTS, Worker};
use super::{Census, Counts};
use crate::base::pool;
use crate::burr::spares::Spares;
use crate::burr::{AfLine, Assembly, Length};
use crate::{Error, Slot};

/// So many AF lines are worth a job of their own.
const LINES_IN_A_JOB: usize = 64;

/// What a job tells the caller: any lines, and then its counts at each length.
pub(super) enum Message {
    Found(Vec<AfLine>),
    Done(Vec<Counts>),
}

/// Why a job was given up.
enum Stop {
    Failed(Error),
    /// It has too many lines to hold until its turn comes.
    Overflow,
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}

pub(super) fn run<E: From<Error>>(
    census: &Census,
    lengths: &[Length],
    walk: &Walk<'_>,
    jobs: Range<usize>,
    mut receive: impl FnMut(Message) -> Result<(), E>,
) -> Result<(), E> {
    let workers = Spares::new(|| Worker::new(census, lengths, walk));
    let work = |&mut job: &mut usize| {
        let done = workers.lend(|worker| worker.run(job, &mut |_| Err(Stop::Overflow)));
        (job, done.and_then(|done| Ok((analyse(&done.found)?, done.counts))))
    };
    pool::map(jobs, census.threads, work, |(job, result)| match result {
        Ok((lines, counts)) => {
            receive(Message::Found(lines))?;
            receive(Message::Done(counts))
        }
        Err(Stop::Failed(error)) => Err(error.into()),
        // Now it is this job's turn, so it can be done again and report as it goes.
        Err(Stop::Overflow) => {
            let mut report = |found: Vec<Assembly>| {
                let chunks = found.chunks(LINES_IN_A_JOB);
                let send = |lines: Result<_, Error>| receive(Message::Found(lines?));
                pool::map(chunks, census.threads, |chunk| analyse(chunk), send)
            };
            let done = workers.lend(|worker| worker.run(job, &mut report))?;
            report(done.found)?;
            receive(Message::Done(done.counts))
        }
    })
}

fn analyse(assemblies: &[Assembly]) -> Result<Vec<AfLine>, Error> {
    let mut workspace = vec![Slot::default(); WORKSPACE_SLOTS];
    assemblies.iter().map(|assembly| Ok(AfLine::analyse(assembly, &mut workspace)?)).collect()
}
