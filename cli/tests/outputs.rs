//! Nothing is overwritten or kept by mistake.
#![cfg(unix)]

#[path = "common/program.rs"]
mod program;

use std::fs;
use std::io::Write;

use program::{Folder, PROGRAM, finish};

const GAMES: &[u8] = b"1. e4 e5 *\n1. d4 *\n";

#[test]
fn no_output_replaces_an_input_or_a_catalogue() {
    let folder =
        Folder::with(&[("p.sgf", b"(;AB[aa])"), ("p-1.sgf", b"(;AB[bb])"), ("a.pgn", GAMES)]);
    let run = folder.run(&["show", "p.sgf", "p-1.sgf:1", "--as", "sgf", "-o", ".", "--replace"]);
    assert!(run.status == 2 && run.err.contains("one of the inputs"), "{run:?}");
    assert_eq!(fs::read(folder.path().join("p-1.sgf")).unwrap(), b"(;AB[bb])");

    assert_eq!(folder.run(&["catalog", "import", "a.pgn", "--catalog", "mine"]).status, 0);
    for command in ["unique", "pack"] {
        let run = folder.run(&[command, "a.pgn", "-o", "mine"]);
        assert!(run.status == 2 && run.err.contains("is a catalogue"), "{run:?}");
    }
}

#[test]
fn a_different_file_in_a_folder_is_replaced_only_on_request() {
    let folder = Folder::with(&[("p.sgf", b"(;AB[aa])"), ("out/p-1.svg", b"mine")]);
    let run = folder.run(&["show", "p.sgf", "-o", "out"]);
    assert!(run.status == 2 && run.err.contains("--replace"), "{run:?}");
    assert_eq!(fs::read(folder.path().join("out/p-1.svg")).unwrap(), b"mine");
    assert_eq!(folder.run(&["show", "p.sgf", "-o", "out", "--replace"]).status, 0);
    assert_eq!(folder.run(&["show", "p.sgf", "-o", "out"]).status, 0);
}

#[test]
fn a_closed_pipe_does_not_cut_a_folder_short() {
    let folder = Folder::with(&[("a.pgn", "1. e4 *\n".repeat(9000).as_bytes())]);
    let call = format!("{PROGRAM} show a.pgn --as fen -o out | head -n 1");
    finish(folder.command("sh").args(["-c", &call]), b"");
    assert_eq!(fs::read_dir(folder.path().join("out")).unwrap().count(), 9000);
}

#[test]
fn a_file_is_what_its_name_says() {
    let folder = Folder::with(&[("a.pgn", GAMES), ("p.sgf", b"(;AB[aa])")]);
    for (name, signature) in [
        ("x.pgn.gz", &b"\x1F\x8B"[..]),
        ("x.pgn.zst", b"\x28\xB5"),
        ("x.pgn.bz2", b"BZh"),
        ("x.pgn.xz", b"\xFD7z"),
    ] {
        assert_eq!(folder.run(&["unique", "a.pgn", "-o", name]).status, 0);
        assert!(fs::read(folder.path().join(name)).unwrap().starts_with(signature), "{name}");
        assert_eq!(folder.run(&["unique", name]).out, folder.run(&["unique", "a.pgn"]).out);
    }
    for (command, name) in
        [("unique", "y.pgn"), ("unique", "y.pgn.gz"), ("unique", "y.zip"), ("pack", "y.sgf")]
    {
        assert_eq!(folder.run(&[command, "p.sgf", "-o", name]).status, 2, "{name}");
        assert!(!folder.path().join(name).exists());
    }
}

#[test]
fn an_input_that_fails_its_checksum_adds_nothing() {
    let games = "1. e4 e5 *\n".repeat(40_000);
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::none());
    gzip.write_all(games.as_bytes()).unwrap();
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    zip.start_file("a.pgn", stored).unwrap();
    zip.write_all(games.as_bytes()).unwrap();

    for (name, mut bytes) in
        [("a.pgn.gz", gzip.finish().unwrap()), ("a.zip", zip.finish().unwrap().into_inner())]
    {
        let at = bytes.windows(2).position(|pair| pair == b"e5").unwrap();
        bytes[at + 1] = b'6';
        let folder = Folder::with(&[(name, &bytes), ("b.pgn", b"1. c4 *")]);
        for input in [name, "-"] {
            let run = folder.pipe(
                &["unique", input, "b.pgn", "-o", "out.pgn"],
                if input == "-" { &bytes } else { b"" },
            );
            assert_eq!(run.status, 1, "{run:?}");
            assert_eq!(folder.run(&["name", "out.pgn"]).out.lines().count(), 1);
            fs::remove_file(folder.path().join("out.pgn")).unwrap();
        }
        assert_eq!(folder.run(&["catalog", "import", name, "b.pgn"]).status, 1);
        assert_eq!(folder.run(&["catalog", "export"]).out.matches(r#""kind":"item""#).count(), 1);
    }
}

#[test]
fn control_characters_do_not_reach_a_terminal() {
    let folder = Folder::with(&[
        ("a.pgn", b"1. e4 {\x1B]0;owned\x07} *"),
        ("b\x1B[2J.pgn", b"1. e\x1B[2J *"),
    ]);
    for call in ["show a.pgn --as pgn", "unique a.pgn", "name ."] {
        // `script` gives the program a terminal.
        let run = finish(
            folder.command("script").args(["-qc", &format!("{PROGRAM} {call}"), "/dev/null"]),
            b"",
        );
        assert!(run.out.contains("\\u{1b}") && !run.out.contains(['\x1B', '\x07']), "{run:?}");
    }
    assert!(folder.run(&["unique", "a.pgn"]).out.contains("\x1B]0;owned\x07"));
}

#[test]
fn what_is_written_follows_its_format() {
    let folder = Folder::with(&[]);
    let show =
        |text: &str, flags: &[&str]| folder.run(&[&["show", text, "--as"], flags].concat()).out;

    let comment = "A long remark, 100 % sure [sic] of [%clk 0:09:50] itself. ".repeat(9);
    let pgn = show(&format!("1. e4 {{{comment}}} *"), &["pgn"]);
    assert!(
        pgn.lines()
            .all(|line| line.len() <= 80 && !line.starts_with(['%']) && !line.starts_with("[s")),
        "{pgn}"
    );
    let tree = posname::Tree::parse(&pgn).unwrap();
    assert_eq!(tree.root().children().next().unwrap().comment(), comment.trim());

    let late_start = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 4 3";
    assert!(show(&format!("{late_start} 3. e4"), &["pgn"]).contains(late_start));

    let composed = r"AP[Go\:Pro:1\:2]LB[aa:a\:b]";
    assert!(show(&format!("(;AB[bb]{composed})"), &["sgf"]).contains(composed));
    let ngf = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/vectors/reported/wbaduk.ngf");
    assert!(show(ngf, &["sgf"]).contains("KM[6.5]"));

    let usual = "4k3/8/8/8/8/8/8/4K2R w K - 0 1 1. O-O";
    assert_eq!([show(usual, &["uci"]), show(usual, &["uci", "--chess960"])], ["e1g1\n", "e1h1\n"]);
    let mixed =
        "[Variant \"Chess960\"][FEN \"1r2k3/8/8/8/8/8/8/4K2R b Kb - 0 1\"] 1... Rb7 2. O-O *";
    assert_eq!(show(mixed, &["uci"]), "b8b7 e1h1\n");
}
