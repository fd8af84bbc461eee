//! `posname burr`, run as a user runs it.

#[path = "common/program.rs"]
mod program;

use posname::burr::{Assembly, Symmetry, known};
use program::Folder;
use serde_json::{Value, json};

const L5: &str = "55551133140220226630440060666606";
const ASSEMBLIES: &str = include_str!("../../tests/vectors/burr_assemblies.tsv");
const PIECES: &str = include_str!("../../tests/vectors/burr_pieces.tsv");

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

fn burr(folder: &Folder, words: &str) -> program::Run {
    folder.run(&["burr"].into_iter().chain(words.split(' ')).collect::<Vec<_>>())
}

fn objects(folder: &Folder, words: &str) -> Vec<Value> {
    let run = burr(folder, &format!("{words} --json"));
    assert_eq!(run.status, 0, "{}", run.err);
    run.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn af_gives_the_vectors_from_ll_strings_and_from_its_own_lines() {
    let column = |index: usize| rows(ASSEMBLIES).map(|row| format!("{}\n", row[index])).collect();
    let (strings, lines): (String, String) = (column(0), column(3));
    let folder = Folder::with(&[("a.ll", strings.as_bytes()), ("a.af", lines.as_bytes())]);
    assert_eq!(burr(&folder, "af a.ll").out, lines);
    assert_eq!(burr(&folder, "af a.af --length 12").out, lines);
    assert_eq!(burr(&folder, "summary a.ll").out, burr(&folder, "summary a.af").out);
    assert_eq!(burr(&folder, "af 256 551 928 960 992 992").out.lines().count(), 30);
}

#[test]
fn solve_gives_the_vectors_and_the_built_in_burrs_are_those() {
    let folder = Folder::with(&[]);
    assert_eq!(known().len(), rows(PIECES).count() + 3);
    for (row, (name, pieces)) in rows(PIECES).zip(known()) {
        let solved = &objects(&folder, &format!("solve {} --length {}", row[1], row[2]))[0];
        assert_eq!(["assemblies", "solutions", "level"].map(|it| solved[it].to_string()), row[3..]);
        assert_eq!((name, &solved["address"]), (row[0], &json!(format!("burr/{pieces}"))));
    }
}

#[test]
fn the_built_in_burrs_from_the_census_are_unique_at_the_level_of_their_names() {
    for (name, pieces) in known().skip(rows(PIECES).count()) {
        let solved = posname::burr::solve(&pieces).unwrap();
        assert_eq!(name, format!("Census Unique {}, length {}", solved.level(), pieces.length()));
        assert_eq!(solved.solutions.len(), 1);
    }
}

#[test]
fn pieces_that_do_not_fit_are_a_result_and_bad_ones_are_errors() {
    let folder = Folder::with(&[]);
    for (words, status, text) in [
        ("solve 1 1 1 1 1 1", 0, "0 assemblies, 0 solutions"),
        ("af 1 1 1 1 1 1", 0, "0 assemblies"),
        ("solve 1 1 1 4096 1 1", 1, "4096 is no piece"),
        ("solve 1 1 1 1 1", 2, "six pieces, not 5"),
        ("af chess/e4", 1, "no burr"),
        ("af 15551133140220226630440060666606", 1, "piece 1 cannot own the cube"),
        ("census --pieces all --shard 0/4", 2, "from 1 to N"),
        ("census --pieces all --save a.af", 2, "--min-level"),
        ("census --pieces all --save no/a.af --min-level 9", 1, "no/a.af"),
    ] {
        let run = burr(&folder, words);
        assert!(run.status == status && (run.out.clone() + &run.err).contains(text), "{run:?}");
    }
}

#[test]
fn similar_matches_a_mirror_image_and_a_copy_that_differs_by_a_cube() {
    let original = Assembly::parse(L5).unwrap();
    let mirrored = original.image(Symmetry::ALL[23]);
    let code = |burr: &Assembly| burr.apart_code(&mut posname::WORKSPACE.clone()).unwrap();
    let lighter = (0..32)
        .filter_map(|cube| Assembly::parse(format!("{}0{}", &L5[..cube], &L5[cube + 1..])).ok())
        .find(|copy| *copy != original && code(copy) == code(&original))
        .unwrap();
    let list = format!("{mirrored}\n{L5}.8\n{lighter}\n88 512 704 960 992 1008\n");
    let folder = Folder::with(&[("list.txt", list.as_bytes())]);

    let result = &objects(&folder, &format!("similar {L5} --in list.txt"))[0];
    let sources: Vec<_> =
        result["matches"].as_array().unwrap().iter().map(|it| &it["source"]).collect();
    assert_eq!(sources, ["list.txt:1", "list.txt:3"]);
    assert_eq!(result["compared"], 4);

    let run = burr(&folder, &format!("similar {lighter}"));
    assert!(
        run.out.contains("\tL5 Notchable\t5\t") && run.err.contains("with 36 burrs"),
        "{run:?}"
    );
    let locked = burr(&folder, &format!("similar {L5}.8 --in list.txt"));
    assert!(locked.out.is_empty() && locked.err.contains("does not come apart"), "{locked:?}");
}

#[test]
fn the_summary_merges_stars_and_prefers_a_unique_example() {
    let lines = [
        "50541131140044226136442202026460 6 3S 3333 3 2 22 211 3 112 * 11246 *",
        "05051131140204220036442002206064.12 A 3S 3333 96 1 00 411 10 112 * 11246",
        "54540535402044001131110664226466 6 3P 3333 8 1 33 210 6 112 * 11246 *",
    ];
    let run = Folder::with(&[]).pipe(&["burr", "summary", "-"], lines.join("\r\n").as_bytes());
    assert_eq!(run.out, format!("112 * 11246 #\t3\t1\t4\t{}\n", lines[1]));
}

#[test]
fn the_summary_accounts_for_all_that_a_census_saves() {
    let folder = Folder::with(&[]);
    let words = "census --pieces notchable --holes 2 --complete --save found.af --min-level 3";
    let counts = &objects(&folder, words)[0];
    let levels = counts["levels"].as_array().unwrap().iter().map(|it| it.as_u64().unwrap());
    assert_eq!(counts["logical"], levels.clone().sum::<u64>());
    assert!(counts["physical_solutions"].as_u64() > counts["logical_solutions"].as_u64());

    let summary = objects(&folder, "summary found.af");
    let summarised: u64 = summary.iter().map(|line| line["assemblies"].as_u64().unwrap()).sum();
    assert_eq!(summarised, levels.skip(3).sum::<u64>());
    assert!(!folder.path().join("found.af.part").exists());
}
