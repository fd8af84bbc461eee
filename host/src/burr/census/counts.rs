//! The results of a census.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use crate::burr::Piece;

/// A number of assemblies, counted in both ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Count {
    /// With all 24 images of an assembly counted as one.
    pub logical: u64,
    /// With only the 12 rotations counted as one.
    pub physical: u64,
}

/// How symmetric an assembly is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub struct Invariance {
    /// How many of the 24 symmetries leave it unchanged, the identity included.
    pub order: u32,
    /// Whether one of those mirrors, so that the assembly is its own mirror image.
    pub mirror: bool,
}

/// What a census found. The counts of shards add up with `+=`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// All of the assemblies.
    pub assemblies: Count,
    /// Logical assemblies by their number of holes, from 0 to the most found.
    pub holes: Vec<u64>,
    /// Logical assemblies by level, from 0 to the highest found. It is empty if none was searched.
    pub levels: Vec<u64>,
    /// Logical assemblies by symmetry. It is empty if they were not visited.
    pub symmetries: BTreeMap<Invariance, u64>,
    /// Those that come wholly apart, under [`Depth::Complete`](super::Depth::Complete).
    pub solutions: Option<Count>,
    /// The pieces that occur in physical solutions, under the same.
    pub solution_pieces: BTreeSet<Piece>,
    /// The greatest [`states`](crate::burr::Assembly::states) of any assembly that was searched.
    pub most_states: u32,
}

impl Invariance {
    pub(super) const NONE: Self = Self { order: 1, mirror: false };

    pub(super) fn count(self) -> Count {
        Count { logical: 1, physical: if self.mirror { 1 } else { 2 } }
    }
}

impl AddAssign for Count {
    fn add_assign(&mut self, other: Self) {
        self.logical += other.logical;
        self.physical += other.physical;
    }
}

impl AddAssign for Counts {
    fn add_assign(&mut self, other: Self) {
        self.assemblies += other.assemblies;
        for (own, more) in [(&mut self.holes, other.holes), (&mut self.levels, other.levels)] {
            more.into_iter().enumerate().for_each(|(index, count)| add_at(own, index, count));
        }
        for (invariance, count) in other.symmetries {
            *self.symmetries.entry(invariance).or_default() += count;
        }
        if let Some(solutions) = other.solutions {
            *self.solutions.get_or_insert_default() += solutions;
        }
        self.solution_pieces.extend(other.solution_pieces);
        self.most_states = self.most_states.max(other.most_states);
    }
}

/// Adds to a histogram, which ends at its last count that is not zero.
pub(super) fn add_at(histogram: &mut Vec<u64>, index: usize, count: u64) {
    if let Some(entry) = histogram.get_mut(index) {
        *entry += count;
    } else if count > 0 {
        histogram.resize(index, 0);
        histogram.push(count);
    }
}
