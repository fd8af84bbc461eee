//! Statements and their rows.

use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::fault::{Fault, Result};
use crate::ErrorKind;

/// An open transaction. Statements are prepared once, and a row is read as a tuple.
#[derive(Clone, Copy)]
pub(crate) struct Db<'a>(pub(crate) &'a Connection);

pub(crate) trait Tuple: for<'r> TryFrom<&'r Row<'r>, Error = rusqlite::Error> {}
impl<T: for<'r> TryFrom<&'r Row<'r>, Error = rusqlite::Error>> Tuple for T {}

impl Db<'_> {
    /// Runs a statement, and says how many rows it changed.
    pub(crate) fn run(self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    /// Runs an `INSERT`, and gives the id of the new row.
    pub(crate) fn insert(self, sql: &str, params: impl Params) -> Result<i64> {
        Ok(self.0.prepare_cached(sql)?.insert(params)?)
    }

    /// Whether a read keeps no writer waiting, and cannot be disturbed by one.
    pub(crate) fn can_stream(self) -> Result<bool> {
        let setting = |sql| self.first::<(String,)>(sql, []).map(Option::unwrap_or_default);
        Ok(setting("PRAGMA journal_mode")?.0 == "wal"
            && setting("PRAGMA locking_mode")?.0 == "normal")
    }

    /// Reads the whole file, and fails if any page, index or reference is wrong.
    pub(crate) fn check_whole(self) -> Result<()> {
        let damaged = |how: &str| {
            Err(Fault::new(ErrorKind::Catalog, format_args!("the catalogue is damaged: {how}")))
        };
        let (verdict,): (String,) =
            self.first("PRAGMA integrity_check(1)", [])?.unwrap_or_default();
        if verdict != "ok" {
            return damaged(verdict.lines().last().unwrap_or_default());
        }
        match self.first::<(String,)>("PRAGMA foreign_key_check", [])? {
            Some((table,)) => damaged(&format!("one of its {table} refers to a row that is lost")),
            None => Ok(()),
        }
    }

    pub(crate) fn exists(self, sql: &str, params: impl Params) -> Result<bool> {
        Ok(self.0.prepare_cached(sql)?.exists(params)?)
    }

    pub(crate) fn first<T: Tuple>(self, sql: &str, params: impl Params) -> Result<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, |row| T::try_from(row)).optional()?)
    }

    pub(crate) fn all<T: Tuple>(self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        let mut statement = self.0.prepare_cached(sql)?;
        let rows = statement.query_map(params, |row| T::try_from(row))?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// Gives each row to `visit`, for as long as that wants more.
    pub(crate) fn scan<T: Tuple>(
        self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(T) -> Result<bool>,
    ) -> Result<()> {
        let mut statement = self.0.prepare_cached(sql)?;
        let mut rows = statement.query(params)?;
        while let Some(row) = rows.next()?
            && visit(T::try_from(row)?)?
        {}
        Ok(())
    }

    pub(crate) fn each<T: Tuple>(
        self,
        sql: &str,
        params: impl Params,
        mut visit: impl FnMut(T) -> Result<()>,
    ) -> Result<()> {
        self.scan(sql, params, |row| visit(row).map(|()| true))
    }
}
