//! The census, against the published counts that are quick to reach.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use posname::burr::census::{Census, Count, Counts, Depth, Event, Pieces, Shard};
use posname::burr::{AfLine, Symmetry};
use posname::{Error, ErrorKind};

fn census(pieces: Pieces, holes: Option<u32>, depth: Depth) -> Census {
    let mut census = Census::new(pieces);
    (census.holes, census.depth) = (holes, depth);
    census
}

fn lines_of(census: &Census) -> (Counts, Vec<AfLine>) {
    let mut lines = Vec::new();
    let counts = census.run_with(|event| {
        if let Event::Found(line) = event {
            lines.push(line.clone());
        }
        Ok::<_, Error>(())
    });
    (counts.unwrap(), lines)
}

#[test]
fn counting_alone_gives_cutlers_totals() {
    let notchable = census(Pieces::Notchable, None, Depth::Count).run().unwrap();
    assert_eq!(notchable.assemblies, Count { logical: 13_354_991, physical: 26_704_015 });
    let all = census(Pieces::All, None, Depth::Count).run().unwrap();
    assert_eq!(all.assemblies, Count { logical: 35_657_131_235, physical: 71_314_165_174 });
    assert_eq!(all.holes[0], 25_062_952);
}

#[test]
fn solid_notchable_burrs_have_314_solutions_from_25_pieces() {
    let counts = census(Pieces::Notchable, Some(0), Depth::Complete).run().unwrap();
    assert_eq!(counts.assemblies.logical, 588);
    assert_eq!(counts.solutions, Some(Count { logical: 179, physical: 314 }));
    assert_eq!(counts.solution_pieces.len(), 25);
}

#[test]
fn visiting_finds_each_assembly_that_counting_does_once() {
    for (pieces, holes) in [(Pieces::Notchable, 1), (Pieces::Notchable, 0), (Pieces::Notchable, 18)]
    {
        let mut visiting = census(pieces, Some(holes), Depth::Level);
        visiting.report_from_level = Some(0);
        let (counts, lines) = lines_of(&visiting);
        let counted = census(pieces, Some(holes), Depth::Count).run().unwrap();
        assert_eq!((counts.assemblies, &counts.holes), (counted.assemblies, &counted.holes));

        let names: HashSet<_> = lines.iter().map(AfLine::assembly).collect();
        assert_eq!([names.len() as u64, lines.len() as u64], [counted.assemblies.logical; 2]);
        for (invariance, count) in counts.symmetries {
            let has_it = names.iter().filter(|&name| {
                let fixing = Symmetry::ALL.into_iter().filter(|&it| name.image(it) == *name);
                fixing.clone().count() == invariance.order as usize
                    && fixing.clone().any(Symmetry::is_mirror) == invariance.mirror
            });
            assert_eq!(has_it.count() as u64, count);
        }
    }
}

#[test]
fn shards_are_even_and_add_up_to_the_whole() {
    let mut part = census(Pieces::Notchable, Some(3), Depth::Complete);
    let whole = part.run().unwrap();
    let mut sum = Counts::default();
    for number in 1..=5 {
        part.shard = Shard::new(number, 5).unwrap();
        let counts = part.run().unwrap();
        let fair_share = whole.assemblies.logical / 5;
        assert!(counts.assemblies.logical.abs_diff(fair_share) < fair_share / 10);
        sum += counts;
    }
    assert_eq!(sum, whole);
}

#[test]
fn lines_come_in_one_order_on_any_number_of_threads() {
    let mut census = census(Pieces::Notchable, Some(2), Depth::Level);
    census.report_from_level = Some(3);
    let [one, three] = [1, 3].map(|threads| {
        census.threads = NonZeroUsize::new(threads);
        lines_of(&census)
    });
    assert_eq!(one.1.len() as u64, one.0.levels[3..].iter().sum::<u64>());
    assert_eq!(one, three);
}

#[test]
fn the_listener_can_end_the_full_census() {
    let mut census = Census::new(Pieces::All);
    census.report_from_level = Some(0);
    let stop = Error::new(ErrorKind::Io, "enough");
    assert_eq!(census.run_with(|_| Err(stop.clone())), Err(stop));
}
