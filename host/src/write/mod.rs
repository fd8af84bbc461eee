//! What `show`, the pages and the bindings all give: spellings, lists of moves, and safe text.

mod book;
mod moves;
#[cfg(feature = "output")]
mod output;
mod spelling;
mod words;

pub use book::Paragraph;
pub use moves::{LegalMove, Notation};
#[cfg(feature = "output")]
pub use output::Output;
pub use spelling::Spelling;
pub use words::{cell, counted, printable, shortened};
