//! Many items at once, as the columns and tensors that a notebook wants.

#[cfg(feature = "arrow")]
mod arrow;
mod batches;
mod games;
mod plies;
mod samples;
mod scan;
mod tensors;

#[cfg(feature = "arrow")]
pub use arrow::{keys_of, texts_of};
pub use batches::{Batch, Batches, Gather};
pub use games::Games;
pub use samples::{ChessSamples, GoSamples, Samples};
pub use scan::{Scan, Scanned, Tags};
pub use tensors::{ChessTensors, whole_board};
