//! Text in any encoding reads as its UTF-8 twin does, by every route.
#![cfg(unix)]

#[path = "common/program.rs"]
mod program;

use encoding_rs::{BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
use program::Folder;

/// The second bytes of `マ`, `ソ`, `ボ`, `功` and `也` are `}`, `\`, `{`, `\` and `]`.
const SAMPLES: [(&Encoding, &str); 6] = [
    (WINDOWS_1251, "Белые начинают и выигрывают"),
    (WINDOWS_1252, "Château d'Hérouville, première partie"),
    (SHIFT_JIS, "マスターの名局、白はボードの中央を支配するソ"),
    (GBK, "黑先活，这是官子谱中的一个著名问题"),
    (BIG5, "這也是一個著名的問題，黑棋先下可以成功"),
    (EUC_KR, "흑이 먼저 두어서 사는 문제입니다"),
];

fn files(text: &str) -> [(&'static str, String); 4] {
    [
        ("a.sgf", format!("(;GN[{text}]AB[cc]AW[dd];B[cd]C[{text}])")),
        ("a.pgn", format!("[Event \"{text}\"]\n\n1. e4 {{{text}}} e5 *\n")),
        ("a.csv", format!("fen,title\n4k3/8/8/8/8/8/8/R3K3 w - - 0 1,\"{text}\"\n")),
        ("a.epd", format!("4k3/8/8/8/8/8/8/R3K3 w - - id \"{text}\";\n")),
    ]
}

#[test]
fn each_route_gives_the_text_of_the_utf8_twin() {
    for (encoding, text) in SAMPLES {
        for (name, contents) in files(text) {
            let clean = Folder::with(&[(name, contents.as_bytes())]);
            let legacy = Folder::with(&[(name, &encoding.encode(&contents).0)]);
            let spelling = if name == "a.sgf" { "sgf" } else { "pgn" };
            for call in [
                &["unique", name][..],
                &["show", name, "--as", spelling],
                &["show", name, "--as", "sheet"],
            ] {
                let (expected, run) = (clean.run(call), legacy.run(call));
                assert_eq!((run.status, &run.out), (0, &expected.out), "{name} in {encoding:?}");
                assert!(call.contains(&"sheet") || run.out.contains(text), "{run:?}");
                let line = format!("guessed the encoding of 1 file: 1 {}", encoding.name());
                assert!(run.err.contains(&line) && !expected.err.contains("guessed"), "{run:?}");
            }
        }
    }
}

#[test]
fn the_user_overrules_a_guess_and_a_declaration_but_not_utf8() {
    let short = GBK.encode("(;CA[latin1]GN[天元]AB[aa])").0;
    let folder = Folder::with(&[("a.sgf", &short), ("b.sgf", "(;GN[né]AB[bb])".as_bytes())]);
    let run = folder.run(&["unique", ".", "--encoding", "cp936"]);
    assert_eq!(run.out, "(;CA[UTF-8]GN[天元]AB[aa])\n(;CA[UTF-8]GN[né]AB[bb])\n");
    assert!(!run.err.contains("guessed"));
    assert_eq!(folder.run(&["name", "a.sgf", "--encoding", "klingon"]).status, 2);
}

#[test]
fn a_short_title_is_read_in_the_encoding_of_its_whole_file() {
    let book = format!("(;GN[天元]AB[aa])\n(;GN[{}]AB[bb])\n", SAMPLES[3].1);
    let folder = Folder::with(&[("a.sgf", &GBK.encode(&book).0)]);
    assert!(folder.run(&["show", "a.sgf:1", "--as", "sgf"]).out.contains("GN[天元]"));
}

#[test]
fn files_that_were_joined_keep_each_their_own_text() {
    let [russian, french, japanese] = [0, 1, 2].map(|index| SAMPLES[index].1);
    let trees = [
        &WINDOWS_1251.encode(&format!("(;CA[windows-1251]C[{russian}]AB[aa])")).0[..],
        &SHIFT_JIS.encode(&format!("(;CA[Shift_JIS]C[{japanese}]AB[bb])")).0,
        format!("(;CA[GBK]C[{french}]AB[cc])").as_bytes(),
    ]
    .concat();
    let games = [
        format!("[White \"{russian}\"]\n1. e4 *\n").as_bytes(),
        &WINDOWS_1252.encode(&format!("[White \"{french}\"]\n1. d4 ½-½\n")).0,
    ]
    .concat();
    let folder = Folder::with(&[("a.sgf", &trees), ("a.pgn", &games)]);
    let [trees, games] = ["a.sgf", "a.pgn"].map(|name| folder.run(&["unique", name]).out);
    assert!([russian, japanese, french].iter().all(|text| trees.contains(text)), "{trees}");
    assert!(games.contains(russian) && games.contains(french), "{games}");
}

#[test]
fn text_is_whole_wherever_a_large_file_is_cut_for_reading() {
    let (encoding, text) = SAMPLES[2];
    for line_end in ["\n", " "] {
        let plain = format!("1. e4 *{line_end}").repeat(40_000);
        let games = plain + &format!("1. d4 {{{text}}} *{line_end}").repeat(12_000);
        for bytes in [games.as_bytes(), &encoding.encode(&games).0] {
            let run = Folder::with(&[("a.pgn", bytes)]).run(&["show", "a.pgn", "--as", "pgn"]);
            assert_eq!((run.status, run.out.matches(text).count()), (0, 12_000), "{}", run.err);
        }
    }
}

#[test]
fn a_table_keeps_its_byte_order_mark() {
    let table = "fen,title\n4k3/8/8/8/8/8/8/R3K3 w - - 0 1,né\n";
    let folder = Folder::with(&[
        ("a.csv", format!("\u{FEFF}{table}").as_bytes()),
        ("b.csv", table.as_bytes()),
    ]);
    for call in [&["unique"][..], &["name", "--append"]] {
        let marks =
            |names: &[&str]| folder.run(&[call, names].concat()).out.matches('\u{FEFF}').count();
        assert_eq!([marks(&["a.csv"]), marks(&["b.csv"]), marks(&["a.csv", "b.csv"])], [1, 0, 1]);
    }
}

#[test]
fn the_signs_of_chess_are_taken_for_no_language() {
    for game in
        ["1.\u{A0}e4\u{A0}e5 2.\u{A0}Nf3 *", "1. e4 e5 2. Nf3± ½–½", "1. e4 1… f5 2. Qh5† *"]
    {
        let run =
            Folder::with(&[("a.pgn", &WINDOWS_1252.encode(game).0)]).run(&["unique", "a.pgn"]);
        assert_eq!((run.status, run.out.trim_end()), (0, game));
    }
}
