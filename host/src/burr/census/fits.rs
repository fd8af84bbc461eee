//! For each bar and each set of its cubes that other pieces have taken, the placements that fit.

use super::packed::{FIELD_BITS, FIELDS, FIRST_PACKED, Packed, gather};
use super::table::Table;

/// A placement in one of the packed bars.
#[derive(Clone, Copy, Default)]
pub(super) struct Choice {
    pub(super) piece: Packed,
    /// The cubes that it takes from the packed bars, each in that bar's field.
    pub(super) takes: Packed,
}

pub(super) struct Fits {
    /// For each bar, its placements by rank.
    pub(super) choices: [Vec<Choice>; 6],
    /// For each bar and field of taken cubes, the ranks that fit, rising.
    ranks: [Vec<Vec<u16>>; 6],
}

impl Fits {
    pub(super) fn new(table: &Table) -> Self {
        let (mut choices, mut ranks): ([Vec<Choice>; 6], [Vec<Vec<u16>>; 6]) = Default::default();
        for bar in 0..6 {
            for (placement, &field) in table.placements[bar].iter().zip(&table.fields[bar]) {
                let mut choice = Choice::default();
                for other in FIRST_PACKED..6 {
                    let taken = u64::from(gather(placement.cubes(), table.reach[other]));
                    choice.takes.0 |= taken << (FIELD_BITS * (other - FIRST_PACKED));
                }
                if bar >= FIRST_PACKED {
                    choice.piece = Packed::piece(bar, field);
                }
                choices[bar].push(choice);
            }
            if bar > FIRST_PACKED {
                ranks[bar] = ranks_by_taken_cubes(&table.fields[bar]);
            }
        }
        Self { choices, ranks }
    }

    /// The ranks from `least` up that fit one of the last three bars.
    #[inline]
    pub(super) fn ranks(&self, bar: usize, taken: Packed, least: usize) -> &[u16] {
        let mut ranks = self.ranks[bar][taken.field(bar)].as_slice();
        // Low ranks are bulky and seldom fit, so few are skipped.
        while let [rank, rest @ ..] = ranks
            && usize::from(*rank) < least
        {
            ranks = rest;
        }
        ranks
    }
}

fn ranks_by_taken_cubes(fields: &[u16]) -> Vec<Vec<u16>> {
    let mut lists = vec![Vec::new(); FIELDS];
    for (rank, &field) in (0..).zip(fields) {
        // Counts down through the subsets of the cubes that the piece leaves empty.
        let spare = usize::from(!field) % FIELDS;
        let mut taken = spare;
        loop {
            lists[taken].push(rank);
            if taken == 0 {
                break;
            }
            taken = (taken - 1) & spare;
        }
    }
    lists
}
