//! The search of a box, against solving each of its sets.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;

use posname::ErrorKind;
use posname::burr::census::{Census, Depth, Pieces};
use posname::burr::search::{Found, Search};
use posname::burr::{Length, Piece, PieceBox, PieceSet, solve};

fn parse(text: &str) -> PieceBox {
    PieceBox::parse(text, Length::default()).unwrap()
}

/// Each set that `solve` can build, with its solutions and its hardest dotted level.
fn solved(sets: impl IntoIterator<Item = PieceSet>) -> BTreeSet<(String, u64, String)> {
    let solved = sets.into_iter().map(|set| (set, solve(&set).unwrap()));
    let built = solved.filter(|(_, solved)| !solved.solutions.is_empty());
    built
        .map(|(set, it)| {
            (set.to_string(), it.solutions.len() as u64, it.dotted_level().to_string())
        })
        .collect()
}

fn listed(found: &Found) -> BTreeSet<(String, u64, String)> {
    assert!(found.sets.is_sorted_by(|a, b| a.level >= b.level));
    assert!(found.sets.iter().all(|set| set.hardest.piece_set() == set.pieces));
    found
        .sets
        .iter()
        .map(|set| (set.pieces.to_string(), set.solutions, set.level.to_string()))
        .collect()
}

fn every_six(numbers: &[u16], length: Length) -> Vec<PieceSet> {
    let choices = (0u32..1 << numbers.len()).filter(|choice| choice.count_ones() == 6);
    let set = |choice: u32| {
        let chosen = (0..numbers.len()).filter(|place| choice >> place & 1 == 1);
        let pieces: Vec<_> =
            chosen.map(|place| Piece::from_number(numbers[place]).unwrap()).collect();
        PieceSet::new(pieces.try_into().unwrap(), length)
    };
    choices.map(set).collect()
}

const NUMBERS: [u16; 11] = [1, 256, 256, 256, 551, 928, 928, 960, 992, 992, 1024];

#[test]
fn a_box_with_repeats_gives_what_solving_each_set_does() {
    let text = NUMBERS.map(|number| number.to_string()).join(" ");
    let mut search = Search::new(parse(&format!("{text}.8")));
    let sets = every_six(&NUMBERS, Length::new(8).unwrap());
    assert_eq!(
        search.pieces.sets(),
        sets.iter().map(PieceSet::to_string).collect::<BTreeSet<_>>().len() as u64
    );
    let all = search.run().unwrap();
    assert_eq!(listed(&all), solved(sets));
    assert_eq!(all.solutions, all.sets.iter().map(|set| set.solutions).sum::<u64>());

    (search.limit, search.min_level, search.threads) = (Some(3), 2, NonZeroUsize::new(1));
    let few = search.run().unwrap();
    assert_eq!((&few.sets[..], few.buildable), (&all.sets[..3], all.buildable));
}

#[test]
fn every_set_has_the_pieces_that_must_be_used() {
    let twice = Piece::from_number(992).unwrap();
    let mut pieces = parse("1 256x3 551 928x2 960 1024");
    pieces.add(twice, 2..=2);
    let mut sets = every_six(&NUMBERS, Length::default());
    sets.retain(|set| set.pieces().iter().filter(|&&piece| piece == twice).count() == 2);
    assert_eq!(listed(&Search::new(pieces).run().unwrap()), solved(sets));
}

#[test]
fn five_pieces_and_any_other_find_the_sixth() {
    let found = Search::new(parse("256 551 928 960 992 ?")).run().unwrap();
    let with = |piece| PieceSet::parse(format!("256 551 928 960 992 {piece}")).unwrap();
    assert_eq!(listed(&found), solved(Piece::all().map(with)));
}

#[test]
fn the_pieces_of_solid_notchable_burrs_give_314_solutions() {
    let mut census = Census::new(Pieces::Notchable);
    (census.holes, census.depth) = (Some(0), Depth::Complete);
    let mut pieces = PieceBox::new(Length::default());
    census.run().unwrap().solution_pieces.into_iter().for_each(|piece| pieces.add(piece, 0..=6));
    let mut search = Search::new(pieces);
    search.holes = Some(0);
    assert_eq!(search.run().unwrap().solutions, 314);
}

#[test]
#[ignore = "takes seconds in a release build"]
fn a_box_of_27_gives_21_472_sets() {
    let pieces = parse(
        "1 60 64 124 128 188 192 224 256 410 412 414 416 442 444 448 474 476 478 480 506 508 512 \
         928 960 992 1024",
    );
    let found = Search::new(pieces).run().unwrap();
    assert_eq!((found.buildable, found.unique), (21_472, 837));
}

#[test]
fn each_variant_differs_by_one_cube() {
    let mut search = Search::new(parse("88 512 768 922 1008 1008"));
    search.vary = true;
    let found = search.run().unwrap();
    let holes = search.pieces.only_set().unwrap().holes().unwrap();
    assert!(found.sets.iter().all(|set| set.hardest.holes().abs_diff(holes) == 1));
    assert_eq!(listed(&found), solved(found.sets.iter().map(|set| set.pieces)));
    assert!(found.sets.iter().any(|set| set.pieces.to_string() == "88-512-768-922-1008-1024"));
}

#[test]
fn a_box_that_is_too_small_or_too_large_is_refused() {
    for (text, kind) in [("1 256 928", ErrorKind::Impossible), ("1 256 ?x4", ErrorKind::Limit)] {
        assert_eq!(Search::new(parse(text)).run().unwrap_err().kind(), kind);
    }
    for (text, offset) in [("1 25y", 2), ("1 2 4096", 4), ("1x 2", 0), ("1 2.7", 4)] {
        assert_eq!(PieceBox::parse(text, Length::default()).unwrap_err().offset(), offset);
    }
}

#[test]
fn a_list_that_would_not_fit_is_refused_before_the_search() {
    let mut search = Search::new(parse("1024x3 ?x3"));
    for limit in [None, Some(usize::MAX)] {
        search.limit = limit;
        let outcome = search.run_with(|done, _| {
            assert_eq!(done, 0);
            Ok::<_, posname::Error>(())
        });
        let message = outcome.unwrap_err().to_string();
        assert!(message.contains("2000000") && message.contains("--limit"), "{message}");
    }
}
