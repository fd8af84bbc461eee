//! A designer's commands, and a census that is spread out or killed.

#[path = "common/program.rs"]
mod program;

use std::fs;
use std::process::{Command, Stdio};

use posname::burr::{ApartCode, Assembly};
use program::{Folder, Run};
use serde_json::Value;

const L5: &str = "256 551 928 960 992 992";
const L5_ADDRESS: &str = "burr/256-551-928-960-992-992\n";

fn run(folder: &Folder, words: &str) -> Run {
    folder.run(&words.split(' ').collect::<Vec<_>>())
}

#[test]
fn each_code_that_solve_prints_works_on_the_orientation_before_it() {
    let out = run(&Folder::with(&[]), "burr solve 88 512 704 960 992 1008").out;
    assert!(out.contains("90 solutions") && out.contains("highest level 12.3\n"), "{out}");
    for line in out.lines().skip(3) {
        let cells: Vec<_> = line.split("  ").map(str::trim).filter(|it| !it.is_empty()).collect();
        assert_eq!(cells.len(), 5, "{line}");
        for [assembly, code] in cells[1..].as_chunks().0 {
            let code = ApartCode::parse(code.trim_matches('-')).unwrap();
            assert_eq!(code.replay(&Assembly::parse(assembly).unwrap()), Ok(true), "{line}");
        }
    }
}

#[test]
fn six_bare_numbers_are_a_burr_for_every_command_and_one_bad_one_is_one_error() {
    let folder = Folder::with(&[]);
    assert_eq!(run(&folder, &format!("name {L5}")).out, L5_ADDRESS);
    assert_eq!(
        folder.pipe(&["name", "-"], run(&folder, &format!("show {L5}")).out.as_bytes()).out[..28],
        L5_ADDRESS[..28]
    );
    for words in ["name 256 551 928 960 992 99x", "burr solve l56 551 928 960 992 992"] {
        let run = run(&folder, words);
        assert!(run.err.lines().count() == 1 && run.err.contains("is no piece"), "{run:?}");
    }
}

#[test]
fn search_takes_numbers_files_and_names() {
    let xml = run(&Folder::with(&[]), &format!("show {L5} --as xmpuzzle")).out;
    let ranges = xml.replace(r#"count="1""#, r#"min="0" max="2""#);
    let folder = Folder::with(&[
        ("box.xmpuzzle", ranges.as_bytes()),
        ("box.txt", b"256\n551\n928x1, 960\n"),
    ]);
    for words in ["256 551 928 960 992 ?", "box.xmpuzzle", "box.txt 992x2"] {
        let run = run(&folder, &format!("burr search {words} --unique --min-level 5 --holes 7"));
        assert!(
            run.out.starts_with("burr/256-551-928-960-992-992\tlevel 5\t1 solution\t7 holes\t"),
            "{run:?}"
        );
    }
    let varied =
        folder.run(&["burr", "search", "Love's Dozen", "--vary", "--limit", "2", "--json"]);
    let sets: Vec<Value> = varied.out.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert!(
        sets.len() == 2 && sets[0]["level"].as_u64() >= sets[1]["level"].as_u64(),
        "{varied:?}"
    );
}

#[test]
fn a_piece_is_shown_and_read_back() {
    let picture = run(&Folder::with(&[]), "burr piece 551 --length 8").out;
    let folder = Folder::with(&[("piece.txt", picture.as_bytes())]);
    assert_eq!(run(&folder, "burr piece piece.txt").out, picture);
    assert!(run(&folder, "burr piece piece.txt --as svg").out.contains("no. 551"));
    assert!(
        run(&folder, "burr piece 1x2 --as stl --unit 5 --clearance 0")
            .out
            .contains("vertex 30.0000 22.5000 10.0000")
    );
    assert!(run(&folder, &format!("show {L5} --as stl --unit 5")).out.contains("vertex 29.8000"));
    assert!(run(&folder, &format!("show {L5} --as put-together")).out.contains("9. move"));
}

#[test]
fn wrong_calls_say_why() {
    let folder = Folder::with(&[("old.json", br#"{"length":6,"shard":"1/2","logical":1}"#)]);
    for (words, status, reason) in [
        ("burr search 1 2 3", 1, "this box has 3"),
        ("burr search 1 25y", 1, "'25y' is no piece"),
        ("burr search 1 ?x5", 1, "100"),
        ("burr search 1 256 928 960 992 ? --vary", 1, "just six"),
        ("burr search chess/e4", 1, "no burr"),
        ("burr piece 1 256 --as svg", 2, "one piece"),
        ("burr piece 1 --unit 5", 2, "--as stl"),
        ("burr piece 1 --as stl --unit nan", 2, "from 1 to 100"),
        ("show chess/e4 --as stl", 1, "only a burr"),
        ("burr census --merge old.json", 1, "another release"),
        ("burr census --merge none.json", 1, "no such file"),
        ("burr census --pieces all --resume old.json", 1, "old.json"),
    ] {
        let run = run(&folder, words);
        assert!(run.status == status && run.err.contains(reason), "{words}: {run:?}");
    }
}

#[test]
fn shards_merge_to_the_whole_even_if_one_was_killed() {
    let folder = Folder::with(&[]);
    let census = "burr census --pieces notchable --holes 3 --complete --length 6,8 --json";
    let second = format!("{census} --shard 2/2 --resume 2.resume");
    let mut command = Command::new(env!("CARGO_BIN_EXE_posname"));
    command.args(second.split(' ')).current_dir(folder.path()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    while !folder.path().join("2.resume").exists() {
        assert!(child.try_wait().unwrap().is_none_or(|status| status.success()));
        std::thread::yield_now();
    }
    child.kill().unwrap();
    child.wait().unwrap();

    fs::write(folder.path().join("1.json"), run(&folder, &format!("{census} --shard 1/2")).out)
        .unwrap();
    fs::write(folder.path().join("2.json"), run(&folder, &second).out).unwrap();
    let merged = run(&folder, "burr census --merge 1.json 2.json --json");
    assert_eq!((merged.out.lines().count(), &merged.out), (2, &run(&folder, census).out));
    assert!(run(&folder, "burr census --merge 2.json").err.contains("1/2 at length 6 is missing"));
}
