//! Jobs spread over threads, with their messages kept in order.

use std::sync::mpsc;
use std::thread;

use super::Census;
use super::jobs::{Message, Worker};
use super::walk::Walk;
use crate::Error;

/// How far a worker may run ahead of the caller.
const MESSAGES_IN_FLIGHT: usize = 1 << 14;

/// Why a worker stops early: its own error, or `None` if nobody listens any more.
struct Stop(Option<Error>);

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self(Some(error))
    }
}

/// Deals the jobs round the workers and reads their channels in the same turn, so messages
/// come in the order of their jobs.
pub(super) fn run<E: From<Error>>(
    census: &Census,
    walk: &Walk<'_>,
    jobs: usize,
    receive: &mut impl FnMut(Message) -> Result<(), E>,
) -> Result<(), E> {
    let threads = census.threads.or_else(|| thread::available_parallelism().ok());
    let threads = threads.map_or(1, usize::from).min(jobs);
    thread::scope(|scope| {
        let mut channels = Vec::new();
        for first in 0..threads {
            let (sender, channel) = mpsc::sync_channel(MESSAGES_IN_FLIGHT);
            channels.push(channel);
            let work = move || {
                let mut worker = Worker::new(census, walk);
                let mut send = |message| sender.send(Ok(message)).map_err(|_| Stop(None));
                let mut share = (first..jobs).step_by(threads);
                if let Err(Stop(Some(error))) = share.try_for_each(|it| worker.run(it, &mut send)) {
                    let _ = sender.send(Err(error));
                }
            };
            thread::Builder::new().spawn_scoped(scope, work).map_err(Error::from)?;
        }
        for channel in channels.iter().cycle().take(jobs) {
            let mut is_done = false;
            while !is_done {
                let message = channel.recv().expect("a worker replies unless it panics")?;
                is_done = matches!(message, Message::Done(_));
                receive(message)?;
            }
        }
        Ok(())
    })
}
