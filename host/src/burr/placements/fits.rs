//! For each bar and each set of its cubes that other pieces have taken, the placements that fit.

use super::CUBES;
use super::packed::{FIELD_BITS, FIELDS, FIRST_PACKED, Packed, gather};
use super::table::{Ranks, Table};

/// A placement in one of the packed bars.
#[derive(Clone, Copy, Default)]
pub(crate) struct Choice {
    pub(crate) piece: Packed,
    /// The cubes that it takes from the packed bars, each in that bar's field.
    pub(crate) takes: Packed,
}

/// An assembly whose last bars may still be empty.
#[derive(Clone, Copy)]
pub(crate) struct Partial {
    pub(crate) ranks: Ranks,
    pub(crate) packed: Packed,
    /// The cubes of the packed bars that are filled, each in that bar's field.
    pub(crate) taken: Packed,
}

pub(crate) struct Fits {
    /// For each bar, its placements by rank.
    pub(crate) choices: [Vec<Choice>; 6],
    /// For each bar and field of taken cubes, the ranks that fit, rising.
    ranks: [Vec<Vec<u16>>; 6],
}

impl Fits {
    /// Only the ranks that are wanted are listed as fitting.
    pub(crate) fn new(table: &Table, is_wanted: impl Fn(usize) -> bool) -> Self {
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
                ranks[bar] = ranks_by_taken_cubes(&table.fields[bar], &is_wanted);
            }
        }
        Self { choices, ranks }
    }

    /// Fills the first two bars, which share no cube.
    pub(crate) fn begin(&self, table: &Table, first: usize, second: usize) -> Partial {
        let filled = table.fields[0][first].count_ones() + table.fields[1][second].count_ones();
        Partial {
            ranks: [first, second, 0, 0, 0, 0],
            packed: Packed::empty(CUBES as u32 - filled),
            taken: Packed(self.choices[0][first].takes.0 | self.choices[1][second].takes.0),
        }
    }

    /// Fills one of the packed bars with a placement that fits.
    #[inline(always)]
    pub(crate) fn place(&self, mut partial: Partial, bar: usize, rank: usize) -> Partial {
        let choice = self.choices[bar][rank];
        partial.ranks[bar] = rank;
        partial.packed = partial.packed.add(choice.piece);
        partial.taken.0 |= choice.takes.0;
        partial
    }

    /// The ranks from `least` up that fit one of the last three bars.
    #[inline]
    pub(crate) fn ranks(&self, bar: usize, taken: Packed, least: usize) -> &[u16] {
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

fn ranks_by_taken_cubes(fields: &[u16], is_wanted: impl Fn(usize) -> bool) -> Vec<Vec<u16>> {
    let mut lists = vec![Vec::new(); FIELDS];
    for (rank, &field) in (0u16..).zip(fields).filter(|&(rank, _)| is_wanted(usize::from(rank))) {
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
