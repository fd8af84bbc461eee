//! What the command line, the server and Python all give: spellings, lists of moves, and rows.

#[doc(hidden)]
pub mod bulk;
mod moves;
mod pack;
mod play;
#[doc(hidden)]
pub mod rows;
mod spelling;
mod table;
mod words;

pub use moves::{LegalMove, Notation};
pub use pack::{Packing, PackingNote, pack};
#[doc(hidden)]
pub use play::play_typed;
pub use spelling::Spelling;
#[doc(hidden)]
pub use table::{AppendedRow, cell};
#[doc(hidden)]
pub use words::{counted, outcome_word, printable};
