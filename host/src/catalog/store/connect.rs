//! Making connections, and finding the files that SQLite keeps beside a catalogue.

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};

use super::fault::Result;

/// How often a wait can be broken off.
pub(super) const ONE_WAIT: Duration = Duration::from_millis(100);
const CACHE_KIB: i32 = 48 << 10;

/// SQLite then takes no lock, recovers nothing, and creates nothing beside the file.
pub(super) const UNCHANGING: &str = "immutable=1";

/// Opens the file for reading, with the parameters of a URI.
pub(super) fn read_only(path: &Path, parameters: &str) -> Result<Connection> {
    let escaped = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}"));
    let uri = format!("file:{}?{parameters}", escaped.collect::<String>());
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    Ok(Connection::open_with_flags(uri, flags)?)
}

/// Gives a connection our settings. This is its first read, which opens the log.
pub(super) fn configured(connection: Connection) -> Result<Connection> {
    connection.busy_timeout(ONE_WAIT)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.pragma_update(None, "trusted_schema", false)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    touch(&connection)?;
    Ok(connection)
}

/// The least of reads, which takes the lock.
pub(super) fn touch(connection: &Connection) -> Result<()> {
    connection.prepare_cached("PRAGMA schema_version")?.exists([])?;
    Ok(())
}

/// The catalogue's `-wal`, `-shm` or `-journal`. SQLite follows links to place them.
pub(super) fn beside(path: &Path, ending: &str) -> PathBuf {
    let mut name = path.canonicalize().unwrap_or_else(|_| path.into()).into_os_string();
    name.push(ending);
    name.into()
}

/// Gives the log and its index the permissions of a catalogue that can be written. Any other SQLite
/// program that reads a write-protected one leaves them protected too.
pub(super) fn unprotect_log(path: &Path) {
    let Ok(catalogue) = path.metadata() else { return };
    for file in [beside(path, "-wal"), beside(path, "-shm")] {
        if file.symlink_metadata().is_ok_and(|it| it.is_file() && it.permissions().readonly()) {
            // If it is another user's, the write that follows says so.
            let _ = std::fs::set_permissions(file, catalogue.permissions());
        }
    }
}
