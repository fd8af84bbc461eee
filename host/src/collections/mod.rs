//! Jobs on whole collections: finding the repeats in them, and merging them.

mod duplicates;
mod identity;
mod merge;
mod spool;

pub use duplicates::{Duplicates, Group, Sightings};
pub use identity::{Identity, tag};
pub use merge::{Candidate, Keep, Merge, MergeTotals};
