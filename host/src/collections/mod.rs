//! Jobs on whole collections: searching them, finding their repeats, merging them and packing them.

mod duplicates;
pub(crate) mod find;
mod identity;
mod merge;
mod near;
mod pack;
mod selection;

pub use crate::model::tags::{NamedTags, tag};
pub use duplicates::{Duplicates, Group, Sightings};
pub use find::{
    Continuation, Continuations, Found, OpeningCounts, OpeningTree, Repertoire, Search,
};
pub use identity::Identity;
pub use merge::{Candidate, Keep, Merge, MergeTotals};
pub use near::{NearCopies, NearPair, Specimen};
pub use pack::{Packing, pack};
pub use selection::{Order, Selection, SortKey, SortTag};
