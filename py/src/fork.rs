//! Closing every catalogue's file around a `fork`.
//!
//! A child inherits SQLite's record of the locks that its parent holds, but not the locks. It would
//! take none of its own, and the parent would delete the log to which the child is writing.
//!
//! All that is here changes only under the GIL, which the thread that forks holds.

use std::cell::Cell;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, Mutex, PoisonError, TryLockError, Weak};
use std::time::{Duration, Instant};

use posname::catalog::Catalog;
use posname::{Error, ErrorKind};
use pyo3::prelude::*;

use crate::error::Result;

crate::export!(before_fork, after_fork);

/// How long a fork waits for calls. One may be waiting for the child, as on a pipe.
const PATIENCE: Duration = Duration::from_secs(10);

/// It holds `None` once it is closed.
pub(crate) type Slot = Mutex<Option<Catalog>>;

static CATALOGS: Mutex<Vec<Weak<Slot>>> = Mutex::new(Vec::new());
static CALLS: AtomicUsize = AtomicUsize::new(0);
/// How many threads are about to fork. No call begins meanwhile.
static FORKS: AtomicUsize = AtomicUsize::new(0);
/// Whether the latest fork went ahead during a call.
static WAS_BUSY: AtomicBool = AtomicBool::new(false);
/// Whether this process is the child of such a fork.
static IS_SPOILED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static IS_FORKING: Cell<bool> = const { Cell::new(false) };
}

/// A use of SQLite, which a fork waits for. Begin it and drop it with the GIL.
pub(crate) struct Call(());

impl Call {
    pub(crate) fn begin(py: Python<'_>) -> Result<Self> {
        let refusal = |why| Err(Error::new(ErrorKind::Catalog, why).into());
        if is_spoiled() {
            return refusal(
                "this process was forked during a long call on a catalogue, so it cannot use one \
                 safely: fork between calls, or start it with \"spawn\"",
            );
        }
        if IS_FORKING.get() {
            return refusal("a catalogue cannot be used in the middle of a fork");
        }
        while FORKS.load(SeqCst) > 0 {
            pause(py);
            py.check_signals()?;
        }
        CALLS.fetch_add(1, SeqCst);
        Ok(Self(()))
    }

    /// Has the catalogue's file closed before each fork.
    pub(crate) fn watch(&self, catalog: Catalog) -> Arc<Slot> {
        let slot = Arc::new(Mutex::new(Some(catalog)));
        let mut catalogs = CATALOGS.lock().unwrap_or_else(PoisonError::into_inner);
        catalogs.retain(|slot| slot.strong_count() > 0);
        catalogs.push(Arc::downgrade(&slot));
        slot
    }
}

impl Drop for Call {
    fn drop(&mut self) {
        CALLS.fetch_sub(1, SeqCst);
    }
}

/// Whether SQLite must be left alone here, even to close a connection.
pub(crate) fn is_spoiled() -> bool {
    IS_SPOILED.load(SeqCst)
}

#[pyfunction]
fn before_fork(py: Python<'_>) {
    IS_FORKING.set(true);
    FORKS.fetch_add(1, SeqCst);
    if is_spoiled() {
        return;
    }
    let start = Instant::now();
    while CALLS.load(SeqCst) > 0 && start.elapsed() < PATIENCE {
        pause(py);
    }
    WAS_BUSY.store(CALLS.load(SeqCst) > 0, SeqCst);
    let catalogs = CATALOGS.lock().unwrap_or_else(PoisonError::into_inner);
    for slot in catalogs.iter().filter_map(Weak::upgrade) {
        let mut catalog = match slot.try_lock() {
            Ok(catalog) => catalog,
            Err(TryLockError::Poisoned(poisoned)) => poisoned.into_inner(),
            Err(TryLockError::WouldBlock) => continue,
        };
        if let Some(catalog) = catalog.as_mut() {
            catalog.release();
        }
    }
}

#[pyfunction]
fn after_fork(is_child: bool) {
    // The package may have been imported after the hooks before this fork had run.
    let was_counted = IS_FORKING.replace(false);
    if is_child {
        FORKS.store(0, SeqCst);
        IS_SPOILED.fetch_or(WAS_BUSY.load(SeqCst), SeqCst);
    } else if was_counted {
        FORKS.fetch_sub(1, SeqCst);
    }
}

fn pause(py: Python<'_>) {
    py.detach(|| std::thread::sleep(Duration::from_millis(1)));
}
