//! Keeps SQLite's errors out of the public API, and apart from faults in the input.

use std::fmt;

use rusqlite::{ErrorCode, ffi};

use crate::{CoreError, Error, ErrorKind};

pub(crate) type Result<T> = std::result::Result<T, Fault>;

pub(crate) const NO_CATALOGUE: &str = "this file is not a posname catalogue";

#[derive(Debug)]
pub(crate) enum Fault {
    /// The catalogue cannot be used, and the transaction must end.
    Database(rusqlite::Error),
    /// What was asked cannot be done.
    Refused(Error),
}

impl Fault {
    pub(crate) fn new(kind: ErrorKind, message: impl fmt::Display) -> Self {
        Self::Refused(Error::new(kind, message))
    }

    /// Another process is in the way, and a later attempt may succeed.
    pub(crate) fn busy() -> Self {
        Self::of_code(ffi::SQLITE_BUSY)
    }

    pub(crate) fn protected() -> Self {
        Self::of_code(ffi::SQLITE_READONLY)
    }

    fn of_code(code: i32) -> Self {
        Self::Database(rusqlite::Error::SqliteFailure(ffi::Error::new(code), None))
    }

    /// Whether the cause may be write protection or a full disk.
    pub(crate) fn is_unwritable(&self) -> bool {
        use ErrorCode::{CannotOpen, DiskFull, ReadOnly, SystemIoFailure};
        [ReadOnly, CannotOpen, DiskFull, SystemIoFailure].into_iter().any(|code| self.is(code))
    }

    pub(crate) fn is(&self, code: ErrorCode) -> bool {
        matches!(self, Self::Database(error) if error.sqlite_error_code() == Some(code))
    }

    /// Gives a refusal its place.
    pub(crate) fn located(self, locate: impl FnOnce(Error) -> Error) -> Self {
        match self {
            Self::Refused(error) if error.kind() != ErrorKind::Catalog => {
                Self::Refused(locate(error))
            }
            fault => fault,
        }
    }

    pub(crate) fn into_error(self) -> Error {
        let error = match self {
            Self::Refused(error) => return error,
            Self::Database(error) => error,
        };
        let message = match error.sqlite_error_code() {
            Some(ErrorCode::NotADatabase) => NO_CATALOGUE.into(),
            Some(ErrorCode::DatabaseBusy) => {
                "another process is keeping the catalogue locked".into()
            }
            Some(ErrorCode::DiskFull) => "the disk is full; the catalogue is as it was".into(),
            Some(ErrorCode::SystemIoFailure) => {
                "the disk is full or failing; the catalogue is as it was".into()
            }
            Some(ErrorCode::ReadOnly) => {
                "the catalogue, its folder, or its -wal or -shm file is write-protected".into()
            }
            Some(ErrorCode::DatabaseCorrupt) => "the catalogue is damaged".into(),
            _ => format!("the catalogue cannot be used: {error}"),
        };
        Error::new(ErrorKind::Catalog, message)
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        Self::Database(error)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

impl From<CoreError> for Fault {
    fn from(error: CoreError) -> Self {
        Self::Refused(error.into())
    }
}

impl From<std::io::Error> for Fault {
    fn from(error: std::io::Error) -> Self {
        Self::Refused(error.into())
    }
}
