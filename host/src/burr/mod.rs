//! Six-piece burrs: all of the core's module, and the analyses of many assemblies at once.
//!
//! ```
//! use posname::burr::{PieceSet, solve};
//!
//! let loves_dozen = solve(&PieceSet::parse("88-512-704-960-992-1008")?)?;
//! assert_eq!((loves_dozen.assemblies, loves_dozen.solutions.len()), (154, 90));
//! assert_eq!(loves_dozen.level(), 12);
//! # Ok::<(), posname::Error>(())
//! ```

pub mod census;
mod instructions;
mod known;
mod placements;
pub mod search;
mod similar;
mod sliced;
mod solve;
mod spares;
mod summary;

pub use crate::model::PieceBox;
pub(crate) use instructions::cubes_of;
pub use instructions::{Instruction, Instructions, Order};
pub use known::known;
pub use posname_core::burr::*;
pub use similar::{Design, Likeness};
pub use solve::{Solution, Solved, solve};
pub use summary::{Summary, SummaryLine};
