//! Finding a position in items as they stream past, with no index.

mod chess;
mod go;
mod image;
mod opening;
mod planes;
mod repertoire;
mod search;
mod shape;
mod table;

#[cfg(feature = "catalog")]
pub(crate) use chess::parse_placement;
pub use opening::{OpeningCounts, OpeningTree};
pub use repertoire::Repertoire;
pub use search::{Found, Search};
pub use table::{Continuation, Continuations};
