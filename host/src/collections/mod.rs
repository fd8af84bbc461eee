//! Jobs on whole collections: searching them, finding the repeats in them, and merging them.

mod duplicates;
pub(crate) mod find;
mod identity;
mod merge;
mod near;
mod symmetry;

pub use crate::model::tags::{NamedTags, tag};
pub use duplicates::{Duplicates, Group, Sightings};
pub use find::{Continuation, Continuations, Found, Search};
pub use identity::Identity;
pub use merge::{Candidate, Keep, Merge, MergeTotals};
pub use near::{NearCopies, NearPair, Specimen};
