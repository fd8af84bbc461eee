//! The one pool of workers: jobs spread over threads, with their results kept in order.
//!
//! The threads end with the call that started them, so a process may fork between calls.

use std::collections::VecDeque;
use std::num::NonZeroUsize;
use std::sync::{Mutex, mpsc};
use std::thread;

/// Enough that no worker idles while the caller deals with a result.
const JOBS_AHEAD_FOR_EACH_THREAD: usize = 4;
/// Above this, no more jobs are taken until earlier ones are done.
const BYTES_IN_FLIGHT: usize = 16 << 20;

/// Runs `work` on each job and gives the results to `sink`, in the order of the jobs.
///
/// Jobs are taken, and `sink` is called, on the calling thread, and only a few jobs are taken ahead
/// of their results. With `threads` of `None`, every core works. If a thread cannot start, the
/// others do its share.
///
/// ```
/// let mut squares = Vec::new();
/// posname::pipeline::map(1..4, None, |n| *n * *n, |square| Ok::<_, ()>(squares.push(square)))?;
/// assert_eq!(squares, [1, 4, 9]);
/// # Ok::<(), ()>(())
/// ```
///
/// # Errors
/// The first that `sink` returns, which ends the run.
pub fn map<J: Send, T: Send, E>(
    jobs: impl Iterator<Item = J>,
    threads: Option<NonZeroUsize>,
    work: impl Fn(&mut J) -> T + Sync,
    sink: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    map_weighed(jobs.map(|job| (job, 0)), threads, work, sink)
}

/// As [`map`], for jobs that each come with the number of bytes that they hold.
pub(crate) fn map_weighed<J: Send, T: Send, E>(
    jobs: impl Iterator<Item = (J, usize)>,
    threads: Option<NonZeroUsize>,
    work: impl Fn(&mut J) -> T + Sync,
    mut sink: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let mut jobs = jobs.fuse();
    if threads == Some(NonZeroUsize::MIN) || !cfg!(feature = "threads") {
        return jobs.try_for_each(|(mut job, _)| sink(work(&mut job)));
    }
    // A lone job is not worth a thread, nor the time that it takes to count the cores.
    let Some((mut first, first_bytes)) = jobs.next() else { return Ok(()) };
    let Some(second) = jobs.next() else { return sink(work(&mut first)) };
    let jobs = [(first, first_bytes), second].into_iter().chain(jobs);

    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    let (submit, tickets) = mpsc::channel();
    let queue = Queue { tickets: Mutex::new(tickets), work };
    thread::scope(|scope| {
        for _ in 1..threads {
            if thread::Builder::new().spawn_scoped(scope, || queue.serve()).is_err() {
                break;
            }
        }
        let outcome = queue.feed(jobs, submit, threads * JOBS_AHEAD_FOR_EACH_THREAD, sink);
        queue.discard_waiting();
        outcome
    })
}

/// A job, and where to send its result.
///
/// The job goes back too, to be freed by the thread that made it. If a worker freed it, two threads
/// would wait on one heap.
struct Ticket<J, T> {
    job: J,
    reply: mpsc::SyncSender<(T, J)>,
}

struct Queue<J, T, W> {
    tickets: Mutex<mpsc::Receiver<Ticket<J, T>>>,
    work: W,
}

impl<J, T, W: Fn(&mut J) -> T> Queue<J, T, W> {
    /// Submits the jobs and passes on their results. Dropping `submit` lets the workers end.
    fn feed<E>(
        &self,
        mut jobs: impl Iterator<Item = (J, usize)>,
        submit: mpsc::Sender<Ticket<J, T>>,
        most_ahead: usize,
        mut sink: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut pending = VecDeque::new();
        let mut bytes_in_flight = 0;
        loop {
            while pending.len() < most_ahead
                && bytes_in_flight < BYTES_IN_FLIGHT
                && let Some((job, bytes)) = jobs.next()
            {
                let (reply, result) = mpsc::sync_channel(1);
                submit.send(Ticket { job, reply }).expect("the queue outlives its feeding");
                pending.push_back((result, bytes));
                bytes_in_flight += bytes;
            }
            let Some((result, bytes)) = pending.pop_front() else { return Ok(()) };
            bytes_in_flight -= bytes;
            let (done, _job) = self.work_until(&result);
            sink(done)?;
        }
    }

    /// The calling thread works while it waits, so the jobs get done even with no other thread.
    fn work_until(&self, result: &mpsc::Receiver<(T, J)>) -> (T, J) {
        loop {
            if let Ok(done) = result.try_recv() {
                return done;
            }
            match self.spare_ticket() {
                Some(ticket) => self.answer(ticket),
                None => return result.recv().expect("a worker replies unless it panics"),
            }
        }
    }

    fn serve(&self) {
        while let Some(ticket) = self.next_ticket() {
            self.answer(ticket);
        }
    }

    fn answer(&self, Ticket { mut job, reply }: Ticket<J, T>) {
        let result = (self.work)(&mut job);
        // Nobody listens once the sink has failed.
        let _ = reply.send((result, job));
    }

    fn discard_waiting(&self) {
        while self.next_ticket().is_some() {}
    }

    fn next_ticket(&self) -> Option<Ticket<J, T>> {
        self.tickets.lock().ok()?.recv().ok()
    }

    /// A ticket, unless there is none or a worker is about to take it.
    fn spare_ticket(&self) -> Option<Ticket<J, T>> {
        self.tickets.try_lock().ok()?.try_recv().ok()
    }
}
