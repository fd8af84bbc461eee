//! Holds today's program to what the release printed, served and stored. See `tests/released`.
#![cfg(unix)]

#[path = "common/program.rs"]
mod program;
#[allow(dead_code, reason = "the server's own tests use the rest")]
#[path = "common/server.rs"]
mod server;

use std::fs;
use std::path::{Path, PathBuf};

use program::{Folder, PROGRAM, finish};
use serde_json::Value;

fn released(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tests/released").join(path)
}

fn folder() -> Folder {
    let folder = Folder::with(&[]);
    std::os::unix::fs::symlink(released("inputs"), folder.path().join("inputs")).unwrap();
    folder
}

fn folder_with_catalog(release: &str) -> Folder {
    let folder = folder();
    let mut old = flate2::read::GzDecoder::new(
        fs::File::open(released(release).join("catalog.sqlite.gz")).unwrap(),
    );
    std::io::copy(&mut old, &mut fs::File::create(folder.path().join("catalog.db")).unwrap())
        .unwrap();
    folder
}

/// Whether `now` has all that `then` had. An object may have gained fields.
fn holds(then: &Value, now: &Value) -> bool {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            then.iter().all(|(key, value)| now.get(key).is_some_and(|it| holds(value, it)))
        }
        (Value::Array(then), Value::Array(now)) => {
            then.len() == now.len() && then.iter().zip(now).all(|(then, now)| holds(then, now))
        }
        _ => then == now,
    }
}

fn is_same_line(then: &str, now: &str) -> bool {
    match (serde_json::from_str(then), serde_json::from_str(now)) {
        (Ok(then), Ok(now)) => holds(&then, &now),
        _ => then == now,
    }
}

/// Standard output, and then the status unless it is 0.
fn shell(folder: &Folder, command: &str) -> String {
    let path = format!("{}:{}", Path::new(PROGRAM).parent().unwrap().display(), env!("PATH"));
    let mut shell = folder.command("sh");
    let run = finish(shell.env("PATH", path).env("POSNAME_USER", "joe").args(["-c", command]), b"");
    if run.status == 0 { run.out } else { format!("{}[status {}]\n", run.out, run.status) }
}

#[track_caller]
fn assert_transcript(folder: &Folder, path: &str) {
    let transcript = format!("\n{}", fs::read_to_string(released(path)).unwrap());
    let examples: Vec<_> = transcript.split("\n$ ").skip(1).collect();
    let mut wrong = Vec::new();
    for example in &examples {
        let (command, then) = example.split_once('\n').unwrap_or((example, ""));
        let now = shell(folder, command);
        let (then, now) = (then.trim_end(), now.trim_end());
        if then.lines().count() != now.lines().count()
            || !then.lines().zip(now.lines()).all(|(a, b)| is_same_line(a, b))
        {
            wrong.push(format!("$ {command}\n{then}\n--- is now ---\n{now}\n"));
        }
    }
    assert!(!examples.is_empty() && wrong.is_empty(), "{}", wrong.join("\n"));
}

/// The catalogue's schema, from SQLite's header.
fn schema(folder: &Folder) -> u8 {
    fs::read(folder.path().join("catalog.db")).unwrap()[63]
}

#[test]
fn commands_print_what_they_did() {
    assert_transcript(&folder(), "cli/commands.txt");
}

#[test]
fn routes_answer_as_they_did() {
    let server = server::Server::start_in(folder_with_catalog("c9deb2d"), &["--user", "joe"]);
    let mut wrong = Vec::new();
    for line in fs::read_to_string(released("cli/routes.jsonl")).unwrap().lines() {
        let then: Value = serde_json::from_str(line).unwrap();
        let reply = server.get(then["path"].as_str().unwrap());
        let now = serde_json::json!({
            "path": then["path"],
            "status": reply.status,
            "location": reply.header("location"),
            "type": reply.header("content-type"),
            "body": serde_json::from_str::<Value>(&reply.body).ok(),
        });
        if !holds(&then, &now) {
            wrong.push(format!("{then}\n--- is now ---\n{now}\n"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn the_catalogue_answers_as_it_did_before_and_after_it_migrates() {
    let folder = folder_with_catalog("c9deb2d");
    assert_transcript(&folder, "c9deb2d/answers.txt");
    assert_eq!(schema(&folder), 1, "reading changes nothing");

    let imported = shell(&folder, "posname catalog import inputs/game.sgf --json");
    assert!(imported.contains(r#""added":0"#), "{imported}");
    assert_eq!(schema(&folder), 3);
    assert_transcript(&folder, "c9deb2d/answers.txt");
    assert_eq!(shell(&folder, "posname catalog mark c4"), "joe/3\n");
}

#[test]
fn the_trees_of_schema_2_survive_its_migration() {
    let folder = folder_with_catalog("9643bdc");
    let before = shell(&folder, "posname catalog export");
    assert!(before.contains(r#""tree":"#) && schema(&folder) == 2);
    shell(&folder, "posname catalog alias Passing h4 && posname catalog remove Passing");
    assert_eq!((shell(&folder, "posname catalog export"), schema(&folder)), (before, 3));
    assert_transcript(&folder, "9643bdc/answers.txt");
}

#[test]
fn the_variations_of_schema_2_are_found_before_and_after_its_migration() {
    let folder = folder_with_catalog("9643bdc");
    for expected in [2, 3] {
        let found = shell(&folder, "posname catalog find '1. d4 d5'");
        assert!(found.contains("\tClub, 1997/1\t2.") && schema(&folder) == expected, "{found}");
        shell(&folder, "posname catalog mark h4");
    }
}

#[test]
fn a_kill_during_the_migration_leaves_the_catalogue_as_it_was() {
    let mut kills = 0;
    for blocks in [0, 1, 9, 20, 64, 70, 80, 100, 130] {
        let folder = folder_with_catalog("c9deb2d");
        let before = shell(&folder, "posname catalog export");
        let marked =
            shell(&folder, &format!("ulimit -c 0; ulimit -f {blocks}; posname catalog mark c4"));
        if shell(&folder, "posname name joe/3") == "[status 1]\n" {
            assert_eq!(
                (shell(&folder, "posname catalog export"), schema(&folder)),
                (before, 1),
                "{marked}"
            );
            kills += 1;
        }
    }
    assert!(kills >= 4, "{kills}");
}

#[test]
fn a_catalogue_with_trees_answers_as_it_did() {
    assert_transcript(&folder_with_catalog("9643bdc"), "9643bdc/answers.txt");
}

#[test]
fn each_export_restores_whole() {
    for release in ["c9deb2d", "9643bdc"] {
        let folder = folder();
        let export = released(release).join("export.jsonl");
        assert_eq!(folder.run(&["catalog", "restore", export.to_str().unwrap()]).status, 0);
        assert_transcript(&folder, &format!("{release}/answers.txt"));

        let then = fs::read_to_string(export).unwrap();
        let now = shell(&folder, "posname catalog export");
        assert_eq!(then.lines().count(), now.lines().count());
        // The first line has the version.
        assert!(then.lines().zip(now.lines()).skip(1).all(|(then, now)| is_same_line(then, now)));
    }
}

#[test]
fn a_deck_of_all_three_games_opens_whole() {
    let deck = fs::read(released("9643bdc/puzzles.deck")).unwrap();
    assert_transcript(&Folder::with(&[("puzzles.deck", &deck)]), "9643bdc/deck.txt");
}

#[test]
fn packed_positions_keep_their_addresses() {
    let rows = fs::read_to_string(released("9643bdc/positions.tsv")).unwrap();
    for (address, hex) in rows.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let bytes = std::array::from_fn(|at| u8::from_str_radix(&hex[2 * at..][..2], 16).unwrap());
        let position = posname::chess::Position::unpack_chess960(&bytes).unwrap();
        assert_eq!(format!("{}/{position}", position.prefix()), address);
        assert_eq!(position.pack().unwrap(), bytes);
    }
}
