//! The pieces of a box, as tables.

use crate::burr::placements::fits::Fits;
use crate::burr::placements::table::{Ranks, Table};
use crate::burr::{Length, Piece, PieceBox, PieceSet};

/// A piece, and how many copies of it a set may have without taking any for a `?`.
pub(super) struct Kind {
    pub(super) piece: Piece,
    pub(super) least: u8,
    pub(super) most: u8,
}

/// The first kind that a set has is its *anchor*. A rotation takes any piece to the first bar, so
/// only assemblies with the anchor there are built.
pub(super) struct Stock {
    pub(super) length: Length,
    pub(super) table: Table,
    /// The pieces of the box, those that must be used first. With a `?`, all others follow.
    pub(super) kinds: Vec<Kind>,
    /// For each rank of the table, its place among the kinds.
    pub(super) kind_of: Vec<usize>,
    /// How many pieces may be any.
    pub(super) wild: u8,
    /// The placements of the kinds that are in the box.
    pub(super) boxed: Fits,
}

const NOT_IN_STOCK: usize = usize::MAX;

impl Stock {
    pub(super) fn new(pieces: &PieceBox) -> Self {
        let six_at_most = |count: u32| count.min(6) as u8;
        let mut kinds = Vec::new();
        for (piece, counts) in pieces.pieces() {
            let (least, most) = (six_at_most(*counts.start()), six_at_most(*counts.end()));
            kinds.push(Kind { piece, least, most });
        }
        kinds.sort_by_key(|kind| kind.least == 0);
        let in_box = kinds.len();
        if pieces.wild() > 0 {
            let others = Piece::all().filter(|&piece| pieces.pieces().all(|(own, _)| own != piece));
            kinds.extend(others.map(|piece| Kind { piece, least: 0, most: 0 }));
        }

        let table = Table::new(|_| true);
        let place = |piece| kinds.iter().position(|kind| kind.piece == piece);
        let kind_of: Vec<_> = table.placements[0]
            .iter()
            .map(|it| place(it.piece()).unwrap_or(NOT_IN_STOCK))
            .collect();
        Self {
            length: pieces.length(),
            wild: six_at_most(pieces.wild()),
            boxed: Fits::new(&table, |rank| kind_of[rank] < in_box),
            table,
            kinds,
            kind_of,
        }
    }

    pub(super) fn anchors(&self) -> impl Iterator<Item = usize> + use<> {
        // A piece that must be used comes first, and so anchors every set. No search is small
        // enough to have a set that is all `?`.
        let in_box = self.kinds.iter().take_while(|kind| kind.most > 0).count();
        0..if self.kinds[0].least > 0 { 1 } else { in_box }
    }

    /// The ranks that the first two bars may have, with this anchor.
    pub(super) fn leads(&self, anchor: usize) -> impl Iterator<Item = [usize; 2]> {
        let ranks = || 0..self.table.len();
        let firsts =
            ranks().filter(move |&rank| self.kind_of[rank] == anchor && self.may_begin(rank));
        let may_follow = move |&rank: &usize| (anchor..NOT_IN_STOCK).contains(&self.kind_of[rank]);
        firsts.flat_map(move |first| ranks().filter(may_follow).map(move |second| [first, second]))
    }

    /// Whether turning the first piece end for end would not lower its rank.
    fn may_begin(&self, rank: usize) -> bool {
        let mut turns = self.table.actions.iter().filter(|it| !it.mirrors && it.to_first == 0);
        turns.all(|turn| turn.rank(0, rank) >= rank)
    }

    /// Whether the assembly is the least of its rotations that have the anchor in the first bar.
    pub(super) fn is_representative(&self, ranks: &Ranks) -> bool {
        let anchor = self.kind_of[ranks[0]];
        let rotations = self.table.actions[1..].iter().filter(|action| !action.mirrors);
        let mut rivals = rotations.filter(|it| self.kind_of[ranks[it.to_first]] == anchor);
        rivals.all(|rival| rival.apply(ranks) >= *ranks)
    }

    pub(super) fn piece_set(&self, ranks: &Ranks) -> PieceSet {
        PieceSet::new(ranks.map(|rank| self.kinds[self.kind_of[rank]].piece), self.length)
    }
}
