//! Refusing an archive that expands without end.

use std::io::{self, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::read::codec::Stream;
use crate::read::tap::Tap;
use crate::{Error, ErrorKind, limits};

/// The bytes read of one archive, and those that it and the archives in it have expanded to.
#[derive(Default)]
pub(in crate::read) struct Budget {
    packed: AtomicU64,
    expanded: AtomicU64,
}

impl Budget {
    /// Counts the bytes of the outermost archive.
    pub(in crate::read) fn earning<R: Read>(self: &Arc<Self>, stream: R) -> Tap<R> {
        let budget = self.clone();
        Tap::new(
            stream,
            Arc::new(move |len| {
                budget.packed.fetch_add(len, Relaxed);
                Ok(())
            }),
        )
    }

    /// Counts expanded bytes, and fails once there are too many.
    pub(super) fn spending(self: &Arc<Self>, stream: Stream) -> Stream {
        let budget = self.clone();
        Box::new(Tap::new(
            stream,
            Arc::new(move |len| {
                budget.expanded.fetch_add(len, Relaxed);
                budget.check().map_err(io::Error::other)
            }),
        ))
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let (free, ratio) = (limits::ARCHIVE_FREE_BYTES as u64, limits::ARCHIVE_RATIO as u64);
        if self.expanded.load(Relaxed) <= free + ratio * self.packed.load(Relaxed) {
            return Ok(());
        }
        let message = format_args!("this archive expands past the limit of {ratio} times its size");
        Err(Error::new(ErrorKind::Limit, message))
    }
}
