//! Variations on the command line: naming them, showing them, and merging with nothing lost.
#![cfg(unix)]

#[path = "common/program.rs"]
mod program;

use std::io::{BufRead, BufReader, Write};

use program::{Folder, PROGRAM, finish, public_data};

const BARE: &str = "(;AB[bb][cb]AW[db])";
const SOLVED: &str = "(;AW[rr][qr]AB[pr]C[White lives.](;W[ss]C[Correct]TR[pr])(;W[rs]))";
const SOLUTION_ON_BARE: &str = "C[White lives.]\n(;B[aa]TR[db]C[Correct])\n(;B[ba]))\n";

fn copies() -> Folder {
    Folder::with(&[("bare.sgf", BARE.as_bytes()), ("solved.sgf", SOLVED.as_bytes())])
}

#[test]
fn variations_are_named_on_request_and_their_sources_are_inputs() {
    let folder = Folder::with(&[
        ("a.pgn", b"1. e4 (1. d4 d5 (1... e4)) e5 (1... c5) *"),
        ("a.sgf", SOLVED.as_bytes()),
    ]);
    let run = folder.run(&["name", "--every-position", "--variations", "a.pgn", "a.sgf"]);
    let sources: Vec<_> = run.out.lines().map(|line| line.split_once('\t').unwrap().1).collect();
    let spots: Vec<_> = sources.iter().map(|source| source.rsplit(':').next().unwrap()).collect();
    assert_eq!(spots, ["0", "1", "2", "2.1", "1.2", "2.2", "0", "1", "1.1"]);
    assert!(
        run.status == 1 && run.err.starts_with("a.pgn:1:23: ") && run.err.lines().count() == 1,
        "{run:?}"
    );
    assert_eq!(folder.run(&[&["name"], &sources[..]].concat()).out, run.out);

    let plain = folder.run(&["name", "--every-position", "a.pgn", "a.sgf"]);
    assert_eq!(plain.err, "posname: variations were passed over; --variations reads them too\n");
    assert_eq!(folder.run(&["name", "--every-position", "1. e4"]).err, "");
}

#[test]
fn dupes_finds_a_repertoires_transpositions() {
    let folder = Folder::with(&[("a.pgn", b"1. d4 (1. c4 e6 2. d4) e6 2. c4 *")]);
    let run = folder.run(&["dupes", "--every-position", "--variations", "a.pgn"]);
    assert!(run.out.contains("\ta.pgn:1:3\n") && run.out.ends_with("\ta.pgn:1:3.1\n"), "{run:?}");
}

#[test]
fn a_solution_is_shown_on_another_copy_or_as_its_name_lies() {
    let folder = copies();
    assert!(
        folder
            .run(&["show", "solved.sgf", "--onto", "bare.sgf", "--as", "sgf"])
            .out
            .ends_with(SOLUTION_ON_BARE)
    );
    let canonical = |file| folder.run(&["show", file, "--canonical", "--any-colour"]).out;
    assert_eq!(canonical("solved.sgf").lines().next(), canonical("bare.sgf").lines().next());
    let turned = folder.run(&["show", "solved.sgf", "--canonical", "--as", "sgf"]).out;
    assert!(turned.contains(";W[aa]"), "{turned}");
    assert_eq!(folder.run(&["show", "solved.sgf", "--onto", "(;AB[aa])"]).status, 1);
}

#[test]
fn unique_keeps_the_first_the_richest_or_everything() {
    let folder = copies();
    let unique =
        |keep| folder.run(&["unique", "--any-colour", "--keep", keep, "bare.sgf", "solved.sgf"]);
    let first = unique("first");
    assert_eq!(first.out.trim_end(), BARE);
    assert!(
        first.err.starts_with("1 written, 1 repeat left out; 1 had moves or comments"),
        "{first:?}"
    );
    assert_eq!(
        (unique("richest").out.trim_end(), &*unique("richest").err),
        (SOLVED, "1 written, 1 repeat left out\n")
    );
    assert!(unique("merged").out.ends_with(SOLUTION_ON_BARE));

    let games = b"[White \"A\"]\n1. e4 {One.} *\n[White \"B\"]\n1. d4 *\n[White \"?\"]\n1. e4 {Two.} (1. c4) *";
    let merged = folder.pipe(&["unique", "--keep", "merged", "-"], games).out;
    assert!(
        merged.contains("[White \"A\"]")
            && merged.contains("1. e4 {One.} {Two.} (1. c4) *\n\n[White \"B\"]\n1. d4 *"),
        "{merged}"
    );
    let with_fault =
        folder.pipe(&["unique", "--keep", "merged", "-"], b"1. e4 {One.} * 1. e4 (1. e5) *");
    assert!(
        with_fault.out.contains("(1. e5)") && with_fault.err.contains("not merged"),
        "{with_fault:?}"
    );
}

#[test]
fn copies_that_disagree_about_the_first_move_are_reported() {
    let other = BARE.replace(")", ";B[ca])");
    let run = copies().run(&["unique", "--any-colour", "--keep", "merged", &other, "solved.sgf"]);
    assert!(run.err.contains("about the first move: B A19 against B C19"), "{run:?}");
}

#[test]
fn tags_tell_games_with_the_same_moves_apart() {
    let game = |white, moves| format!("[White \"{white}\"]\n[Round \"1\"]\n{moves} *\n");
    let games = [game("Ash, A", "1. e4"), game("ash,a", "1. e4"), game("Birch", "1. e4")];
    let blanks = [game("Ash", ""), game("Birch", ""), game("ASH", "")];
    let folder = Folder::with(&[
        ("a.pgn", games.concat().as_bytes()),
        ("b.pgn", blanks.concat().as_bytes()),
    ]);
    assert!(
        folder.run(&["unique", "--same-tags", "White,Round", "a.pgn"]).err.starts_with("2 written")
    );
    assert!(
        folder
            .run(&["unique", "--same-tags", "Wite", "a.pgn"])
            .err
            .contains("no item has the tag Wite")
    );
    assert_eq!(
        folder.run(&["dupes", "--tags", "White", "b.pgn"]).out,
        "chess\tb.pgn:1\tAsh\nchess\tb.pgn:3\tASH\n"
    );
}

#[test]
fn the_catalogue_gives_a_tree_back_by_any_name() {
    let folder = copies();
    let ok = |args: &[&str]| {
        let run = folder.run(&[args, &["--user", "joe"]].concat());
        assert_eq!(run.status, 0, "{run:?}");
        run.out
    };
    ok(&["catalog", "import", "solved.sgf", "--group", "Book"]);
    ok(&["catalog", "import", "[Event \"Club\"] 1. e4 {Best.} (1. d4) *"]);
    ok(&["catalog", "import", "[Event \"Club\"] 1. e4 (1. c4) *"]);
    ok(&["catalog", "alias", "Lives", "solved.sgf"]);
    ok(&["catalog", "mark", "Book/1"]);
    std::fs::write(folder.path().join("backup"), ok(&["catalog", "export"])).unwrap();
    ok(&["catalog", "restore", "backup", "--replace"]);

    let expected = ok(&["show", "solved.sgf", "--variations", "--as", "sgf"]);
    for name in ["Book/1", "Lives", "last"] {
        assert_eq!(ok(&["show", name, "--variations", "--as", "sgf"]), expected, "{name}");
    }
    assert!(
        ok(&["show", "Club/1", "--variations", "--as", "pgn"])
            .ends_with("1. e4 {Best.} (1. d4) (1. c4) *\n")
    );
}

#[test]
fn an_export_with_a_line_missing_is_refused() {
    let folder = Folder::with(&[]);
    let export = folder.run(&["catalog", "export"]).out;
    let mut lines: Vec<_> = export.lines().collect();
    lines.remove(lines.len() - 2);
    let run = folder.pipe(&["catalog", "restore"], lines.join("\n").as_bytes());
    assert!(run.status == 1 && run.err.contains("lines before this one"), "{run:?}");
}

#[test]
fn readers_and_a_writer_do_not_wait_for_each_other() {
    let games: String = (0..3000)
        .map(|round| format!("[Round \"{round}\"]\n[Note \"{:200}\"]\n1. e4 *\n", ""))
        .collect();
    let folder = Folder::with(&[("a.pgn", games.as_bytes())]);
    assert_eq!(folder.run(&["catalog", "import", "a.pgn"]).status, 0);
    for reader in [&["catalog", "list", "--items", "--json"][..], &["catalog", "export"]] {
        // It prints more than a pipe holds, so it stays in the middle of its work.
        let mut child = folder.command(PROGRAM).args(reader).spawn().unwrap();
        let mut out = BufReader::new(child.stdout.take().unwrap());
        out.read_line(&mut String::new()).unwrap();
        assert_eq!(folder.run(&["catalog", "mark", "d4"]).status, 0);
        drop(out);
        child.wait().unwrap();
    }
    let mut import = folder.command(PROGRAM).args(["catalog", "import", "-"]).spawn().unwrap();
    import.stdin.as_mut().unwrap().write_all(games.replace("e4", "c4").as_bytes()).unwrap();
    assert_eq!(folder.run(&["name", "The Immortal"]).status, 0);
    drop(import.stdin.take());
    assert!(import.wait().unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn long_games_and_shared_names_take_linear_work() {
    let shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(3000);
    let copies: String =
        (0..10_000).map(|number| format!("[Event \"A\"]\n1. e4 {{{number}}} e5 *\n")).collect();
    let rows: String = (0..20_000)
        .map(|number| format!("Same,{},{number}\n", ["e4", "e4 e5"][number % 2]))
        .collect();
    let folder = Folder::with(&[
        ("usual.pgn", format!("[Event \"A\"]\n{shuffle}").as_bytes()),
        ("other.pgn", format!("[FEN \"4k1n1/8/8/8/8/8/8/4K1N1 w - -\"]\n{shuffle}").as_bytes()),
        ("copies.pgn", copies.as_bytes()),
        ("names.csv", format!("name,moves,number\n{rows}").as_bytes()),
    ]);
    for command in [
        "check --every-position usual.pgn other.pgn",
        "catalog import names.csv",
        "unique copies.pgn",
        "catalog import copies.pgn",
    ] {
        let script = format!(
            "ulimit -d 100000 && ulimit -t 60 && exec \"$0\" --threads 1 {command} > /dev/null"
        );
        let run = finish(folder.command("sh").args(["-c", &script, PROGRAM]), b"");
        assert_eq!(run.status, 0, "{run:?}");
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_collections_keep_their_solutions_and_records() {
    let folder = Folder::with(&[]);
    let [book, files] = ["go/tasuki/gokyoshumyo.sgf", "go/gokyo-shumyo"].map(public_data);
    assert!(
        folder
            .run(&["unique", "--any-colour", "--keep", "first", &book, &files])
            .err
            .contains("511 had moves or comments")
    );
    let merged = folder.run(&["unique", "--any-colour", &book, &files]).out;
    let trees = posname::read::Reader::from_text(&merged, None)
        .map(|it| it.unwrap().tree(&Default::default()).unwrap());
    let solved: Vec<_> = trees.map(|tree| tree.nodes().any(|node| node.play().is_some())).collect();
    assert_eq!((solved.len(), solved.iter().filter(|it| **it).count()), (529, 520));

    let lichess = public_data("chess/exports/lichess");
    assert!(folder.run(&["unique", &lichess]).err.starts_with("2000 written"));
    let records = public_data("chess/exports/scalachess/FWWRC.pgn");
    assert!(folder.run(&["unique", &records]).err.starts_with("605 written"));
    let run =
        folder.run(&["name", "--every-position", "--variations", &public_data("chess/repertoire")]);
    assert_eq!((run.status, run.out.lines().count()), (0, 415));
}
