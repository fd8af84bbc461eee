//! What everything else stands on: errors, places in text, limits and the pool of workers.

mod error;
pub mod limits;
pub(crate) mod pool;
pub(crate) mod text;

pub use error::{BadMove, Error, ErrorKind};
