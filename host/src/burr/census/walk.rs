//! Visiting one image of each assembly.

use std::array;

use super::table::{Ranks, Table};
use super::{Census, Invariance};
use crate::burr::Placement;

/// An assembly that the walk has reached.
pub(super) struct Visit {
    pub(super) placements: [Placement; 6],
    pub(super) holes: u32,
    pub(super) invariance: Invariance,
}

#[derive(Clone, Copy)]
struct Choice {
    cubes: u32,
    rank: u32,
}

/// For each bar, the placements that still fit.
type Choices = [Vec<Choice>; 6];

pub(super) struct Walk<'a> {
    census: &'a Census,
    table: &'a Table,
    /// The ranks that head a family, and whether each is symmetric.
    firsts: Vec<(usize, bool)>,
    /// For each bar, the cubes that no later bar can fill.
    settled: [u32; 6],
    /// For each bar, the fewest cubes that the later bars fill.
    still_to_fill: [u32; 6],
    everything: Choices,
}

/// The assembly being built.
struct Path<'v, E> {
    ranks: Ranks,
    first_is_symmetric: bool,
    visit: &'v mut dyn FnMut(Visit) -> Result<(), E>,
}

/// Lists for each depth below the third piece, kept so that a walk allocates only at first.
#[derive(Default)]
pub(super) struct Scratch([Choices; 4]);

impl<'a> Walk<'a> {
    pub(super) fn new(census: &'a Census, table: &'a Table) -> Self {
        let heads = (0..table.len()).filter(|&rank| table.heads[rank] == rank);
        let firsts = heads.map(|rank| (rank, table.is_symmetric(rank))).collect();
        let settled = array::from_fn(|bar| {
            !table.placements[bar + 1..].iter().flatten().fold(0, |cubes, it| cubes | it.cubes())
        });
        let smallest = |bar: &Vec<Placement>| bar.iter().map(|it| it.cubes().count_ones()).min();
        let still_to_fill =
            array::from_fn(|bar| table.placements[bar + 1..].iter().filter_map(smallest).sum());
        let everything = table.placements.each_ref().map(|placements| {
            (0..).zip(placements).map(|(rank, it)| Choice { cubes: it.cubes(), rank }).collect()
        });
        Self { census, table, firsts, settled, still_to_fill, everything }
    }

    /// A bound on the numbers of the ways to fill the first two bars.
    pub(super) fn pairs(&self) -> usize {
        self.firsts.len() * self.table.len()
    }

    /// Visits the assemblies of the census's shard that begin with this pair.
    pub(super) fn visit_pair<E>(
        &self,
        pair: usize,
        Scratch([choices, deeper @ ..]): &mut Scratch,
        visit: &mut dyn FnMut(Visit) -> Result<(), E>,
    ) -> Result<(), E> {
        let (first, first_is_symmetric) = self.firsts[pair / self.table.len()];
        let second = pair % self.table.len();
        if second < first {
            return Ok(());
        }
        let taken = self.everything[0][first].cubes | self.everything[1][second].cubes;
        let thirds = &self.everything[2][first..];
        let share = self.census.shard.share(pair, thirds.len()).map(|place| thirds[place]);
        choices[2].clear();
        choices[2].extend(share.filter(|third| self.may_add(third, 2, taken)));
        if choices[2].is_empty() {
            return Ok(());
        }
        for (list, all) in choices.iter_mut().zip(&self.everything).skip(3) {
            keep_clear_of(taken, &all[first..], list);
        }
        let mut path = Path { ranks: [first, second, 0, 0, 0, 0], first_is_symmetric, visit };
        self.fill(2, taken, choices, deeper, &mut path)
    }

    fn may_add(&self, choice: &Choice, bar: usize, taken: u32) -> bool {
        let empty = !(taken | choice.cubes);
        let may_leave = |holes| {
            let most = empty.count_ones().saturating_sub(self.still_to_fill[bar]);
            ((self.settled[bar] & empty).count_ones()..=most).contains(&holes)
        };
        choice.cubes & taken == 0 && self.census.holes.is_none_or(may_leave)
    }

    fn fill<E>(
        &self,
        bar: usize,
        taken: u32,
        choices: &Choices,
        deeper: &mut [Choices],
        path: &mut Path<'_, E>,
    ) -> Result<(), E> {
        for choice in choices[bar].iter().filter(|choice| self.may_add(choice, bar, taken)) {
            path.ranks[bar] = choice.rank as usize;
            let taken = taken | choice.cubes;
            if let [narrowed, deeper @ ..] = deeper {
                for (list, wider) in narrowed.iter_mut().zip(choices).skip(bar + 1) {
                    keep_clear_of(choice.cubes, wider, list);
                }
                self.fill(bar + 1, taken, narrowed, deeper, path)?;
            } else {
                self.finish(taken.count_zeros(), path)?;
            }
        }
        Ok(())
    }

    fn finish<E>(&self, holes: u32, path: &mut Path<'_, E>) -> Result<(), E> {
        let [first, others @ ..] = path.ranks;
        let has_rival_images =
            path.first_is_symmetric || others.iter().any(|&rank| self.table.heads[rank] == first);
        let invariance = match has_rival_images {
            true => self.table.represents(&path.ranks),
            false => Some(Invariance::NONE),
        };
        invariance.map_or(Ok(()), |invariance| {
            let placements = array::from_fn(|bar| self.table.placements[bar][path.ranks[bar]]);
            (path.visit)(Visit { placements, holes, invariance })
        })
    }
}

fn keep_clear_of(cubes: u32, choices: &[Choice], kept: &mut Vec<Choice>) {
    kept.clear();
    kept.extend(choices.iter().filter(|choice| choice.cubes & cubes == 0));
}
