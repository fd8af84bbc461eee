//! Files that other people wrote, read from `POSNAME_TEST_DATA`.

mod common;

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use common::{names, options, public_folder, records, results};
use posname::go::{Colours, Position};
use posname::{Options, Plies, Value, diagram, sgf};

fn rows(table: &Path) -> Vec<Vec<String>> {
    let text = fs::read_to_string(table).unwrap();
    text.lines().skip(1).map(|line| line.split('\t').map(String::from).collect()).collect()
}

fn check_column(data: &Path, table: &str, column: usize, options: &Options) {
    let mut files = HashMap::new();
    for row in rows(&data.join(table)) {
        let (path, number) = row[0].rsplit_once(':').unwrap();
        let names = files
            .entry(path.to_owned())
            .or_insert_with(|| results(fs::read(data.join(path)).unwrap(), options));
        assert_eq!(
            names[number.parse::<usize>().unwrap() - 1].as_ref(),
            Ok(&row[column]),
            "{}",
            row[0]
        );
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_go_files_get_the_expected_names() {
    let data = public_folder();
    check_column(&data, "go/expected.tsv", 1, &Options::default());
    check_column(&data, "go/expected.tsv", 2, &options(|options| options.colours = Colours::Any));
    check_column(&data, "go/expected.tsv", 3, &options(|options| options.to_move = true));
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_chess_files_get_the_expected_names() {
    let data = public_folder();
    check_column(&data, "chess/expected.tsv", 1, &Options::default());
    check_column(&data, "chess/expected.tsv", 2, &options(|options| options.plies = Plies::Final));
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_odd_chess_files_hold_the_stated_games() {
    let data = public_folder();
    for (file, games, errors) in [
        ("chess-library/black2move", 1, 1),
        ("chess-library/no_moves_but_comment_followed_by_termination_marker", 2, 0),
        ("chess-library/no_moves_but_game_termination_multiple_2", 3, 0),
        ("chess-library/threefold_repetition", 1, 0),
        ("chesslib/ep", 1, 0),
        ("chesslib/z0", 1, 1),
        ("scalachess/FWWRC", 605, 0),
    ] {
        let names = names(fs::read(data.join(format!("chess/exports/{file}.pgn"))).unwrap());
        assert_eq!(
            (names.len(), names.iter().filter(|name| *name == "error").count()),
            (games, errors),
            "{file}"
        );
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_go_names_survive_sgf_and_diagrams() {
    let data = public_folder();
    for address in rows(&data.join("go/expected.tsv")).iter().flat_map(|row| &row[1..]) {
        let position = Position::parse(&address["go/".len()..]).unwrap();
        assert_eq!(names(sgf::write(&position)), [&**address]);
        assert_eq!(names(diagram::write(&position)), [&**address]);
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_gnu_go_boards_match_their_sgf() {
    let data = public_folder();
    let as_problem = options(|options| options.go_kind = Some(posname::GoKind::Problem));
    for (board, tree, options) in [
        ("gokyo-shumyo-1", "gokyo-shumyo/1", &as_problem),
        ("xuanxuan-qijing-1", "xuanxuan-qijing/1", &as_problem),
        ("weiqihub-ogs_9x9", "formats/weiqihub/ogs_9x9", &Options::default()),
    ] {
        let read =
            |path: String| results(fs::read(data.join(path)).unwrap(), options).remove(0).unwrap();
        assert_eq!(
            read(format!("go/diagrams/gnugo-ascii/{board}.txt")),
            read(format!("go/{tree}.sgf"))
        );
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_lichess_games_read_back_in_every_notation() {
    let data = public_folder();
    let games =
        records(fs::read(data.join("chess/exports/lichess/lichess_2017_first2000.pgn")).unwrap());
    assert_eq!(games.len(), 2000);
    for record in games {
        let item = record.unwrap().read(&Options::default()).unwrap();
        let Value::ChessGame(game) = item.value() else { panic!("{item:?}") };
        for (state, step) in game.states().zip(game.steps()) {
            let (san, descriptive) =
                (state.position().san(step.mv).unwrap(), state.descriptive(step.mv).unwrap());
            for name in [san.as_str(), descriptive.as_str(), &step.mv.to_string()] {
                assert_eq!({ state }.play_name(name), Ok(*step), "{name}");
            }
        }
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_games_from_books_read_to_their_moves_or_not_at_all() {
    let data = public_folder();
    let mut read = 0;
    for line in
        fs::read_to_string(data.join("chess/descriptive/short_pairs.jsonl")).unwrap().lines()
    {
        let game: serde_json::Value = serde_json::from_str(line).unwrap();
        let name = |notation: &str| {
            let moves =
                game[notation].as_array().unwrap().iter().map(|name| name.as_str().unwrap());
            posname::name(&moves.collect::<Vec<_>>().join(" "))
        };
        if let Ok(address) = name("descriptive") {
            assert_eq!(Ok(address), name("san"), "{}", game["id"]);
            read += 1;
        }
    }
    assert!(read >= 14, "{read}");
}
