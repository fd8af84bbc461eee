//! Near copies of problems and games.

mod common;

use std::collections::BTreeSet;

use posname::collections::{NearCopies, NearPair, Specimen};
use posname::read::Reader;
use proptest::prelude::*;

/// Black has five points along the top, from the corner.
const BLACK: &str = "AB[ab][bb][cb][db][eb][fb][fa]";
const WHITE: &str = "AW[ac][bc][cc][dc][ec][fc][gb][gc]";
const SOLUTION: &str = ";W[ca];B[ba];W[da];B[ea];W[aa]";

const MOVES: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 \
    c4 c6 cxb5 axb5 Nc3 Bb7 Bg5 b4 Nb1 h6 Bh4 c5 dxe5 Nxe4 Bxe7 Qxe7 exd6 Qf6 Nbd2 Nxd6 \
    Nc4 Nxc4 Bxc4 Nb6 Ne5 Rae8 Bxf7+ Rxf7 Nxf7 Rxe1+ Qxe1 Kxf7 Qe3 Qg5 Qxg5 hxg5 b3 Ke6 a3 Kd6";

fn copies(text: &str) -> NearCopies {
    let (options, mut copies) = (Default::default(), NearCopies::default());
    for record in
        Reader::new(std::io::Cursor::new(text.to_owned()), "x", None).unwrap().map(Result::unwrap)
    {
        copies.extend(Specimen::new(&record, &record.read(&options).unwrap(), &options).unwrap());
    }
    copies
}

fn pairs(text: &str) -> Vec<NearPair> {
    copies(text).pairs()
}

fn reason(first: &str, second: &str) -> Option<String> {
    let pairs = pairs(&format!("{first}\n\n{second}"));
    assert!(pairs.len() <= 1);
    pairs.first().map(|pair| pair.reason().into())
}

fn problem(more: &str) -> String {
    format!("(;{BLACK}{WHITE}{more})")
}

/// Moves each point of an SGF text, given as its column and row.
fn mapped(sgf: &str, map: impl Fn(u8, u8) -> [u8; 2]) -> String {
    let mut bytes = sgf.as_bytes().to_vec();
    for (at, _) in sgf.match_indices('[') {
        let point = map(bytes[at + 1] - b'a', bytes[at + 2] - b'a');
        bytes[at + 1..at + 3].copy_from_slice(&point.map(|line| line + b'a'));
    }
    String::from_utf8(bytes).unwrap()
}

fn swapped(sgf: &str) -> String {
    sgf.replace('B', "_").replace('W', "B").replace('_', "W")
}

#[test]
fn a_copy_is_found_however_it_lies_and_an_exact_one_is_not_listed() {
    let copy = mapped(&problem("[ib][id]"), |column, row| [18 - row, column]);
    assert_eq!(reason(&problem(""), &copy).unwrap(), "2 outer points differ");
    assert_eq!(
        reason(&problem(""), &swapped(&copy)).unwrap(),
        "2 outer points differ; colours swapped"
    );
    assert_eq!(reason(&problem("[ib][id]"), &copy), None);
}

#[test]
fn each_inner_point_needs_two_more_moves_that_agree() {
    let solved = |stones, moves: usize| problem(&format!("{stones}{}", &SOLUTION[..moves * 6]));
    for (stones, inner) in [("[ib]", 0), ("[ga]", 1), ("[ga][ea]", 2)] {
        for moves in 0..=5 {
            let reason = reason(&solved("", moves), &solved(stones, moves));
            assert_eq!(reason.is_some(), inner == 0 || moves > 2 * inner, "{stones} {moves}");
        }
    }
    let redrawn = problem(&format!("[ga]{SOLUTION}")).replace("[ac]", "[ad][he][ib]");
    let expected = "2 inner and 3 outer points differ; solutions agree for 5 moves";
    assert_eq!(reason(&problem(SOLUTION), &redrawn).unwrap(), expected);
}

#[test]
fn any_stone_in_the_eye_space_makes_another_problem_and_none_beyond_the_wall_does() {
    // Its eye space is two lines deep, and open along the edge.
    let roomy = |more: &str| {
        format!("(;AB[ac][bc][cc][dc][ec][eb]AW[ad][bd][cd][dd][ed][fd][fc][fb]{more})")
    };
    for colour in ["B", "W"] {
        let with = |point| reason(&roomy(""), &roomy(&format!("A{colour}[{point}]")));
        for point in ["aa", "ba", "ca", "da", "ea", "ab", "bb", "cb", "db"] {
            assert_eq!(with(point), None, "{colour} {point}");
        }
        for point in ["ae", "ce", "fe", "gd", "gb", "ha", "ic"] {
            assert_eq!(with(point).unwrap(), "1 outer point differs", "{colour} {point}");
        }
    }
}

#[test]
fn only_a_group_that_is_walled_in_all_round_may_leave_its_edge() {
    let ring =
        "(;AB[ec][fc][gc][ed][gd][ee][fe][ge]AW[eb][fb][gb][dc][dd][de][hc][hd][he][ef][ff][gf])";
    let raised = |sgf: &str| mapped(sgf, |column, row| [column + 1, row + 12]);
    assert_eq!(
        reason(ring, &mapped(ring, |column, row| [column, row + 1])).unwrap(),
        "the same stones"
    );
    assert!(reason(ring, &raised(ring)).is_some());
    let solved = problem(SOLUTION);
    assert_eq!(reason(&solved, &mapped(&solved, |column, row| [column + 1, row + 1])), None);
}

#[test]
fn another_first_move_or_side_to_move_is_another_problem() {
    assert_eq!(reason(&problem(";W[ca]"), &problem("[ib];W[ba]")), None);
    assert_eq!(reason(&problem("PL[W]"), &problem("[ib]PL[B]")), None);
    assert!(reason(&problem(";W[ca]"), &problem("[ib](;W[ba])(;W[ca])")).is_some());
    assert_eq!(reason(&problem(";W[ca]"), &problem("[ib](;W[ba]C[Correct])(;W[ca])")), None);
}

#[test]
fn a_copy_may_have_its_first_moves_played() {
    let later = problem("[ca]AB[ba];W[da];B[ea]");
    let expected = "has 2 moves already played; the same stones; solutions agree for 2 moves";
    assert_eq!(reason(&problem(SOLUTION), &later).unwrap(), format!("the second {expected}"));
    assert_eq!(reason(&later, &problem(SOLUTION)).unwrap(), format!("the first {expected}"));
}

#[test]
fn a_group_may_slide_along_the_side_but_not_out_of_the_corner() {
    let slid = |by| mapped(&problem(""), move |column, row| [column + by, row]);
    assert_eq!(reason(&slid(3), &slid(5)).unwrap(), "the same stones");
    assert_eq!(reason(&slid(0), &slid(1)), None);
}

#[test]
fn the_likeliest_pair_is_first_and_is_drawn_lying_one_way() {
    let turned = mapped(&problem("[hb]"), |column, row| [row, 18 - column]);
    let pairs = pairs(&[problem("[ie][ce]"), problem(""), turned].concat());
    let sources: Vec<_> = pairs.iter().map(|pair| pair.sources().map(Option::unwrap)).collect();
    assert_eq!(sources, [["x:2", "x:3"], ["x:1", "x:2"], ["x:1", "x:3"]]);
    let row = "| X  X  X  X  X  X  O (.) .      | X  X  X  X  X  X  O (O) .";
    assert_eq!(pairs[0].diagram().unwrap().lines().nth(2), Some(row));
    assert_eq!(pairs[0].svg().unwrap().matches("<svg ").count(), 3);
}

fn game(tags: &str, plies: usize) -> String {
    format!("{tags} {} *", MOVES.split(' ').take(plies).collect::<Vec<_>>().join(" "))
}

#[test]
fn a_long_chess_game_may_be_cut_short_transposed_or_mistyped() {
    let whole = game("", 60);
    let cut = reason(&whole, &game("", 52)).unwrap();
    assert_eq!(cut, "the second is cut short, at 52 of 60 plies");
    assert_eq!(
        reason(&whole, &whole.replace("e4 e5 Nf3 Nc6", "Nf3 Nc6 e4 e5")).unwrap(),
        "transposes"
    );
    assert_eq!(
        reason(&whole, &whole.replace("b3 Ke6", "g3 Ke6")).unwrap(),
        "1 of 60 plies differs"
    );
    assert_eq!(reason(&whole, &game("", 40)), None);
    assert_eq!(reason(&whole, &whole), None);
}

#[test]
fn a_short_game_needs_the_same_players() {
    let tags = |white, round| format!(r#"[White "{white}"] [Black "Spassky"] [Round "{round}"]"#);
    let whole = game(&tags("Fischer, R.", "29"), 60);
    let cut = reason(&game(&tags("Robert Fischer", "?"), 20), &whole).unwrap();
    assert_eq!(cut, "the first is cut short, at 20 of 60 plies; the same players");
    assert_eq!(reason(&game(&tags("Fischer", "3"), 20), &whole), None);
    assert_eq!(reason(&game(&tags("Tal, R.", "29"), 20), &whole), None);
}

#[test]
fn a_go_game_is_found_on_a_turned_board_with_a_stone_misplaced() {
    let node = |ply: usize| {
        let point = ply * 37 % 361;
        let [column, row] = [point % 19, point / 19].map(|line| char::from(b'a' + line as u8));
        format!(";{}[{column}{row}]", ["B", "W"][ply % 2])
    };
    let whole = format!("({})", (0..80).map(node).collect::<String>());
    let copy = mapped(&whole.replace(&node(4), &node(100)), |column, row| [row, 18 - column]);
    assert_eq!(reason(&whole, &copy).unwrap(), "1 of 80 moves differs");
    assert_eq!(reason(&whole, &format!("({})", (80..160).map(node).collect::<String>())), None);
}

fn reasons_against(new: &str, collection: &str) -> Vec<String> {
    let pairs = copies(new).pairs_against(&copies(collection));
    pairs.iter().map(|pair| pair.reason().into()).collect()
}

#[test]
fn exact_copies_come_first_and_say_what_a_name_leaves_out() {
    let turned = mapped(&problem(""), |column, row| [18 - row, column]);
    let book = [problem("[ib]"), problem("PL[B]"), turned].concat();
    let expected =
        ["an exact copy", "the same stones; the other side is to move", "1 outer point differs"];
    assert_eq!(reasons_against(&problem("PL[W]"), &book), expected);
    let drawn = copies(&problem("")).pairs_against(&copies(&book))[1].diagram().unwrap();
    let halves = drawn.lines().nth(2).unwrap().split_once("    ").unwrap();
    assert_eq!(halves.0.trim(), halves.1.trim());

    let by = |white| game(&format!(r#"[White "{white}"] [Black "Spassky"]"#), 6);
    let games = [by("Tal"), by("Fischer, R."), game("", 5)].join("\n\n");
    assert_eq!(
        reasons_against(&by("Fischer"), &games),
        ["an exact copy", "the same moves; other players"]
    );
    let transposed = reasons_against("(;B[dd];W[pp];B[dq])", "(;B[dq];W[pp];B[dd])");
    assert_eq!(transposed, ["the same last position"]);
    assert!(reasons_against("[White \"Tal\"] *", "[White \"Keres\"] *").is_empty());
}

#[test]
fn a_crowd_of_new_copies_hides_none_of_them_from_the_collection() {
    let pairs =
        copies(&problem("").repeat(120)).pairs_against(&copies(&(problem("") + &problem("[ib]"))));
    assert_eq!(pairs.len(), 240);
}

/// The problem with a few more stones, inside or out, and some of its solution.
fn relative() -> impl Strategy<Value = String> {
    let points = ["[ga]", "[ea]", "[ib]", "[id]", "[ce]", "[hb]", "[ad]"];
    (prop::sample::subsequence(points.to_vec(), 0..3), 0..6_usize)
        .prop_map(|(points, moves)| problem(&(points.concat() + &SOLUTION[..moves * 6])))
}

proptest! {
    #![proptest_config(common::seeded(48))]

    #[test]
    fn a_verdict_does_not_depend_on_order_corner_or_colour(a in relative(), b in relative(), turn in 0..8) {
        prop_assume!(posname::name(&a).unwrap() != posname::name(&b).unwrap());
        let turned = mapped(&b, |column, row| {
            let [column, row] = [(column, 1), (row, 2)].map(|(line, bit)| if turn & bit == 0 { line } else { 18 - line });
            if turn & 4 == 0 { [column, row] } else { [row, column] }
        });
        prop_assert_eq!(reason(&a, &b), reason(&a, &turned));
        prop_assert_eq!(reason(&a, &b).is_some(), reason(&swapped(&turned), &a).is_some());
    }

    #[test]
    fn against_lists_the_near_and_exact_pairs_that_cross(
        all in prop::collection::vec(relative(), 2..8),
        cut in any::<prop::sample::Index>(),
    ) {
        let new = 1 + cut.index(all.len() - 1);
        let near = pairs(&all.concat());
        let mut expected: Vec<_> = near.iter().map(NearPair::numbers).collect();
        let names: Vec<_> = all.iter().map(|sgf| posname::name(sgf).unwrap()).collect();
        let every = (0..all.len()).flat_map(|b| (0..b).map(move |a| [a, b]));
        expected.extend(every.filter(|&[a, b]| names[a] == names[b]));
        expected.retain(|&[a, b]| a < new && b >= new);

        let found = copies(&all[..new].concat()).pairs_against(&copies(&all[new..].concat()));
        prop_assert_eq!(found.len(), expected.len());
        let found = found.iter().map(|pair| [pair.numbers()[0], new + pair.numbers()[1]]);
        prop_assert_eq!(BTreeSet::from_iter(found), BTreeSet::from_iter(expected));
    }
}
