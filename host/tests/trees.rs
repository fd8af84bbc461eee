//! Trees of moves: reading, judging, carrying, merging and writing them.

mod common;

use common::{options, seeded};
use posname::go::Colours;
use posname::tree::Verdict::{self, Right, Unmarked, Wrong};
use posname::{Tree, pgn, sgf};
use proptest::prelude::*;

fn tree(text: &str) -> Tree {
    Tree::parse(text).unwrap()
}

fn movetext(tree: &Tree) -> String {
    pgn::write_tree(tree).unwrap().rsplit("]\n").next().unwrap().trim().replace('\n', " ")
}

fn verdicts(tree: &Tree) -> Vec<Verdict> {
    tree.lines().iter().map(|line| line.verdict).collect()
}

fn problem(lines: &str) -> Tree {
    tree(&format!("(;AB[bb][cb]AW[db]C[Find the Correct move.]{lines})"))
}

fn spots(tree: &Tree) -> Vec<String> {
    let (mut spots, mut walk) = (Vec::new(), tree.positions());
    while let Some(stop) = walk.next() {
        assert_eq!((tree.node_at(stop.spot), &stop.node.unwrap().value()), (stop.node, stop.value));
        spots.push(stop.spot.to_string());
    }
    assert!(tree.spots().map(|(spot, _)| spot.to_string()).eq(spots.iter().cloned()));
    spots
}

#[test]
fn pgn_keeps_comments_marks_and_the_order_of_variations() {
    let read = tree(
        "{Start.} 1. e4!? {[%eval 0.3]} ({Or} 1. d4 (1. c4) d5 +=) (1. f4?) 1... e5 ; calm\n2. Nf3 (2. -- Qh4) *",
    );
    let written = "{Start.} 1. e4 $5 {[%eval 0.3]} ({Or} 1. d4 d5 $14) (1. c4) (1. f4 $2) 1... e5 {calm} 2. Nf3 (2. -- Qh4) *";
    assert_eq!(movetext(&read), written);
    assert_eq!(movetext(&tree(written)), written);
    assert_eq!(spots(&read), ["0", "1", "2", "3", "3.1", "4.1", "1.2", "2.2", "1.3", "1.4"]);
    assert_eq!(verdicts(&read)[..2], [Right, Unmarked]);
}

#[test]
fn moves_of_several_words_keep_their_comments() {
    let read = tree("1. P - K 4 {A} P - K 4 (1. ... P - Q B 4 {B}) 2. Kt - K B 3 ! {C}");
    assert_eq!(movetext(&read), "1. e4 {A} 1... e5 (1... c5 {B}) 2. Nf3 $1 {C} *");
}

#[test]
fn a_bad_variation_is_a_fault_and_the_others_go_on() {
    let chess = tree("1. e4 (1. d4 Ke6 2. c4 (2. Nf3)) (1. c4) *");
    assert_eq!(movetext(&chess), "1. e4 (1. d4) (1. c4) *");
    let go = problem("(;B[aa];W[zz](;B[ab])(;B[ac]))(;B[ba])");
    assert_eq!(spots(&go), ["0", "1", "1.1"]);
    assert_eq!(
        [chess, go].map(|it| (it.faults().len(), it.faults()[0].column())),
        [(1, Some(14)), (1, Some(54))]
    );
}

#[test]
fn sgf_keeps_every_node_and_property() {
    let written = "(;GM[1]FF[4]CA[UTF-8]SZ[9:7]AB[cc]PL[W]XY[a][b\\]]C[黑\\\\];AW[dd]N[x]\n\
        (;W[ee]LB[aa:1]TR[aa:bb];B[];AE[cc];W[cc])\n(;AB[aa];W[bb]))\n";
    assert_eq!(sgf::write_tree(&tree(written)).unwrap(), written);
    assert_eq!(spots(&tree(written)), ["0", "1", "2", "3", "0.1", "1.1"]);
    let in_root = "(;GM[1]FF[4]CA[UTF-8]SZ[19]B[dd]C[First.];W[pp])\n";
    assert_eq!(sgf::write_tree(&tree(in_root)).unwrap(), in_root);
}

#[test]
fn a_property_with_no_capitals_is_written_under_a_name_that_reads_back() {
    let written = "(;GM[1]FF[4]CA[UTF-8]SZ[19]XXNOTE[x];W[dd]XXB[ee])\n";
    assert_eq!(sgf::write_tree(&tree("(;note[x];W[dd]b[ee])")).unwrap(), written);
    assert_eq!(sgf::write_tree(&tree(written)).unwrap(), written);
}

#[test]
fn files_say_in_many_ways_which_lines_are_right() {
    for right in [
        "C[RIGHT]",
        "C[Good.RIGHT]",
        "C[Correct!]",
        "C[Also correct]",
        "C[正解]",
        "C[ + ]",
        "TE[1]",
    ] {
        assert_eq!(
            verdicts(&problem(&format!("(;B[aa])(;B[ba]{right};W[ca])"))),
            [Wrong, Right],
            "{right}"
        );
    }
    for sign in ["WV[]", "TR[aa]"] {
        let only_signs = problem(&format!("(;B[aa]{sign})(;B[ba])(;B[ca])"));
        assert_eq!(verdicts(&only_signs), [Wrong, Right, Right], "{sign}");
    }
    for wrong in [
        "BM[1]",
        "C[Wrong.]",
        "C[失败]",
        "C[Incorrect]",
        "C[This is not correct]",
        "C[It isn't correct]",
        "C[不正解]",
    ] {
        assert_eq!(
            verdicts(&problem(&format!("(;B[aa]{wrong})(;B[ba])(;B[ca])"))),
            [Wrong, Right, Unmarked],
            "{wrong}"
        );
    }
    for neither in [
        "C[On the right side]",
        "C[The correct move is A]",
        "C[COPYRIGHT]",
        "C[a + b]",
        "C[Black cannot correct his shape]",
        "C[White was not correct]",
    ] {
        assert_eq!(
            verdicts(&problem(&format!("(;B[aa])(;B[ba]{neither})"))),
            [Right, Unmarked],
            "{neither}"
        );
    }
}

#[test]
fn a_merge_keeps_each_copys_answer_right() {
    let mut first = problem("(;B[aa];W[ab])(;B[ea])");
    let mirrored = tree("(;AW[rb][qb]AB[pb](;W[sc]C[Wrong];B[sb])(;W[ra]C[Correct]TR[pb]))");
    let merged = first.merge(&mirrored).unwrap();
    assert_eq!((merged.moves, merged.disagreement), (3, Some(("B A19".into(), "B B19".into()))));
    assert_eq!(verdicts(&first), [Right, Unmarked, Wrong, Right]);
    assert!(sgf::write_tree(&first).unwrap().ends_with("(;B[ba]TR[db]TE[1]C[Correct]))\n"));
    assert!(first.merge(&mirrored).unwrap().is_nothing());
    assert!(first.merge(&problem("(;B[aa]WV[];W[ab])(;B[ba])")).is_err());
    assert!(first.merge(&tree("(;AB[aa]AW[bc])")).is_err());
}

#[test]
fn copies_of_a_symmetric_problem_agree_however_they_lie() {
    let mut first = tree("(;AB[bb]AW[cc];B[bc])");
    assert!(first.merge(&tree("(;AB[bb]AW[cc];B[cb])")).unwrap().is_nothing());
}

#[test]
fn a_tree_may_be_very_deep() {
    const DEPTH: usize = 99_999;
    let moves = ["Nf3", "Nf6", "Ng1", "Ng8"];
    let nested: String = (0..DEPTH).map(|ply| format!("{0} ({0} ", moves[ply % 4])).collect();
    let chess = tree(&format!("[Event \"A\"]\n{nested}{}", ")".repeat(DEPTH)));
    let go = tree(&format!("(;SZ[9]{}{})", "(;B[aa])(;W[]".repeat(DEPTH), ")".repeat(DEPTH)));
    for mut deep in [chess, go] {
        let (mut count, mut walk) = (0, deep.positions());
        while walk.next().is_some() {
            count += 1;
        }
        assert_eq!((count, deep.lines().len()), (2 * DEPTH + 1, DEPTH + 1));
        let text = sgf::write_tree(&deep).or_else(|_| pgn::write_tree(&deep)).unwrap();
        assert_eq!(tree(&text).nodes().count(), count);
        assert!(deep.is_go() || deep.merge(&deep.clone()).is_ok());
    }
}

/// A problem with a solution and markup, from points that `place` turns into letters.
fn problem_text(
    points: &[(u8, u8)],
    colours: [char; 2],
    place: impl Fn((u8, u8)) -> String,
) -> String {
    let at: Vec<_> = points.iter().map(|&point| place(point)).collect();
    let [one, other] = colours;
    format!(
        "(;A{one}[{}][{}][{}]A{other}[{}][{}]LB[{}:A]P{one}[Ash](;{one}[{}]AR[{}:{}];{other}[]T{other}[{}])(;{one}[{}]C[x]))",
        at[0], at[1], at[2], at[3], at[4], at[5], at[5], at[6], at[7], at[0], at[6]
    )
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_tree_carried_through_any_symmetry_and_back_is_unchanged(
        points in proptest::sample::subsequence((0..49).collect::<Vec<u8>>(), 8).prop_shuffle(),
        image in 0..16_u8,
    ) {
        let points: Vec<_> = points.iter().map(|point| (point / 7, point % 7)).collect();
        let letters = |(row, column): (u8, u8)| [column, row].map(|it| char::from(b'a' + it)).iter().collect();
        let turned = |(row, column): (u8, u8)| {
            let row = if image & 1 == 0 { row } else { 18 - row };
            let column = if image & 2 == 0 { column } else { 18 - column };
            letters(if image & 4 == 0 { (row, column) } else { (column, row) })
        };
        let any_colour = options(|options| options.colours = Colours::Any);
        let read = |text: String| Tree::parse_with(&text, &any_colour).unwrap();
        let original = read(problem_text(&points, ['B', 'W'], letters));
        let copy = read(problem_text(&points, if image < 8 { ['B', 'W'] } else { ['W', 'B'] }, turned));

        let carried = original.carry_onto(&copy).unwrap();
        prop_assert_eq!(carried.root().value(), copy.root().value());
        prop_assert_eq!(&carried.carry_onto(&original).unwrap(), &original);
        // With no edge in its name, a problem may also be shifted, and with a symmetry, turned.
        prop_assert!(copy.clone().merge(&original).unwrap().moves == 0);
        prop_assert_eq!(original.canonical().unwrap().root().value(), copy.canonical().unwrap().root().value());
    }
}

#[test]
fn a_merge_adds_only_the_paragraphs_that_are_new() {
    let mut first = problem("(;B[aa]C[One.])");
    first.merge(&problem("(;B[aa]C[One.\n\nTwo.])")).unwrap();
    assert_eq!(first.root().children().next().unwrap().comment(), "One.\n\nTwo.");
}

#[test]
fn a_note_in_brackets_is_kept_in_a_game_with_no_other_remark() {
    let game = tree("[Event \"?\"]\n\n1. e4 [Diagram] e5 *");
    assert_eq!(game.root().children().next().unwrap().comment(), "[Diagram]");
}

#[test]
fn a_variation_that_replaces_a_bad_move_is_kept() {
    let game = tree("1. e4 (1. Ke2 (1. d4) e5 (1... c5)) *");
    let moves: Vec<_> = game.root().children().filter_map(|it| it.move_name()).collect();
    assert_eq!((moves, game.faults().len()), (vec!["e4".to_owned(), "d4".to_owned()], 1));
}

#[test]
fn the_marks_of_a_move_in_the_root_go_with_it() {
    assert_eq!(verdicts(&tree("(;AB[bb][cb]AW[db]B[aa]N[Wrong])")), [Wrong]);
}
