//! The verdicts of a merged tree. They follow from what all its copies say, and not from their order.

use super::paths::{Paths, START, Verdicts};
use crate::tree::Verdict::{Right, Unmarked, Wrong};

/// For each path, the verdicts of the lines that have to end there.
pub(super) fn of_ends(paths: &Paths) -> Vec<Verdicts> {
    // A line that one copy calls wrong stays wrong, however another goes on with it.
    let mut is_refuted = vec![false; paths.all.len()];
    for (number, path) in paths.all.iter().enumerate() {
        is_refuted[number] = is_refuted[path.parent] || path.claims.sole_ends.contains(Wrong);
    }

    let mut wanted = vec![Verdicts::default(); paths.all.len()];
    let mut leads_to_answer = vec![false; paths.all.len()];
    for (number, path) in paths.all.iter().enumerate().skip(START + 1).rev() {
        let mut ends = path.claims.separate_ends;
        let has_line = path.has_children || ends != Verdicts::default();
        match path.claims.sole_ends.iter().next() {
            // A longer copy takes a short one's answer over, but only if it has a right line for it.
            Some(Right) if !leads_to_answer[number] => ends.insert(Right),
            Some(Unmarked | Wrong) if !has_line => ends.insert(Unmarked),
            _ => {}
        }
        for verdict in ends.iter() {
            wanted[number].insert(if verdict == Unmarked && is_refuted[number] {
                Wrong
            } else {
                verdict
            });
        }
        leads_to_answer[path.parent] |= leads_to_answer[number] || ends.contains(Right);
    }
    wanted
}
