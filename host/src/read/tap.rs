//! A stream that tells how much of it has been read.

use std::io::{self, Read, Seek, SeekFrom};
use std::sync::Arc;

/// Hears the length of each read, and may fail it.
pub(super) type Listener = Arc<dyn Fn(u64) -> io::Result<()> + Send + Sync>;

pub(super) struct Tap<R> {
    stream: R,
    listener: Listener,
}

impl<R> Tap<R> {
    pub(super) fn new(stream: R, listener: Listener) -> Self {
        Self { stream, listener }
    }
}

impl<R: Read> Read for Tap<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = self.stream.read(buffer)?;
        (self.listener)(len as u64)?;
        Ok(len)
    }
}

impl<R: Seek> Seek for Tap<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.stream.seek(to)
    }
}
