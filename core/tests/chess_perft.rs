//! Counts of all the ways to play a few plies, against published figures.
#![cfg(feature = "chess")]

mod common;

use posname_core::chess::{Fen, Position};

fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 1 {
        return position.move_count().into();
    }
    let mut nodes = 0;
    for mv in position.legal_moves() {
        let mut next = *position;
        next.play(mv).unwrap();
        nodes += perft(&next, depth - 1);
    }
    nodes
}

#[test]
fn well_known_counts_match() {
    for (fen, depth, nodes) in [
        ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -", 5, 4_865_609),
        ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -", 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -", 4, 2_103_487),
    ] {
        assert_eq!(perft(&Fen::parse(fen).unwrap().position, depth), nodes, "{fen}");
    }
}

#[cfg(feature = "chess960")]
mod published {
    use posname_core::chess::{Fen, Position};

    use super::perft;

    const FILES: [&str; 3] =
        ["perft/tricky.perft", "perft/random.perft", "chess960/chess960.perft"];

    /// Checks each count that is within the limit for its position's number.
    fn check_counts(limit: impl Fn(usize) -> u64) {
        let (mut position, mut positions, mut counts) = (Position::START, 0, 0);
        for file in FILES {
            let path = super::common::public_folder().join("chess").join(file);
            for line in std::fs::read_to_string(path).unwrap().lines() {
                if let Some(epd) = line.strip_prefix("epd ") {
                    position = Fen::parse_chess960(epd).unwrap().position;
                    positions += 1;
                }
                let words: Vec<_> = line.split_whitespace().collect();
                let ["perft", depth, nodes] = words[..] else { continue };
                let (depth, nodes) = (depth.parse().unwrap(), nodes.parse().unwrap());
                if nodes > limit(positions) {
                    continue;
                }
                assert_eq!(perft(&position, depth), nodes, "{position}");
                counts += 1;
            }
        }
        println!("{counts} counts of {positions} positions match");
        assert_eq!(positions, 6856 + 960);
    }

    #[test]
    #[ignore = "needs POSNAME_TEST_DATA"]
    fn public_counts_match() {
        check_counts(|number| if number <= 18 || number % 8 == 0 { 5_000_000 } else { 200_000 });
    }

    #[test]
    #[ignore = "takes a minute or two, and needs POSNAME_TEST_DATA"]
    fn every_count_up_to_five_million_matches() {
        check_counts(|_| 5_000_000);
    }
}
