//! Questions about positions: what holds one, and whether one can arise.

pub(crate) mod check;
pub(crate) mod every_ply;
pub(crate) mod holders;
