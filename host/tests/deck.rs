//! Trees into decks and back, against the tree itself and a plain reader of the format.

mod common;
#[path = "../../core/tests/common/deck_plain.rs"]
mod plain;
#[path = "common/real_puzzles.rs"]
mod real_puzzles;

use posname::deck::{self, Content, Details, Packer, Playable, Puzzle, Verdict};
use posname::go::{self, Colours};
use posname::tree::Play;
use posname::{Tree, Value, chess};
use proptest::prelude::*;

/// The name with the side to move, and each line with its verdict. A Go move is given as the name
/// lies, with the number of stones that it leaves on the board.
fn essence(tree: &Tree) -> (String, Vec<String>) {
    let start = tree.root().value();
    let (name, map) = match &start {
        Value::Go(position) => {
            let code = position.canonical(Colours::AsGiven).unwrap();
            (code.to_string(), Some(code.map()))
        }
        _ => (start.address().unwrap(), None),
    };
    let mut lines = Vec::new();
    for line in tree.lines() {
        let mut words = vec![line.verdict.as_str().to_owned()];
        for play in line.end.path().into_iter().filter_map(|node| node.play()) {
            words.push(match play {
                Play::Go(colour, go::Move::Stone(at)) => {
                    format!("{colour:?}{:?}", map.unwrap().to_code(at))
                }
                other => format!("{other:?}"),
            });
        }
        if let Value::Go(end) = line.end.value() {
            words.push(end.grid.stones().count().to_string());
        }
        lines.push(words.join(" "));
    }
    (name, lines)
}

fn parse(text: &str) -> Tree {
    let options = common::options(|options| options.to_move = true);
    common::records(text).remove(0).unwrap().tree(&options).unwrap()
}

/// Packs the trees, and checks that each comes back whole and that hints solve it.
fn round_trip(trees: &[Tree], details: &Details) -> Vec<u8> {
    let mut packer = Packer::new();
    trees.iter().for_each(|tree| packer.add(tree, details).unwrap());
    let bytes = packer.finish().unwrap().bytes().to_vec();
    let deck = deck::read(&bytes).unwrap();
    assert_eq!(deck.len(), trees.len());
    for (number, tree) in trees.iter().enumerate() {
        let puzzle = deck::unpack(&deck, number).unwrap();
        let Content::Tree(back) = puzzle.content else { panic!("a burr") };
        assert_eq!((essence(&back), &puzzle.details), (essence(tree), details));
        match tree.is_go() {
            true => solve(Puzzle::<go::Position>::open(&deck, number).unwrap()),
            false => solve(Puzzle::<chess::Position>::open(&deck, number).unwrap()),
        }
    }
    bytes
}

fn solve<P: Playable>(mut puzzle: Puzzle<P>) {
    let mut verdict = Verdict::Right;
    while let Some(hint) = puzzle.hint().unwrap() {
        verdict = puzzle.play(hint).unwrap().verdict;
    }
    assert_eq!(verdict, Verdict::Solved);
}

#[test]
fn odd_puzzles_come_back_whole() {
    let trees = [
        "(;AB[cc]AW[dd](;B[cd]C[Wrong];W[dc])(;B[dc];W[tt];B[ee]TE[1])(;B[aa];W[bb]TE[1]))",
        "(;AB[cc]AW[dd](;B[cd];B[ce];W[dc];W[ec])(;W[cd])(;B[aa]BM[1]))",
        "(;AB[cc];C[Set up in two nodes.]AW[dd];W[cd];C[Only a comment.](;B[dc])(;B[ce]))",
        "(;SZ[9]AB[aa];W[ii];B[hi];W[ab];B[ih])",
        "(;SZ[36]AB[aa][JJ]AW[Ja][aJ];B[Ia];W[rr];B[Jb])",
        "(;SZ[36]AB[rr];W[aa];B[ab];W[JJ];B[ba];W[ss])",
        "(;SZ[5:13]AB[cg];W[ch])",
        "(;SZ[9];B[ee];W[cc])",
        "1. e4 (1. d4 d5 (1... Nf6)) e5 2. Nf3 *",
        "[FEN \"QQQQQQ1k/Q5pp/Q7/Q7/Q7/Q7/1Q6/K1QQQQQ1 b - -\"] *",
    ];
    let mut trees: Vec<_> = trees.map(parse).into();
    assert!(Packer::new().add(&trees.pop().unwrap(), &Details::default()).is_err());
    let mut details = Details::default();
    (details.title, details.rating) = ("é".repeat(127), Some(2850));
    assert_eq!(plain::read(&round_trip(&trees, &details)).len(), trees.len());
}

#[test]
fn a_tree_of_thousands_of_moves_comes_back_whole() {
    let point =
        |n: usize| format!("{}{}", (b'a' + n as u8 % 19) as char, (b'a' + n as u8 / 19) as char);
    let mut wide = String::from("(;AB[ss]AW[rs]");
    for first in 0..70 {
        wide += &format!("(;B[{}]", point(first));
        for reply in 100..170 {
            let mark = if (first, reply) == (69, 160) { "TE[1]" } else { "" };
            wide += &format!("(;W[{}]{mark})", point(reply));
        }
        wide += ")";
    }
    let deep = format!("(;AB[ss]AW[rs]{};B[aa])", ";B[];W[]".repeat(2500));
    round_trip(&[parse(&(wide + ")")), parse(&deep)], &Details::default());
}

#[test]
fn what_a_deck_cannot_hold_is_refused_in_words() {
    let too_long = format!("(;AB[ss]{})", ";B[];W[]".repeat(32_768));
    let cases = [
        ("(;AB[cc]AW[dd])", "no solution"),
        ("(;AB[cc]AW[dd];B[cd]C[Wrong])", "no solution"),
        ("(;AB[cc]AW[dd];B[dd])", "plays at D16, where there is a stone"),
        ("(;AB[cc]AW[dd];B[cd];AE[dd];W[ee])", "adds or removes stones"),
        ("(;AB[cc](;AW[dd];B[cd])(;B[ee]))", "adds or removes stones"),
        ("1. e4 *", "no move follows the lead-in"),
        ("1. e4 e5 (1... -- 2. Qh5) *", "null move"),
        ("1. e4 e5 (1... Ke7) *", "Ke7"),
        ("[FEN \"4k3/8/8/8/8/8/8/4K1R1 w G -\"] 1. Rg2 Ke7 *", "Chess960"),
        (&too_long, "limit of 65535"),
    ];
    let (mut packer, mut details) = (Packer::new(), Details::default());
    details.lead_in = true;
    for (text, words) in cases {
        let error = packer.add(&parse(text), &details).unwrap_err();
        assert!(error.message().contains(words), "{error}");
    }
    details.title = "x".repeat(256);
    assert!(packer.add(&parse("1. e4 e5 *"), &details).is_err());
    assert!(packer.finish().unwrap().is_empty());
}

#[test]
fn as_many_as_fit_are_taken() {
    let tree = parse("(;AB[cc]AW[dd];B[cd])");
    let pack = |mut packer: Packer, count: usize| {
        (0..count).for_each(|_| packer.add(&tree, &Details::default()).unwrap());
        packer.finish()
    };
    for room in [16, 60, 300, 700] {
        let packed = pack(Packer::fitting(room), 600).unwrap();
        assert_eq!(packed.len() + packed.left_over(), 600);
        assert!(packed.bytes().len() <= room);
        assert!(pack(Packer::new(), packed.len() + 1).unwrap().bytes().len() > room);
    }
    assert!(pack(Packer::fitting(15), 1).is_err());
}

#[test]
fn a_burr_keeps_its_length_and_steps() {
    for text in ["55551133140220226630440060666606.8", "50501135442002201133442622226060.12"] {
        let (assembly, mut packer) = (text.parse().unwrap(), Packer::new());
        packer.add_burr(&assembly, &Details::default()).unwrap();
        let packed = packer.finish().unwrap();
        let deck = deck::read(packed.bytes()).unwrap();
        assert_eq!(deck::unpack(&deck, 0).unwrap().content, Content::Burr(assembly));
        let mut burr = deck::Burr::open(&deck, 0).unwrap();
        for step in assembly.disassemble(&mut posname::WORKSPACE.clone()).unwrap().steps() {
            assert_eq!(burr.next_step().unwrap().unwrap().to_string(), step.to_string());
        }
        assert_eq!((burr.next_step().unwrap(), &*plain::read(packed.bytes())[0][1]), (None, text));
    }
}

proptest! {
    #![proptest_config(common::seeded(300))]

    /// Stones bunched anywhere on any board, and a line that wanders over all of it.
    #[test]
    fn a_solution_captures_as_it_did_on_its_board(
        (rows, columns) in (2..14_u8, 2..14_u8),
        corner in (0..14_u8, 0..14_u8),
        stones in prop::collection::vec((0..3_u8, 0..3_u8), 1..6),
        moves in prop::collection::vec((0..14_u8, 0..14_u8), 1..120),
    ) {
        let mut grid = go::Grid::new(rows.into(), columns.into(), go::Edges::ALL).unwrap();
        let point = |(row, column): (u8, u8)| go::Point::new((row % rows).into(), (column % columns).into());
        let letters = |at: go::Point| [at.column, at.row].map(|line| char::from(b'a' + line as u8));
        let mut sgf = format!("(;SZ[{columns}:{rows}]AB");
        for (row, column) in stones {
            let at = point((corner.0 + row, corner.1 + column));
            grid.set(at, Some(go::Colour::Black)).unwrap();
            sgf += &format!("[{}]", String::from_iter(letters(at)));
        }
        sgf += ";B[]";
        for (number, at) in moves.into_iter().map(point).enumerate() {
            let (letter, colour) = [('W', go::Colour::White), ('B', go::Colour::Black)][number % 2];
            if grid.play(at, colour).is_ok() {
                sgf += &format!(";{letter}[{}]", String::from_iter(letters(at)));
            }
        }
        let options = common::options(|it| (it.to_move, it.go_kind) = (true, Some(posname::GoKind::Problem)));
        let tree = common::records(sgf + ")").remove(0).unwrap().tree(&options).unwrap();
        let bytes = round_trip(&[tree], &Details::default());

        let mut puzzle = Puzzle::<go::Position>::open(&deck::read(&bytes).unwrap(), 0).unwrap();
        while let Some(hint) = puzzle.hint().unwrap() {
            puzzle.play(hint).unwrap();
        }
        prop_assert_eq!(puzzle.position().grid.stones().count(), grid.stones().count());
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_puzzles_come_back_whole_from_few_bytes() {
    let mut lead_in = Details::default();
    lead_in.lead_in = true;
    let sets = [
        (real_puzzles::chess(), lead_in, 2000, 16),
        (real_puzzles::go(), Details::default(), 867, 22),
    ];
    for (trees, details, count, most_bytes) in sets {
        let bytes = round_trip(&trees, &details);
        println!("{} puzzles in {} bytes", trees.len(), bytes.len());
        assert!(trees.len() == count && bytes.len() <= most_bytes * count);
        for (row, tree) in plain::read(&bytes).iter().zip(&trees) {
            let (name, lines) = essence(tree);
            assert_eq!(
                (&*row[1], row[6].split('|').count()),
                (name.trim_start_matches("chess/"), lines.len())
            );
        }
    }
}
