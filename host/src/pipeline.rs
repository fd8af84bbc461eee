//! Work spread over threads, with results in input order and memory bounded.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

use crate::Error;
use crate::read::Record;

/// Large enough that handing a batch over costs little, and small enough to stay in a cache.
const BATCH_BYTES: usize = 128 << 10;
/// What a record costs beyond its bytes, so that a batch of short lines is bounded too.
const RECORD_OVERHEAD: usize = 128;
/// Above this, no more batches are read until earlier ones are done.
const BYTES_IN_FLIGHT: usize = 16 << 20;

type Batch = Vec<Result<Record, Error>>;
/// The batch comes back with its result: if a worker freed it, two threads would wait on one heap.
type Job<T> = (Batch, mpsc::SyncSender<(T, Batch)>);

/// Runs `work` on batches of records and gives each result to `sink`, in input order.
///
/// Records are read, and `sink` is called, on the calling thread. With `threads` of `None`, every
/// core works. No thread outlives the call.
///
/// ```
/// use posname::{Error, pipeline, read::Reader};
///
/// let mut count = 0;
/// let records = Reader::from_text("e4\nd4\nc4\n", None);
/// pipeline::run(records, None, |batch| batch.len(), |len| Ok::<_, Error>(count += len))?;
/// assert_eq!(count, 3);
/// # Ok::<(), Error>(())
/// ```
///
/// # Errors
/// The first that `sink` returns, which ends the run.
pub fn run<T: Send, E>(
    mut records: impl Iterator<Item = Result<Record, Error>>,
    threads: Option<NonZeroUsize>,
    work: impl Fn(&[Result<Record, Error>]) -> T + Sync,
    mut sink: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let mut batches = std::iter::from_fn(|| next_batch(&mut records)).peekable();
    let is_small = batches.peek().is_none_or(|(_, bytes)| *bytes < BATCH_BYTES);
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    if threads == 1 || is_small {
        return batches.try_for_each(|(batch, _)| sink(work(&batch)));
    }

    let (submit, jobs) = mpsc::channel();
    let jobs = Mutex::new(jobs);
    let next_job = || jobs.lock().ok()?.recv().ok();
    let spare_job = || jobs.try_lock().ok()?.try_recv().ok();
    // Nobody listens once the sink has failed.
    let do_job = |(batch, reply): Job<T>| drop(reply.send((work(&batch), batch)));
    thread::scope(|scope| {
        let submit = submit; // Moved here so that the workers stop however this closure ends.
        for _ in 1..threads {
            scope.spawn(|| std::iter::from_fn(next_job).for_each(do_job));
        }
        let mut waiting = VecDeque::new();
        let mut in_flight = 0;
        loop {
            while waiting.len() < 4 * threads
                && in_flight < BYTES_IN_FLIGHT
                && let Some((batch, bytes)) = batches.next()
            {
                let (reply, result) = mpsc::sync_channel(1);
                submit.send((batch, reply)).expect("the queue outlives the scope");
                waiting.push_back((result, bytes));
                in_flight += bytes;
            }
            let Some((result, bytes)) = waiting.pop_front() else { return Ok(()) };
            in_flight -= bytes;
            // This thread works while it waits. With more threads than cores, a core often idles.
            let (done, _batch) = loop {
                if let Ok(done) = result.try_recv() {
                    break done;
                }
                match spare_job() {
                    Some(job) => do_job(job),
                    None => break result.recv().expect("a worker replies unless it panics"),
                }
            };
            sink(done)?;
        }
    })
}

fn next_batch(records: &mut impl Iterator<Item = Result<Record, Error>>) -> Option<(Batch, usize)> {
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while bytes < BATCH_BYTES
        && let Some(record) = records.next()
    {
        bytes += RECORD_OVERHEAD + record.as_ref().map_or(0, |record| record.bytes().len());
        batch.push(record);
    }
    (!batch.is_empty()).then_some((batch, bytes))
}
