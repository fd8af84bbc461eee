//! The SQLite file, its transactions, and the rows that every topic shares.

mod connect;
pub(crate) mod db;
pub(crate) mod entry;
pub(crate) mod fault;
pub(crate) mod file;
mod growing;
mod guest;
mod header;
pub(crate) mod trees;
pub(crate) mod variations;
pub(crate) mod writer;
