//! Questions about positions: what holds one, which have names, and whether one can arise.

pub(crate) mod check;
pub(crate) mod deepest;
pub(crate) mod every_ply;
pub(crate) mod holders;
pub(crate) mod pattern;
mod variations;
