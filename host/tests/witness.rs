//! A verdict is never wrong, and real positions get a game.

mod common;

use std::collections::HashSet;

use posname::ChessGame;
use posname::chess::{Fen, Position, Reason};
use posname::read::Reader;
use posname::witness::{self, Effort, Verdict};
use proptest::prelude::*;

fn position(fen: &str) -> Position {
    Fen::parse(fen).unwrap().position
}

/// Whether a witness is found. It must end in the position, and pass through none twice.
fn gets_a_witness(position: &Position, effort: Effort) -> bool {
    let game = match witness::check(position, effort) {
        Verdict::Reachable(game) => game,
        Verdict::Unreachable(reason) => panic!("{}: {reason}", Fen::from(*position)),
        Verdict::Unknown => return false,
    };
    let replayed = ChessGame::parse(game.address()).unwrap();
    assert_eq!((replayed.start().position, replayed.end().position()), (Position::START, position));
    let distinct: HashSet<_> = replayed.states().map(|state| *state.position()).collect();
    assert_eq!(distinct.len(), replayed.steps().len() + 1);
    true
}

/// The verdict of the proofs alone, since the search is stopped before its first try.
fn is_disproved(position: &Position) -> bool {
    matches!(witness::check_with(position, Effort(1), || Err(())), Ok(Verdict::Unreachable(_)))
}

fn random_game(choices: &[prop::sample::Index]) -> ChessGame {
    let mut game = ChessGame::default();
    for choice in choices {
        let moves: Vec<_> = game.end().position().legal_moves().collect();
        if !moves.is_empty() {
            game.play(*choice.get(&moves)).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(common::seeded(24))]

    #[test]
    fn no_position_of_a_game_is_disproved(choices in prop::collection::vec(any::<prop::sample::Index>(), 200)) {
        for state in random_game(&choices).states() {
            prop_assert!(!is_disproved(state.position()), "{}", Fen::from(*state.position()));
        }
    }

    #[test]
    fn more_effort_keeps_a_witness(choices in prop::collection::vec(any::<prop::sample::Index>(), 0..30)) {
        let position = *random_game(&choices).end().position();
        if gets_a_witness(&position, Effort(1)) {
            prop_assert_eq!(witness::check(&position, Effort(1)), witness::check(&position, Effort(50)));
        }
    }
}

#[test]
fn rights_promotions_and_last_moves_are_taken_back() {
    for fen in [
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - -",
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w Kq -",
        "r3k2r/8/p7/8/8/8/8/R3K2R w KQkq -",
        "4k3/8/8/3pP3/8/8/8/4K3 w - d6",
        "4k3/8/8/8/8/8/8/QQQ1K3 b - -",
        "4k3/8/8/8/8/8/8/4K3 w - -",
        // Only castling can have given this check, and only en passant the next.
        "8/8/8/8/8/8/6P1/3k1RK1 b - -",
        "8/8/3Pk3/8/8/8/B7/4R1K1 b - -",
    ] {
        assert!(gets_a_witness(&position(fen), Effort::DEFAULT), "{fen}");
    }
}

#[test]
fn a_past_that_runs_out_is_a_proof() {
    // Four steps of pawns can be taken back, and no man can have captured the last knight.
    let boxed_in = position("r1bqkb1r/1pppppp1/p6p/8/8/P6P/1PPPPPP1/R1BQKB1R w KQkq -");
    let is_dead_end =
        |effort| witness::check(&boxed_in, effort) == Verdict::Unreachable(Reason::DeadEnd);
    assert_eq!([Effort::NONE, Effort(1)].map(is_dead_end), [false, true]);
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_real_positions_get_a_witness_and_no_proof() {
    /// `py/bench/witness.py` tries every game, in a release build.
    const SAMPLE: usize = 25;
    let path = common::public_folder().join("chess/exports/lichess/lichess_2017_first2000.pgn");
    for (number, record) in Reader::open(&path, None).unwrap().enumerate() {
        let item = record.unwrap().read(&Default::default()).unwrap();
        let last = &item.value().fen().unwrap().position;
        assert!(!is_disproved(last), "game {number}");
        assert!(number >= SAMPLE || gets_a_witness(last, Effort::DEFAULT), "game {number}");
    }
}
