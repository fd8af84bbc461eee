//! Counts of all the ways to play a few plies, against published figures.
#![cfg(feature = "chess")]

mod common;

use posname_core::chess::{Fen, Position};

fn perft(position: &Position, depth: u32) -> u64 {
    if depth == 1 {
        return position.move_count().into();
    }
    let after = position.legal_moves().map(|mv| {
        let mut next = *position;
        next.play(mv).unwrap();
        perft(&next, depth - 1)
    });
    after.sum()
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

/// Checks each public count that is within the limit for its position's number.
fn check_public_counts(limit: impl Fn(usize) -> u64) {
    let Some(data) = common::public_data() else { return };
    let (mut position, mut positions, mut refused, mut counts) = (None, 0, 0, 0);
    for file in ["tricky.perft", "random.perft"] {
        let text = std::fs::read_to_string(data.join("chess/perft").join(file)).unwrap();
        for line in text.lines() {
            if let Some(epd) = line.strip_prefix("epd ") {
                position = Fen::parse(epd).ok().map(|fen| fen.position);
                refused += usize::from(position.is_none());
                positions += 1;
            } else if let ["perft", depth, nodes] = line.split_whitespace().collect::<Vec<_>>()[..]
            {
                let nodes: u64 = nodes.parse().unwrap();
                if let Some(position) = position.filter(|_| nodes <= limit(positions)) {
                    assert_eq!(perft(&position, depth.parse().unwrap()), nodes, "{position}");
                    counts += 1;
                }
            }
        }
    }
    println!("{counts} counts of {positions} positions match");
    // Six have the castling rights of Chess960.
    assert_eq!((positions, refused), (6856, 6));
}

#[test]
fn public_counts_match() {
    check_public_counts(|number| if number <= 18 || number % 8 == 0 { 5_000_000 } else { 200_000 });
}

#[test]
#[ignore = "takes a minute or two"]
fn every_public_count_up_to_five_million_matches() {
    check_public_counts(|_| 5_000_000);
}
