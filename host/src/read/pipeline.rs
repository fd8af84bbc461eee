//! Records in batches, for the pool of workers.

use std::num::NonZeroUsize;

use super::record::Record;
use crate::Error;
use crate::base::pool;

/// Large enough that handing a batch over costs little, and small enough to stay in a cache.
pub(super) const BATCH_BYTES: usize = 128 << 10;

/// Runs `work` on batches of records and gives each result to `sink`, as [`map`](crate::pipeline::map) does.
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
    sink: impl FnMut(T) -> Result<(), E>,
) -> Result<(), E> {
    let batches = std::iter::from_fn(|| next_batch(&mut records));
    pool::map_weighed(batches, threads, |batch| work(batch), sink)
}

/// The next records, and the bytes that they hold.
pub(super) fn next_batch(
    records: &mut impl Iterator<Item = Result<Record, Error>>,
) -> Option<(Vec<Result<Record, Error>>, usize)> {
    /// What a record costs beyond its bytes, so that a batch of short lines is bounded too.
    const RECORD_OVERHEAD: usize = 128;
    let (mut batch, mut bytes) = (Vec::new(), 0);
    while bytes < BATCH_BYTES
        && let Some(record) = records.next()
    {
        bytes += RECORD_OVERHEAD + record.as_ref().map_or(0, |record| record.bytes().len());
        batch.push(record);
    }
    (!batch.is_empty()).then_some((batch, bytes))
}
