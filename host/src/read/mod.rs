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

#[cfg(feature = "compression")]
mod archive;
#[cfg(not(feature = "compression"))]
#[path = "archive/absent.rs"]
mod archive;
mod arguments;
mod checksum;
pub(crate) mod codec;
pub(crate) mod decode;
pub(crate) mod extension;
mod file;
mod filter;
mod folder;
mod given;
mod input;
mod inputs;
mod items;
mod label;
mod live;
mod part;
mod piece_box;
mod pipe;
mod queue;
mod reader;
mod record;
mod settings;
mod source;
mod source_list;
mod tap;
pub(crate) mod text;
mod wanted;
mod window;

pub use crate::base::encoding::{Encoding, Guesses};
pub use crate::formats::Format;
pub use filter::Condition;
pub use input::{Input, Target, is_like_address, is_like_path};
pub use inputs::Inputs;
pub use items::{Batch, Items, Lookup, Notice};
pub use reader::Reader;
pub use record::Record;
pub use settings::Skipped;
pub use source::Source;
