//! The solutions that begin with one pair of pieces, gathered by their sets.

use std::cmp::Ordering;
use std::collections::HashMap;

use super::filling::Filling;
use super::part::Placed;
use super::stock::Stock;
use crate::Error;
use crate::burr::placements::fits::Partial;
use crate::burr::sliced::{self, LANES};
use crate::burr::{Assembly, PieceSet};

/// The solutions of one set.
#[derive(Default)]
pub(super) struct Solutions {
    pub(super) count: u64,
    pub(super) level: u32,
    /// Those that have that level, which is the highest, unless it is too low to be listed.
    pub(super) highest: Vec<Assembly>,
}

#[derive(Default)]
pub(super) struct Sets(pub(super) HashMap<PieceSet, Solutions>);

impl Sets {
    pub(super) fn add(&mut self, pieces: PieceSet, count: u64, level: u32, highest: &[Assembly]) {
        let solutions = self.0.entry(pieces).or_default();
        solutions.count += count;
        match level.cmp(&solutions.level) {
            Ordering::Less => return,
            Ordering::Equal => {}
            Ordering::Greater => solutions.highest.clear(),
        }
        solutions.level = level;
        solutions.highest.extend(highest);
    }

    pub(super) fn merge(&mut self, other: Self) {
        for (pieces, Solutions { count, level, highest }) in other.0 {
            self.add(pieces, count, level, &highest);
        }
    }
}

/// Solutions below the level `floor` are only counted.
pub(super) fn run(
    stock: &Stock,
    placed: &Placed<'_>,
    lead: [usize; 2],
    holes: Option<u32>,
    floor: u32,
    search: &mut sliced::Search,
) -> Result<Sets, Error> {
    let (mut sets, mut batch, mut result) = (Sets::default(), Vec::new(), Ok(()));
    Filling::for_each(stock, placed, lead, &mut |assembly| {
        if holes.is_none_or(|holes| holes == assembly.packed.holes()) {
            batch.push(assembly);
        }
        if batch.len() == LANES {
            result = result.clone().and(solve(stock, &batch, floor, search, &mut sets));
            batch.clear();
        }
    });
    result.and(solve(stock, &batch, floor, search, &mut sets))?;
    Ok(sets)
}

fn solve(
    stock: &Stock,
    batch: &[Partial],
    floor: u32,
    search: &mut sliced::Search,
    sets: &mut Sets,
) -> Result<(), Error> {
    let Some(first) = batch.first() else { return Ok(()) };
    let lead = [0, 1].map(|bar| stock.table.fields[bar][first.ranks[bar]]);
    let packed: Vec<_> = batch.iter().map(|assembly| assembly.packed).collect();
    let separated = search.separate(lead, &packed);
    let solved = search.complete(separated);
    for (level, &lanes) in (1..).zip(search.levels()) {
        for lane in (lanes & solved).iter() {
            let ranks = &batch[lane].ranks;
            if !stock.is_representative(ranks) {
                continue;
            }
            if level < floor {
                sets.add(stock.piece_set(ranks), 1, level, &[]);
            } else {
                let assembly = stock.table.unpack(lead, packed[lane], stock.length)?;
                sets.add(stock.piece_set(ranks), 1, level, &[assembly]);
            }
        }
    }
    Ok(())
}
