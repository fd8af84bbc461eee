//! What people really download: archives, tables, and the faults that were reported in them.
#![cfg(unix)]

#[path = "common/program.rs"]
mod program;

use std::io::{Cursor, Write};

use program::{Folder, PROGRAM, finish, public_data};

const ENDING: &str = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

fn column(text: &str, index: usize) -> Vec<&str> {
    text.lines().map(|line| line.split('\t').nth(index).unwrap_or("")).collect()
}

fn tar(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = tar::Builder::new(Vec::new());
    for (path, bytes) in files {
        let mut header = tar::Header::new_gnu();
        header.set_size(bytes.len() as u64);
        archive.append_data(&mut header, path, *bytes).unwrap();
    }
    archive.into_inner().unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        archive.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn zstd(bytes: &[u8]) -> Vec<u8> {
    zstd::encode_all(bytes, 1).unwrap()
}

#[test]
fn each_reported_fault_has_its_right_answer() {
    let vectors = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/vectors/reported");
    let table = std::fs::read_to_string(format!("{vectors}/expected.tsv")).unwrap();
    let (folder, mut wrong) = (Folder::with(&[]), Vec::new());
    for (file, expected) in table.lines().skip(1).map(|row| row.split_once('\t').unwrap()) {
        let run = folder.run(&["name", "--to-move", &format!("{vectors}/{file}")]);
        let named: Vec<_> = expected.split(' ').filter(|name| *name != "error").collect();
        if column(&run.out, 0) != named || run.status != i32::from(expected.contains("error")) {
            wrong.push(format!("{file}: {run:?}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn an_archive_reads_as_a_folder_and_its_sources_are_inputs() {
    let long_name = format!("{}/a.pgn", "deep".repeat(40));
    let large = format!("1. d4 {{{}}} * 1. c4 *", "x".repeat(300_000));
    let inner = zip(&[("z.sgf", b"(;AB[aa])"), ("b/c.pgn.zst", &zstd(b"1. e4 e5 (1... c5) *"))]);
    let files: [(&str, &[u8]); 6] = [
        ("a.pgn", large.as_bytes()),
        (&long_name, b"1. f4"),
        ("inner.zip", &inner),
        ("notes.html", b"e4"),
        ("photo.JPG", b"e4"),
        ("zz/.hidden.pgn", b"1. a4"),
    ];
    let in_folder: Vec<_> =
        files.iter().map(|(path, bytes)| (format!("plain/{path}"), *bytes)).collect();
    let mut all: Vec<_> = in_folder.iter().map(|(path, bytes)| (path.as_str(), *bytes)).collect();
    let archives = [
        ("a.tar", tar(&files)),
        ("a.tar.zst", zstd(&tar(&files))),
        ("a.zip", zip(&files)),
        ("blob", zip(&files)),
    ];
    all.extend(archives.iter().map(|(path, bytes)| (*path, &bytes[..])));
    let folder = Folder::with(&all);

    let expected = folder.run(&["name", "plain"]);
    assert_eq!(
        (expected.out.lines().count(), &*expected.err),
        (5, "posname: skipped 2 files: 1 .html, 1 .jpg\n")
    );
    for (archive, bytes) in &archives {
        let run = folder.run(&["name", archive]);
        assert_eq!(
            (run.out.replace(archive, "plain"), &run.err),
            (expected.out.clone(), &expected.err)
        );
        assert_eq!(column(&folder.pipe(&["name", "-"], bytes).out, 0), column(&run.out, 0));
        for line in run.out.lines() {
            assert_eq!(folder.run(&["name", column(line, 1)[0]]).out.trim_end(), line);
        }
        let spot = format!("{archive}/inner.zip/b/c.pgn.zst:1:2.1");
        assert_eq!(
            folder.run(&["show", &spot, "--as", "fen"]).out,
            folder.run(&["show", "e4 c5", "--as", "fen"]).out
        );
        assert!(
            folder.run(&["name", &format!("{archive}/b.pgn:1")]).err.ends_with("no such file\n")
        );
    }
}

#[test]
fn an_archive_that_is_cut_short_or_too_deep_says_so() {
    let whole = tar(&[("a.pgn", b"1. e4 *"), ("b.pgn", b"1. d4 *")]);
    let nested = (0..3).fold(whole.clone(), |inner, _| tar(&[("a.tar", &inner)]));
    for (bytes, message, named) in [
        (&whole[..1024], "cut short", 1),
        (&whole[..1540], "cut short", 1),
        (&nested, "limit of 3", 0),
    ] {
        let run = Folder::with(&[("a.tar", bytes)]).run(&["name", "a.tar"]);
        assert!(
            run.status == 1 && run.err.contains(message) && run.out.lines().count() == named,
            "{run:?}"
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_archive_that_expands_without_end_is_refused_under_a_memory_cap() {
    let mut header = tar::Header::new_gnu();
    header.set_path("huge.bin").unwrap();
    header.set_size(1 << 40);
    header.set_cksum();
    let bomb = [zstd(header.as_bytes()), zstd(&vec![0; 64 << 20]).repeat(1000)].concat();
    let script = "ulimit -d 200000 && ulimit -t 30 && exec \"$0\" name bomb.tar.zst";
    let run = finish(
        Folder::with(&[("bomb.tar.zst", &bomb)]).command("sh").args(["-c", script, PROGRAM]),
        b"",
    );
    assert!(run.status == 1 && run.err.contains("limit of 500 times its size"), "{run:?}");
}

#[test]
fn a_large_zstd_window_is_refused_by_name() {
    let frame = [0x28, 0xB5, 0x2F, 0xFD, 0, 21 << 3, 1, 0, 0];
    assert!(Folder::with(&[]).pipe(&["name", "-"], &frame).err.contains("limit of 128 MiB"));
}

#[test]
fn a_tables_column_is_found_or_chosen() {
    let (position, game) = ("chess/4k51R3K3", "chess/4k51R3K3/0");
    let headed = format!("Id,Moves,FEN\n033VR,a1a8,{ENDING}\n");
    for (table, flags, expected) in [
        (headed.clone(), &[][..], position),
        (headed.clone(), &["--column", "fen,Moves"], game),
        (headed.replace(',', ";"), &["--column", "3,2"], game),
        (format!("My puzzles\nnumber\tboard\n1830\t{ENDING}\n"), &[], position),
        (format!("033VR,{ENDING},a1a8\n"), &["--column", "2,3"], game),
        (format!("fen\n{ENDING}\n"), &[], position),
        ("id,pgn\n1,\"[Event \"\"A\"\"]\n[Site \"\"B\"\"]\n\n1. e4 *\"\n".into(), &[], "chess/8"),
    ] {
        let run = Folder::with(&[("t", table.as_bytes())]).run(&[&["name", "t"], flags].concat());
        assert_eq!((run.out, run.err), (format!("{expected}\tt:1\n"), String::new()), "{table}");
    }
    let run =
        Folder::with(&[("t.csv", headed.as_bytes())]).run(&["name", "t.csv", "--column", "pgn"]);
    assert_eq!(run.err, "t.csv: this table has no column 'pgn'; it has Id, Moves, FEN\n");
}

#[test]
fn a_table_is_written_back_whole_with_its_text_as_text() {
    let table = "note;moves;score\n=2+2;e4;-5\n\"a;b\";e5\nc;P-K4;@x\n";
    let folder = Folder::with(&[("t.csv", table.as_bytes())]);
    let run = folder.run(&["name", "--append", "t.csv"]);
    let appended =
        "note;moves;score;address\n'=2+2;e4;-5;chess/8\n\"a;b\";e5;;\nc;P-K4;'@x;chess/8\n";
    assert_eq!((run.status, &*run.out), (1, appended));
    assert_eq!(folder.run(&["unique", "t.csv"]).out, "note;moves;score\n=2+2;e4;-5\n");
    assert_eq!(column(&folder.run(&["dupes", "--tags", "note", "t.csv"]).out, 2), ["'=2+2", "c"]);
    assert_eq!(column(&folder.run(&["dupes", "--tags", "t.csv"]).out, 3), ["score=-5", "score=@x"]);
}

#[test]
fn an_output_file_survives_a_missing_input_and_keeps_its_mode() {
    use std::os::unix::fs::PermissionsExt;
    let cut = zstd("1. d4 *\n".repeat(100_000).as_bytes());
    let folder = Folder::with(&[
        ("a.pgn", b"1. e4 *"),
        ("all.pgn", b"old"),
        ("cut.pgn.zst", &cut[..cut.len() - 4]),
        ("cut.pgn", b"1. d4 {A"),
    ]);
    let all = folder.path().join("all.pgn");
    std::fs::set_permissions(&all, std::fs::Permissions::from_mode(0o640)).unwrap();
    for bad in ["typo.pgn", "typo", "cut.pgn.zst", "cut.pgn"] {
        assert_eq!(folder.run(&["unique", bad, "a.pgn", "-o", "all.pgn"]).status, 1);
        assert_eq!(std::fs::read(&all).unwrap(), b"old", "{bad}");
    }
    assert_eq!(folder.run(&["unique", "a.pgn", "-o", "all.pgn"]).status, 0);
    assert_eq!(all.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_merge_leaves_no_file() {
    let folder = Folder::with(&[]);
    let mut child = folder.command(PROGRAM).args(["unique", "-", "-o", "all.pgn"]).spawn().unwrap();
    // More than a pipe holds, so the program is under way once this returns.
    child.stdin.as_mut().unwrap().write_all("1. e4 *\n".repeat(100_000).as_bytes()).unwrap();
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[cfg(target_os = "linux")]
#[test]
fn work_goes_on_if_no_thread_can_start() {
    let folder = Folder::with(&[("a.pgn", "1. e4 *\n".repeat(20_000).as_bytes())]);
    let mut command = folder.command(PROGRAM);
    let run = finish(
        command.env("RUST_MIN_STACK", (1_u64 << 60).to_string()).args([
            "name",
            "--threads",
            "4",
            "a.pgn",
        ]),
        b"",
    );
    assert_eq!((run.status, run.out.lines().count()), (0, 20_000), "{}", run.err);
}

#[test]
fn chess960_is_named_shown_and_stored() {
    let fen = "4k3/8/8/8/8/8/8/1R3K2 w Q - 0 1";
    let pgn =
        format!("[Event \"A\"]\n[Variant \"Fischer Random\"]\n[FEN \"{fen}\"]\n1. O-O-O Ke7 *");
    let folder = Folder::with(&[("a.pgn", pgn.as_bytes())]);
    let address = column(&folder.run(&["name", "a.pgn"]).out, 0)[0].to_owned();
    assert!(address.starts_with("chess960/"), "{address}");
    let written = folder.run(&["show", &address, "--as", "pgn"]).out;
    assert_eq!(folder.run(&["name", &written]).out.trim_end(), address);
    assert_eq!(folder.run(&["show", "a.pgn", "--as", "uci"]).out, "f1b1 e8e7\n");
    assert!(folder.run(&["name", fen]).err.contains("--chess960"));

    assert_eq!(folder.run(&["catalog", "import", "a.pgn"]).status, 0);
    assert_eq!(column(&folder.run(&["catalog", "find", "--chess960", fen]).out, 1), ["A/1"]);
    assert!(folder.run(&["name", "A/1/Kb1"]).out.starts_with(&address));
    assert!(folder.run(&["check", "--chess960", fen]).out.starts_with("unreachable"));
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_archives_give_what_their_folders_do() {
    for archive in ["tengen.tgz", "shusaku.tgz", "guanzipu.zip", "shikatsu-myoki.zip"] {
        let (folder, path) = (Folder::with(&[]), public_data(&format!("go/archives/{archive}")));
        let file = std::fs::File::open(&path).unwrap();
        match archive.ends_with(".zip") {
            true => {
                zip::ZipArchive::new(file).unwrap().extract(folder.path().join("plain")).unwrap()
            }
            false => tar::Archive::new(flate2::read::GzDecoder::new(file))
                .unpack(folder.path().join("plain"))
                .unwrap(),
        }
        let [packed, plain] = [&path, "plain"].map(|input| {
            let mut lines: Vec<_> =
                folder.run(&["name", input]).out.lines().map(|it| it.replace(input, "")).collect();
            lines.sort();
            lines
        });
        assert!(packed == plain && packed.len() > 100, "{archive}");
        assert!(archive != "tengen.tgz" || packed.len() == 2881, "{}", packed.len());
    }
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_puzzles_server_games_and_chess960_are_named() {
    let folder = Folder::with(&[]);
    for (input, prefix, count) in [
        ("chess/puzzles/no-header.csv", "chess/", 1000),
        ("chess/puzzles/with-header.csv", "chess/", 1000),
        ("go/servers", "go/", 6),
        ("chess/chess960/FRC_openings.epd.zip", "chess960/", 942),
    ] {
        let run = folder.run(&["name", &public_data(input)]);
        assert_eq!(
            (run.status, run.out.lines().filter(|it| it.starts_with(prefix)).count()),
            (0, count),
            "{input}"
        );
    }
    let table = std::fs::read_to_string(public_data("chess/chess960/expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let run = folder.run(&["name", &public_data(column(row, 0)[0])]);
        assert_eq!(column(&run.out, 0), column(row, 1), "{}", run.err);
    }
}

/// Checks that each source opens its item again, and gives the sources.
fn reopened_sources(folder: &Folder, input: &str) -> Vec<String> {
    let run = folder.run(&["name", input]);
    assert_eq!(run.status, 0, "{run:?}");
    for line in run.out.lines() {
        assert_eq!(folder.run(&["name", column(line, 1)[0]]).out.trim_end(), line);
    }
    column(&run.out, 1).into_iter().map(String::from).collect()
}

#[test]
fn every_source_opens_its_item_again() {
    use std::os::unix::ffi::OsStrExt;

    let twins = tar(&[("a.pgn", b"1. e4"), ("a.pgn", b"1. d4"), ("a (2).pgn", b"1. c4")]);
    let folder = Folder::with(&[("t.tar", &twins), ("odd/100%.pgn", b"1. e4")]);
    let expected = ["t.tar/a.pgn:1", "t.tar/a (2).pgn:1", "t.tar/a (2) (2).pgn:1"];
    assert_eq!(reopened_sources(&folder, "t.tar"), expected);
    for name in ["members-of-one-name.zip", "names-with-a-backslash-byte.zip"] {
        let path = format!("{}/../tests/vectors/reported/{name}", env!("CARGO_MANIFEST_DIR"));
        assert!(reopened_sources(&folder, &path).len() > 1);
    }
    let not_unicode = std::ffi::OsStr::from_bytes(b"odd/\x8B\x6C%.pgn");
    std::fs::write(folder.path().join(not_unicode), "1. d4").unwrap();
    assert_eq!(reopened_sources(&folder, "odd"), ["odd/100%.pgn:1", "odd/%8Bl%25.pgn:1"]);
}

#[test]
fn folders_and_zip_files_are_read_in_natural_order() {
    let names = ["b/2/9.pgn", "b/2/10.pgn", "b/2.pgn", "b/10/1.pgn", "b/10.pgn"];
    let files: Vec<_> = names.iter().rev().map(|name| (*name, &b"1. e4"[..])).collect();
    let folder = Folder::with(&[&files[..], &[("z.zip", &zip(&files))]].concat());
    assert_eq!(reopened_sources(&folder, "b"), names.map(|name| format!("{name}:1")));
    assert_eq!(reopened_sources(&folder, "z.zip"), names.map(|name| format!("z.zip/{name}:1")));
}

#[test]
fn padding_and_a_volume_label_are_ordinary() {
    let mut label = tar::Header::new_gnu();
    label.set_path("My games").unwrap();
    label.set_entry_type(tar::EntryType::new(b'V'));
    label.as_old_mut().size = [0; 12];
    label.set_cksum();
    let archive = [&label.as_bytes()[..], &tar(&[("a.pgn", b"1. e4")])].concat();
    let folder = Folder::with(&[("a.tar.zst", &[zstd(&archive), vec![0; 9000]].concat())]);
    assert_eq!(reopened_sources(&folder, "a.tar.zst"), ["a.tar.zst/a.pgn:1"]);
}

#[test]
fn an_extension_decides_unless_the_content_is_plainly_another() {
    let prose = "k10, j9, h8, g7\nchess/8\n";
    let sgf = format!("Joseki\n{prose}(FF[4];B[pd]C[{prose}])");
    let folder = Folder::with(&[
        ("a.sgf", sgf.as_bytes()),
        ("b.sgf", b"[White \"A\"]\n1. e4 *"),
        ("c.pgn", b"(;AB[aa])"),
    ]);
    let run = folder.run(&["name", "."]);
    let games: Vec<_> = run.out.lines().map(|line| line.split('/').next().unwrap()).collect();
    assert_eq!((run.status, games), (0, vec!["go", "chess", "go"]), "{run:?}");
}

#[test]
fn a_files_first_errors_of_each_kind_are_shown_and_the_rest_counted() {
    let games = "1. e5 *\n".repeat(500) + "1. e4 ) *\n";
    let folder = Folder::with(&[("a.pgn", games.as_bytes()), ("b.pgn", b"1. e5 *")]);
    let run = folder.run(&["name", "."]);
    let lines: Vec<_> = run.err.lines().collect();
    assert_eq!((run.status, lines.len()), (1, 13), "{run:?}");
    assert!(lines[10].contains("closes no variation") && lines[12].starts_with("./b.pgn:1:"));
    assert_eq!(lines[11], "./a.pgn: 490 more errors like those");
}

#[test]
fn a_move_numbered_for_the_other_side_gets_a_warning() {
    let warns = |side: &str, moves: &str| {
        let game = format!("[FEN \"r3k3/8/8/8/8/8/8/R3K3 {side} - - 0 1\"]\n{moves} *");
        Folder::with(&[]).run(&["name", &game]).err.contains("is numbered as")
    };
    assert!(warns("w", "1... Ra4") && warns("w", "1. … Ra4") && warns("b", "1. Ra4"));
    assert!(!warns("w", "1. Ra4") && !warns("b", "1. ... Ra4") && !warns("b", "Ra4"));
}
