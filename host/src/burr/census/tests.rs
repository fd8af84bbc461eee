//! The search of a batch against the core's, assembly by assembly.

use super::walk::{Visited, Walk};
use super::{Census, Pieces, Shard};
use crate::burr::placements::packed::{FIRST_PACKED, Lead, Packed, gather};
use crate::burr::placements::table::Table;
use crate::burr::sliced::{LANES, Search};
use crate::burr::{Assembly, Length, Outcome, Placement, known};
use crate::{Error, WORKSPACE};

/// Checks each lane, and gives the highest level.
fn compare(
    search: &mut Search,
    table: &Table,
    lead: Lead,
    batch: &[Packed],
    length: Length,
) -> u32 {
    let separated = search.separate(lead, batch);
    let states = search.states_if_over(0).unwrap();
    let solved = search.complete(separated);
    let more_states: Vec<_> = (0..=states.most()).map(|bound| states.above(bound)).collect();
    let mut workspace = WORKSPACE;
    let mut highest = 0;
    for (lane, &packed) in batch.iter().enumerate() {
        let assembly = table.unpack(lead, packed, length).unwrap();
        let core = assembly.analyse(&mut workspace).unwrap();
        let level = search.levels().iter().position(|it| it.contains(lane)).map_or(0, |it| it + 1);
        let states = more_states.partition_point(|it| it.contains(lane));
        assert_eq!(
            (level as u32, states as u32, solved.contains(lane)),
            (core.level, core.states, core.outcome == Outcome::Solution),
            "{assembly}"
        );
        highest = highest.max(core.level);
    }
    highest
}

/// Compares up to `batches` batches for one in `stride` of the ways to fill the first two bars.
fn compare_a_sample(stride: usize, batches: usize) -> usize {
    let mut census = Census::new(Pieces::All);
    census.shard = Shard::new(3, 40).unwrap();
    let table = census.pieces.table();
    let walk = Walk::new(&census, &table);
    let mut searches = Length::ALL.map(|length| (Search::new(&table, length), length));
    let mut compared = 0;
    for pair in (0..walk.pairs()).step_by(stride) {
        let mut visited = Visited::default();
        walk.visit_pair(pair, &mut visited, &mut |_| Ok::<_, Error>(())).unwrap();
        // The last have the most holes, and so the most moves.
        for batch in visited.assemblies.rchunks(LANES).take(batches) {
            for (search, length) in &mut searches {
                compare(search, &table, walk.lead(pair), batch, *length);
            }
            compared += batch.len();
        }
    }
    compared
}

#[test]
fn a_sample_of_the_walk_comes_apart_as_the_core_says() {
    assert!(compare_a_sample(9973, 2) > 10_000);
}

#[test]
#[ignore = "takes several seconds"]
fn a_large_sample_of_the_walk_comes_apart_as_the_core_says() {
    assert!(compare_a_sample(499, 4) > 300_000);
}

fn fields(table: &Table, assembly: &Assembly) -> [u16; 6] {
    let mut cubes = [0; 7];
    for (place, digit) in assembly.to_string().bytes().take(32).enumerate() {
        cubes[usize::from(digit - b'0')] |= 1 << place;
    }
    std::array::from_fn(|bar| gather(cubes[bar + 1], table.reach[bar]) as u16)
}

#[test]
fn the_neighbours_of_hard_burrs_come_apart_as_the_core_says() {
    let table = Pieces::All.table();
    let mut searches = Length::ALL.map(|length| (Search::new(&table, length), length));
    let mut highest = 0;
    for (_, pieces) in known().take(7) {
        let hardest = crate::burr::solve(&pieces).unwrap().solutions[0].assembly;
        let own = fields(&table, &hardest);
        let placement = |bar: usize| table.placement(bar, own[bar].into());
        let mut batch = Vec::new();
        for changed in FIRST_PACKED..6 {
            let others = (0..6).filter(|&bar| bar != changed).map(placement);
            let taken: u32 = others.map(Placement::cubes).sum();
            for (other, &field) in table.placements[changed].iter().zip(&table.fields[changed]) {
                if other.cubes() & taken == 0 {
                    let piece =
                        |bar| Packed::piece(bar, if bar == changed { field } else { own[bar] });
                    batch.push((FIRST_PACKED..6).map(piece).fold(Packed::empty(32), Packed::add));
                }
            }
        }
        for (search, length) in &mut searches {
            highest = highest.max(compare(search, &table, [own[0], own[1]], &batch, *length));
        }
    }
    assert_eq!(highest, 12);
}
