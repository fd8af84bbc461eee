//! Cutting files into items.
//!
//! ```
//! use posname::{Options, read::Reader};
//!
//! let pgn = "[White \"Anderssen\"]\n1. e4 e5 *\n[White \"Morphy\"]\n1. d4 *";
//! for record in Reader::from_text(pgn, None) {
//!     let record = record?;
//!     println!("{} {:?}", record.read(&Options::default())?.address()?, record.tags());
//! }
//! # Ok::<(), posname::Error>(())
//! ```

mod decode;
mod extension;
mod input;
pub mod pipeline;
mod reader;
mod record;
pub(crate) mod text;
mod window;

pub use crate::formats::Format;
pub use input::{Input, files_in};
pub use reader::Reader;
pub use record::Record;
#[cfg(feature = "catalog")]
pub(crate) use {decode::decode, input::files_and_tables_in};
