//! Human names: what may be one, and giving, finding, listing and removing them.

pub(crate) mod built_in;
pub(crate) mod give;
pub(crate) mod label;
pub(crate) mod language;
pub(crate) mod list;
pub(crate) mod remove;
pub(crate) mod resolve;
mod suggest;
pub(crate) mod target;
mod tree;
