//! Many items at once, as the rows, columns and tensors that the Python package gives.

mod append;
#[cfg(feature = "arrow")]
mod arrow;
mod backlog;
mod batches;
mod listing;
mod samples;
mod scan;
mod tensors;

pub use append::AppendedRow;
#[cfg(feature = "arrow")]
pub use arrow::{keys_of, texts_of};
pub use backlog::{Backlog, Cut};
pub use batches::{Batches, Gather, Taken};
pub use listing::{Listed, Listing};
pub use samples::{ChessSamples, Extras, GameFacts, GoSamples, Sampler, Samples, Slice};
pub use scan::{Scan, Scanned, Tags};
pub use tensors::{BoardForm, ChessBoards, ChessTensors, Tensor, whole_board};
