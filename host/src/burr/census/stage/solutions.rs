//! What is counted of the assemblies that come wholly apart.

use super::{Bench, Stage};
use crate::Error;
use crate::burr::Symmetry;
use crate::burr::census::counts::add_at;
use crate::burr::census::{Count, Hardest};
use crate::burr::placements::packed::{FIRST_PACKED, Packed};
use crate::burr::placements::table::Table;
use crate::burr::sliced::Lanes;

const MIRROR: Symmetry = Symmetry::ALL[Symmetry::ALL.len() - 1];

impl Stage {
    pub(super) fn count_solutions(&mut self, batch: &[Packed], solved: Lanes, bench: &Bench<'_>) {
        if solved.is_empty() {
            return;
        }
        for (level, &lanes) in (1..).zip(self.search.levels()) {
            add_at(&mut self.counts.solution_levels, level, (lanes & solved).len());
        }
        let own_mirrors = (solved & self.search.having(Packed::OWN_MIRROR)).len();
        let count = Count { logical: solved.len(), physical: 2 * solved.len() - own_mirrors };
        *self.counts.solutions.get_or_insert_default() += count;

        for (bar, field) in bench.lead.into_iter().enumerate() {
            self.note_piece(bar, field.into(), bench.table);
        }
        for lane in solved.iter() {
            for bar in FIRST_PACKED..6 {
                self.note_piece(bar, batch[lane].field(bar), bench.table);
            }
        }
    }

    #[inline(always)]
    fn note_piece(&mut self, bar: usize, field: usize, table: &Table) {
        if !self.in_solutions[bar][field] {
            self.in_solutions[bar][field] = true;
            let placement = table.placement(bar, field);
            self.counts
                .solution_pieces
                .extend([placement.piece(), placement.image(MIRROR).piece()]);
        }
    }

    pub(super) fn seek_unique(
        &mut self,
        batch: &[Packed],
        solved: Lanes,
        bench: &mut Bench<'_>,
    ) -> Result<(), Error> {
        for (index, &lanes) in self.search.levels().iter().enumerate().rev() {
            let level = index as u32 + 1;
            if level < self.hardest_unique {
                break;
            }
            for lane in (lanes & solved).iter() {
                let assembly = bench.table.unpack(bench.lead, batch[lane], self.length)?;
                if let Some(unique) = Hardest::if_unique(&assembly, &mut bench.workspace)? {
                    self.hardest_unique = level;
                    self.counts.hardest_unique += unique;
                }
            }
        }
        Ok(())
    }
}
