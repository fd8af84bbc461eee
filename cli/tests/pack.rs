//! `posname pack`, and a deck as an INPUT.

#[path = "common/program.rs"]
mod program;

use program::Folder;

const PROBLEMS: &[u8] = b"(;GN[One]AB[cc]AW[dd](;B[cd];W[dc])(;B[dc]C[Correct]))\n(;AB[cc])\n";
const GAMES: &[u8] =
    b"[Elo \"1500\"]\n[FEN \"6k1/5ppp/8/8/8/8/8/R3K3 b - -\"]\n1... Kh8 2. Ra8# *\n";
const BURR: &str = "55551133140220226630440060666606";

#[test]
fn a_deck_gives_back_what_was_packed() {
    let folder = Folder::with(&[("a.sgf", PROBLEMS), ("b.pgn", GAMES)]);
    let flags = ["--lead-in", "--title", "GN", "--rating", "elo"];
    let run =
        folder.run(&[&["pack", "a.sgf", "b.pgn", BURR, "-o", "all.deck"][..], &flags].concat());
    assert_eq!(run.status, 1);
    assert!(run.err.starts_with("a.sgf:2:1: this has no solution"), "{}", run.err);
    assert!(run.err.contains("3 puzzles in "), "{}", run.err);

    let names = |inputs: &[&str]| {
        let out = folder.run(&[&["name", "--to-move"], inputs].concat()).out;
        out.lines().map(|line| line.split('\t').next().unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(names(&["all.deck"]), names(&["a.sgf:1", "b.pgn", BURR]));
    assert_eq!(names(&["all.deck"]).len(), 3);
    assert_eq!(names(&["--every-position", "--variations", "all.deck:1"]).len(), 4);

    let again = folder.run(&["pack", "all.deck", "-o", "again.deck"]);
    assert_eq!(again.status, 0, "{}", again.err);
    let bytes = |name| std::fs::read(folder.path().join(name)).unwrap();
    assert_eq!(bytes("again.deck"), bytes("all.deck"));
    assert_eq!(folder.pipe(&["name", "-"], &bytes("all.deck")).out.lines().count(), 3);

    let mut damaged = bytes("all.deck");
    damaged[40] ^= 1;
    let run = folder.pipe(&["name", "-"], &damaged);
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("checksum"), "{run:?}");
}

#[test]
fn a_c_array_holds_as_many_as_fit() {
    let folder = Folder::with(&[("many.pgn", &GAMES.repeat(500))]);
    let run = folder.run(&[
        "pack",
        "many.pgn",
        "--lead-in",
        "--fit",
        "1000",
        "--as",
        "c",
        "-o",
        "puzzles.c",
    ]);
    assert!(run.status == 0 && run.err.contains("; no more fit"), "{run:?}");
    let source = std::fs::read_to_string(folder.path().join("puzzles.c")).unwrap();
    assert!((950..=1000).contains(&source.matches("0x").count()));
}

#[test]
fn a_c_array_can_be_named() {
    let folder = Folder::with(&[("a.sgf", PROBLEMS)]);
    let pack = |flags: &[&str]| folder.run(&[&["pack", "a.sgf:1", "-o", "out"], flags].concat());
    for flags in [&["--array", "easy"][..], &["--as", "c", "--array", "1st"]] {
        assert!(pack(flags).status == 2 && !folder.path().join("out").exists());
    }
    assert_eq!(pack(&["--as", "c", "--array", "easy"]).status, 0);
    let source = std::fs::read_to_string(folder.path().join("out")).unwrap();
    assert!(source.contains("const unsigned char easy[") && source.contains("easy_size ="));
}

#[test]
fn nothing_is_written_without_a_puzzle() {
    let folder = Folder::with(&[("a.sgf", PROBLEMS), ("old.deck", b"old")]);
    assert_eq!(folder.run(&["pack", "a.sgf:2", "-o", "old.deck"]).status, 1);
    assert_eq!(folder.run(&["pack", "a.sgf:1", "--rating", "GN", "-o", "old.deck"]).status, 1);
    assert_eq!(folder.run(&["pack", "a.sgf", "-o", "a.sgf"]).status, 2);
    assert_eq!(folder.run(&["pack", "a.sgf", "--final", "-o", "old.deck"]).status, 2);
    assert_eq!(std::fs::read(folder.path().join("old.deck")).unwrap(), b"old");
}

#[test]
fn a_forgotten_flag_is_named() {
    let folder = Folder::with(&[("a.csv", b"FEN,Moves\n6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1,a1a8\n")]);
    let run = folder.run(&["pack", "a.csv", "-o", "a.deck"]);
    assert_eq!(run.status, 0, "{run:?}");
    let run = folder.run(&["pack", "a.csv", "--title", "Nmae", "-o", "a.deck"]);
    assert!(run.err.contains("no item has the tag Nmae"), "{run:?}");
    let run = folder.run(&["pack", "1. e4 e5", "-o", "a.deck"]);
    assert!(run.status == 2 && run.err.contains("--lead-in or --no-lead-in"), "{run:?}");
    let run = folder.run(&["pack", "a.csv", "--column", "FEN,Moves", "-o", "a.c"]);
    assert!(run.status == 2 && run.err.contains("add --as c"), "{run:?}");
}
