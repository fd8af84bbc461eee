use crate::{CLUB, Folder};

/// An export of the first version, which every later one must restore whole.
const FIRST_VERSION: &str = r#"{"kind":"catalog","version":1}
{"kind":"group","name":"Hastings 1895/96"}
{"kind":"player","name":"joe"}
{"kind":"counter","name":"hastings 1895/96","last":3}
{"kind":"counter","name":"joe","last":1547}
{"kind":"item","address":"chess/8/12","title":"French","source":"t.csv:1","tags":[["eco","C00"]],"groups":[["Hastings 1895/96",3]],"loose":false}
{"kind":"address","address":"chess/8"}
{"kind":"global","name":"Königsbauer","language":"de","address":"chess/8"}
{"kind":"mark","player":"joe","number":1546,"address":"chess/8"}
{"kind":"nickname","player":"joe","name":"myBestGame","address":"chess/8/12"}
{"kind":"end"}
"#;

#[test]
fn the_first_version_of_the_export_is_read_whole() {
    let folder = Folder::with(&[("backup", FIRST_VERSION.as_bytes())]);
    folder.lines(&["catalog", "restore", "backup"]);
    // Only the first line and the last differ between the versions.
    assert_eq!(folder.export()[1..10], FIRST_VERSION.lines().collect::<Vec<_>>()[1..10]);
    folder.assert_names("joe/1546/e6", "Hastings 1895%2F96/3");
    folder.assert_names("1546", "königsbauer");
    assert_eq!(folder.lines(&["catalog", "mark", "d4"]), ["joe/1548"]);
}

#[test]
fn restore_gives_the_same_catalogue() {
    let game = "(;SZ[9]PB[\"黒\"];B[cc];W[gg];B[cg])";
    let old = Folder::with(&[
        ("club.pgn", CLUB.as_bytes()),
        ("t.csv", b"name,pgn\nFrench,e4 e6\nFrench,e4 e6 d4"),
    ]);
    for command in [
        &["mark", "h4"][..],
        &["import", "club.pgn", "t.csv", game, "burr/256-551-928-960-992-992"],
        &["import", "club.pgn", "--group", "All"],
        &["mark", "All/2"],
        &["nick", "gem", "461GA-YZMMI"],
        &["remove", "1"],
        &["remove", "All/4"],
        &["remove", "La Toujours Jeune"],
    ] {
        old.lines(&[&["catalog"], command].concat());
    }
    let new = Folder::with(&[("backup", old.export().join("\r\n").as_bytes())]);
    new.lines(&["catalog", "restore", "backup"]);
    for command in [
        &["export"][..],
        &["list"],
        &["list", "--items"],
        &["find", "chess", "--json"],
        &["find", "(;SZ[9];B[cc])", "--json"],
        &["names", "All/2"],
        &["import", "e4", "--group", "All", "--json"],
        &["list", "All"],
    ] {
        let args = [&["catalog"], command].concat();
        let lines = new.lines(&args);
        assert!(!lines.is_empty() && lines == old.lines(&args), "{command:?}");
    }
}

#[test]
fn a_bad_export_changes_nothing() {
    let folder = Folder::with(&[("backup", FIRST_VERSION.as_bytes())]);
    folder.lines(&["catalog", "mark", "d4"]);
    let before = folder.export();
    folder.fails(&["catalog", "restore", "backup"], "--replace");
    let mark = FIRST_VERSION.lines().nth(8).unwrap();
    for (text, message) in [
        (FIRST_VERSION.replace("{\"kind\":\"end\"}\n", ""), "cut short"),
        (FIRST_VERSION.replace("\"version\":1", "\"version\":4"), "newer posname"),
        (FIRST_VERSION.replace("chess/8/12", "chess/8/99"), "bad:6:1: "),
        (FIRST_VERSION.replace(mark, &format!("{mark}\n{mark}")), "bad:10:1: "),
        (FIRST_VERSION.repeat(2), "follows the end"),
        (CLUB.into(), "not an export"),
    ] {
        std::fs::write(folder.path().join("bad"), text).unwrap();
        folder.fails(&["catalog", "restore", "bad", "--replace"], message);
        assert_eq!(folder.export(), before);
    }
    folder.lines(&["catalog", "restore", "backup", "--replace"]);
    assert!(folder.lines(&["catalog", "find", "d4"]).is_empty());
}

/// The file is never made again: it pins the schema, the index's keys and the folding of names.
#[test]
fn a_file_of_the_first_schema_opens_whole() {
    let mut file = flate2::read::GzDecoder::new(&include_bytes!("schema-1.sqlite.gz")[..]);
    let folder = Folder::with(&[]);
    std::io::copy(&mut file, &mut std::fs::File::create(folder.catalog()).unwrap()).unwrap();
    folder.assert_names("STRASSE", "461GA-YZMMI");
    folder.assert_names("Lines/1", "french");
    for (position, holder) in [
        ("h4", "joe/1"),
        ("461GA-YZMMI", "joe/Straße"),
        ("(;SZ[9];W[gg])", ""),
        ("burr/88-512-704-960-992-1008", "Love's Dozen"),
    ] {
        assert_eq!(folder.column(1, &["catalog", "find", position]), [holder]);
    }
    assert_eq!(folder.lines(&["catalog", "mark", "d4"]), ["joe/2"]);
}
