//! Defences, saved progress and ratings, against the trees that were packed.

mod common;
#[path = "common/real_puzzles.rs"]
mod real_puzzles;

use std::collections::BTreeSet;

use posname::deck::{self, Deck, Details, Packer, Playable, Puzzle, Verdict};
use posname::tree::{self, Play};
use posname::{GoKind, Tree, Value, chess, go};
use proptest::prelude::*;

fn pack(trees: &[Tree], details: &Details) -> Vec<u8> {
    let mut packer = Packer::new();
    trees.iter().for_each(|tree| packer.add(tree, details).unwrap());
    packer.finish().unwrap().bytes().to_vec()
}

fn problem(sgf: &str) -> Tree {
    let options = common::options(|it| (it.to_move, it.go_kind) = (true, Some(GoKind::Problem)));
    common::records(sgf).remove(0).unwrap().tree(&options).unwrap()
}

/// The right lines of a Go problem, as they lie on the puzzle's board.
fn right_lines(tree: &Tree, puzzle: &Puzzle<go::Position>) -> Vec<Vec<go::Move>> {
    let Value::Go(source) = tree.root().value() else { panic!("no Go problem") };
    let packed = puzzle.problem().unwrap();
    let [from, to] =
        [&*source, &packed].map(|it| it.canonical(go::Colours::AsGiven).unwrap().map());
    let moves_of = |line: &tree::Line| {
        let (mut moves, mut turn) = (Vec::new(), source.turn.unwrap().colour);
        for play in line.end.path().into_iter().filter_map(|node| node.play()) {
            let Play::Go(colour, mv) = play else { panic!("no Go move") };
            if colour != turn {
                moves.push(go::Move::Pass);
            }
            moves.push(match mv {
                go::Move::Stone(point) => go::Move::Stone(to.to_input(from.to_code(point))),
                go::Move::Pass => mv,
            });
            turn = !colour;
        }
        moves
    };
    tree.lines().iter().filter(|line| line.verdict == tree::Verdict::Right).map(moves_of).collect()
}

/// Whether the opponent keeps to a line while the solver does, and it ends solved.
fn follows<P: Playable>(puzzle: &mut Puzzle<P>, seed: u32, line: &[P::Move]) -> bool {
    puzzle.vary(seed).unwrap();
    let keeps_to = |pair: &[P::Move]| puzzle.play(pair[0]).unwrap().reply == pair.get(1).copied();
    line.chunks(2).all(keeps_to) && puzzle.verdict() == Verdict::Solved
}

/// Checks that one round of seeds reaches every right ending, and gives the number of endings and
/// of those that seed 0 reaches.
fn reach_every_ending(tree: &Tree, deck: &Deck, number: usize) -> (usize, usize) {
    let mut puzzle = Puzzle::<go::Position>::open(deck, number).unwrap();
    let (lines, defences) = (right_lines(tree, &puzzle), puzzle.defences().unwrap());
    let mut first_seeds = Vec::new();
    for line in &lines {
        let seed = (0..defences).find(|&seed| follows(&mut puzzle, seed, line));
        let seed = seed.unwrap_or_else(|| panic!("no seed gives {line:?} in puzzle {number}"));
        assert!(follows(&mut puzzle, seed + 7 * defences, line));
        first_seeds.push(seed);
    }
    (lines.len(), first_seeds.iter().filter(|&&seed| seed == 0).count())
}

/// A tree of moves as SGF, each on a point of its own. A byte is a node's branches, or its mark.
fn branches(shape: &mut &[u8], depth: usize, count: u8) -> String {
    let mut sgf = String::new();
    for branch in 0..count {
        let byte = shape.split_off_first().copied().unwrap_or(0);
        let (column, row) = (char::from(b'a' + 2 * branch), char::from(b'a' + 2 * depth as u8));
        let next = if depth < 5 { byte % 4 } else { 0 };
        let rest = match next {
            0 if byte < 160 => "C[Correct]".into(),
            0 => "C[Wrong]".into(),
            _ => branches(shape, depth + 1, next),
        };
        sgf += &format!("(;{}[{column}{row}]{rest})", ["B", "W"][depth % 2]);
    }
    sgf
}

fn any_problem() -> impl Strategy<Value = Tree> {
    let trees = (prop::collection::vec(any::<u8>(), 0..50), 1..4_u8).prop_map(|(shape, count)| {
        problem(&format!("(;SZ[13]AB[mm]AW[ma]{})", branches(&mut &*shape, 0, count)))
    });
    trees.prop_filter("no right line", |tree| Packer::new().add(tree, &Details::default()).is_ok())
}

/// Presses keys, saving and resuming before each. The twin that is never reset must stay the same.
fn survives_resets<P: Playable + PartialEq>(
    deck: &Deck,
    number: usize,
    keys: &[u8],
    move_for: impl Fn(&P, u8) -> Option<P::Move>,
) {
    let mut twin = Puzzle::<P>::open(deck, number).unwrap();
    let mut saved = twin.save();
    for &key in keys {
        let mut resumed = Puzzle::<P>::resume(deck, &saved).unwrap();
        assert!(resumed.position() == twin.position() && resumed.last_move() == twin.last_move());
        assert_eq!((resumed.verdict(), resumed.is_over()), (twin.verdict(), twin.is_over()));
        let mv =
            if key % 8 < 4 { twin.hint().unwrap() } else { move_for(twin.position(), key / 8) };
        match (key % 8, mv) {
            (7, _) => assert_eq!(resumed.vary(key.into()), twin.vary(key.into())),
            (..=5, Some(mv)) if !twin.is_over() => assert_eq!(resumed.play(mv), twin.play(mv)),
            _ => assert_eq!(resumed.take_back(), twin.take_back()),
        }
        saved = resumed.save();
        assert_eq!(saved, twin.save());
    }
}

fn go_move(_: &go::Position, key: u8) -> Option<go::Move> {
    let point = go::Point::new(i32::from(key / 6) * 2, i32::from(key % 6) * 2);
    Some(if key == 31 { go::Move::Pass } else { go::Move::Stone(point) })
}

fn chess_move(position: &chess::Position, key: u8) -> Option<chess::Move> {
    position.legal_moves().nth(key.into())
}

proptest! {
    #![proptest_config(common::seeded(200))]

    #[test]
    fn each_defence_is_needed_and_together_they_reach_every_ending(tree in any_problem()) {
        let bytes = pack(std::slice::from_ref(&tree), &Details::default());
        let deck = deck::read(&bytes).unwrap();
        reach_every_ending(&tree, &deck, 0);

        // Each reply beyond the first to one right move makes one more defence.
        let puzzle = Puzzle::<go::Position>::open(&deck, 0).unwrap();
        let (mut moves, mut replies) = (BTreeSet::new(), BTreeSet::new());
        for line in right_lines(&tree, &puzzle) {
            for end in (2..=line.len()).step_by(2) {
                moves.insert(format!("{:?}", &line[..end - 1]));
                replies.insert(format!("{:?}", &line[..end]));
            }
        }
        prop_assert_eq!(puzzle.defences().unwrap() as usize, 1 + replies.len() - moves.len());
    }

    #[test]
    fn a_reset_loses_nothing(tree in any_problem(), keys in prop::collection::vec(any::<u8>(), 30)) {
        let bytes = pack(&[tree], &Details::default());
        survives_resets(&deck::read(&bytes).unwrap(), 0, &keys, go_move);
        let sample = deck::read(include_bytes!("../../tests/vectors/sample.deck")).unwrap();
        [0, 4, 5].into_iter().for_each(|number| survives_resets(&sample, number, &keys, go_move));
        [1, 3, 6].into_iter().for_each(|number| survives_resets(&sample, number, &keys, chess_move));
    }

    #[test]
    fn a_search_by_halves_finds_what_a_walk_does(
        mut ratings in prop::collection::vec(prop_oneof![0..9_u16, any::<u16>()], 0..150),
        unrated in 0..3_usize,
    ) {
        ratings.sort();
        let (tree, mut packer, mut details) = (problem("(;AB[cc];B[cd])"), Packer::new(), Details::default());
        for rating in ratings.iter().copied().map(Some).chain(vec![None; unrated]) {
            details.rating = rating;
            packer.add(&tree, &details).unwrap();
        }
        let packed = packer.finish().unwrap();
        let deck = deck::read(packed.bytes()).unwrap();
        for wanted in ratings.iter().flat_map(|&it| [it, it.saturating_add(1)]).chain([0, u16::MAX]) {
            let lower = ratings.iter().filter(|&&rating| rating < wanted).count();
            prop_assert_eq!(deck.find_rating(wanted), Ok(lower));
        }
    }
}

#[test]
fn no_ending_is_missed_among_very_many_branches() {
    let point = |n: u8| String::from_iter([n % 19, n / 19].map(|line| char::from(b'a' + line)));
    let replies: String = (100..170).map(|n| format!("(;W[{}];B[sr])", point(n))).collect();
    let tree = problem(
        &format!("(;AB[ss](;B[aa]{replies})(;B[ba]{replies}))").replace("[sr]", "[sr]C[Correct]"),
    );
    let bytes = pack(std::slice::from_ref(&tree), &Details::default());
    assert_eq!(reach_every_ending(&tree, &deck::read(&bytes).unwrap(), 0), (140, 2));
}

#[test]
fn no_seed_leads_into_a_line_that_is_not_right() {
    let mut details = Details::default();
    details.lead_in = true;
    let bytes = pack(&[Tree::parse("1. e4 (1. d4 d5) e5 *").unwrap()], &details);
    let mut puzzle = Puzzle::<chess::Position>::open(&deck::read(&bytes).unwrap(), 0).unwrap();
    let mut lead_ins = Vec::new();
    for seed in 0..2 {
        puzzle.vary(seed).unwrap();
        lead_ins.push(puzzle.last_move().unwrap().to_string());
    }
    assert_eq!(lead_ins, ["e2e4", "e2e4"]);
}

/// The problems in the public archives that have a solution. The modern ones are richly branched.
#[cfg(feature = "compression")]
fn archived_problems() -> Vec<Tree> {
    use posname::read::{Input, Inputs};

    let archives =
        ["near/problems.zip", "go/archives/guanzipu.zip", "go/archives/shikatsu-myoki.zip"];
    let paths = archives.map(|archive| Input::path(common::public_folder().join(archive)));
    let (options, mut trees) = (common::options(|it| it.to_move = true), Vec::new());
    let read = Inputs::new(paths).run(
        |batch: &mut Vec<Tree>, record| batch.extend(record.unwrap().tree(&options)),
        |batch| {
            trees.extend(batch);
            Ok::<_, posname::Error>(std::ops::ControlFlow::Continue(()))
        },
    );
    read.unwrap();
    trees.retain(|tree| Packer::new().add(tree, &Details::default()).is_ok());
    trees
}

#[test]
#[cfg(feature = "compression")]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_problems_reach_every_right_ending() {
    let trees = [real_puzzles::go(), archived_problems()].concat();
    let bytes = pack(&trees, &Details::default());
    let deck = deck::read(&bytes).unwrap();
    let (mut endings, mut unvaried) = (0, 0);
    for (number, tree) in trees.iter().enumerate() {
        let reached = reach_every_ending(tree, &deck, number);
        (endings, unvaried) = (endings + reached.0, unvaried + reached.1);
    }
    println!("{} problems have {endings} right endings; seed 0 reaches {unvaried}", trees.len());
    assert!(endings > unvaried);
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_puzzles_survive_resets() {
    let bytes = pack(&real_puzzles::go(), &Details::default());
    let deck = deck::read(&bytes).unwrap();
    (0..deck.len())
        .for_each(|number| survives_resets(&deck, number, &[15, 0, 4, 6, 0, 0], go_move));

    let mut details = Details::default();
    details.lead_in = true;
    let trees = real_puzzles::chess();
    let bytes = pack(&trees, &details);
    let deck = deck::read(&bytes).unwrap();
    for number in 0..trees.len() {
        assert_eq!(Puzzle::<chess::Position>::open(&deck, number).unwrap().defences(), Ok(1));
        survives_resets(&deck, number, &[0, 4, 6, 0, 0, 0], chess_move);
    }
}
