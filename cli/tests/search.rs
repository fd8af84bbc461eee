//! `find`, `near`, and the catalogue's searches.

#[path = "common/program.rs"]
mod program;

use program::{Folder, public_data};

const CHESS: &[u8] = br#"[White "Ann"] [Result "1-0"] 1. e4 c5 2. Nf3 d6 1-0
[White "Bo"] [Result "1/2-1/2"] 1. Nf3 c5 2. e4 Nc6 1/2-1/2
[White "Cy"] [Result "0-1"] 1. e4 c5 2. Nf3 Nc6 0-1
[White "Di"] 1. d4 *
"#;
const GO: &[u8] = b"(;PB[A]PW[B];B[pp];W[qn];B[qo])(;B[gg];W[dd];B[fc])(;B[jj])";

fn folder() -> Folder {
    let openings =
        b"eco\tname\tpgn\nB20\tSicilian\t1. e4 c5\nB30\tOld Sicilian\t1. e4 c5 2. Nf3 Nc6\n";
    Folder::with(&[("a.pgn", CHESS), ("go.sgf", GO), ("openings.tsv", openings)])
}

#[test]
fn find_prints_each_first_match_or_a_table() {
    let (folder, sicilian) = (folder(), "1. e4 c5 2. Nf3");
    let run = folder.run(&["find", "--tags", "White", sicilian, "a.pgn", "go.sgf"]);
    assert_eq!(run.out, "a.pgn:1:3\td6\tAnn\na.pgn:2:3\tNc6\tBo\na.pgn:3:3\tNc6\tCy\n");
    let run = folder.run(&["find", "--next", "a.pgn:2:3", "a.pgn"]);
    assert_eq!(run.out, "Nc6\t2\t0\t1\t1\nd6\t1\t1\t0\t0\n");
    let run = folder.run(&["find", "--json", "--tags=White", "1. d4", "a.pgn"]);
    let expected =
        serde_json::json!({"source": "a.pgn:4:1", "ply": 1, "next": null, "tags": {"White": "Di"}});
    assert_eq!(run.out.parse::<serde_json::Value>().unwrap(), expected);
    assert_eq!(folder.run(&["find", sicilian, "a.pgn:1:3"]).out, "a.pgn:1:3\t\n");
}

#[test]
fn find_says_what_is_wrong_with_a_pattern() {
    let folder = folder();
    for (pattern, status, message) in [
        ("a.pgn", 1, "several items"),
        ("1. e5", 1, "e5"),
        ("missing.sgf", 1, "no such file"),
        ("1. h4", 0, "no item holds"),
    ] {
        let run = folder.run(&["find", pattern, "a.pgn"]);
        assert!(run.status == status && run.out.is_empty() && run.err.contains(message), "{run:?}");
    }
    assert_eq!(folder.run(&["find", "--final", "1. e4", "a.pgn"]).status, 2);
}

#[test]
fn the_catalogue_finds_a_part_of_a_board_in_games() {
    let folder = folder();
    folder.run(&["catalog", "import", "go.sgf"]);
    let plies = |pattern| {
        let out = folder.run(&["catalog", "find", pattern]).out;
        out.lines().map(|line| line.split('\t').nth(2).unwrap().to_owned()).collect::<Vec<_>>()
    };
    assert_eq!(plies("(;SZ[19]AB[dd]AW[fc])"), ["2", "3"]);
    assert_eq!(plies("771------F-I--------"), ["2"]);
}

#[test]
fn the_deepest_name_classifies_each_game() {
    let folder = folder();
    folder.run(&["catalog", "import", "openings.tsv"]);
    let out = folder.run(&["catalog", "names", "--deepest", "a.pgn"]).out;
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(lines.len(), 4, "{out}");
    assert!(lines[0].starts_with("a.pgn:1:2\tSicilian\teco=B20"), "{out}");
    assert!(lines[1].starts_with("a.pgn:2:4\tOld Sicilian\teco=B30"), "{out}");
    assert_eq!(lines[3], "a.pgn:4\t");
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_pattern_counts_match() {
    let table = std::fs::read_to_string(public_data("go/archives/patterns.tsv")).unwrap();
    assert!(table.lines().count() > 1);
    for row in table.lines().skip(1) {
        let [archive, pattern, as_given, either] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let archive = public_data(&format!("go/archives/{archive}"));
        let count = |flags: &[&str]| {
            let run = Folder::with(&[]).run(&[&["find", pattern, &archive], flags].concat());
            run.out.lines().count().to_string()
        };
        assert_eq!([count(&[]), count(&["--any-colour"])], [as_given, either], "{row}");
    }
}

#[test]
fn near_lists_pairs_and_draws_them() {
    let problem = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]";
    let book = format!("{problem}){problem}[gb])");
    let folder = Folder::with(&[("b.sgf", book.as_bytes()), ("go.sgf", GO)]);
    let run = folder.run(&["near", "b.sgf", "go.sgf", "1 256 824 928 975 1024"]);
    assert_eq!(run.out, "b.sgf:1\tb.sgf:2\t1 outer point differs\n");
    assert!(run.err.contains("5 compared; 1 pair") && run.err.contains("over 1 item"), "{run:?}");
    assert!(folder.run(&["near", "--draw", "b.sgf"]).out.contains("(O)"));
    assert!(folder.run(&["near", "--json", "b.sgf"]).out.contains(r#""b":"b.sgf:2""#));
    assert!(folder.run(&["near", "--svg", "b.sgf:1", "b.sgf:2"]).out.starts_with("<svg "));
    assert_eq!(folder.run(&["near", "--svg", "go.sgf"]).status, 1);
    assert_eq!(folder.run(&["near", "--every-position", "b.sgf"]).status, 2);
}

#[test]
fn near_against_a_collection_says_which_items_it_has() {
    let problem = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]";
    let folder = Folder::with(&[
        ("new.sgf", format!("(;AB[aa]AW[cc]){problem}GN[Three])").as_bytes()),
        ("a.sgf", format!("{problem}[gb]){problem}[gc])").as_bytes()),
        ("b.sgf", format!("{problem})").as_bytes()),
    ]);
    let run = folder.run(&["near", "new.sgf", "--against", "a.sgf", "b.sgf"]);
    let expected = [
        "new.sgf:2\tb.sgf:1\tan exact copy",
        "new.sgf:2\ta.sgf:1\t1 outer point differs",
        "new.sgf:2\ta.sgf:2\t1 outer point differs",
    ];
    assert_eq!(run.out.lines().collect::<Vec<_>>(), expected);
    assert_eq!(run.err, "2 compared with 3; 1 found, 1 new\n");
    let run = folder.run(&["near", "--where", "GN=Three", "new.sgf", "--against", "b.sgf"]);
    assert_eq!(run.err, "1 compared with 1; 1 found, 0 new\n");
    let run = folder.run(&["near", "new.sgf:1", "--against", "a.sgf"]);
    assert_eq!((run.status, run.out.as_str()), (0, ""));
    assert_eq!(folder.run(&["near", "new.sgf", "--against", "lost.sgf"]).status, 1);
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_near_lists_the_same_problems_and_not_the_different_ones() {
    let problems = public_data("near/problems.zip");
    let out = Folder::with(&[]).run(&["near", &problems]).out.replace(&format!("{problems}/"), "");
    let table = std::fs::read_to_string(public_data("near/pairs.tsv")).unwrap();
    let is_listed = |a, b| out.lines().any(|line| line.starts_with(&format!("{a}\t{b}\t")));
    let [(same, all_same), (different, all_different)] = ["same", "different"].map(|label| {
        let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
        let rows: Vec<_> = rows.filter(|cells| cells[2] == label).collect();
        let listed = rows.iter().filter(|it| is_listed(it[0], it[1]) || is_listed(it[1], it[0]));
        (listed.count(), rows.len())
    });
    println!("{same} of {all_same} same, and {different} of {all_different} different");
    assert!(all_same > 0 && same * 100 >= all_same * 90);
    assert!(all_different > 0 && different * 100 <= all_different * 8);
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_near_copies_are_listed() {
    let books =
        ["xuanxuan-qijing", "gokyo-shumyo", "archives/guanzipu.zip", "archives/shikatsu-myoki.zip"];
    let books = books.map(|book| public_data(&format!("go/{book}")));
    let arguments: Vec<_> = ["near"].into_iter().chain(books.iter().map(String::as_str)).collect();
    let out = Folder::with(&[]).run(&arguments).out.replace(&public_data(""), "");
    let table = std::fs::read_to_string(public_data("go/near.tsv")).unwrap();
    let rows = table.lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let wanted: Vec<_> = rows.filter(|cells| cells[5] == "yes").collect();
    let is_listed = |a, b| out.contains(&format!("{a}\t{b}\t"));
    let listed = wanted.iter().filter(|it| is_listed(it[0], it[1]) || is_listed(it[1], it[0]));
    let listed = listed.count();
    assert!(listed > 0 && listed * 10 >= wanted.len() * 9, "{listed} of {}", wanted.len());
}
