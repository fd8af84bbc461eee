//! Proving that a position is unreachable, by listing all that can have come before it.

use foldhash::HashSet;

use super::search::is_start;
use crate::chess::Position;
use crate::chess::backwards::{EnPassant, for_each_before, has_fair_material};

/// A past with more positions than this has a man who is free to wander, and is never exhausted.
const MOST_POSITIONS: usize = 200;

/// Whether the start is not among the positions that lead to `target`. Only the core's proofs
/// leave a position out, and no estimate does.
pub(super) fn is_dead_end(target: &Position) -> bool {
    // The target is not in `seen`: as an earlier position it may have had an en passant square.
    let mut seen = HashSet::default();
    let mut open = vec![(*target, EnPassant::Known)];
    while let Some((position, en_passant)) = open.pop() {
        if is_start(&position) || seen.len() > MOST_POSITIONS {
            return false;
        }
        for_each_before(&position, en_passant, |_, before| {
            if seen.len() <= MOST_POSITIONS && has_fair_material(before) && seen.insert(*before) {
                open.push((*before, EnPassant::Open));
            }
        });
    }
    true
}
