//! A large file, handed out in parts that any thread can frame.

use std::sync::mpsc::{Receiver, Sender, channel};

use super::reader::Reader;
use super::record::Record;
use crate::Error;

/// Large enough that handing a batch over costs little, and small enough to stay in a cache.
pub(super) const BATCH_BYTES: usize = 128 << 10;
/// What a record costs beyond its bytes, so that a batch of short lines is bounded too.
const RECORD_OVERHEAD: usize = 128;

/// What a record counts for in a batch.
pub(super) fn weight(record: &Result<Record, Error>) -> usize {
    RECORD_OVERHEAD + record.as_ref().map_or(0, |record| record.bytes().len())
}

pub(super) type Records = Vec<Result<Record, Error>>;

/// The parts of one file.
pub(super) struct Parts {
    reader: Reader,
    /// Will tell how many items the parts so far have had.
    count: Receiver<u64>,
    /// How many more records are wanted, unless all are.
    left: Option<u64>,
}

/// Some items in a row, which do not yet know their numbers.
///
/// The numbers pass from part to part as in a relay. Each waits only until the one before it has been
/// framed, which began earlier and is a small share of its work.
pub(super) struct Part {
    framed: Records,
    unframed: Option<Reader>,
    count_before: Receiver<u64>,
    count_after: Sender<u64>,
}

impl Parts {
    pub(super) fn new(reader: Reader) -> Self {
        Self::after(reader, 0, None)
    }

    /// The items from `first` to `last`, or to the file's end if that comes sooner.
    pub(super) fn of_range(mut reader: Reader, first: u64, last: u64) -> Result<Self, Error> {
        if last < first {
            let message = format_args!("the range {first}-{last} runs backwards");
            return Err(Error::malformed(message, 0).in_path(reader.path().unwrap_or_default()));
        }
        reader.start_at(first)?;
        Ok(Self::after(reader, first - 1, (last < u64::MAX).then(|| last - first + 1)))
    }

    fn after(reader: Reader, skipped: u64, left: Option<u64>) -> Self {
        let (start, count) = channel();
        start.send(skipped).expect("the receiver is at hand");
        Self { reader, count, left }
    }

    pub(super) fn is_waiting(&mut self) -> bool {
        self.reader.is_waiting()
    }

    pub(super) fn into_reader(self) -> Reader {
        self.reader
    }

    /// The next part, and the bytes that it holds.
    pub(super) fn next(&mut self) -> Option<(Part, usize)> {
        let unframed = if self.left.is_none() { self.reader.cut(BATCH_BYTES) } else { None };
        let (mut framed, mut bytes) = (Vec::new(), unframed.as_ref().map_or(0, Reader::bytes_held));
        // Where there is no safe place to cut, this thread has to find each item's end.
        while unframed.is_none()
            && bytes < BATCH_BYTES
            && self.left != Some(0)
            && (bytes == 0 || !self.is_waiting())
            && let Some(record) = self.reader.next()
        {
            bytes += weight(&record);
            self.left = self.left.map(|left| left - 1);
            framed.push(record);
        }
        let (count_after, count) = channel();
        let count_before = std::mem::replace(&mut self.count, count);
        (bytes > 0).then_some((Part { framed, unframed, count_before, count_after }, bytes))
    }
}

impl Part {
    /// Gives each record to `visit`. There are none if the run was given up before the last part's turn.
    pub(super) fn for_each(&mut self, mut visit: impl FnMut(Result<&Record, &Error>)) {
        // Records are freed by the thread that made them, or two threads would wait on one heap.
        let mut own: Records = self.unframed.take().into_iter().flatten().collect();
        let records = if own.is_empty() { &mut self.framed } else { &mut own };
        let Ok(mut count) = self.count_before.recv() else { return };
        for record in records.iter_mut().flatten() {
            count += 1;
            record.number = count;
        }
        // Nobody listens after the last part.
        let _ = self.count_after.send(count);
        records.iter().for_each(|record| visit(record.as_ref()));
    }
}
