//! Chess960: its vectors, its 960 starts, and how its names and FEN are read.
#![cfg(feature = "chess960")]

mod common;

use std::collections::HashSet;

use posname_core::chess::{
    AddressReader, AddressWriter, Dropped, Fen, Game, Move, MoveName, Position, Reason, Variant,
};
use posname_core::{ErrorKind, address::canonicalise};
use proptest::{collection::vec, prelude::*, sample::select};

fn address(position: &Position) -> String {
    format!("{}/{position}", position.prefix())
}

fn canonical(address: &str) -> Result<String, posname_core::Error> {
    canonicalise(address, &mut [], &mut [0; 1024]).map(String::from)
}

#[test]
fn positions_have_their_names_and_moves() {
    for row in common::vectors("chess960.tsv") {
        let fen = Fen::parse_chess960(&row[0]).unwrap();
        let position = fen.position;
        assert_eq!(address(&position), row[1]);
        assert_eq!(canonical(&row[1]).unwrap(), row[1]);
        assert_eq!(Position::parse_chess960(position.to_string()), Ok(position));
        assert_eq!(Fen::parse_chess960(fen.to_string()), Ok(fen));
        assert_eq!(Fen::parse_either(&row[0], Variant::Unstated), Ok((fen, None)));
        assert_eq!(position.with_castling_rooks(position.castling_rooks()), Ok(position));

        let names: Vec<_> = row[2].split(' ').collect();
        assert_eq!(position.legal_moves().count(), names.len());
        assert_eq!(usize::from(position.move_count()), names.len());
        for ((index, mv), name) in (0..).zip(position.legal_moves()).zip(names) {
            assert_eq!(position.san(mv).unwrap().as_str(), name);
            assert_eq!((position.index_of(mv), position.move_at(index)), (Ok(index), Ok(mv)));
            check_every_way_to_play(fen, mv, index, name);
        }
        let past_the_end = position.move_at(position.move_count()).unwrap_err();
        assert!(past_the_end.to_string().ends_with(&format!(" {}", position.move_count() - 1)));
    }
}

fn check_every_way_to_play(fen: Fen, mv: Move, index: u16, san: &str) {
    let mut by_index = Game::new(fen);
    let step = by_index.play_index(index).unwrap();
    for name in [san, &mv.to_string()] {
        let (mut game, mut position) = (Game::new(fen), fen.position);
        assert!(game.candidates(&MoveName::parse(name).unwrap()).eq([mv]), "{fen}: {name}");
        assert_eq!((game.play_name(name), game), (Ok(step), by_index), "{fen}: {name}");
        assert_eq!((position.play_algebraic(name), &position), (Ok(mv), by_index.position()));
    }
}

#[test]
fn standard_positions_are_as_in_standard_chess() {
    for row in common::vectors("chess_positions.tsv") {
        let standard = Fen::parse(&row[0]).unwrap();
        let fen = Fen::parse_chess960(&row[0]).unwrap();
        assert_eq!(fen, standard);
        assert_eq!(address(&fen.position), format!("chess/{}", row[1]));
        assert!(!fen.position.is_chess960());
    }
}

/// Every back rank with its bishops on both colours, and its king between its rooks.
fn back_ranks() -> Vec<String> {
    let mut ranks = HashSet::from([String::new()]);
    for letter in "rrnnbbqk".chars() {
        let insertions = |rank: String| {
            (0..=rank.len()).map(move |at| format!("{}{letter}{}", &rank[..at], &rank[at..]))
        };
        ranks = ranks.into_iter().flat_map(insertions).collect();
    }
    assert_eq!(ranks.len(), 5040);
    let is_start = |rank: &String| {
        (rank.find('b').unwrap() + rank.rfind('b').unwrap()) % 2 == 1
            && (rank.find('r')..rank.rfind('r')).contains(&rank.find('k'))
    };
    ranks.into_iter().filter(is_start).collect()
}

fn start(black: &str, white: &str) -> String {
    format!("{black}/pppppppp/8/8/8/8/PPPPPPPP/{} w KQkq - 0 1", white.to_uppercase())
}

#[test]
fn the_960_starts_have_960_names() {
    let mut names = HashSet::new();
    for rank in back_ranks() {
        for black in [&rank, "bbqnnrkr"] {
            let text = start(black, &rank);
            let (fen, dropped) = Fen::parse_either(&text, Variant::Unstated).unwrap();
            assert_eq!((fen.to_string(), dropped), (text, None));
        }
        names.insert(address(&Fen::parse_chess960(start(&rank, &rank)).unwrap().position));
    }
    assert_eq!(names.len(), 960);
    assert!(names.contains(&address(&Position::START)));
    assert_eq!(names.iter().filter(|name| name.starts_with("chess/")).count(), 18);
}

#[test]
fn stale_rights_are_dropped_unless_the_game_is_known() {
    let same_coloured_bishops = start("bqbnnrkr", "bqbnnrkr");
    for (text, unstated, stated) in [
        ("4k3/8/8/8/8/8/8/R4K1R w KQ -", Some(Dropped::UnusualRight), None),
        (&same_coloured_bishops, Some(Dropped::UnusualRight), None),
        ("4k3/8/8/8/8/8/8/R4K1R w Kk -", Some(Dropped::UnusualRight), Some(Dropped::Impossible)),
        ("4k3/8/8/8/8/8/8/R3K3 w KQ -", Some(Dropped::Impossible), Some(Dropped::Impossible)),
        ("4k3/8/8/8/8/8/8/R3K3 w Q e6", Some(Dropped::Impossible), Some(Dropped::Impossible)),
    ] {
        let (fen, dropped) = Fen::parse_either(text, Variant::Unstated).unwrap();
        assert_eq!(dropped, unstated, "{text}");
        assert_eq!(fen, Fen::parse_lenient(text).unwrap().0);
        assert_eq!(Fen::parse_either(text, Variant::Chess960).unwrap().1, stated, "{text}");
    }
}

#[test]
fn a_lenient_fen_may_stop_after_the_side_to_move() {
    for (ending, name) in [
        ("b", "4k51R3K3-b"),
        ("w ; bm Ra7;", "4k51R3K3"),
        ("w Q", "4k51R3K3D"),
        ("w A - - ; bm Ra7;", "4k51R3K3D"),
    ] {
        let text = format!("4k3/8/8/8/8/8/8/R3K3 {ending}");
        let (fen, dropped) = Fen::parse_either(&text, Variant::Unstated).unwrap();
        assert_eq!((fen.position.to_string().as_str(), dropped), (name, None));
        assert!(Fen::parse_chess960(text).is_err());
    }
    assert!(Fen::parse_either("4k3/8/8/8/8/8/8/R3K3", Variant::Unstated).is_err());
}

#[test]
fn other_spellings_have_one_canonical_address() {
    for (given, wanted) in [
        ("chess960/4k55K1R1C7", "chess960/4k55K1R1C"),
        ("chess960/4k55K1RRC8", "chess/4k55K1RRC"),
        ("chess960/rr2k51RR2K3D2d2-b", "chess960/rr2k51RR2K3d2D2-b"),
        ("chess960/rnbqkbnrpppppppp32PPPPPPPPRNBQKBNRcdCD/e4", "chess/8"),
        ("chess960/4k55K1RRC7/e1g1/Kd7", "chess960/4k55K1RRC7/5/1"),
        ("chess/4k51R3K3D/e1a1", "chess/4k51R3K3D/13"),
        ("chess/4k51R3K3D/Ke1-a1", "chess/4k51R3K3D/13"),
    ] {
        assert_eq!(canonical(given).unwrap(), wanted);
    }
}

#[test]
fn a_usual_castling_may_be_given_as_king_takes_rook() {
    let mut game = Game::from(Position::parse_chess960("4k52R2K2RCD").unwrap());
    let takes_rook = Move::new("e1".parse().unwrap(), "h1".parse().unwrap(), None);
    assert_eq!(game.position().san(takes_rook).unwrap().as_str(), "O-O");
    assert_eq!(game.play(takes_rook).unwrap().mv.to_string(), "e1g1");
    assert_eq!(address(game.position()), "chess/4k52R3RK1-b");
}

#[test]
fn a_fault_says_where_and_why() {
    for (address, offset, message) in [
        ("chess/4k55K1R1C", 14, "his rook on h1"),
        ("chess/4k55K1RRC7", 15, "follow a placement"),
        ("chess/4k51R3K3/e1a1", 15, "e1a1 is illegal"),
        ("chess960", 8, "name must follow"),
        ("chess960/8/13", 9, "name must follow"),
        ("chess960/4k55K1R1D", 17, "'D' needs the king"),
        ("chess960/4k55K1R1C6", 17, "'C' needs the king"),
        ("chess960/4k55K1R1D7", 17, "'D' needs the king"),
        ("chess960/4k55K1R1C9", 18, "follow a placement"),
        ("chess960/4k51qRK5D/O-O-O", 19, "ply 1: O-O-O is illegal"),
        ("chess960/4k55K1R1C/K-K2", 19, "ply 1: descriptive notation"),
    ] {
        let error = canonical(address).unwrap_err();
        assert_eq!(error.offset(), offset, "{address}");
        assert!(error.to_string().contains(message), "{address}: {error}");
    }
    for (rights, kind) in [
        ("GH", ErrorKind::Impossible),
        ("F", ErrorKind::Impossible),
        ("Q", ErrorKind::Impossible),
        ("GG", ErrorKind::Malformed),
        ("X", ErrorKind::Malformed),
    ] {
        let error = Fen::parse_chess960(format!("4k3/8/8/8/8/8/8/4K1RR w {rights} -")).unwrap_err();
        assert_eq!((error.kind(), error.offset()), (kind, 24), "{rights}");
    }
    assert_eq!(
        Position::parse_chess960("4k55K1R1C").unwrap().unreachable(),
        Some(Reason::Chess960)
    );
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_games_come_back_from_their_san() {
    let table = common::public_folder().join("chess/chess960/expected.tsv");
    let table = std::fs::read_to_string(table).unwrap();
    assert_eq!(table.lines().count(), 4);
    for row in table.lines() {
        let wanted = row.split('\t').nth(1).unwrap();
        let reader = AddressReader::chess960(wanted).unwrap();
        let mut game = Game::from(*reader.start());
        let mut written = AddressWriter::new(String::new(), game.position()).unwrap();
        for step in reader {
            let san = game.position().san(step.unwrap().mv).unwrap();
            written.push(game.play_name(san).unwrap().index).unwrap();
        }
        assert_eq!(written.into_inner(), wanted);
    }
}

proptest! {
    #![proptest_config(common::seeded(256))]

    #[test]
    fn any_rights_are_refused_or_come_back(rank in 0..5_usize, letters in vec(select(RIGHTS), 1..5)) {
        let rank = ["r3k2r", "rr2k1rr", "rk2r2r", "6kr", "4k3"][rank];
        let rights = String::from_utf8(letters).unwrap();
        let text = format!("{rank}/8/8/8/8/8/8/{} w {rights} -", rank.to_uppercase());
        for variant in [Variant::Unstated, Variant::Chess960] {
            let Ok((fen, dropped)) = Fen::parse_either(&text, variant) else { continue };
            prop_assert_eq!(Fen::parse_chess960(fen.to_string()), Ok(fen));
            prop_assert_eq!(canonical(&address(&fen.position)), Ok(address(&fen.position)));
            prop_assert!(dropped.is_some() || Fen::parse_chess960(&text) == Ok(fen));
        }
    }
}

const RIGHTS: &[u8] = b"KQkqABEGHabegh";
