//! A user's text is no formula to a spreadsheet, and no command to a terminal.

use crate::Folder;

#[test]
fn no_cell_is_a_formula() {
    let folder = Folder::with(&[("=1+1.pgn", b"[White \"@x\"][Black \"y\"] 1. h4 *")]);
    folder.lines(&["catalog", "import", "=1+1.pgn", "--group", "+SUM(A1)"]);
    folder.lines(&["catalog", "alias", "=cmd|x", "h4"]);
    for command in
        ["list", "list +SUM(A1)", "list --items", "names h4", "names h4 --deepest", "find h4"]
    {
        let args: Vec<_> = ["catalog"].into_iter().chain(command.split(' ')).collect();
        let table = folder.lines(&args).join("\t");
        assert!(table.contains('\''), "{command}: {table}");
        assert!(!table.split('\t').any(|cell| cell.starts_with(['=', '+', '@'])), "{table}");
    }
}

#[test]
fn no_control_character_is_printed() {
    const BAD: &str = "x\u{1b}[2J\u{9b}\u{7f}\u{7}y";
    let game = format!("[White \"{BAD}\"][Black \"b\"][Event \"{BAD}\"] 1. h4 {{{BAD}}} *");
    let line = "{\"kind\":\"catalog\",\"version\":2}\n{\"kind\":\"x\\u001b\"}\n";
    let folder = Folder::with(&[("a.pgn", game.as_bytes()), ("bad.jsonl", line.as_bytes())]);
    for command in [
        &["import", "a.pgn"][..],
        &["list", "--items"],
        &["find", "h4"],
        &["export"],
        &["export", "--catalog", BAD],
        &["list", BAD],
        &["remove", BAD],
        &["names", "h4", "--lang", BAD],
        &["alias", BAD, "h4"],
        &["mark", "h4", "--user", BAD],
        &["restore", BAD],
        &["restore", "bad.jsonl", "--replace"],
    ] {
        for json in [&[][..], &["--json"]] {
            let run = folder.run(&[&["catalog"], command, json].concat());
            let is_bad = |it: char| it.is_control() && !"\t\n".contains(it);
            assert!(!run.out.contains(is_bad) && !run.err.contains(is_bad), "{command:?}: {run:?}");
        }
    }
    let (export, other) = (folder.export().join("\n"), Folder::with(&[]));
    assert!(export.contains("\\u009b"));
    other.pipe(&["catalog", "restore"], export.as_bytes());
    assert_eq!(other.export(), folder.export());
}
