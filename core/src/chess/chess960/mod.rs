//! The castling rights that only Chess960 has.
//!
//! A right is **usual** if the king is on the e-file and the rook in a corner. Only the readers in
//! this folder can give a position any other. Without the `chess960` feature they are not there, and
//! [`ENABLED`] lets the compiler drop all that serves such rights.

mod castling;
#[cfg(feature = "chess960")]
mod claims;
#[cfg(feature = "chess960")]
mod fen;
#[cfg(feature = "chess960")]
mod flaw;
#[cfg(feature = "chess960")]
mod read;
mod rights;

#[cfg(feature = "chess960")]
pub use fen::{Dropped, Variant};
#[cfg(feature = "chess960")]
pub(super) use flaw::Flaw;

/// Whether a position can have an unusual right.
pub(super) const ENABLED: bool = cfg!(feature = "chess960");
