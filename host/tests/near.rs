//! Near copies of problems and games.

use posname::collections::{NearCopies, NearPair, Specimen};
use posname::read::Reader;

/// Black has five points along the top, from the corner.
const BLACK: &str = "AB[ab][bb][cb][db][eb][fb][fa]";
const WHITE: &str = "AW[ac][bc][cc][dc][ec][fc][gb][gc]";
const SOLUTION: &str = ";W[ca];B[ba];W[da];B[ea];W[aa]";

const MOVES: &str = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 \
    c4 c6 cxb5 axb5 Nc3 Bb7 Bg5 b4 Nb1 h6 Bh4 c5 dxe5 Nxe4 Bxe7 Qxe7 exd6 Qf6 Nbd2 Nxd6 \
    Nc4 Nxc4 Bxc4 Nb6 Ne5 Rae8 Bxf7+ Rxf7 Nxf7 Rxe1+ Qxe1 Kxf7 Qe3 Qg5 Qxg5 hxg5 b3 Ke6 a3 Kd6";

fn pairs(text: &str) -> Vec<NearPair> {
    let (options, mut copies) = (Default::default(), NearCopies::default());
    for record in
        Reader::new(std::io::Cursor::new(text.to_owned()), "x", None).unwrap().map(Result::unwrap)
    {
        copies.extend(Specimen::new(&record, &record.read(&options).unwrap(), &options).unwrap());
    }
    copies.pairs()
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
fn inner_points_need_solutions_that_agree() {
    assert_eq!(reason(&problem(""), &problem("[ba][da]")), None);
    assert_eq!(reason(&problem(""), &problem("[ca]")).unwrap(), "1 inner point differs");
    let redrawn = problem(&format!("[ga]{SOLUTION}")).replace("[ac]", "[ad][he][ib]");
    let expected = "2 inner and 3 outer points differ; solutions agree for 5 moves";
    assert_eq!(reason(&problem(SOLUTION), &redrawn).unwrap(), expected);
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
    let pairs = pairs(&[problem("[ca]"), problem(""), turned].concat());
    let sources: Vec<_> = pairs.iter().map(|pair| pair.sources().map(Option::unwrap)).collect();
    assert_eq!(sources, [["x:2", "x:3"], ["x:1", "x:2"]]);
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
