//! The input vectors, clean and as people save them.

mod common;

use std::fs;

use common::{first_error, input, names, records, vectors};

fn each_input() -> impl Iterator<Item = (String, Vec<u8>, String)> {
    vectors("inputs/expected.tsv")
        .into_iter()
        .map(|row| (row[0].clone(), fs::read(input(&row[0])).unwrap(), row[1].clone()))
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

#[test]
fn input_vectors() {
    for (file, bytes, expected) in each_input() {
        assert_eq!(names(bytes).join(" "), expected, "{file}");
    }
}

#[test]
fn line_ends_spaces_and_encodings_change_no_name() {
    for (file, bytes, expected) in each_input() {
        let Ok(text) = String::from_utf8(bytes) else { continue };
        let text = text.trim_start_matches('\u{FEFF}').replace('\r', "");
        let marked = format!("\u{FEFF}{text}");
        let variants = [
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace('\n', "\n\n").into(),
            text.replace('\n', " \t\n  ").into(),
            text.replace('\n', "\u{A0}\n").into(),
            text.replace("W L", "W\u{A0}L")
                .replace(". ", ".\u{A0}")
                .replace(" w ", "\u{A0}w ")
                .into(),
            format!("\n\n{}", text.trim_end()).into(),
            format!("{text}\x1A").into(),
            marked.clone().into(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16(&text, u16::to_le_bytes),
        ];
        for (index, variant) in variants.iter().enumerate() {
            assert_eq!(names(variant).join(" "), expected, "{file}, variant {index}");
        }
    }
}

#[test]
fn each_record_stands_alone() {
    for (file, bytes, expected) in each_input().filter(|input| !input.0.ends_with(".xmpuzzle")) {
        let alone =
            records(bytes).into_iter().flat_map(|record| names(record.unwrap().standalone()));
        assert_eq!(alone.collect::<Vec<_>>().join(" "), expected, "{file}");
    }
}

#[test]
fn items_that_straddle_the_window_are_whole() {
    for (item, name) in [
        ("(;SZ[9]C[a [b] (c)]AB[cc]AW[dd])\r\n", "go/441---C-R"),
        ("[Event \"é\"]\r\n\r\n1. e4 {[x]} e5 1/2-1/2\r\n", "chess/8/13"),
        ("1. e4 1. ... e5\n", "chess/8/13"),
        ("$$W\n$$ +------\n$$ | O X O\n\n", "go/131W.w"),
        ("chess/8/13\tsome file.pgn:12\r\n", "chess/8/13"),
    ] {
        let count = 800_000 / item.len();
        assert_eq!(names(item.repeat(count)), vec![name; count]);
        let last = records(item.repeat(count)).pop().unwrap().unwrap();
        let line = last.error(posname::ErrorKind::Io, "").line().unwrap() as usize;
        assert_eq!(line, (count - 1) * item.matches('\n').count() + 1);
    }
}

#[test]
fn prose_before_a_file_does_not_decide_its_format() {
    for prose in [".........", "1. e4 is no Go move", "A B C of the game"] {
        assert_eq!(names(format!("{prose}\n(;AB[aa])")), ["go/111I"], "{prose}");
    }
    assert_eq!(names(". . . . .\n[Event \"?\"]\n1. e4"), ["chess/8"]);
}

#[test]
fn lists_take_every_kind_of_line() {
    let list = "# a comment\n\
        461ga-yzmmi\n\
        \"chess/e4/e5\",,\n\
        ,,\n\
        1. e4 e5\n\
        P - K 4  P - K 4\n\
        4k3/8/8/8/8/8/8/R3K3 w Q - bm Ra8+; id \"x\";\n\
        4k51R3K3D\n\
        {\"address\":\"chess/8\",\"source\":\"a.pgn:1\"}\n\
        992 256 551 928 960 992\n\
        nonsense\n";
    let position = "chess/4k51R3K3D";
    let expected = [
        "go/461GA-YZMMI",
        "chess/8/13",
        "chess/8/13",
        "chess/8/13",
        position,
        position,
        "chess/8",
        "burr/256-551-928-960-992-992",
        "error",
    ];
    assert_eq!(names(list), expected);
}

#[test]
fn errors_give_the_line_column_and_cause() {
    for (text, expected) in [
        ("chess/8\r\n  go/461GA_YZMMI", "file:2:11: '_' stands for no points"),
        ("[Event \"é\"]\r1. e4 {é} e4", "file:2:11: ply 2"),
        ("(;SZ[9]\n;B[cc];W[zz])", "file:2:10: the point 'zz' is off the 9×9 board"),
        ("(;SZ[9];B[cc]", "file:1:1: this tree is never closed"),
        ("1. e4 (1. d4 e5", "file:1:7: this variation is never closed"),
        (". X O\n. X\n", "file:2:1: ragged rows"),
        ("$$\n$$ . X O\n$$ . X ?\n", "file:3:8: unknown symbol '?'"),
        ("256 551 928 960 992", "file:1:1: a burr has six pieces, not 5"),
        ("\n\n", "file:3:1: there is no item here"),
        ("\0\0\0\0", "file: this is not a text file"),
        ("PK\x03\x04", "file: this is an archive"),
    ] {
        let error = first_error(text);
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn rows_of_a_spreadsheet_are_read_whole() {
    for (row, expected) in [
        (r#""e4","e5","Nf3""#, "chess/8/13/26"),
        ("e4;e5;Nf3", "chess/8/13/26"),
        (r#""256","551","928","960","992","992""#, "burr/256-551-928-960-992-992"),
        (r#""chess/8","a.pgn:1""#, "chess/8"),
        ("461GA-YZMMI\thard", "go/461GA-YZMMI"),
        ("4k3/8/8/8/8/8/8/R3K3 w Q - 0 1,a study", "chess/4k51R3K3D"),
    ] {
        assert_eq!(names(row), [expected], "{row}");
    }
}

#[test]
fn a_list_stays_a_list_whatever_its_first_line() {
    assert_eq!(names("1. e4 {best} 1-0\n131W\n"), ["chess/8", "go/131W"]);
    assert_eq!(names("WB\n131W\n"), ["error", "go/131W"]);
}

#[test]
fn a_length_that_is_not_used_gets_a_warning() {
    let options =
        common::options(|options| options.length = posname::burr::Length::new(8).unwrap());
    let warnings = |text| posname::parse(text, &options).unwrap().warnings().len();
    assert_eq!(warnings("burr/256-551-928-960-992-992"), 1);
    assert_eq!(warnings("burr/256-551-928-960-992-992.8"), 0);
    assert_eq!(warnings("256 551 928 960 992 992"), 0);
}
