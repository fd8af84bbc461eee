//! Keeps SQLite's errors out of the public API, and apart from faults in the input.

use std::fmt;

use rusqlite::ErrorCode;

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
