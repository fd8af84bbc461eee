//! Long work without the GIL, which Ctrl-C can still stop.
//!
//! Threads are scoped and there is no pool, so a process may fork between calls.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;

/// Looks for signals now and then. Python runs its handlers only on the thread that called it.
pub(crate) struct Signals {
    checked: Instant,
}

impl Signals {
    /// Taking the GIL may mean waiting for another thread, so it is done only this often.
    const INTERVAL: Duration = Duration::from_millis(50);

    pub(crate) fn new() -> Self {
        Self { checked: Instant::now() }
    }

    pub(crate) fn check(&mut self) -> PyResult<()> {
        if self.checked.elapsed() >= Self::INTERVAL {
            Python::attach(|py| py.check_signals())?;
            self.checked = Instant::now();
        }
        Ok(())
    }
}

/// Runs `work` on blocks of `block_len` items, each with the index of its first item, and gives the
/// results in order. With `threads` of `None`, every core works. Call it without the GIL.
pub(crate) fn map_blocks<I: Sync, T: Send>(
    items: &[I],
    block_len: usize,
    threads: Option<NonZeroUsize>,
    work: impl Fn(usize, &[I]) -> T + Sync,
) -> PyResult<Vec<T>> {
    let mut results: Vec<_> = items.chunks(block_len).map(|_| None).collect();
    let threads = threads.or_else(|| thread::available_parallelism().ok()).map_or(1, usize::from);
    let helpers = threads.min(results.len()).saturating_sub(1);
    let jobs = Mutex::new(items.chunks(block_len).zip(&mut results).enumerate());
    let next_job = || jobs.lock().ok()?.next();
    let do_job = || {
        let (number, (block, result)) = next_job()?;
        *result = Some(work(number * block_len, block));
        Some(())
    };
    thread::scope(|scope| {
        for _ in 0..helpers {
            // If the system has no thread to give, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, || while do_job().is_some() {});
        }
        let mut signals = Signals::new();
        while do_job().is_some() {
            signals.check().inspect_err(|_| while next_job().is_some() {})?;
        }
        PyResult::Ok(())
    })?;
    Ok(results.into_iter().flatten().collect())
}
