//! Cutting a search into parts that share no set, so that only one is in memory at a time.

use std::ops::Range;

use super::stock::Stock;
use super::ways::Ways;
use crate::burr::placements::fits::Fits;

/// The sets whose first kind is the anchor, and whose last kind is in a range.
pub(super) struct Part {
    pub(super) anchor: usize,
    pub(super) last: Range<usize>,
}

impl Part {
    /// Each has at most `most_sets`, unless one last kind has more by itself.
    pub(super) fn all(stock: &Stock, most_sets: u64) -> Vec<Self> {
        let mut parts = Vec::new();
        for anchor in stock.anchors() {
            let (ways, mut start) = (Ways::new(stock, anchor), anchor);
            for end in anchor + 1..stock.kinds.len() {
                // The kinds that must be used stay with the anchor.
                let may_cut = stock.kinds[end].least == 0;
                if may_cut && ways.before(end + 1) - ways.before(start) > most_sets {
                    parts.push(Self { anchor, last: start..end });
                    start = end;
                }
            }
            parts.push(Self { anchor, last: start..stock.kinds.len() });
        }
        parts
    }

    /// The ranks that the first two bars may have.
    pub(super) fn leads(&self, stock: &Stock) -> impl Iterator<Item = [usize; 2]> {
        stock.leads(self.anchor).filter(|&[_, second]| stock.kind_of[second] < self.last.end)
    }
}

/// A part, with the placements of its kinds.
pub(super) struct Placed<'a> {
    pub(super) part: &'a Part,
    pub(super) any: Fits,
    /// Those that can follow when there is only one more chance for a last kind.
    pub(super) closing: Fits,
    /// Whether a last kind can only stand for a `?`.
    pub(super) ends_wild: bool,
}

impl<'a> Placed<'a> {
    pub(super) fn new(stock: &Stock, part: &'a Part) -> Self {
        let ends_wild = stock.kinds[part.last.start].most == 0;
        let leaves_the_chance = |place: usize| match stock.kinds.get(place) {
            Some(kind) if ends_wild => kind.most > 0,
            Some(kind) => kind.least > 0,
            None => false,
        };
        let any = Fits::new(&stock.table, |rank| stock.kind_of[rank] < part.last.end);
        let closing = Fits::new(&stock.table, |rank| {
            part.last.contains(&stock.kind_of[rank]) || leaves_the_chance(stock.kind_of[rank])
        });
        Self { part, any, closing, ends_wild }
    }
}
