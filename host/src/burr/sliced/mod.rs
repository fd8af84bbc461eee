//! The search of the core, for many assemblies at once.
//!
//! Each assembly of a batch has one bit, its *lane*, in every mask. The states of the bars do not
//! depend on how the pieces are cut, so one breadth-first search serves all lanes, with a mask at
//! each state of the lanes that reach it. Whether two pieces collide is an OR of ANDs of the masks
//! of their cubes. Assemblies that differ in few cubes reach much the same states, and that shared
//! work is the gain: a batch must be neighbours in the walk.
//!
//! The core's search stays the rule, and the tests of the census hold this one equal to it.

mod collisions;
mod geometry;
mod graph;
mod lanes;
mod planes;
mod queue;
mod search;
mod sieve;

pub(super) use lanes::{LANES, Lanes};
pub(super) use search::Search;
