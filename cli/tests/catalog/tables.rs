use std::collections::BTreeMap;

use crate::{Folder, public_data};

fn imported(table: &[u8]) -> Vec<String> {
    let folder = Folder::with(&[("table", table)]);
    folder.lines(&["catalog", "import", "table"]);
    folder
        .column(0, &["catalog", "list", "--items"])
        .into_iter()
        .chain(folder.lines(&["catalog", "list"]))
        .collect()
}

#[test]
fn a_table_reads_the_same_however_it_is_saved() {
    let plain = "eco\tname\tpgn\nD80\tGrünfeld, main\t1. d4 Nf6\nA00\tAmar\t1. Nh3\n";
    let expected = imported(plain.as_bytes());
    assert!(expected.iter().any(|line| line.starts_with("Grünfeld, main\tglobal\tchess/6/2")));
    let utf16: Vec<_> =
        "\u{FEFF}".encode_utf16().chain(plain.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for table in [
        &utf16[..],
        plain.replace('\n', "\r").as_bytes(),
        "\u{FEFF}Name,PGN\r\n\"Grünfeld, main\",\"1. d4\nNf6\"\r\n,\r\nAmar,1. Nh3".as_bytes(),
        b"sep=;\nMy openings;;\n;;\n; pgn ; NAME\n;1. d4 Nf6; Gr\xFCnfeld, main \n; pgn ; NAME\n# note\n;Nh3;Amar;;\n",
        "name, address\n \"Grünfeld, main\", \"chess/d4/Nf6\"\nAmar, chess/Nh3\n".as_bytes(),
    ] {
        assert_eq!(imported(table), expected, "{}", String::from_utf8_lossy(table));
    }
}

#[test]
fn a_bad_row_is_reported_by_its_line() {
    for end in ["\n", "\r\n", "\r"] {
        let rows = [
            "Title",
            "name,pgn",
            "Good,e4",
            "",
            "Illegal,e5",
            "Too,many,d4",
            "Empty,",
            "e4,d4",
            "Good,131W",
            "Fine,c4",
            "\"Open,b4",
            "Lost,a4",
        ];
        let folder = Folder::with(&[("t.csv", rows.join(end).as_bytes())]);
        let run = folder.as_joe(&["catalog", "import", "t.csv"]);
        let lines: Vec<_> = run
            .err
            .lines()
            .filter_map(|line| line.strip_prefix("t.csv:")?.split(':').next())
            .collect();
        assert_eq!((run.status, lines), (1, vec!["5", "6", "7", "8", "9", "11"]), "{}", run.err);
        folder.assert_names("Good", "e4");
        folder.assert_names("Fine", "c4");
        folder.assert_names("Lost", "a4");
    }
}

#[test]
fn the_shortest_line_gets_the_name_in_any_order() {
    let files = [
        ("long.csv", &b"name,pgn\nFrench,e4 e6 d4 d5\n"[..]),
        ("short.csv", b"name,pgn\nfrench,e4 e6\n"),
    ];
    for order in [["long.csv", "short.csv"], ["short.csv", "long.csv"]] {
        let folder = Folder::with(&files);
        for file in order {
            folder.lines(&["catalog", "import", file]);
        }
        folder.assert_names("French", "e4 e6");
        assert_eq!(folder.lines(&["catalog", "names", "d4 d5 e4 e6"]), ["French"]);
        folder.lines(&["catalog", "alias", "French", "e4 e6 d4 d5", "--replace"]);
        folder.lines(&["catalog", "import", "short.csv"]);
        folder.assert_names("French", "e4 e6 d4 d5");
    }
}

#[test]
fn a_table_takes_a_given_name_only_on_request() {
    let folder = Folder::with(&[("t.csv", b"name,pgn,lang\nThe Immortal,e4,en\n")]);
    folder.fails(&["catalog", "import", "t.csv"], "t.csv:2:1: 'The Immortal' already names");
    folder.lines(&["catalog", "import", "t.csv", "--replace"]);
    folder.assert_names("The Immortal", "e4");
}

#[test]
#[ignore = "needs POSNAME_TEST_DATA"]
fn public_each_public_opening_name_gives_its_shortest_line() {
    let openings = public_data("chess/openings");
    let folder = Folder::with(&[]);
    assert!(folder.as_joe(&["catalog", "import", &openings]).err.contains("3807 added"));
    let text = ["a", "b", "c", "d", "e"]
        .map(|file| std::fs::read_to_string(format!("{openings}/{file}.tsv")).unwrap());
    let mut shortest = BTreeMap::new();
    for row in text.iter().flat_map(|text| text.lines().skip(1)) {
        let cells: Vec<_> = row.split('\t').collect();
        let address = posname::name(cells[2]).unwrap();
        let best = shortest.entry(cells[1]).or_insert(address.clone());
        if address.matches('/').count() < best.matches('/').count() {
            *best = address;
        }
    }
    let names: Vec<_> = shortest.keys().copied().collect();
    std::fs::write(folder.path().join("names"), names.join("\n")).unwrap();
    assert_eq!(folder.column(0, &["name", "names"]), shortest.into_values().collect::<Vec<_>>());
}

#[test]
fn a_missing_column_or_endless_row_is_refused_once() {
    let endless = format!("name,pgn\n\"Open,e4\n{}", "#,\n".repeat(400_000));
    for (table, message) in [
        ("Openings\nname;eco\nAmar;A00\n", "t.csv:2:1: this table has no column of items"),
        (&endless, "t.csv:2:1: a quote in this row is never closed"),
    ] {
        let run =
            Folder::with(&[("t.csv", table.as_bytes())]).as_joe(&["catalog", "import", "t.csv"]);
        assert!(run.err.starts_with(message) && run.err.ends_with(" 1 failed\n"), "{run:?}");
    }
}

#[test]
fn a_table_with_no_names_is_stored_with_a_warning() {
    let folder = Folder::with(&[("t.csv", b"eco,pgn\nB00,e4\n")]);
    let run = folder.as_joe(&["catalog", "import", "t.csv"]);
    assert!(run.status == 0 && run.err.contains("has no name column"), "{run:?}");
    assert_eq!(folder.column(0, &["catalog", "list", "--items"]), ["chess/8"]);
}
