//! A chess or Go item as a page shows it: at one position, with its moves and what is said of them.
//!
//! ```
//! use posname::{Tree, study::Study};
//!
//! let problem = Tree::parse("(;AB[cc]AW[dd](;B[cd]C[Too slow.]WV[];W[dc])(;B[dc]))")?;
//! let mut study = Study::new(problem, None, false)?;
//! assert_eq!(study.status(), "Black to play");
//! study.try_point("C16")?;
//! assert_eq!(study.status(), "C16 is wrong.");
//! assert_eq!(study.remarks(), ["Too slow.", "The reply is W D17."]);
//! # Ok::<(), posname::Error>(())
//! ```

pub(crate) mod kept;
#[cfg(feature = "compression")]
pub mod link;
mod origin;
mod pasted;
mod place;
mod quote;
mod score;
mod trial;
mod words;

pub use origin::Origin;
pub use pasted::{Pasted, PastedItem};
pub use place::{Mode, Study};
pub use quote::{Complaint, Quote};
pub use score::Entry;
pub use words::summary;
