//! A sliding window on a stream, which knows the line and column at its start.

use std::io::{self, Read};

use super::codec::Stream;
use crate::base::text::Place;

const READ_SIZE: usize = 256 << 10;

pub(super) struct Window {
    /// `None` once it has ended or failed.
    stream: Option<Stream>,
    /// Held back until the whole items before it have been given out.
    failure: Option<io::Error>,
    buffer: Vec<u8>,
    start: usize,
    place: Place,
}

impl Window {
    pub(super) fn new(buffer: Vec<u8>, stream: Option<Stream>) -> Self {
        Self { stream, failure: None, buffer, start: 0, place: Place::START }
    }

    /// A window on the start of a stream.
    pub(super) fn over(stream: Stream) -> io::Result<Self> {
        let mut window = Self::new(Vec::new(), Some(stream));
        window.grow(0)?;
        Ok(window)
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..]
    }

    pub(super) fn place(&self) -> Place {
        self.place
    }

    /// Whether the window holds all that is left of a stream that ended properly.
    pub(super) fn reaches_end(&self) -> bool {
        self.stream.is_none() && self.failure.is_none()
    }

    pub(super) fn consume(&mut self, len: usize) {
        self.place = self.place.after(self.bytes(), len);
        self.start += len;
    }

    /// Reads more, up to a little past `limit` in all. The window doubles, so that scanning an
    /// unfinished item again after each call takes linear time overall.
    pub(super) fn grow(&mut self, limit: usize) -> io::Result<()> {
        let Some(stream) = &mut self.stream else { return self.failure.take().map_or(Ok(()), Err) };
        self.buffer.drain(..self.start);
        self.start = 0;
        let held = self.buffer.len();
        let wanted = held.min(limit.saturating_sub(held)).max(READ_SIZE);
        self.buffer.reserve_exact(if held == 0 { 16 << 10 } else { wanted });
        match stream.take(wanted as u64).read_to_end(&mut self.buffer) {
            Ok(read) if read == wanted => {}
            outcome => (self.stream, self.failure) = (None, outcome.err()),
        }
        Ok(())
    }
}
