//! What everything else stands on: errors, encodings, places in text, limits and the pool of workers.

pub(crate) mod encoding;
mod error;
pub(crate) mod lanes;
pub mod limits;
pub(crate) mod pool;
pub(crate) mod text;

pub use error::{BadMove, Error, ErrorKind};
