//! Tables for putting very many assemblies together, which the census and the search share.

pub(super) mod fits;
pub(super) mod packed;
pub(super) mod table;

/// The number of internal cubes, and so a bound on the holes.
pub(super) const CUBES: usize = 32;
