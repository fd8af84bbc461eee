//! The SQLite file, its transactions, and the rows that every topic shares.

pub(crate) mod db;
pub(crate) mod entry;
pub(crate) mod fault;
pub(crate) mod file;
pub(crate) mod writer;
