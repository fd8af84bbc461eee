//! What several commands print, and where.

pub(crate) mod file;
mod fold;
pub(crate) mod line;
pub(crate) mod report;
pub(crate) mod terminal;
