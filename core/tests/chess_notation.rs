//! The ways that people write moves.
#![cfg(feature = "chess")]

mod common;

use posname_core::ErrorKind::{self, *};
use posname_core::chess::{AddressReader, Fen, Game, MoveName};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
const PROMOTING: &str = "r3k3/1P6/8/3pP3/8/8/8/4K3 w - d6";
const ROOKS: &str = "7k/1R6/8/8/8/8/7K/1R6 w - -";

fn game(fen: &str) -> Game {
    Game::new(Fen::parse(fen).unwrap())
}

fn read(game: &Game, name: &str) -> Result<String, ErrorKind> {
    { *game }.play_name(name).map(|step| step.mv.to_string()).map_err(|error| error.kind())
}

fn assert_all_mean(fen: &str, uci: &str, names: &str) {
    for name in names.split('|') {
        assert_eq!(read(&game(fen), name).as_deref(), Ok(uci), "{name}");
    }
}

#[test]
fn algebraic_is_read_loosely() {
    assert_all_mean(
        KIWIPETE,
        "e5f7",
        "Nxf7|Nf7|N:f7|Nf7:|Nef7|N5f7|Ne5xf7|Ne5-f7|e5f7|♘xf7|♞f7+!?",
    );
    assert_all_mean(KIWIPETE, "d5e6", "dxe6|de6|d5xe6|Pxe6|d5e6| dxe6 ");
    assert_all_mean(KIWIPETE, "e1g1", "O-O|0-0|o-o|O–O|e1g1|Ke1g1|e1h1|O-O+");
    assert_all_mean(PROMOTING, "b7b8q", "b8=Q|b8Q|b8(Q)|b8 (Q)|b8=Q+|b7b8q|b7-b8=♕");
    assert_all_mean(PROMOTING, "b7a8b", "bxa8=B|b7a8b");
    assert_all_mean(PROMOTING, "e5d6", "exd6|exd6ep|exd6 e.p.|exd6e.p.+|exd6 (ep)");
}

#[test]
fn descriptive_is_read_as_books_print_it() {
    assert_all_mean(KIWIPETE, "c3b5", "N-N5|Kt - Q Kt 5|KT--KT5|Kt —QKt5|QN-N5|N(B3)-N5|N/3-N5");
    assert_all_mean(KIWIPETE, "e5f7", "NxBP|Kt X K B P|KtxP(B7)|NxB7|NxP/B7|KNxBP !");
    assert_all_mean(KIWIPETE, "d5e6", "PxKP|QPxP|P(5)xP|P × P (K 6)");
    assert_all_mean(KIWIPETE, "e1f1", "K-B1|K-Bsq|K-B sq.|K-B|K-KB1");
    assert_all_mean(KIWIPETE, "a1d1", "R-Q1|QR-Q|R(R1)-Q1|R(R)-Q1|R/1-Q1");
    assert_all_mean(KIWIPETE, "e2a6", "BxB|KBxB|BxQB");
    assert_all_mean(KIWIPETE, "e1c1", "O - O - O|Castles Q|Castles QR|Castles (Q)|Castles Q R.");
    assert_all_mean(PROMOTING, "b7a8q", "PxR(Q)ch|PxR=Q|P x R (Q) (ch.)|PxR(R8)(Q)|PxR/Q dis. ch.");
    assert_all_mean(PROMOTING, "b7b8n", "P-N8(N)|P-Kt8=Kt|P - Kt 8 (Kt)");
    assert_all_mean(PROMOTING, "e5d6", "PxP|PxPe.p.|P x P e. p.|PxQP|PxP(Q5)|PxP(Q6)");
    assert_all_mean(ROOKS, "b1b6", "R(Kt)-Kt6|R(1)-N6|R(Kt sq)-Kt6");
}

#[test]
fn bad_names_get_the_right_kind_of_error() {
    for (fen, kind, names) in [
        (KIWIPETE, Malformed, "|e9|N|Nx|xe6|e4 e5|O|O-O-O-O|P-K9|P-4|Nf7)|Nf7(|b8=K|1-0|P-K4 P-K4"),
        (KIWIPETE, Illegal, "e6|Kg1|K-N1|P-K6|a3=Q|Nb6|e1b1|PxPe.p.|KR-Q1|--|Z0"),
        (KIWIPETE, Ambiguous, "Castles|PxP|NxP"),
        (PROMOTING, Ambiguous, "b8|b7b8|P-N8"),
        (ROOKS, Ambiguous, "Rb6|R-N6|QR-N6"),
    ] {
        for name in names.split('|') {
            assert_eq!(read(&game(fen), name), Err(kind), "{name}");
        }
    }
}

#[test]
fn check_settles_descriptive_but_not_algebraic() {
    let fen = "4k3/8/8/8/8/8/8/2B1KB2 w - -";
    assert_all_mean(fen, "f1b5", "B-N5ch|B-N5+|B - Kt 5 mate");
    assert_all_mean(fen, "c1g5", "B-N5|B-KN5ch");
    assert_eq!(read(&game("4k3/8/8/8/4N3/8/4R3/1N2K3 w - -"), "Nc3+"), Err(Ambiguous));
}

#[test]
fn on_one_file_a_piece_belongs_to_the_wing_where_it_began() {
    let mut reader = AddressReader::new("chess/Nf3/a6/Nc3/a5/Nd4/a4/Nb1/h6/d3/h5/Nd2/h4").unwrap();
    assert!(reader.all(|step| step.is_ok()));
    assert_eq!(read(reader.game(), "QN-N3").as_deref(), Ok("d2b3"));
    assert_eq!(read(reader.game(), "KN-N3").as_deref(), Ok("d4b3"));
    assert_eq!(read(&Game::new(reader.game().fen()), "KN-N3"), Err(Ambiguous));
}

#[test]
fn a_piece_keeps_its_wing_if_the_nearer_one_cannot_move() {
    let mut reader = AddressReader::new("chess/Nf3/a6/Nc3/a5/Ne4/a4/Ng3/a3").unwrap();
    assert!(reader.all(|step| step.is_ok()));
    assert_eq!(read(reader.game(), "KKt-Q4").as_deref(), Ok("f3d4"));
    assert_eq!(read(reader.game(), "KKt-B5").as_deref(), Ok("g3f5"));
    assert_eq!(read(&Game::new(reader.game().fen()), "KKt-Q4"), Err(Illegal));
}

#[test]
fn moves_are_written_in_their_usual_forms() {
    for (fen, uci, san, descriptive) in [
        (KIWIPETE, "e1c1", "O-O-O", "O-O-O"),
        (KIWIPETE, "e5g6", "Nxg6", "NxNP"),
        (KIWIPETE, "a2a4", "a4", "P-R4"),
        (PROMOTING, "b7a8q", "bxa8=Q+", "PxR(Q)ch"),
        (PROMOTING, "e5d6", "exd6", "PxPe.p."),
        (ROOKS, "b7b6", "R7b6", "R(7)-N6"),
        ("6k1/8/8/8/Q6Q/8/8/K6Q w - -", "h4e4", "Qh4e4", "Q(KR4)-K4"),
        ("6k1/5ppp/8/8/8/8/8/R3K3 w - -", "a1a8", "Ra8#", "R-R8mate"),
    ] {
        let position = *game(fen).position();
        let mv = position.parse_algebraic(uci).unwrap();
        assert_eq!(position.san(mv).unwrap().as_str(), san);
        assert_eq!(position.descriptive(mv).unwrap().as_str(), descriptive);
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_every_move_of_the_books_fits_its_name() {
    let data = common::public_folder();
    let text = std::fs::read_to_string(data.join("chess/descriptive/short_pairs.jsonl")).unwrap();
    let mut misfits = Vec::new();
    for line in text.lines() {
        let list =
            |key| line.split(key).nth(1).unwrap().split("\"]").next().unwrap().split("\", \"");
        let mut game = Game::default();
        for (name, san) in list("\"descriptive\": [\"").zip(list("\"san\": [\"")) {
            let mv = game.parse_move(san).unwrap();
            if !game.candidates(&MoveName::parse(name).unwrap()).any(|other| other == mv) {
                misfits.push(name);
            }
            game.play(mv).unwrap();
        }
    }
    // A misprint for `BxKt QPxB`.
    assert_eq!(misfits, ["BxKtQ"]);
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_every_lichess_move_is_written_as_it_was_and_reads_back() {
    let data = common::public_folder();
    let file = "chess/exports/lichess/lichess_2017_first2000.pgn";
    let table = std::fs::read_to_string(data.join("chess/expected.tsv")).unwrap();
    let pgn = std::fs::read_to_string(data.join(file)).unwrap();
    let movetext = pgn.lines().filter(|line| !line.starts_with('['));
    let words = movetext.flat_map(|line| line.split(['{', '}']).step_by(2));
    let mut given =
        words.flat_map(str::split_whitespace).filter(|word| word.starts_with(char::is_alphabetic));

    let mut games = 0;
    for row in table.lines().filter(|row| row.starts_with(file)) {
        let mut game = Game::default();
        for step in AddressReader::new(row.split('\t').nth(1).unwrap()).unwrap() {
            let mv = step.unwrap().mv;
            let (san, descriptive) =
                (game.position().san(mv).unwrap(), game.descriptive(mv).unwrap());
            assert_eq!(san.as_str(), given.next().unwrap().trim_end_matches(['!', '?']));
            for name in [&mv.to_string(), san.as_str(), descriptive.as_str()] {
                assert_eq!({ game }.play_name(name), step, "{name}");
            }
            game.play(mv).unwrap();
            assert_eq!(game.position().unreachable(), None, "{}", game.fen());
        }
        games += 1;
    }
    assert_eq!(games, 2000);
}
