//! Visiting one image of each assembly.

use std::cmp::Ordering;

use super::{Census, Invariance, Shard};
use crate::burr::placements::fits::{Fits, Partial};
use crate::burr::placements::packed::{Lead, Packed};
use crate::burr::placements::table::Table;

/// Takes the assemblies of a walk.
#[derive(Default)]
pub(super) struct Visited {
    pub(super) assemblies: Vec<Packed>,
    /// The symmetry of those few that have any.
    pub(super) symmetric: Vec<Invariance>,
    last_pieces: Vec<Packed>,
}

pub(super) struct Walk<'a> {
    pub(super) table: &'a Table,
    fits: Fits,
    shard: Shard,
    holes: Option<u32>,
    /// The ranks that head a family.
    firsts: Vec<usize>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(census: &Census, table: &'a Table) -> Self {
        let firsts = (0..table.len()).filter(|&rank| table.heads[rank] == rank).collect();
        Self {
            table,
            fits: Fits::new(table, |_| true),
            shard: census.shard,
            holes: census.holes,
            firsts,
        }
    }

    /// A bound on the numbers of the ways to fill the first two bars.
    pub(super) fn pairs(&self) -> usize {
        self.firsts.len() * self.table.len()
    }

    fn ranks_of(&self, pair: usize) -> [usize; 2] {
        [self.firsts[pair / self.table.len()], pair % self.table.len()]
    }

    pub(super) fn lead(&self, pair: usize) -> Lead {
        let [first, second] = self.ranks_of(pair);
        [self.table.fields[0][first], self.table.fields[1][second]]
    }

    /// Adds to `visited` the assemblies of the census's shard that begin with this pair, and calls
    /// `drain` every so often.
    pub(super) fn visit_pair<E>(
        &self,
        pair: usize,
        visited: &mut Visited,
        drain: &mut impl FnMut(&mut Visited) -> Result<(), E>,
    ) -> Result<(), E> {
        let [first, second] = self.ranks_of(pair);
        if second < first {
            return Ok(());
        }
        let ranks = [first, second, 0, 0, 0, 0];
        let rivalry = self.table.best_rival(&ranks, 0);
        if rivalry == Ordering::Less {
            return Ok(());
        }
        // Another image that begins with the same two pieces may come before this one.
        let has_rivals = rivalry == Ordering::Equal;
        let two = self.fits.begin(self.table, first, second);

        for place in self.shard.share(pair, self.table.len() - first) {
            let third = first + place;
            if usize::from(self.table.fields[2][third]) & two.taken.field(2) != 0 {
                continue;
            }
            let three = self.fits.place(two, 2, third);
            if [4, 5].iter().any(|&bar| self.fits.ranks(bar, three.taken, first).is_empty()) {
                continue;
            }
            for &fourth in self.fits.ranks(3, three.taken, first) {
                self.finish(self.fits.place(three, 3, fourth.into()), has_rivals, visited);
                drain(visited)?;
            }
        }
        Ok(())
    }

    /// The last two bars share no cube, so any fifth piece that fits goes with any sixth.
    #[inline(always)]
    fn finish(&self, four: Partial, mut has_rivals: bool, visited: &mut Visited) {
        let first = four.ranks[0];
        let fifths = self.fits.ranks(4, four.taken, first);
        let sixths = self.fits.ranks(5, four.taken, first);
        let (Some(&least_fifth), Some(&least_sixth)) = (fifths.first(), sixths.first()) else {
            return;
        };
        let with_fifth = |rank: u16| four.packed.add(self.fits.choices[4][usize::from(rank)].piece);
        let sixth = |rank: u16| self.fits.choices[5][usize::from(rank)].piece;
        let fewest_holes = with_fifth(least_fifth).add(sixth(least_sixth)).holes();
        if self.holes.is_some_and(|holes| holes < fewest_holes) {
            return;
        }

        // Only a piece of the first one's family can take its place in another image.
        let is_kin = |rank: usize| self.table.heads[rank] == first;
        if is_kin(four.ranks[2]) || is_kin(four.ranks[3]) {
            match self.table.best_rival(&four.ranks, 2) {
                Ordering::Less => return,
                Ordering::Equal => has_rivals = true,
                Ordering::Greater => {}
            }
        }

        let is_plain = !has_rivals && !is_kin(least_fifth.into()) && !is_kin(least_sixth.into());
        if is_plain && self.holes.is_none() {
            visited.last_pieces.clear();
            visited.last_pieces.extend(sixths.iter().map(|&rank| sixth(rank)));
            for &fifth in fifths {
                let five = with_fifth(fifth);
                visited.assemblies.extend(visited.last_pieces.iter().map(|&last| five.add(last)));
            }
            return;
        }

        for &fifth in fifths {
            for &last in sixths {
                let mut assembly = with_fifth(fifth).add(sixth(last));
                if self.holes.is_some_and(|holes| holes != assembly.holes()) {
                    continue;
                }
                if has_rivals || is_kin(fifth.into()) || is_kin(last.into()) {
                    let mut ranks = four.ranks;
                    (ranks[4], ranks[5]) = (fifth.into(), last.into());
                    let Some(invariance) = self.table.represents(&ranks) else { continue };
                    if invariance != Invariance::NONE {
                        visited.symmetric.push(invariance);
                        assembly = assembly.with(Packed::OWN_MIRROR, invariance.mirror);
                    }
                }
                visited.assemblies.push(assembly);
            }
        }
    }
}
