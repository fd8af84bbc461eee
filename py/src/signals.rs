//! Long work without the GIL, which Ctrl-C can still stop.

use std::num::NonZeroUsize;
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
