//! The placements of a census, ranked so that one image of each assembly is easy to pick.

use std::array;
use std::cmp::{Ordering, Reverse};
use std::collections::HashMap;

use super::packed::{FIELDS, FIRST_PACKED, Lead, Packed, gather};
use super::{Invariance, Pieces};
use crate::Error;
use crate::burr::{Assembly, Length, Placement, Symmetry};

/// The rank of the placement in each bar.
pub(super) type Ranks = [usize; 6];

/// Placements that symmetries take to each other are a *family*. A family has the same run of
/// ranks in every bar, and bulky families come first, since they leave the fewest choices.
///
/// The image of an assembly with the least ranks represents it. Its first bar therefore holds the
/// head of a family, and no other bar holds an earlier family.
pub(super) struct Table {
    /// For each bar, its placements by rank.
    pub(super) placements: [Vec<Placement>; 6],
    /// For each bar, the internal cubes that lie in it.
    pub(super) reach: [u32; 6],
    /// For each bar, the field of each rank.
    pub(super) fields: [Vec<u16>; 6],
    /// For each bar, the rank of each field that is a placement.
    ranks_by_field: [Vec<u16>; 6],
    /// For each rank, the first rank of its family.
    pub(super) heads: Vec<usize>,
    pub(super) actions: Vec<Action>,
}

/// What one symmetry does to placements.
pub(super) struct Action {
    pub(super) mirrors: bool,
    /// Where each bar goes.
    pub(super) bars: [usize; 6],
    /// The bar that goes to the first.
    to_first: usize,
    /// For each bar and rank, the rank of the image.
    pub(super) ranks: [Vec<u16>; 6],
}

impl Table {
    pub(super) fn new(pieces: Pieces) -> Self {
        let mut first_bar: Vec<_> = Placement::all()
            .take_while(|placement| placement.bar() == 1)
            .filter(|placement| pieces == Pieces::All || placement.piece().is_notchable())
            .collect();
        first_bar.sort_by_cached_key(|&it| (Reverse(it.cubes().count_ones()), family(it)));
        let families: Vec<_> = first_bar.iter().map(|&placement| family(placement)).collect();
        let mut heads = Vec::new();
        for members in families.chunk_by(|a, b| a == b) {
            heads.extend(std::iter::repeat_n(heads.len(), members.len()));
        }

        let placements: [Vec<_>; 6] = array::from_fn(|bar| {
            let symmetry = Symmetry::ALL.into_iter().find(|&it| bars_after(it)[0] == bar);
            let symmetry = symmetry.expect("some symmetry takes any bar to any other");
            first_bar.iter().map(|placement| placement.image(symmetry)).collect()
        });
        let ranks: HashMap<_, _> = placements.iter().flat_map(|bar| bar.iter().zip(0..)).collect();
        let action = |symmetry: Symmetry| Action {
            mirrors: symmetry.is_mirror(),
            bars: bars_after(symmetry),
            to_first: bars_after(symmetry).iter().take_while(|&&bar| bar != 0).count(),
            ranks: placements
                .each_ref()
                .map(|bar| bar.iter().map(|it| ranks[&it.image(symmetry)]).collect()),
        };
        let actions = Symmetry::ALL.into_iter().map(action).collect();

        // The bulkiest placement is the uncut bar.
        let reach = placements.each_ref().map(|bar| bar[0].cubes());
        let mut fields: [Vec<u16>; 6] = Default::default();
        let mut ranks_by_field: [_; 6] = array::from_fn(|_| vec![0; FIELDS]);
        for bar in 0..6 {
            for (rank, placement) in (0..).zip(&placements[bar]) {
                let field = gather(placement.cubes(), reach[bar]) as u16;
                fields[bar].push(field);
                ranks_by_field[bar][usize::from(field)] = rank;
            }
        }
        Self { placements, reach, fields, ranks_by_field, heads, actions }
    }

    pub(super) fn placement(&self, bar: usize, field: usize) -> Placement {
        self.placements[bar][usize::from(self.ranks_by_field[bar][field])]
    }

    pub(super) fn unpack(
        &self,
        lead: Lead,
        rest: Packed,
        length: Length,
    ) -> Result<Assembly, Error> {
        let placements = array::from_fn(|bar| {
            let field = if bar < FIRST_PACKED { lead[bar].into() } else { rest.field(bar) };
            self.placement(bar, field)
        });
        Ok(Assembly::from_placements(placements, length)?)
    }

    /// How many placements each bar has.
    pub(super) fn len(&self) -> usize {
        self.heads.len()
    }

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

impl Action {
    pub(super) fn rank(&self, bar: usize, rank: usize) -> usize {
        self.ranks[bar][rank].into()
    }

    fn apply(&self, ranks: &Ranks) -> Ranks {
        let mut image = [0; 6];
        for (bar, &rank) in ranks.iter().enumerate() {
            image[self.bars[bar]] = self.rank(bar, rank);
        }
        image
    }
}

fn bars_after(symmetry: Symmetry) -> [usize; 6] {
    symmetry.renumbering().map(|number| usize::from(number) - 1)
}

/// A key that is the same for just the members of one family.
fn family(placement: Placement) -> Option<u32> {
    let keeping_the_bar = Symmetry::ALL.into_iter().filter(|&it| bars_after(it)[0] == 0);
    keeping_the_bar.map(|symmetry| placement.image(symmetry).cubes()).min()
}
