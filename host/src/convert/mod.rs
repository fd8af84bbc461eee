//! What the command line, the server and Python all give: spellings, lists of moves, and rows.

mod book;
#[doc(hidden)]
pub mod bulk;
mod moves;
#[cfg(feature = "output")]
mod output;
mod pack;
mod play;
#[doc(hidden)]
pub mod rows;
mod spelling;
mod table;
mod words;

pub use book::Paragraph;
pub use moves::{LegalMove, Notation};
#[cfg(feature = "output")]
pub use output::Output;
pub use pack::{Packing, PackingNote, pack};
#[doc(hidden)]
pub use play::play_typed;
pub use spelling::Spelling;
#[doc(hidden)]
pub use table::{AppendedRow, cell};
#[doc(hidden)]
pub use words::{counted, outcome_word, printable};
