//! Counting and numbering the sets of a box, without listing them.

use super::stock::{Kind, Stock};
use crate::burr::PieceSet;

/// The ways to choose so many pieces, with at most so many for a `?`.
type Counts = [[u64; 7]; 7];

/// The sets that have one anchor.
pub(super) struct Ways<'a> {
    stock: &'a Stock,
    anchor: usize,
    /// The counts among none of the kinds, the anchor alone, the anchor and the next, and so on.
    among: Vec<Counts>,
}

impl<'a> Ways<'a> {
    pub(super) fn new(stock: &'a Stock, anchor: usize) -> Self {
        let mut none = Counts::default();
        none[0] = [1; 7];
        let mut ways = Self { stock, anchor, among: vec![none] };
        for place in anchor..stock.kinds.len() {
            let mut counts = Counts::default();
            for (size, row) in counts.iter_mut().enumerate() {
                for (wild, count) in row.iter_mut().enumerate() {
                    *count = ways.choices(place, size, wild).map(|choice| choice.ways).sum();
                }
            }
            ways.among.push(counts);
        }
        ways
    }

    /// How many sets have no kind from `end` on.
    pub(super) fn before(&self, end: usize) -> u64 {
        self.among[end - self.anchor][6][usize::from(self.stock.wild)]
    }

    pub(super) fn total(&self) -> u64 {
        self.before(self.stock.kinds.len())
    }

    /// The set with this number, from 0.
    pub(super) fn set(&self, mut number: u64) -> Option<PieceSet> {
        let (mut pieces, mut wild) = (Vec::new(), usize::from(self.stock.wild));
        for place in (self.anchor..self.stock.kinds.len()).rev() {
            for choice in self.choices(place, 6 - pieces.len(), wild) {
                if number < choice.ways {
                    pieces
                        .extend(std::iter::repeat_n(self.stock.kinds[place].piece, choice.copies));
                    wild = choice.wild_left;
                    break;
                }
                number -= choice.ways;
            }
        }
        Some(PieceSet::new(pieces.try_into().ok()?, self.stock.length))
    }

    /// How often a kind may be among `size` pieces, whose others are of earlier kinds.
    fn choices(&self, place: usize, size: usize, wild: usize) -> impl Iterator<Item = Choice> {
        let Kind { least, most, .. } = self.stock.kinds[place];
        let least = usize::from(least).max(usize::from(place == self.anchor));
        let (most, earlier) = (usize::from(most), &self.among[place - self.anchor]);
        (least..=size.min(most + wild)).map(move |copies| {
            let wild_left = wild - copies.saturating_sub(most);
            Choice { copies, wild_left, ways: earlier[size - copies][wild_left] }
        })
    }
}

struct Choice {
    copies: usize,
    wild_left: usize,
    /// In how many ways the other pieces can then be chosen.
    ways: u64,
}
