//! Finding positions in variations and solutions.

use crate::{Folder, public_data};

const REPERTOIRE: &str = "1. d4 (1. c4 e5 (1... c5 2. Nf3) 2. g3) d5 2. c4 e6 (2... c6 3. Nf3) *";
const PROBLEM: &str =
    "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec](;W[ba];B[aa])(;W[ca];B[ba]))";
const GO_GAME: &str = "(;SZ[9];B[cc];W[gg](;B[cg];W[gc])(;B[ee];W[ge]))";

/// Each position of a file is found in the catalogue where `find --variations` finds it in the file.
fn assert_finds_as_in_the_file(folder: &Folder, file: &str, step: usize) {
    folder.lines(&["catalog", "import", file, "--group", "Study"]);
    let positions = folder.column(1, &["name", "--every-position", "--variations", file]);
    assert!(positions.iter().any(|source| source.rsplit(':').next().unwrap().contains('.')));
    for position in positions.iter().step_by(step) {
        let in_file = folder.column(0, &["find", "--variations", "--any-colour", position, file]);
        let mut stored = Vec::new();
        for line in folder.lines(&["catalog", "find", position]) {
            if let [_, _, ply, source, _] = line.split('\t').collect::<Vec<_>>()[..]
                && !source.is_empty()
            {
                stored.push(format!("{source}:{}", if ply.is_empty() { "0" } else { ply }));
            }
        }
        assert!(!stored.is_empty() && stored == in_file, "{position}: {stored:?} {in_file:?}");
    }
}

#[test]
fn every_position_of_every_line_is_found() {
    for (file, text) in [("a.pgn", REPERTOIRE), ("a.sgf", PROBLEM), ("b.sgf", GO_GAME)] {
        assert_finds_as_in_the_file(&Folder::with(&[(file, text.as_bytes())]), file, 1);
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_lines_of_a_repertoire_are_found() {
    let file = public_data("chess/repertoire/queens_gambit.pgn");
    assert_finds_as_in_the_file(&Folder::with(&[]), &file, 23);
}

#[test]
fn a_variation_is_found_for_as_long_as_its_group_has_it() {
    let folder = Folder::with(&[
        ("a.pgn", b"1. h4 e5 (1... c5) *"),
        ("b.pgn", b"1. h4 e5 (1... a5) *"),
        ("c.pgn", b"1. h4 a5 *"),
    ]);
    let holders = |line| folder.column(1, &["catalog", "find", line]);
    for (file, group) in [("a.pgn", "Mine"), ("b.pgn", "Ours"), ("c.pgn", "Played")] {
        folder.lines(&["catalog", "import", file, "--group", group]);
    }
    assert_eq!(holders("1. h4 c5"), ["Mine/1"]);
    assert_eq!(holders("1. h4 a5"), ["Ours/1", "Played/1"]);
    assert_eq!(folder.column(1, &["catalog", "find", "--limit", "1", "1. h4 a5"]), ["Ours/1"]);
    let json = folder.lines(&["catalog", "find", "--json", "1. h4 c5"]).concat();
    assert!(json.contains(r#""ply":2"#) && json.contains(r#""line":1"#), "{json}");
    let fen = folder.lines(&["show", "1. h4 c5", "--as", "fen"]).concat();
    folder.lines(&["name", "--known-only", &fen]);

    folder.lines(&["catalog", "remove", "Ours"]);
    assert_eq!(holders("1. h4 a5"), ["Played/1"]);
    folder.lines(&["catalog", "import", "b.pgn", "--group", "Mine"]);
    assert_eq!(holders("1. h4 a5"), ["Mine/1", "Played/1"]);
    let export = folder.export().join("\n");
    assert_eq!(folder.pipe(&["catalog", "restore", "--replace"], export.as_bytes()).status, 0);
    assert_eq!(holders("1. h4 a5"), ["Mine/1", "Played/1"]);
    folder.lines(&["catalog", "remove", "Mine"]);
    assert!(holders("1. h4 c5").is_empty());
}
