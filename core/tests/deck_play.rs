//! What the puzzles of the sample deck say to moves.
#![cfg(all(feature = "deck", feature = "go", feature = "chess", feature = "burr"))]

use posname_core::deck::Verdict::{Illegal, Right, Solved, Unknown, Wrong};
use posname_core::deck::{Burr, Deck, Puzzle, Verdict};
use posname_core::{chess, go};

fn deck() -> Deck<'static> {
    Deck::open(include_bytes!("../../tests/vectors/sample.deck")).unwrap()
}

fn stone(row: i32, column: i32) -> go::Move {
    go::Move::Stone(go::Point::new(row, column))
}

fn go_says(puzzle: &mut Puzzle<go::Position>, mv: go::Move) -> (Verdict, Option<go::Move>) {
    let answer = puzzle.play(mv).unwrap();
    (answer.verdict, answer.reply)
}

fn chess_says(puzzle: &mut Puzzle<chess::Position>, san: &str) -> (Verdict, String) {
    let answer = puzzle.play(puzzle.position().parse_algebraic(san).unwrap()).unwrap();
    (answer.verdict, answer.reply.map(|reply| reply.to_string()).unwrap_or_default())
}

#[test]
fn a_go_move_gets_each_verdict_and_can_be_taken_back() {
    let mut puzzle = Puzzle::<go::Position>::open(&deck(), 0).unwrap();
    let start = puzzle.position().clone();
    for mv in [stone(1, 1), stone(-1, 0), stone(0, 99), stone(i32::MIN, i32::MAX)] {
        assert_eq!(go_says(&mut puzzle, mv), (Illegal, None));
    }
    assert!(!puzzle.take_back().unwrap());
    let tries = [
        (stone(0, 0), (Wrong, Some(stone(0, 1)))),
        (stone(0, 2), (Unknown, None)),
        (stone(3, 3), (Unknown, None)),
        (go::Move::Pass, (Unknown, None)),
    ];
    for (mv, wanted) in tries {
        assert_eq!(go_says(&mut puzzle, mv), wanted);
        assert_eq!((puzzle.is_over(), puzzle.hint().unwrap()), (true, None));
        assert_eq!(puzzle.is_solvers_turn(), wanted.1.is_some());
        assert_eq!(go_says(&mut puzzle, stone(3, 0)), (Illegal, None));
        assert!(puzzle.take_back().unwrap());
        assert_eq!((puzzle.position(), puzzle.last_move()), (&start, None));
    }

    assert_eq!(go_says(&mut puzzle, stone(0, 1)), (Right, Some(stone(0, 0))));
    let midway = puzzle.position().clone();
    for (mv, verdict) in [(stone(3, 0), Unknown), (stone(0, 2), Solved)] {
        assert_eq!(go_says(&mut puzzle, mv), (verdict, None));
        assert_eq!(puzzle.position().grid.get(go::Point::new(1, 1)).is_none(), verdict == Solved);
        assert!(puzzle.take_back().unwrap());
        assert_eq!((puzzle.position(), puzzle.last_move()), (&midway, Some(stone(0, 0))));
    }
    puzzle.restart().unwrap();
    assert_eq!(puzzle.position(), &start);
}

#[test]
fn a_stored_line_may_retake_a_ko_but_the_solver_may_not() {
    let mut puzzle = Puzzle::<go::Position>::open(&deck(), 4).unwrap();
    let capture = puzzle.hint().unwrap().unwrap();
    let before = puzzle.position().grid.clone();
    assert_eq!(puzzle.play(capture).unwrap().verdict, Right);
    assert_eq!(puzzle.position().grid, before, "the reply took the ko straight back");
    assert_eq!(go_says(&mut puzzle, capture), (Illegal, None));
    assert_eq!(puzzle.play(go::Move::Pass).unwrap().verdict, Solved);
}

#[test]
fn a_lead_in_is_played_and_stays_played() {
    let mut puzzle = Puzzle::<chess::Position>::open(&deck(), 3).unwrap();
    let start = *puzzle.position();
    assert_eq!(puzzle.last_move().unwrap().to_string(), "d4e3");
    assert!(puzzle.is_solvers_turn() && !puzzle.take_back().unwrap());
    assert_eq!(chess_says(&mut puzzle, "b8=N"), (Unknown, "a8b8".into()));
    assert!(puzzle.take_back().unwrap());
    assert_eq!(chess_says(&mut puzzle, "bxa8=R"), (Wrong, String::new()));
    assert!(puzzle.take_back().unwrap());
    assert_eq!(chess_says(&mut puzzle, "bxa8=Q"), (Right, "e8e7".into()));
    assert_eq!(chess_says(&mut puzzle, "O-O"), (Solved, String::new()));
    assert!(puzzle.take_back().unwrap() && puzzle.take_back().unwrap());
    assert_eq!((puzzle.take_back().unwrap(), *puzzle.position()), (false, start));
}

#[test]
fn any_mate_solves_and_no_other_move_does() {
    let puzzle = Puzzle::<chess::Position>::open(&deck(), 6).unwrap();
    let solves = |&mv: &chess::Move| puzzle.clone().play(mv).unwrap().verdict == Solved;
    let mates: Vec<_> = puzzle.position().legal_moves().filter(solves).collect();
    assert_eq!(format!("{mates:?}"), "[g7f8, g7g8, g7h8, g7a7, g7b7]");
}

#[test]
fn a_burr_goes_back_and_forth() {
    let mut burr = Burr::open(&deck(), 2).unwrap();
    assert!(!burr.take_back());
    let [first, second] = [0; 2].map(|_| burr.next_step().unwrap());
    assert!(burr.take_back() && first != second);
    assert_eq!(burr.next_step().unwrap(), second);
    burr.restart();
    assert_eq!(burr.next_step().unwrap(), first);
}

#[test]
fn a_wrong_number_is_refused_in_words() {
    let refusal = |number| Burr::open(&deck(), number).unwrap_err().to_string();
    assert_eq!(refusal(0), "the puzzle with this number is of another game");
    assert_eq!(refusal(7), "the deck has no puzzle with this number");
}
