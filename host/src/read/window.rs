//! A sliding window on a stream, which knows the line and column at its start.

use std::io::{self, Read};

use super::codec::Stream;
use crate::base::encoding::Decoder;
use crate::base::text::Place;
use crate::limits;

pub(super) const READ_SIZE: usize = 256 << 10;

pub(super) struct Window {
    /// `None` once it has ended or failed.
    stream: Option<Stream>,
    /// Held back until the whole items before it have been given out.
    failure: Option<io::Error>,
    buffer: Vec<u8>,
    start: usize,
    place: Place,
    /// With one, the window holds only UTF-8.
    decoder: Option<Decoder>,
    /// The start of a line that is not yet whole, and so not yet decoded.
    undecoded: Vec<u8>,
    /// Whether the last read ended because a pipe's writer had paused.
    pub(super) is_paused: bool,
}

impl Window {
    pub(super) fn new(buffer: Vec<u8>, stream: Option<Stream>) -> Self {
        Self {
            stream,
            failure: None,
            buffer,
            start: 0,
            place: Place::START,
            decoder: None,
            undecoded: Vec::new(),
            is_paused: false,
        }
    }

    /// A window on the start of a stream.
    pub(super) fn over(stream: Stream) -> io::Result<Self> {
        let mut window = Self::new(Vec::new(), Some(stream));
        window.grow(0)?;
        Ok(window)
    }

    /// Turns all that it holds and will hold into UTF-8, and says whether that changed anything so far.
    pub(super) fn decode_with(&mut self, decoder: Decoder) -> bool {
        self.decoder = Some(decoder);
        self.decode_from(0)
    }

    fn decode_from(&mut self, start: usize) -> bool {
        let Some(decoder) = &mut self.decoder else { return false };
        if self.stream.is_some() {
            self.undecoded = self.buffer.split_off(start + whole_len(&self.buffer[start..]));
        }
        let Some(text) = decoder.decode_lines(&self.buffer[start..]) else { return false };
        self.buffer.truncate(start);
        self.buffer.extend_from_slice(text.as_bytes());
        true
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

    /// Moves on by `len` bytes, and gives a window on those and `overlap` more.
    pub(super) fn split_off_start(&mut self, len: usize, overlap: usize) -> Self {
        let (start, place) = (self.start, self.place);
        self.consume(len);
        // The rest is the smaller part, so that is the one to be copied.
        let mut rest = Vec::with_capacity(self.buffer.capacity().min(2 * READ_SIZE));
        rest.extend_from_slice(self.bytes());
        let mut buffer = std::mem::replace(&mut self.buffer, rest);
        buffer.truncate(std::mem::take(&mut self.start) + overlap);
        Self { start, place, ..Self::new(buffer, None) }
    }

    /// Reads until it holds about `len` bytes. A failure is kept for [`Self::grow`].
    pub(super) fn fill(&mut self, len: usize) {
        self.read(len.saturating_sub(self.bytes().len()));
    }

    /// Reads more, up to a little past `limit` in all. The window doubles, so that scanning an
    /// unfinished item again after each call takes linear time overall.
    pub(super) fn grow(&mut self, limit: usize) -> io::Result<()> {
        if self.stream.is_none() {
            return self.failure.take().map_or(Ok(()), Err);
        }
        let held = self.bytes().len();
        self.read(held.min(limit.saturating_sub(held)).max(READ_SIZE));
        Ok(())
    }

    fn read(&mut self, wanted: usize) {
        let Some(stream) = &mut self.stream else { return };
        self.buffer.drain(..self.start);
        self.start = 0;
        let held = self.buffer.len();
        self.buffer.reserve_exact(self.undecoded.len() + if held == 0 { 16 << 10 } else { wanted });
        self.buffer.append(&mut self.undecoded);
        let mut stream = stream.take(wanted as u64);
        let mut outcome = stream.read_to_end(&mut self.buffer);
        // A long item is no line to be answered, and would be scanned again after every pause.
        while is_pause(&outcome) && held > limits::LINE_BYTES {
            outcome = stream.read_to_end(&mut self.buffer);
        }
        self.is_paused = is_pause(&outcome);
        match outcome {
            _ if self.is_paused || stream.limit() == 0 => {}
            outcome => (self.stream, self.failure) = (None, outcome.err()),
        }
        self.decode_from(held);
    }
}

fn is_pause(outcome: &io::Result<usize>) -> bool {
    outcome.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::WouldBlock)
}

/// How much of some text is whole lines or, if there are none, whole characters.
fn whole_len(text: &[u8]) -> usize {
    // In no encoding is a byte below `0` part of a longer character.
    let last_end =
        memchr::memrchr2(b'\n', b'\r', text).or_else(|| text.iter().rposition(|&byte| byte < b'0'));
    let last_utf8_start =
        || text.iter().rposition(|&byte| byte & 0xC0 != 0x80).filter(|&at| at > 0);
    last_end.map(|end| end + 1).or_else(last_utf8_start).unwrap_or(text.len())
}
