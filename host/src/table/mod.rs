//! Many items at once, as the rows, columns and tensors that the Python package gives.

mod append;
#[cfg(feature = "arrow")]
mod arrow;
mod batches;
mod listing;
mod samples;
mod scan;
mod tensors;

pub use append::AppendedRow;
#[cfg(feature = "arrow")]
pub use arrow::{keys_of, texts_of};
pub use batches::{Batches, Gather, Taken};
pub use listing::{Listed, Listing};
pub use samples::{ChessSamples, GoSamples, Samples};
pub use scan::{Scan, Scanned, Tags};
pub use tensors::{ChessTensors, whole_board};
