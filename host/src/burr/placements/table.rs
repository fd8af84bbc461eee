//! Placements, ranked so that one image of each assembly is easy to pick.

use std::array;
use std::cmp::Reverse;
use std::collections::HashMap;

use super::packed::{FIELDS, FIRST_PACKED, Lead, Packed, gather};
use crate::Error;
use crate::burr::{Assembly, Length, Piece, Placement, Symmetry};

/// The rank of the placement in each bar.
pub(crate) type Ranks = [usize; 6];

/// Placements that symmetries take to each other are a *family*. A family has the same run of
/// ranks in every bar, and bulky families come first, since they leave the fewest choices.
pub(crate) struct Table {
    /// For each bar, its placements by rank.
    pub(crate) placements: [Vec<Placement>; 6],
    /// For each bar, the internal cubes that lie in it.
    pub(crate) reach: [u32; 6],
    /// For each bar, the field of each rank.
    pub(crate) fields: [Vec<u16>; 6],
    /// For each bar, the rank of each field that is a placement.
    ranks_by_field: [Vec<u16>; 6],
    /// For each rank, the first rank of its family.
    pub(crate) heads: Vec<usize>,
    pub(crate) actions: Vec<Action>,
}

/// What one symmetry does to placements.
pub(crate) struct Action {
    pub(crate) mirrors: bool,
    /// Where each bar goes.
    pub(crate) bars: [usize; 6],
    /// The bar that goes to the first.
    pub(crate) to_first: usize,
    /// For each bar and rank, the rank of the image.
    pub(crate) ranks: [Vec<u16>; 6],
}

impl Table {
    /// The wanted pieces must include the uncut one, and the mirror image of each.
    pub(crate) fn new(is_wanted: impl Fn(Piece) -> bool) -> Self {
        let mut first_bar: Vec<_> = Placement::all()
            .take_while(|placement| placement.bar() == 1)
            .filter(|placement| is_wanted(placement.piece()))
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

    pub(crate) fn placement(&self, bar: usize, field: usize) -> Placement {
        self.placements[bar][usize::from(self.ranks_by_field[bar][field])]
    }

    pub(crate) fn unpack(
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
    pub(crate) fn len(&self) -> usize {
        self.heads.len()
    }
}

impl Action {
    pub(crate) fn rank(&self, bar: usize, rank: usize) -> usize {
        self.ranks[bar][rank].into()
    }

    pub(crate) fn apply(&self, ranks: &Ranks) -> Ranks {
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
