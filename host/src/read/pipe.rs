//! A pipe that can tell when its writer has paused, so that each line is answered as it comes.

use std::io::{self, BufRead, Cursor, Read};
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError, sync_channel};
use std::time::Duration;

use super::codec::Stream;

const CHUNK_BYTES: usize = 64 << 10;
/// Enough that a quick writer never seems to have paused.
const CHUNKS_AHEAD: usize = 16;
/// A silence this long means that the writer may be waiting for an answer to its first lines.
const PATIENCE: Duration = Duration::from_millis(30);

/// No system has a portable way to ask a pipe whether it is empty, so a thread does the waiting.
pub(super) struct Pipe {
    held: Cursor<Vec<u8>>,
    chunks: Receiver<io::Result<Vec<u8>>>,
    failure: Option<io::Error>,
    /// Whether a read that would have to wait says so first, once, with [`io::ErrorKind::WouldBlock`].
    pub(super) tells_of_pauses: bool,
    has_told: bool,
}

impl Pipe {
    pub(super) fn new(mut stream: Stream) -> io::Result<Self> {
        let (send, chunks) = sync_channel(CHUNKS_AHEAD);
        let mut buffer = vec![0; CHUNK_BYTES];
        std::thread::Builder::new().spawn(move || {
            loop {
                match stream.read(&mut buffer) {
                    Ok(0) => return,
                    Ok(len) if send.send(Ok(buffer[..len].to_vec())).is_err() => return,
                    Err(error) if error.kind() != io::ErrorKind::Interrupted => {
                        return drop(send.send(Err(io::Error::other(error))));
                    }
                    _ => {}
                }
            }
        })?;
        let held = Cursor::default();
        Ok(Self { held, chunks, failure: None, tells_of_pauses: false, has_told: false })
    }

    /// Waits for the first `len` bytes, or for a pause after bytes that are `enough`. It gives
    /// them, and whether there was such a pause. They are still to be read.
    pub(super) fn head(&mut self, len: usize, enough: impl Fn(&[u8]) -> bool) -> (&[u8], bool) {
        let (held, mut is_paused) = (self.held.get_mut(), false);
        while held.len() < len && self.failure.is_none() {
            let chunk = match self.chunks.recv_timeout(PATIENCE) {
                Err(RecvTimeoutError::Timeout) if enough(held) => {
                    is_paused = true;
                    break;
                }
                Err(_) => self.chunks.recv().ok(),
                Ok(chunk) => Some(chunk),
            };
            match chunk {
                Some(Ok(chunk)) => held.extend(chunk),
                Some(Err(error)) => self.failure = Some(error),
                None => break,
            }
        }
        (held, is_paused)
    }
}

impl Read for Pipe {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.held.fill_buf()?.is_empty() {
            self.failure.take().map_or(Ok(()), Err)?;
            let chunk = match self.chunks.try_recv() {
                Err(TryRecvError::Empty) if self.tells_of_pauses && !self.has_told => {
                    self.has_told = true;
                    return Err(io::ErrorKind::WouldBlock.into());
                }
                Err(_) => self.chunks.recv().unwrap_or(Ok(Vec::new())),
                Ok(chunk) => chunk,
            };
            (self.held, self.has_told) = (Cursor::new(chunk?), false);
        }
        self.held.read(buffer)
    }
}
