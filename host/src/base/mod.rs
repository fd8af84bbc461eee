//! What everything else stands on: errors, encodings, places in text, limits and the pool of workers.

#[cfg(feature = "encodings")]
pub(crate) mod charset;
#[cfg(not(feature = "encodings"))]
#[path = "charset/absent.rs"]
pub(crate) mod charset;
pub(crate) mod decimal;
pub(crate) mod encoding;
mod error;
pub(crate) mod lanes;
pub mod limits;
pub(crate) mod pool;
pub(crate) mod text;

pub use error::{BadMove, Error, ErrorKind};
