//! How files say which lines are right. `docs/trees.md` lists these conventions.
//!
//! Reading turns marks into verdicts, once. Writing adds whatever marks it takes for the same verdicts
//! to be read again.

mod read;
mod words;
mod write;

use super::verdict::Verdict;

/// Our own SGF property, on a line's last node. It overrules every other mark, for that line alone.
const VERDICT_PROPERTY: &str = "XV";

/// The same in PGN, where it is a comment.
fn verdict_command(verdict: Verdict) -> String {
    format!("[%verdict {}]", verdict.as_str())
}
