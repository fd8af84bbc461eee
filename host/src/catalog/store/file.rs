//! The file: recognising it, creating it, and transactions on it.
//!
//! It uses a rollback journal and not a write-ahead log, whose readers create files.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::db::Db;
use super::fault::{Fault, NO_CATALOGUE, Result};
use super::writer::Writer;
use crate::{Error, ErrorKind};

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"posn");
const VERSION: i32 = 1;
const PATIENCE: Duration = Duration::from_secs(60);
const CACHE_KIB: i32 = 48 << 10;

/// Writes what a new catalogue starts with.
pub(crate) type Seed = fn(&mut Writer<'_>) -> Result<()>;

#[derive(Debug)]
pub(crate) struct Store {
    path: Option<PathBuf>,
    is_writable: bool,
    seed: Seed,
    file: OnceCell<Connection>,
    /// Stands in for the file until there is one.
    memory: OnceCell<Connection>,
}

impl Store {
    pub(crate) fn in_memory(seed: Seed) -> Self {
        Self { path: None, is_writable: true, seed, file: OnceCell::new(), memory: OnceCell::new() }
    }

    pub(crate) fn at(
        path: &Path,
        is_writable: bool,
        seed: Seed,
    ) -> std::result::Result<Self, Error> {
        let store =
            Self { path: Some(std::path::absolute(path)?), is_writable, ..Self::in_memory(seed) };
        store.file(false).map_err(|fault| store.explain(fault))?;
        Ok(store)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Runs `body` on one unchanging state of the catalogue.
    pub(crate) fn read<T>(
        &self,
        body: impl FnOnce(Db<'_>) -> Result<T>,
    ) -> std::result::Result<T, Error> {
        let run = || {
            let connection = self.connection(false)?;
            // A read within a read, from a caller's closure, shares its transaction.
            let _transaction = connection
                .is_autocommit()
                .then(|| connection.unchecked_transaction())
                .transpose()?;
            body(Db(connection))
        };
        run().map_err(|fault| self.explain(fault))
    }

    /// Runs `body` as one transaction, which takes the write lock at its start.
    pub(crate) fn write<T>(
        &self,
        body: impl FnOnce(&mut Writer<'_>) -> Result<T>,
    ) -> std::result::Result<T, Error> {
        let run = || {
            if !self.is_writable {
                return Err(Fault::new(
                    ErrorKind::Catalog,
                    "the catalogue is open for reading only",
                ));
            }
            let transaction =
                Transaction::new_unchecked(self.connection(true)?, TransactionBehavior::Immediate)?;
            check_header(&transaction)?;
            let result = Writer::run(Db(&transaction), body)?;
            transaction.commit()?;
            Ok(result)
        };
        run().map_err(|fault| self.explain(fault))
    }

    fn explain(&self, fault: Fault) -> Error {
        let error = fault.into_error();
        match (error.kind(), &self.path) {
            (ErrorKind::Catalog, Some(path)) => error.in_file(Some(&path.to_string_lossy().into())),
            _ => error,
        }
    }

    fn connection(&self, creates: bool) -> Result<&Connection> {
        if let Some(connection) = self.file(creates)?.or(self.memory.get()) {
            return Ok(connection);
        }
        let connection = configured(Connection::open_in_memory()?)?;
        initialise(&connection, self.seed)?;
        Ok(self.memory.get_or_init(|| connection))
    }

    /// The connection to the file, if there is a catalogue in it or one is to be created.
    fn file(&self, creates: bool) -> Result<Option<&Connection>> {
        let (Some(path), None) = (&self.path, self.file.get()) else { return Ok(self.file.get()) };
        let unusable = |error| Fault::new(ErrorKind::Catalog, error);
        let has_content = match std::fs::metadata(path) {
            Ok(metadata) if metadata.is_file() => metadata.len() > 0,
            Ok(_) => return Err(Fault::new(ErrorKind::Catalog, NO_CATALOGUE)),
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => false,
            Err(error) => return Err(unusable(error)),
        };
        // Even a reader opens it for writing, so as to undo a write that was killed half way.
        let mut flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        if has_content {
            recognise(path)?;
        } else if creates {
            path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(unusable)?;
            flags |= OpenFlags::SQLITE_OPEN_CREATE;
        } else {
            return Ok(None);
        }
        let connection = configured(Connection::open_with_flags(path, flags)?)?;
        if creates {
            initialise(&connection, self.seed)?;
        } else if is_blank(&connection)? {
            return Ok(None);
        }
        check_header(&connection)?;
        Ok(Some(self.file.get_or_init(|| connection)))
    }
}

/// Refuses another program's file without locking it, recovering it or creating anything beside it.
///
/// SQLite reads the header for us, because closing a descriptor of our own would drop the POSIX
/// locks of every other connection in this process.
fn recognise(path: &Path) -> Result<()> {
    let escaped = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}"));
    let uri = format!("file:{}?immutable=1", escaped.collect::<String>());
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let connection = Connection::open_with_flags(uri, flags)?;
    // A commit in progress may leave the file shorter than its header says, which this overlooks.
    connection.pragma_update(None, "writable_schema", true)?;
    match check_header(&connection) {
        Err(Fault::Database(error))
            if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) =>
        {
            Err(Fault::new(ErrorKind::Catalog, NO_CATALOGUE))
        }
        outcome => outcome,
    }
}

fn pragma(connection: &Connection, name: &str) -> Result<i32> {
    Ok(connection.pragma_query_value(None, name, |row| row.get(0))?)
}

fn is_blank(connection: &Connection) -> Result<bool> {
    Ok(pragma(connection, "schema_version")? == 0)
}

fn check_header(connection: &Connection) -> Result<()> {
    let message = match (pragma(connection, "application_id")?, pragma(connection, "user_version")?)
    {
        (APPLICATION_ID, VERSION) => return Ok(()),
        (APPLICATION_ID, newer) if newer > VERSION => {
            format!(
                "this catalogue has schema {newer}, and needs a newer posname: this one reads {VERSION}"
            )
        }
        _ => NO_CATALOGUE.into(),
    };
    Err(Fault::new(ErrorKind::Catalog, message))
}

fn configured(connection: Connection) -> Result<Connection> {
    connection.busy_timeout(PATIENCE)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.pragma_update(None, "trusted_schema", false)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
    Ok(connection)
}

/// Creates the tables and the built-in names, unless another process was first.
fn initialise(connection: &Connection, seed: Seed) -> Result<()> {
    let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
    if is_blank(&transaction)? {
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", VERSION)?;
        transaction.execute_batch(include_str!("schema.sql"))?;
        Writer::run(Db(&transaction), seed)?;
    }
    Ok(transaction.commit()?)
}
