//! The members of an archive, each as a stream that can outlive the call that gave it.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// An archive that is read one member at a time.
pub(super) trait Members: Read + Send {
    /// Moves on to the next file, and gives its path and the size that it claims.
    fn next_member(&mut self) -> io::Result<Option<(String, u64)>>;
}

/// An archive that a walk steps through, while a reader streams its current member.
#[derive(Clone)]
pub(super) struct Shared(Arc<Mutex<dyn Members>>);

impl Shared {
    pub(super) fn new(members: impl Members + 'static) -> Self {
        Self(Arc::new(Mutex::new(members)))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, dyn Members + 'static> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Read for Shared {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.lock().read(buffer)
    }
}
