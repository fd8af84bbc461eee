//! Telling a catalogue from other files, and bringing an old one up to date.

use std::path::Path;

use rusqlite::{Connection, ErrorCode};

use super::connect::{self, UNCHANGING};
use super::fault::{Fault, NO_CATALOGUE, Result};
use crate::ErrorKind;

const APPLICATION_ID: i32 = i32::from_be_bytes(*b"posn");

/// The statements that lead to each version from the one before. A released one is never edited.
const SCHEMAS: [&str; 3] =
    [include_str!("schema-1.sql"), include_str!("schema-2.sql"), include_str!("schema-3.sql")];

/// Refuses another program's file, and leaves it untouched.
///
/// SQLite reads the header for us, because closing a descriptor of our own would drop the POSIX
/// locks of every other connection in this process.
pub(super) fn recognise(path: &Path) -> Result<()> {
    let connection = connect::read_only(path, UNCHANGING)?;
    // A commit in progress may leave the file shorter than its header says, which this overlooks.
    connection.pragma_update(None, "writable_schema", true)?;
    match version(&connection) {
        Err(Fault::Database(error))
            if error.sqlite_error_code() == Some(ErrorCode::NotADatabase) =>
        {
            Err(Fault::new(ErrorKind::Catalog, NO_CATALOGUE))
        }
        outcome => outcome.map(drop),
    }
}

pub(super) fn is_blank(connection: &Connection) -> Result<bool> {
    Ok(pragma(connection, "schema_version")? == 0)
}

/// The version of the schema, if it is one that we can read.
pub(crate) fn version(connection: &Connection) -> Result<usize> {
    let latest = SCHEMAS.len();
    let message = match (pragma(connection, "application_id")?, pragma(connection, "user_version")?)
    {
        (APPLICATION_ID, version @ 1..) if version as usize <= latest => {
            return Ok(version as usize);
        }
        (APPLICATION_ID, newer @ 1..) => {
            format!(
                "this catalogue has schema {newer}, and needs a newer posname: this one reads {latest}"
            )
        }
        _ => NO_CATALOGUE.into(),
    };
    Err(Fault::new(ErrorKind::Catalog, message))
}

/// Makes the tables that a catalogue lacks, as part of the caller's transaction. A new one has version 0.
pub(super) fn migrate(transaction: &Connection, version: usize) -> Result<()> {
    if version < SCHEMAS.len() {
        SCHEMAS[version..].iter().try_for_each(|schema| transaction.execute_batch(schema))?;
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", SCHEMAS.len() as i32)?;
    }
    Ok(())
}

fn pragma(connection: &Connection, name: &str) -> Result<i32> {
    Ok(connection.pragma_query_value(None, name, |row| row.get(0))?)
}
