//! The results of a census.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::AddAssign;

use super::Hardest;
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
///
/// ```
/// use posname::burr::census::{Census, Pieces};
///
/// let mut census = Census::new(Pieces::Notchable);
/// census.holes = Some(0);
/// let counts = census.run()?;
/// assert_eq!(counts.levels.iter().sum::<u64>(), counts.assemblies.logical);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// All of the assemblies.
    pub assemblies: Count,
    /// Logical assemblies by their number of holes, from 0 to the most found.
    pub holes: Vec<u64>,
    /// Logical assemblies by level, from 0 to the highest found. It is empty if none was searched.
    pub levels: Vec<u64>,
    /// For each of those levels, its logical assemblies by their number of holes.
    pub holes_by_level: Vec<Vec<u64>>,
    /// Logical assemblies by symmetry. It is empty if they were not visited.
    pub symmetries: BTreeMap<Invariance, u64>,
    /// Those that come wholly apart, under [`Depth::Complete`](super::Depth::Complete).
    pub solutions: Option<Count>,
    /// Logical solutions by level, from 0 to the highest found, under the same.
    pub solution_levels: Vec<u64>,
    /// The unique solutions of the highest level that has any, under the same.
    pub hardest_unique: Hardest,
    /// The pieces that occur in physical solutions, under the same.
    pub solution_pieces: BTreeSet<Piece>,
    /// The greatest [`states`](crate::burr::Assembly::states) of any assembly that was searched.
    pub most_states: u32,
}

impl Invariance {
    pub(super) const NONE: Self = Self { order: 1, mirror: false };
}

impl Counts {
    pub(super) fn add_holes(&mut self, level: usize, by_holes: &[u64]) {
        if by_holes.iter().any(|&count| count > 0) {
            let levels = self.holes_by_level.len().max(level + 1);
            self.holes_by_level.resize(levels, Vec::new());
            add_each(&mut self.holes_by_level[level], by_holes);
        }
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
        add_each(&mut self.holes, &other.holes);
        add_each(&mut self.levels, &other.levels);
        add_each(&mut self.solution_levels, &other.solution_levels);
        for (level, by_holes) in other.holes_by_level.iter().enumerate() {
            self.add_holes(level, by_holes);
        }
        self.hardest_unique += other.hardest_unique;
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

pub(super) fn add_each(histogram: &mut Vec<u64>, more: &[u64]) {
    for (index, &count) in more.iter().enumerate() {
        add_at(histogram, index, count);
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
