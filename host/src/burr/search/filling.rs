//! Filling the bars from a box, in every way.

use super::part::Placed;
use super::stock::Stock;
use crate::burr::placements::fits::{Fits, Partial};

/// What is left in the box while an assembly is being built.
pub(super) struct Filling<'a> {
    stock: &'a Stock,
    placed: &'a Placed<'a>,
    /// For each kind, how many are in place.
    used: Vec<u8>,
    /// How many pieces may still be any.
    wild: u8,
    /// How many pieces that must be used are not yet in place.
    owed: usize,
    /// Whether one of the part's last kinds is in place.
    has_last: bool,
}

impl<'a> Filling<'a> {
    /// Visits each assembly of the part that has these ranks in its first two bars.
    pub(super) fn for_each(
        stock: &'a Stock,
        placed: &'a Placed<'a>,
        [first, second]: [usize; 2],
        visit: &mut impl FnMut(Partial),
    ) {
        let mut filling = Self {
            stock,
            placed,
            has_last: false,
            used: vec![0; stock.kinds.len()],
            wild: stock.wild,
            owed: stock.kinds.iter().map(|kind| usize::from(kind.least)).sum(),
        };
        let two = placed.any.begin(&stock.table, first, second);
        filling.with(first, 0, |filling| {
            filling.with(second, 1, |filling| {
                for (third, &field) in stock.table.fields[2].iter().enumerate() {
                    if usize::from(field) & two.taken.field(2) == 0 {
                        filling.with(third, 2, |it| {
                            it.fill(placed.any.place(two, 2, third), 3, visit)
                        });
                    }
                }
            });
        });
    }

    /// Fills `bar` and those after it.
    fn fill(&mut self, partial: Partial, bar: usize, visit: &mut impl FnMut(Partial)) {
        let fits = self.fits(bar);
        if (bar + 1..6).any(|later| fits.ranks(later, partial.taken, 0).is_empty()) {
            return;
        }
        for &rank in fits.ranks(bar, partial.taken, 0) {
            self.with(rank.into(), bar, |filling| {
                let fuller = fits.place(partial, bar, rank.into());
                if bar == 5 { visit(fuller) } else { filling.fill(fuller, bar + 1, visit) }
            });
        }
    }

    /// The shortest lists that have all that can go into `bar` and those after it.
    fn fits(&self, bar: usize) -> &'a Fits {
        if !self.has_last && self.chances(self.wild, self.owed, 6 - bar) == 1 {
            &self.placed.closing
        } else if self.wild == 0 {
            &self.stock.boxed
        } else {
            &self.placed.any
        }
    }

    /// How many of the empty bars could still take one of the last kinds.
    #[inline(always)]
    fn chances(&self, wild: u8, owed: usize, bars: usize) -> usize {
        if self.placed.ends_wild { usize::from(wild).min(bars) } else { bars - owed }
    }

    /// Takes the piece of this rank for a bar, if the box allows, does `then`, and puts it back.
    #[inline(always)]
    fn with(&mut self, rank: usize, bar: usize, then: impl FnOnce(&mut Self)) {
        let place = self.stock.kind_of[rank];
        let part = self.placed.part;
        if place < part.anchor || place >= part.last.end {
            return;
        }
        let kind = &self.stock.kinds[place];
        let takes_wild = u8::from(self.used[place] >= kind.most);
        let pays = usize::from(self.used[place] < kind.least);
        let bars_left = 5 - bar;
        if takes_wild > self.wild || self.owed - pays > bars_left {
            return;
        }
        let had_last = self.has_last;
        let has_last = had_last || place >= part.last.start;
        if !has_last && self.chances(self.wild - takes_wild, self.owed - pays, bars_left) == 0 {
            return;
        }
        self.has_last = has_last;
        self.used[place] += 1;
        self.wild -= takes_wild;
        self.owed -= pays;
        then(self);
        self.has_last = had_last;
        self.used[place] -= 1;
        self.wild += takes_wild;
        self.owed += pays;
    }
}
