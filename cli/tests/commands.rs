//! `name`, `dupes`, `unique` and `show`, run as a user runs them.

#[path = "common/program.rs"]
mod program;

use std::io::{Read, Write};

use program::{Folder, PROGRAM};

const GAMES: &[u8] =
    b"[White \"A\"]\n1. e4 e5 *\n[White \"B\"]\n1. e5 *\n[White \"C\"]\n1. e4 {again} e5 1-0\n";
const L5: &str = "55551133140220226630440060666606";

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

#[test]
fn text_given_directly_gets_its_address_alone() {
    let run = Folder::with(&[]).run(&["name", "461GA-YZMMI", "chess/e4/e5", L5]);
    assert_eq!(run.out, "go/461GA-YZMMI\nchess/8/13\nburr/50501135442002201133442622226060\n");
    assert_eq!((run.status, &*run.err), (0, ""));
}

#[test]
fn a_bad_item_is_reported_and_the_rest_are_named() {
    let run = Folder::with(&[("g.pgn", GAMES)]).run(&[
        "name",
        "g.pgn",
        "missing.sgf",
        "g.pgn:3",
        "g.pgn:4",
        "chess/e9",
    ]);
    assert_eq!(
        (run.status, &*run.out),
        (1, "chess/8/13\tg.pgn:1\nchess/8/13\tg.pgn:3\nchess/8/13\tg.pgn:3\n")
    );
    let starts =
        ["g.pgn:4:4: ", "missing.sgf: no such file", "g.pgn: there is no item 4", "chess/e9:1:7: "];
    assert!(
        run.err.lines().count() == 4
            && run.err.lines().zip(starts).all(|(line, start)| line.starts_with(start)),
        "{run:?}"
    );
}

#[test]
fn a_wrong_call_has_status_2() {
    let folder = Folder::with(&[]);
    for args in [
        &["name"][..],
        &["name", "--edges", "up", "131W"],
        &["name", "--length", "7", L5],
        &["show", "e4", "--as", "png"],
    ] {
        assert_eq!(folder.run(args).status, 2, "{args:?}");
    }
}

#[test]
fn folders_are_walked_in_name_order_through_compression() {
    let (zipped, packed) = (gzip(b"1. d4"), zstd::encode_all(&b"(;AB[aa])"[..], 1).unwrap());
    let folder = Folder::with(&[
        ("in/b.pgn.gz", &zipped),
        ("in/a/x.SGF.zst", &packed),
        ("in/notes.md", b"?"),
        ("in/._b.pgn", b"\0"),
    ]);
    let run = folder.run(&["name", "in"]);
    assert_eq!((run.status, &*run.out), (0, "go/111I\tin/a/x.SGF.zst:1\nchess/6\tin/b.pgn.gz:1\n"));
}

#[test]
fn a_cut_off_archive_names_no_cut_off_game() {
    let zipped = gzip("[Event \"?\"]\n1. e4 e5 2. Nf3 *\n".repeat(20_000).as_bytes());
    let run = Folder::with(&[]).pipe(&["name", "-"], &zipped[..zipped.len() / 2]);
    assert_eq!(run.status, 1);
    assert!(
        run.out.lines().count() > 100
            && run.out.lines().all(|line| line.starts_with("chess/8/13/26\t"))
    );
}

#[test]
fn our_own_output_reads_back() {
    let folder = Folder::with(&[("my games.pgn", GAMES)]);
    for flags in [&[][..], &["--json"]] {
        let first = folder.run(&[&["name", "my games.pgn"], flags].concat());
        assert_eq!(
            folder.pipe(&["name", "-"], first.out.as_bytes()).out,
            "chess/8/13\t-:1\nchess/8/13\t-:2\n"
        );
    }
    let every = folder.run(&["name", "--every-position", "my games.pgn:1"]).out;
    let (address, source) = every.lines().nth(1).unwrap().split_once('\t').unwrap();
    assert_eq!(folder.run(&["name", source]).out, format!("{address}\tmy games.pgn:1:1\n"));
}

#[test]
fn threads_keep_the_order() {
    let list: String =
        (0..40_000).map(|number| format!("chess/{}/{}\n", number % 20, number / 20 % 20)).collect();
    let run = Folder::with(&[]).pipe(&["name", "--threads", "4", "-"], list.as_bytes());
    assert!(run.out.lines().map(|line| line.split('\t').next().unwrap()).eq(list.lines()));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let folder = Folder::with(&[("many.txt", "chess/8\n".repeat(100_000).as_bytes())]);
    let mut child = folder.command(PROGRAM).args(["name", "many.txt"]).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn dupes_are_grouped_in_order_of_first_appearance() {
    let run = Folder::with(&[]).pipe(&["dupes", "-"], b"d4\nc4\ne4\nP-K4\nchess/6\n");
    assert_eq!(run.out, "chess/6\t-:1\nchess/6\t-:5\n\nchess/8\t-:3\nchess/8\t-:4\n");
    assert!(run.err.starts_with("5 named, 3 distinct"));
}

#[test]
fn unique_keeps_the_first_copy_as_it_was() {
    let folder =
        Folder::with(&[("a.pgn", GAMES), ("b.pgn", b"[Round \"1\"]\n"), ("c.sgf", b"(;AB[aa])")]);
    assert_eq!(folder.run(&["unique", "a.pgn:3", "b.pgn", "a.pgn:3", "-o", "out.pgn"]).status, 0);
    let merged = || std::fs::read_to_string(folder.path().join("out.pgn")).unwrap();
    let expected = "[White \"C\"]\n1. e4 {again} e5 1-0\n\n[Round \"1\"]\n*\n\n";
    assert_eq!(merged(), expected);

    assert_eq!(folder.run(&["unique", "b.pgn", "c.sgf", "-o", "out.pgn"]).status, 2);
    assert_eq!(folder.run(&["unique", ".", "-o", "out.pgn"]).status, 2);
    assert_eq!(folder.run(&["unique", "missing.pgn", "-o", "out.pgn"]).status, 1);
    assert_eq!((&*merged(), folder.path().read_dir().unwrap().count()), (expected, 4));
}

#[test]
fn show_converts() {
    let folder = Folder::with(&[]);
    for (input, format, start) in [
        ("chess/8/13", "fen", "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2\n"),
        ("chess/8", "placement", "rnbqkbnrpppppppp20P11PPPP1PPPRNBQKBNR\n"),
        ("chess/8/13", "san", "e4 e5\n"),
        ("chess/8/13", "uci", "e2e4 e7e5\n"),
        ("chess/8/13", "descriptive", "P-K4 P-K4\n"),
        ("chess/8/13", "pgn", "[Event \"?\"]\n"),
        ("chess", "moves", "0\ta4\ta2a4\tP-QR4\n1\ta3\t"),
        ("(;AB[rr]AW[qq];W[rq])", "sgf", "(;GM[1]FF[4]CA[UTF-8]SZ[19]AB[rr]AW[qq];W[rq])\n"),
        ("131W", "diagram", "$$\n$$ +------\n"),
        ("131W", "svg", "<svg "),
        (L5, "apart-code", "3146 1124 * 316 1F13 *\n"),
        (L5, "xmpuzzle", "<?xml"),
    ] {
        let run = folder.run(&["show", input, "--as", format]);
        assert!(run.out.starts_with(start) && run.err.is_empty(), "{format}: {run:?}");
    }
    assert!(
        folder
            .run(&["show", L5, "--as", "steps"])
            .out
            .contains("pieces 4 and 6 one unit in direction 3")
    );
    let pgn = |flags: &[&str]| {
        let game = "1. e4 {Best.} (1. d4 d5) e5 1-0";
        let out = folder.run(&[&["show", game, "--as", "pgn"], flags].concat()).out;
        assert!(out.contains("[Result \"1-0\"]"), "{out}");
        out.rsplit("\n\n").next().unwrap().to_owned()
    };
    assert_eq!(pgn(&[]), "1. e4 {Best.} (1. d4 d5) 1... e5 1-0\n");
    assert_eq!(pgn(&["--max-ply", "1"]), "1. e4 {Best.} (1. d4) 1-0\n");
    assert_eq!(pgn(&["--bare"]), "1. e4 e5 1-0\n");
    assert_eq!(folder.run(&["show", "131W"]).out, "+------\n| O X O\n");
    assert!(folder.run(&["show", "131W", "--as", "fen"]).err.contains("svg, sgf or diagram"));
    assert!(
        folder
            .run(&["show", "131W.b.kill", "--as", "diagram"])
            .err
            .contains("reads back as go/131W.b\n")
    );
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_editions_of_the_classics_pair_up() {
    let path = program::public_data;
    let folder = Folder::with(&[]);
    let editions = [
        ("go/xuanxuan-qijing", "go/tasuki/xxqj.sgf", 347),
        ("go/gokyo-shumyo", "go/tasuki/gokyoshumyo.sgf", 514),
    ];
    for (files, book, pairs) in editions {
        let groups = folder.run(&["dupes", "--any-colour", &path(files), &path(book)]).out;
        let mixed = groups.split("\n\n").filter(|group| group.contains(book));
        assert_eq!(mixed.map(|group| group.matches(files).count()).sum::<usize>(), pairs);
    }
    let merged =
        folder.run(&["unique", "--any-colour", &path(editions[1].0), &path(editions[1].1)]).out;
    assert_eq!(folder.pipe(&["name", "-"], merged.as_bytes()).out.lines().count(), 529);
}
