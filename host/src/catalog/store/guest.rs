//! Reading a catalogue without creating anything beside it.
//!
//! An ordinary reader makes a log and its index. On a full disk or in a protected folder it cannot,
//! and beside a protected file it would leave ones that the catalogue's owner cannot write.

use std::path::Path;
use std::time::{Duration, SystemTime};

use rusqlite::Connection;
use rusqlite::config::DbConfig;

use super::connect::{self, ONE_WAIT, UNCHANGING, beside};
use super::fault::{Fault, Result};
use super::header;

/// The coarsest clock of a file system. A younger file may change and keep its time.
const TICK: Duration = Duration::from_secs(2);
const NO_LOCKS: &str = if cfg!(windows) { "vfs=win32-none" } else { "vfs=unix-none" };

/// A connection that serves for as long as the files stay as they were.
#[derive(Debug)]
pub(super) struct Guest {
    pub(super) connection: Connection,
    /// Whether writers know of it, and so leave alone what it is reading.
    has_lock: bool,
    file: Option<Stamp>,
    log: Option<Stamp>,
    is_settled: bool,
}

impl Guest {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let _lock = if Stamp::of_log(path).is_some() { keep_log(path)? } else { None };
        let (file, log) = (Stamp::of(path), Stamp::of_log(path));
        let (connection, has_lock) = if log.is_some() && beside(path, "-shm").exists() {
            (connect::read_only(path, "readonly_shm=1")?, true)
        } else if log.is_some() {
            (with_own_index(path)?, false)
        } else if Stamp::of(&beside(path, "-journal")).is_some() {
            (connect::read_only(path, "")?, true)
        } else {
            (connect::read_only(path, UNCHANGING)?, false)
        };
        let is_settled = file.is_some_and(Stamp::is_old);
        match connect::configured(connection).and_then(|it| header::version(&it).map(|_| it)) {
            Ok(connection) => Ok(Self { connection, has_lock, file, log, is_settled }),
            Err(_) if (file, log) != (Stamp::of(path), Stamp::of_log(path)) => Err(Fault::busy()),
            Err(fault) => Err(fault),
        }
    }

    /// Whether it can serve another read.
    pub(super) fn is_current(&self, path: &Path) -> bool {
        self.is_settled && self.file == Stamp::of(path) && self.log == Stamp::of_log(path)
    }

    /// Whether what it has just read may be a mixture of two states.
    pub(super) fn was_disturbed(&self, path: &Path) -> bool {
        !self.has_lock && self.file != Stamp::of(path)
    }
}

/// Keeps the last writer from deleting the log, which we would then create by opening it.
///
/// In exclusive mode a connection never gives up a lock. This one gets the shared lock, and then
/// fails to get the exclusive one, which POSIX refuses to a file that is open for reading.
fn keep_log(path: &Path) -> Result<Option<Connection>> {
    if !cfg!(unix) {
        return Ok(None);
    }
    let connection = connect::read_only(path, "")?;
    connection.busy_timeout(ONE_WAIT)?;
    connection.pragma_update(None, "locking_mode", "exclusive")?;
    let _ = connect::touch(&connection);
    Ok(Some(connection))
}

/// Reads a log that has lost its index. In exclusive mode SQLite builds one in memory.
fn with_own_index(path: &Path) -> Result<Connection> {
    let connection = connect::read_only(path, NO_LOCKS)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.pragma_update(None, "locking_mode", "exclusive")?;
    Ok(connection)
}

/// What shows that a file has changed.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Stamp {
    len: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    /// An empty file counts as none.
    fn of(path: &Path) -> Option<Self> {
        let metadata = path.metadata().ok().filter(|metadata| metadata.len() > 0)?;
        Some(Self { len: metadata.len(), modified: metadata.modified().ok() })
    }

    fn of_log(path: &Path) -> Option<Self> {
        Self::of(&beside(path, "-wal"))
    }

    fn is_old(self) -> bool {
        self.modified.is_some_and(|time| time.elapsed().is_ok_and(|age| age > TICK))
    }
}
