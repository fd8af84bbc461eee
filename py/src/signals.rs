//! Long work without the GIL, which Ctrl-C can still stop.

use std::cell::Cell;
use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, TryLockError};
use std::time::{Duration, Instant};

use posname::pipeline;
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

thread_local! {
    /// What a signal's handler raised while the library was waiting.
    static INTERRUPTION: Cell<Option<PyErr>> = const { Cell::new(None) };
}

/// Says no after Ctrl-C, whose exception [`interruption`] then gives.
pub(crate) fn keeps_waiting() -> bool {
    let Err(exception) = Python::attach(|py| py.check_signals()) else { return true };
    INTERRUPTION.set(Some(exception));
    false
}

pub(crate) fn interruption() -> PyResult<()> {
    INTERRUPTION.take().map_or(Ok(()), Err)
}

/// Waits for another thread to let go, or for Ctrl-C. Call it without the GIL.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> PyResult<MutexGuard<'_, T>> {
    let mut signals = Signals::new();
    loop {
        match mutex.try_lock() {
            Ok(guard) => return Ok(guard),
            Err(TryLockError::Poisoned(poisoned)) => return Ok(poisoned.into_inner()),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_micros(100)),
        }
        signals.check()?;
    }
}

/// Runs `work` on blocks of `block_len` items, each with the index of its first item, and gives the
/// results in order. Call it without the GIL.
pub(crate) fn map_blocks<I: Sync, T: Send>(
    items: &[I],
    block_len: usize,
    threads: Option<NonZeroUsize>,
    work: impl Fn(usize, &[I]) -> T + Sync,
) -> PyResult<Vec<T>> {
    let (mut results, mut signals) = (Vec::new(), Signals::new());
    let blocks = (0..).step_by(block_len).zip(items.chunks(block_len));
    pipeline::map(
        blocks,
        threads,
        |(first, block)| work(*first, block),
        |result| {
            results.push(result);
            signals.check()
        },
    )?;
    Ok(results)
}
