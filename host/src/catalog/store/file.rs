//! The file: opening it, creating it, and transactions on it.
//!
//! From its first write on, it has a write-ahead log, so that readers and a writer never wait for
//! each other.

use std::cell::{OnceCell, RefCell};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, OpenFlags, Transaction, TransactionBehavior};

use super::connect::{self, ONE_WAIT, configured};
use super::db::Db;
use super::fault::{Fault, NO_CATALOGUE, Result};
use super::guest::Guest;
use super::header;
use super::writer::Writer;
use crate::{Error, ErrorKind};

const PATIENCE: Duration = Duration::from_secs(60);

/// Writes what a new catalogue starts with.
pub(crate) type Seed = fn(&mut Writer<'_>) -> Result<()>;

#[derive(Debug)]
pub(crate) struct Store {
    path: Option<PathBuf>,
    is_writable: bool,
    seed: Seed,
    /// Asked now and then, while another process has the lock.
    keeps_waiting: fn() -> bool,
    file: OnceCell<Connection>,
    /// Reads the file while that cannot be written.
    guest: RefCell<Option<Guest>>,
    /// Stands in for the file until there is one.
    memory: OnceCell<Connection>,
}

impl Store {
    pub(crate) fn in_memory(seed: Seed) -> Self {
        let (file, guest, memory) = Default::default();
        Self { path: None, is_writable: true, seed, keeps_waiting: || true, file, guest, memory }
    }

    pub(crate) fn at(
        path: &Path,
        is_writable: bool,
        seed: Seed,
        keeps_waiting: fn() -> bool,
    ) -> std::result::Result<Self, Error> {
        let path = Some(std::path::absolute(path)?);
        let store = Self { path, is_writable, keeps_waiting, ..Self::in_memory(seed) };
        store.patiently(|| store.prepare_to_read()).map_err(|fault| store.explain(fault))?;
        Ok(store)
    }

    pub(crate) fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Closes the file, which the next read or write opens again.
    pub(crate) fn release(&mut self) {
        self.file.take();
        self.guest.take();
    }

    /// Runs `body` on one unchanging state of the catalogue. Unless it [can
    /// stream](Db::can_stream), it may be run again.
    pub(crate) fn read<T>(
        &self,
        body: impl Fn(Db<'_>) -> Result<T>,
    ) -> std::result::Result<T, Error> {
        let attempt = || {
            self.prepare_to_read()?;
            let guest = self.guest.borrow();
            let (Some(guest), Some(path)) = (&*guest, &self.path) else {
                return in_transaction(self.connection(false)?, &body);
            };
            let outcome = in_transaction(&guest.connection, &body);
            if guest.was_disturbed(path) { Err(Fault::busy()) } else { outcome }
        };
        self.patiently(attempt).map_err(|fault| self.explain(fault))
    }

    /// Opens the file if there is one: as a guest, if it or its log cannot be written.
    fn prepare_to_read(&self) -> Result<()> {
        // A read within a read goes on with the same connection.
        let (Some(path), Ok(mut guest)) = (&self.path, self.guest.try_borrow_mut()) else {
            return Ok(());
        };
        if guest.as_ref().is_some_and(|guest| guest.is_current(path)) {
            return Ok(());
        }
        *guest = None;
        match self.file(false) {
            Err(fault) if fault.is_unwritable() => {}
            outcome => return outcome.map(drop),
        }
        *guest = Some(Guest::open(path)?);
        Ok(())
    }

    /// Runs `body` as one transaction, which also migrates a catalogue of an earlier version.
    pub(crate) fn write<T>(
        &self,
        body: impl FnOnce(&mut Writer<'_>) -> Result<T>,
    ) -> std::result::Result<T, Error> {
        let begin = || {
            self.guest.take();
            let connection = self.connection(true)?;
            header::version(connection)?;
            connection.pragma_update(None, "journal_mode", "wal")?;
            Ok(Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?)
        };
        let run = || {
            if !self.is_writable {
                return Err(Fault::new(
                    ErrorKind::Catalog,
                    "the catalogue is open for reading only",
                ));
            }
            let transaction = self.patiently(begin)?;
            header::migrate(&transaction, header::version(&transaction)?)?;
            let result = Writer::run(Db(&transaction), body)?;
            transaction.commit()?;
            Ok(result)
        };
        run().map_err(|fault| self.explain(fault))
    }

    /// Tries again for as long as another process has the lock, up to a minute.
    fn patiently<T>(&self, attempt: impl Fn() -> Result<T>) -> Result<T> {
        let mut first_refusal = None;
        loop {
            let outcome = attempt();
            let is_locked = outcome.as_ref().is_err_and(|fault| fault.is(ErrorCode::DatabaseBusy));
            if !is_locked
                || first_refusal.get_or_insert_with(Instant::now).elapsed() > PATIENCE
                || !(self.keeps_waiting)()
            {
                return outcome;
            }
            // Where waiting could deadlock, SQLite refuses at once.
            std::thread::sleep(ONE_WAIT / 50);
        }
    }

    fn explain(&self, fault: Fault) -> Error {
        let error = fault.into_error();
        match (error.kind(), &self.path) {
            (ErrorKind::Catalog, Some(path)) => error.in_path(&path.to_string_lossy()),
            _ => error,
        }
    }

    fn connection(&self, creates: bool) -> Result<&Connection> {
        if let Some(connection) = self.file(creates)?.or(self.memory.get()) {
            return Ok(connection);
        }
        let connection = configured(Connection::open_in_memory()?)?;
        self.initialise(&connection)?;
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
            header::recognise(path)?;
        } else if creates {
            path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(unusable)?;
            flags |= OpenFlags::SQLITE_OPEN_CREATE;
        } else {
            return Ok(None);
        }
        let connection = Connection::open_with_flags(path, flags)?;
        if connection.is_readonly(rusqlite::MAIN_DB)? {
            return Err(Fault::protected());
        }
        connect::unprotect_log(path);
        let connection = configured(connection)?;
        if header::is_blank(&connection)? {
            if !creates {
                return Ok(None);
            }
            self.initialise(&connection)?;
        }
        header::version(&connection)?;
        Ok(Some(self.file.get_or_init(|| connection)))
    }

    /// Creates the tables and the built-in names, unless another process was first.
    fn initialise(&self, connection: &Connection) -> Result<()> {
        let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
        if header::is_blank(&transaction)? {
            header::migrate(&transaction, 0)?;
            Writer::run(Db(&transaction), self.seed)?;
        }
        Ok(transaction.commit()?)
    }
}

fn in_transaction<T>(connection: &Connection, body: impl Fn(Db<'_>) -> Result<T>) -> Result<T> {
    // A read within a read, from a caller's closure, shares its transaction.
    let _transaction =
        if connection.is_autocommit() { Some(connection.unchecked_transaction()?) } else { None };
    // Taking the lock now means that no wait for it breaks `body` off half way.
    connect::touch(connection)?;
    body(Db(connection))
}
