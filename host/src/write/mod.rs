//! What `show`, the pages and the bindings all give: spellings, lists of moves, and safe text.

mod book;
#[cfg(feature = "output")]
mod compress;
mod moves;
#[cfg(feature = "output")]
mod output;
#[cfg(feature = "output")]
mod protected;
mod spelling;
mod words;

pub use book::Paragraph;
pub use moves::{LegalMove, Notation};
#[cfg(feature = "output")]
pub use output::Output;
#[cfg(feature = "output")]
pub use protected::Protected;
pub use spelling::Spelling;
pub use words::{cell, counted, harmless, printable, shortened};
