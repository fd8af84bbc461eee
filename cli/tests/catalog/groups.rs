//! An item that is in several groups.

use crate::Folder;

fn folder() -> Folder {
    let game = |moves: &str| format!("[White \"Ann\"]\n{moves} *\n");
    let folder = Folder::with(&[
        ("secret.pgn", game("1. e4 {Secret} e5 (1... c5)").as_bytes()),
        ("public.pgn", game("1. e4 {Public} e5").as_bytes()),
        ("plain.pgn", game("1. e4 e5").as_bytes()),
    ]);
    for (file, group) in [("secret.pgn", "Mine"), ("public.pgn", "Ours"), ("plain.pgn", "Bare")] {
        folder.lines(&["catalog", "import", file, "--group", group]);
    }
    folder.lines(&["catalog", "alias", "Any", "Mine/1"]);
    folder
}

fn notes(folder: &Folder, name: &str) -> Vec<&'static str> {
    let pgn = folder.lines(&["show", name, "--as", "pgn"]).concat();
    ["Secret", "c5", "Public"].into_iter().filter(|note| pgn.contains(note)).collect()
}

#[test]
fn a_tree_goes_with_its_group() {
    for removed in ["Mine", "Mine/1"] {
        let folder = folder();
        assert_eq!(notes(&folder, "Any"), ["Secret", "c5", "Public"]);
        assert_eq!(notes(&folder, "Ours/1"), ["Public"]);
        folder.lines(&["catalog", "remove", removed]);
        assert_eq!(notes(&folder, "Any"), ["Public"]);
        assert!(notes(&folder, "Bare/1").is_empty());
        assert!(!folder.export().concat().contains("Secret"));
    }
}

#[test]
fn an_export_keeps_each_tree_with_its_group() {
    let (folder, other) = (folder(), Folder::with(&[]));
    folder.lines(&["catalog", "import", "public.pgn"]);
    let export = folder.export().join("\n");
    assert_eq!(other.pipe(&["catalog", "restore"], export.as_bytes()).status, 0);
    assert_eq!(other.export(), folder.export());
    assert_eq!(notes(&other, "Mine/1"), ["Secret", "c5"]);
    other.lines(&["catalog", "remove", "Mine"]);
    other.lines(&["catalog", "remove", "Ours"]);
    assert_eq!(notes(&other, "Any"), ["Public"]);

    let astray = export.replace(r#"["Mine",""#, r#"["Yours",""#);
    let run = other.pipe(&["catalog", "restore", "--replace"], astray.as_bytes());
    assert!(run.err.contains("a group that the item is not in"), "{run:?}");
}

#[test]
fn remove_says_how_much_it_removed() {
    let folder = folder();
    let remove = |name| folder.as_joe(&["catalog", "remove", name]).err;
    assert_eq!(remove("Mine"), "removed 2 names\n");
    assert_eq!(folder.lines(&["catalog", "remove", "Bare/1", "--json"]).len(), 1);
    assert_eq!(remove("Ours"), "removed 2 names and 1 item\n");
    folder.lines(&["catalog", "import", "plain.pgn"]);
    assert_eq!(remove("chess/8/13"), "removed 1 item\n");
}
