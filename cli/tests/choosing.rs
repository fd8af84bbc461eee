//! Choosing items: by tags, ranges and lists of sources, and in an order.

#[path = "common/program.rs"]
mod program;

use std::io::{BufRead, BufReader, Write};

use posname::read::Condition;
use program::{Folder, PROGRAM};

const GAMES: &[u8] = b"[White \"Ann\"] [Elo \"900\"] [Date \"2016.12.31\"] 1. e4 e5 *
[White \"Bo\"] [Elo \"1500\"] [Date \"2017.??.??\"] 1. e4 c5 *
[White \"Anna\"] [Elo \"?\"] [Date \"2017.03.02\"] 1. d4 d5 *
[White \"Cy\"] [Elo \"2100\"] 1. e4 e5 2. Nf3 *
";

fn column(lines: &str, number: usize) -> Vec<&str> {
    lines.lines().map(|line| line.split('\t').nth(number).unwrap()).collect()
}

/// Problems with the ratings 1000 and up, in no order.
fn problems(count: usize) -> Vec<u8> {
    let problem = |n| format!("(;GN[{n}]RA[{}]AB[cc]AW[dd];B[cd])\n", 1000 + n * 37 % count);
    (0..count).map(problem).collect::<String>().into()
}

#[test]
fn conditions_compare_values_as_what_they_are() {
    let cases = [
        ("Elo>=1500", "900", false),
        ("Elo >= 1500", "1500.0", true),
        ("Elo<1500", "?", false),
        ("Elo<1500", "unrated", false),
        ("Elo!=1500", "?", true),
        ("Elo=", "?", true),
        ("Date>=2017-03-01", "2017.03.02", true),
        ("Date>=2017.03.01", "2017.??.??", false),
        ("Date<2017.03.01", "2017.??.??", false),
        ("Date<2018.1.1", "2017.??.??", true),
        ("Date=2017", "2017-11-30,12-01", true),
        ("Date<=2017.10", "2017.10.31", true),
        ("Date>2017.2", "2017.10.01", true),
        ("BR>=1d", "10k", false),
        ("BR>5d", "1p", true),
        ("ECO<b100", "B20", true),
        ("White=ÄNN", "änn", true),
        ("White~'van der'", "Van der Wiel", true),
        ("Result=1-0", "1/2-1/2", false),
    ];
    for (condition, value, holds) in cases {
        let found = condition.parse::<Condition>().unwrap().holds_for(Some(value));
        assert_eq!(found, holds, "{condition} of {value}");
    }
    for bad in ["Elo", ">3", "Elo=>3", "Elo<>3", "Elo!3"] {
        assert!(bad.parse::<Condition>().is_err(), "{bad}");
    }
}

#[test]
fn where_takes_the_items_that_meet_every_condition_and_plays_no_other() {
    let bad = b"[White \"Dee\"] 1. e5 *";
    let folder = Folder::with(&[("a.pgn", GAMES), ("b.pgn", bad), ("c.sgf", b"(;PW[Ann];B[aa])")]);
    let run = folder.run(&["name", ".", "--where", "white~ANN", "--where", "Date!=2016"]);
    assert_eq!((column(&run.out, 1), run.status), (vec!["./a.pgn:3", "./c.sgf:1"], 0), "{run:?}");
    assert_eq!(column(&folder.run(&["name", ".", "--where", "File=c"]).out, 1), ["./c.sgf:1"]);

    let run = folder.run(&["name", "a.pgn", "--where", "Rating>1"]);
    assert!(run.err.contains("no item has the tag Rating") && run.err.contains("ruled out every"));
    let run = folder.run(&["catalog", "import", "a.pgn", "--where", "Elo>1000"]);
    assert!(format!("{}{}", run.out, run.err).contains('2'), "{run:?}");
    assert_eq!(folder.run(&["catalog", "find", "1. d4"]).out, "");
}

#[test]
fn a_range_gives_what_its_sources_do() {
    let many = "[Round \"1\"]\n1. e4 *\n".repeat(20_000);
    let folder = Folder::with(&[("a.pgn", many.as_bytes())]);
    let all = folder.run(&["name", "a.pgn"]).out;
    let all: Vec<_> = all.lines().collect();
    for (range, lines) in
        [("1-1", 0..1), ("7-9000", 6..9000), ("3-", 2..20_000), ("19999-99999", 19_998..20_000)]
    {
        let run = folder.run(&["name", &format!("a.pgn:{range}")]);
        assert!(run.out.lines().eq(all[lines].iter().copied()), "{range}");
    }
    for (range, why) in [("5-2", "backwards"), ("0-2", "no item 0"), ("20001-", "no item 20001")] {
        assert!(folder.run(&["name", &format!("a.pgn:{range}")]).err.contains(why), "{range}");
    }
}

#[test]
fn the_lines_of_find_stand_for_their_items_on_a_pipe_and_in_a_list() {
    let folder = Folder::with(&[("my games.pgn", GAMES)]);
    let lines = folder.run(&["find", "--tags", "White", "1. e4", "my games.pgn"]).out;
    let json = folder.run(&["find", "--json", "1. e4", "my games.pgn"]).out;
    let arguments = [&["name"][..], &column(&lines, 0)].concat();
    let expected = folder.run(&arguments).out;
    assert_eq!(expected.lines().count(), 3);
    let utf16 = format!("\u{FEFF}{}", lines.replace('\n', "\r\n"));
    let utf16: Vec<_> = utf16.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for list in [lines.as_bytes(), json.as_bytes(), &utf16] {
        std::fs::write(folder.path().join("found.txt"), list).unwrap();
        assert_eq!(folder.run(&["name", "found.txt"]).out, expected);
        assert_eq!(folder.pipe(&["name", "-"], list).out, expected);
    }

    folder.run(&["find", "1. e4", "my games.pgn", "-o", "e4.pgn"]);
    let merged = folder.pipe(&["unique", "-"], lines.as_bytes()).out;
    assert_eq!(merged, std::fs::read_to_string(folder.path().join("e4.pgn")).unwrap());
    assert_eq!(merged.matches("[White").count(), 3);
    let run = folder.pipe(&["unique", "-", "-o", "my games.pgn"], lines.as_bytes());
    assert!(run.status == 2 && run.err.contains("one of the inputs"), "{run:?}");
}

#[test]
fn a_row_that_holds_its_item_is_read_without_following_its_source() {
    let rows = b"gone.pgn:1\tchess/8/13\ngone.sgf:2\tgo/351-PMZZ\n";
    let run = Folder::with(&[("rows.tsv", rows)]).run(&["name", "rows.tsv"]);
    assert_eq!(run.out, "chess/8/13\trows.tsv:1\ngo/351-PMZZ\trows.tsv:2\n", "{run:?}");
}

#[test]
fn a_list_may_mix_items_and_sources_but_one_in_a_folder_is_not_followed() {
    let list = b"chess/8\na.pgn:2-3\ngone.pgn:1\nnonsense\n";
    let folder = Folder::with(&[("a.pgn", GAMES), ("in/list.txt", list)]);
    let run = folder.run(&["name", "in/list.txt"]);
    assert_eq!(column(&run.out, 1), ["in/list.txt:1", "a.pgn:2", "a.pgn:3"]);
    assert!(run.err.contains("gone.pgn:1: ") && run.err.contains("list.txt:4:1"), "{run:?}");
    assert!(!folder.run(&["name", "in"]).out.contains("a.pgn"));
}

#[test]
fn each_line_of_an_idle_pipe_is_answered_before_the_next_is_sent() {
    let fen = "4k3/8/8/8/8/8/8/4K3 w - - 0 1";
    for lines in [[fen, "e4\n# a remark", "chess/6"], ["1. e4 e5", "1. d4", fen], ["(;AB[cc])"; 3]]
    {
        let folder = Folder::with(&[]);
        let mut child = folder.command(PROGRAM).args(["name", "-"]).spawn().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut questions = child.stdin.take().unwrap();
        for (number, line) in (1..).zip(lines) {
            questions.write_all(format!("{line}\n").as_bytes()).unwrap();
            let address = posname::name(line).unwrap();
            assert_eq!(answers.next().unwrap().unwrap(), format!("{address}\t-:{number}"));
        }
        drop(questions);
        assert!(child.wait().unwrap().success() && answers.next().is_none());
    }
}

#[test]
fn name_gives_keys_and_tags_in_fixed_columns() {
    let folder = Folder::with(&[("a.pgn", GAMES)]);
    let out = folder.run(&["name", "--key", "--tags", "White,File", "a.pgn", "1. c4"]).out;
    let signed = folder.run(&["name", "--signed", "a.pgn", "1. c4"]).out;
    for ((address, key), signed) in
        column(&out, 0).iter().zip(column(&out, 2)).zip(column(&signed, 2))
    {
        assert_eq!(key.parse(), Ok(posname::key::key64(address)));
        assert_eq!(signed.parse(), Ok(posname::key::key64(address).cast_signed()));
    }
    assert_eq!((column(&out, 3), column(&out, 4)[0]), (vec!["Ann", "Bo", "Anna", "Cy", ""], "a"));
    let json = folder.run(&["name", "--json", "--key", "--tags", "a.pgn:2"]).out;
    let json: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(json["key"], posname::key::key64(json["address"].as_str().unwrap()));
    assert_eq!(json["tags"]["White"], "Bo");
}

#[test]
fn a_deck_takes_its_puzzles_in_the_order_that_is_asked_for() {
    let folder = Folder::with(&[("book.sgf", &problems(200))]);
    let ratings = |flags: &[&str]| -> Vec<u32> {
        let run =
            folder.run(&[&["pack", "book.sgf", "--rating", "RA", "-o", "a.deck"], flags].concat());
        assert_eq!(run.status, 0, "{run:?}");
        let out = folder.run(&["name", "--tags", "Rating", "a.deck"]).out;
        column(&out, 2).iter().map(|rating| rating.parse().unwrap()).collect()
    };
    let sorted = |mut ratings: Vec<u32>| {
        ratings.sort_unstable();
        ratings
    };
    let (all, shuffled) = (ratings(&[]), ratings(&["--shuffle", "7"]));
    assert!(shuffled != all && shuffled != ratings(&["--shuffle", "8"]));
    assert_eq!(sorted(shuffled.clone()), ratings(&["--sort", "RA"]));
    assert_eq!(ratings(&["--limit", "9"]), all[..9]);
    assert_eq!(ratings(&["--sort", "-RA", "--limit", "2"]), [1199, 1198]);
    assert_eq!(ratings(&["--shuffle", "7", "--limit", "9"]), shuffled[..9]);
    let sample = ratings(&["--shuffle", "7", "--sort", "RA", "--limit", "9"]);
    assert_eq!(sample, sorted(shuffled[..9].into()));

    let size = std::fs::metadata(folder.path().join("a.deck")).unwrap().len() + 100;
    let fitting = ratings(&["--shuffle", "7", "--sort", "RA", "--fit", &size.to_string()]);
    assert!((10..200).contains(&fitting.len()));
    assert_eq!(fitting, sorted(shuffled[..fitting.len()].into()));

    folder.run(&["pack", "book.sgf:1", "--title", "File", "-o", "b.deck"]);
    assert_eq!(column(&folder.run(&["name", "--tags", "Title", "b.deck"]).out, 2), ["book"]);
}

#[test]
fn a_sheet_takes_the_same_order() {
    let folder = Folder::with(&[("book.sgf", &problems(10))]);
    let sheet =
        folder.run(&["show", "book.sgf", "--as", "sheet", "--sort", "RA", "--limit", "2"]).out;
    assert!(
        sheet.contains("<b>1.</b> 0<")
            && sheet.contains("<b>2.</b> 3<")
            && !sheet.contains("<b>3.")
    );
    assert_eq!(folder.run(&["show", "book.sgf", "--limit", "2"]).status, 2);
}
