//! Counting assemblies without visiting them.
//!
//! By Burnside's lemma, the number of assemblies up to symmetry is the mean, over the symmetries,
//! of the number that each leaves unchanged.

use super::counts::add_at;
use super::{CUBES, Count, Counts};
use crate::burr::placements::packed::gather;
use crate::burr::placements::table::{Action, Table};

/// Numbers of assemblies by how many internal cubes they fill.
type BySize = [u64; CUBES + 1];

pub(super) fn count(table: &Table, only_holes: Option<u32>) -> Counts {
    let mut fixed = vec![(false, all_assemblies(table))];
    fixed.extend(table.actions[1..].iter().map(|action| (action.mirrors, fixed_by(action, table))));

    let mut counts = Counts::default();
    for holes in (0..=CUBES).filter(|&holes| only_holes.is_none_or(|it| it as usize == holes)) {
        let mean = |with_mirrors: bool| {
            let group = fixed.iter().filter(|&&(mirrors, _)| with_mirrors || !mirrors);
            group.clone().map(|(_, sizes)| sizes[CUBES - holes]).sum::<u64>() / group.count() as u64
        };
        let count = Count { logical: mean(true), physical: mean(false) };
        counts.assemblies += count;
        add_at(&mut counts.holes, holes, count.logical);
    }
    counts
}

/// A symmetry moves the bars in cycles. In an assembly that it leaves unchanged, one placement
/// decides all those of its cycle, so there are few enough to list.
fn fixed_by(action: &Action, table: &Table) -> BySize {
    let cubes_of_cycle = |start: (usize, usize)| {
        let ((mut bar, mut rank), mut cubes) = (start, 0);
        loop {
            let more = table.placements[bar][rank].cubes();
            if bar < start.0 || cubes & more != 0 {
                return None;
            }
            cubes |= more;
            (bar, rank) = (action.bars[bar], action.rank(bar, rank));
            if bar == start.0 {
                return (rank == start.1).then_some(cubes);
            }
        }
    };
    let leads_its_cycle = |&bar: &usize| {
        let onward = std::iter::successors(Some(bar), |&bar| Some(action.bars[bar]));
        onward.take(6).min() == Some(bar)
    };
    let cycles: Vec<Vec<u32>> = (0..6)
        .filter(leads_its_cycle)
        .map(|bar| (0..table.len()).filter_map(|rank| cubes_of_cycle((bar, rank))).collect())
        .collect();
    let mut sizes = [0; _];
    for_each_union(0, &cycles, &mut |cubes| sizes[cubes.count_ones() as usize] += 1);
    sizes
}

/// The cubes that the odd bars share with the even ones, and those that only the odd bars have.
const SHARED: usize = 18;
const OWN: usize = (CUBES - SHARED) / 2;

/// Counts every assembly as it lies, by joining the odd pieces to the even ones.
fn all_assemblies(table: &Table) -> BySize {
    let odd = odd_halves(table);

    // For each set of shared cubes, the odd halves that stay within it, by size.
    let mut within = vec![[0u32; SHARED + OWN + 1]; 1 << SHARED];
    for (set, (sizes, halves)) in within.iter_mut().zip(&odd).enumerate() {
        sizes[set.count_ones() as usize..][..=OWN].copy_from_slice(halves);
    }
    for cube in 0..SHARED {
        for sets in within.chunks_mut(2 << cube) {
            let (without, with) = sets.split_at_mut(1 << cube);
            for (sum, part) in with.as_flattened_mut().iter_mut().zip(without.as_flattened()) {
                *sum += part;
            }
        }
    }

    // Inversion through the centre swaps odd with even, and reverses the order of the cubes.
    let mut sizes = [0; _];
    for (set, halves) in (0u32..).zip(&odd) {
        let left_free = (!set).reverse_bits() >> (CUBES - SHARED);
        for (own, &even) in halves.iter().enumerate().filter(|&(_, &count)| count > 0) {
            let totals = sizes[set.count_ones() as usize + own..].iter_mut();
            for (total, &odd) in totals.zip(&within[left_free as usize]) {
                *total += u64::from(even) * u64::from(odd);
            }
        }
    }
    sizes
}

/// The ways to place pieces 1, 3 and 5, by their set of shared cubes and their number of others.
fn odd_halves(table: &Table) -> Vec<[u32; OWN + 1]> {
    let [one, two, three, four, five, six] = table.reach;
    let (odd, even) = (one | three | five, two | four | six);
    let repack = |cubes| gather(cubes, odd & even) | gather(cubes, !even) << SHARED;
    let lists: [Vec<u32>; 3] =
        [0, 2, 4].map(|bar| table.placements[bar].iter().map(|it| repack(it.cubes())).collect());

    let mut halves = vec![[0; OWN + 1]; 1 << SHARED];
    for_each_union(0, &lists, &mut |cubes| {
        halves[cubes as usize % (1 << SHARED)][(cubes >> SHARED).count_ones() as usize] += 1;
    });
    halves
}

/// Visits each way to add one set of cubes from every list to `taken`, with no overlap.
fn for_each_union(taken: u32, lists: &[Vec<u32>], visit: &mut impl FnMut(u32)) {
    match lists {
        [] => visit(taken),
        [last] => last.iter().for_each(|&cubes| visit(taken | cubes)),
        [first, rest @ ..] => {
            let mut narrowed = rest.to_vec();
            for &cubes in first {
                for (list, wider) in narrowed.iter_mut().zip(rest) {
                    list.clear();
                    list.extend(wider.iter().filter(|&&other| other & cubes == 0));
                }
                for_each_union(taken | cubes, &narrowed, visit);
            }
        }
    }
}
