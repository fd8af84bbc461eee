//! Proofs that a position cannot be reached.
#![cfg(feature = "chess")]

mod common;

use posname_core::chess::{Colour, Fen, Game, Reason};

fn reason(fen: &str) -> Option<Reason> {
    Fen::parse(fen).unwrap().position.unreachable()
}

#[test]
fn each_kind_of_proof_is_found() {
    use {Colour::*, Reason::*};
    for (fen, expected) in [
        ("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", Promotions(White)),
        ("b1b1k3/pppppppp/8/8/8/8/8/4K3 w - -", Promotions(Black)),
        ("rnbqkbnr/pppppppp/8/8/8/Q7/1PPPPPPP/RNBQKBNR w - -", Promotions(White)),
        ("rnbqkbnr/pppppppp/8/8/8/P7/P1PPPPPP/RNBQKBNR b - -", PawnFiles(White)),
        ("4k3/pp6/p7/8/8/8/8/4K3 w - -", PawnFiles(Black)),
        ("rnbqkbnr/1ppppppp/8/P7/p7/8/1PPPPPPP/RNBQKBNR w - -", PassedPawns),
        ("4k3/2N3N1/8/8/8/8/8/4K3 b - -", Check),
        ("8/8/8/8/8/1k6/P7/4K3 b - -", Check),
        ("k7/8/8/8/8/8/PPPPPPPP/4K2R b K -", NoLastMove),
        // Before its double step, the pawn could have taken the king.
        ("4k3/8/3K4/4pP2/8/8/8/8 w - e6", NoLastMove),
    ] {
        assert_eq!(reason(fen), Some(expected), "{fen}");
    }
}

#[test]
fn rare_last_moves_are_allowed_for() {
    for (last_move, fen) in [
        ("castling", "8/8/8/8/8/8/5PPP/1k3RK1 b - -"),
        ("en passant", "8/8/3Pk3/8/8/8/B7/4RK2 b - -"),
        ("promotion with capture", "3Nk3/8/8/1B6/8/8/8/4K3 b - -"),
        ("double step", "8/8/8/2k5/3Pp3/8/8/4K3 b - d3"),
    ] {
        assert_eq!(reason(fen), None, "{last_move}");
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_tromps_illegal_positions_are_caught() {
    let data = common::public_folder();
    let text = std::fs::read_to_string(data.join("chess/retro/sortedRnd10kResearch")).unwrap();
    let illegal: Vec<_> = text.lines().filter(|line| line.contains("Illegal")).collect();
    let caught = illegal.iter().filter(|line| is_ruled_out(line)).count();
    println!("{caught} of {} are caught", illegal.len());
    assert_eq!(illegal.len(), 9077);
    assert!(caught * 100 >= illegal.len() * 99);
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_texels_verdicts_are_never_contradicted() {
    let data = common::public_folder();
    let text = std::fs::read_to_string(data.join("chess/retro/Texel.out.923")).unwrap();
    let (mut proofs, mut caught) = (0, 0);
    for line in text.lines() {
        let Some((fen, moves)) = line.split_once(" legal: proof: ") else {
            caught += usize::from(is_ruled_out(line));
            continue;
        };
        let mut game = Game::default();
        for name in moves.split_whitespace() {
            game.play_name(name).unwrap();
            assert_eq!(game.position().unreachable(), None, "{}", game.fen());
        }
        assert_eq!(*game.position(), Fen::parse(fen).unwrap().position);
        proofs += 1;
    }
    println!("{caught} of 385 are caught");
    assert_eq!(proofs, 538);
    assert!(caught >= 64);
}

fn is_ruled_out(line: &str) -> bool {
    match Fen::parse(line) {
        Ok(fen) => fen.position.unreachable().is_some(),
        Err(error) => error.kind() == posname_core::ErrorKind::Impossible,
    }
}
