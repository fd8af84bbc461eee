//! Six-piece burrs.

pub use posname_core::burr::*;
