//! Filling the bars from a box, in every way.

use super::stock::Stock;
use crate::burr::placements::fits::Partial;

/// What is left in the box while an assembly is being built.
pub(super) struct Filling<'a> {
    stock: &'a Stock,
    anchor: usize,
    /// For each kind, how many are in place.
    used: Vec<u8>,
    /// How many pieces may still be any.
    wild: u8,
    /// How many pieces that must be used are not yet in place.
    owed: usize,
}

impl<'a> Filling<'a> {
    /// Visits each assembly that has these ranks in its first two bars.
    pub(super) fn for_each(
        stock: &'a Stock,
        [first, second]: [usize; 2],
        visit: &mut impl FnMut(Partial),
    ) {
        let mut filling = Self {
            stock,
            anchor: stock.kind_of[first],
            used: vec![0; stock.kinds.len()],
            wild: stock.wild,
            owed: stock.kinds.iter().map(|kind| usize::from(kind.least)).sum(),
        };
        let two = stock.any.begin(&stock.table, first, second);
        filling.with(first, 0, |filling| {
            filling.with(second, 1, |filling| {
                for (third, &field) in stock.table.fields[2].iter().enumerate() {
                    if usize::from(field) & two.taken.field(2) == 0 {
                        filling
                            .with(third, 2, |it| it.fill(stock.any.place(two, 2, third), 3, visit));
                    }
                }
            });
        });
    }

    /// Fills `bar` and those after it.
    fn fill(&mut self, partial: Partial, bar: usize, visit: &mut impl FnMut(Partial)) {
        let fits = if self.wild > 0 { &self.stock.any } else { &self.stock.boxed };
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

    /// Takes the piece of this rank for a bar, if the box allows, does `then`, and puts it back.
    #[inline(always)]
    fn with(&mut self, rank: usize, bar: usize, then: impl FnOnce(&mut Self)) {
        let place = self.stock.kind_of[rank];
        let Some(kind) = self.stock.kinds.get(place) else { return };
        let takes_wild = u8::from(self.used[place] >= kind.most);
        let pays = usize::from(self.used[place] < kind.least);
        let bars_left = 5 - bar;
        if place < self.anchor || takes_wild > self.wild || self.owed - pays > bars_left {
            return;
        }
        self.used[place] += 1;
        self.wild -= takes_wild;
        self.owed -= pays;
        then(self);
        self.used[place] -= 1;
        self.wild += takes_wild;
        self.owed += pays;
    }
}
