//! Picking one of the 24 images of an assembly to stand for them all: the one with the least ranks.
//!
//! Its first bar therefore holds the head of a family, and no other bar holds an earlier family.

use std::cmp::Ordering;

use super::Invariance;
use crate::burr::placements::table::{Ranks, Table};

impl Table {
    /// The symmetry of the assembly, if this is the image that represents it.
    pub(super) fn represents(&self, ranks: &Ranks) -> Option<Invariance> {
        let mut invariance = Invariance::NONE;
        for action in &self.actions[1..] {
            // Most images are settled by their first bar.
            if action.rank(action.to_first, ranks[action.to_first]) > ranks[0] {
                continue;
            }
            let image = action.apply(ranks);
            if image < *ranks {
                return None;
            } else if image == *ranks {
                invariance.order += 1;
                invariance.mirror |= action.mirrors;
            }
        }
        Some(invariance)
    }

    /// How the first two bars of the assembly's other images compare with its own, at best, among
    /// the images that fill them from bar `odd` and its twin.
    pub(super) fn best_rival(&self, ranks: &Ranks, odd: usize) -> Ordering {
        let mut best = Ordering::Greater;
        for action in &self.actions[1..] {
            let twins = [action.to_first, action.to_first ^ 1];
            if twins.contains(&odd) {
                let image = twins.map(|bar| action.rank(bar, ranks[bar]));
                best = best.min(image.cmp(&[ranks[0], ranks[1]]));
            }
        }
        best
    }
}
