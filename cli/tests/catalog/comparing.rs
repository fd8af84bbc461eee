//! A group's members in `near` and `dupes`.

use crate::Folder;

const PROBLEM: &str = "(;AB[ab][bb][cb][db][da]AW[ac][bc][cc][dc][eb][ec]";
const GO_GAME: &str = ";B[pd];W[dd];B[pq];W[dp];B[fq];W[cn];B[jp];W[po];B[qk];W[nc];B[pf]";
const CHESS: &str = "1. e4 e5 (1... c5) 2. Nf3 Nc6 3. Bb5 a6 4. Ba4 Nf6 5. O-O Be7 6. Re1";

#[test]
fn a_group_is_compared_as_its_file_is() {
    let problems = format!(
        "{PROBLEM}GN[a];W[ba]){PROBLEM}[gb];W[ba]){PROBLEM}[gc];W[aa]){PROBLEM}GN[b];W[ba];B[aa])"
    );
    let go = format!("(;PB[Ash]PW[Birch]{GO_GAME})(;PB[Ash]PW[Birch]{GO_GAME};W[jd])");
    let tags = r#"[White "Ash"] [Black "Birch"]"#;
    let chess = format!("{tags} {CHESS} *\n{tags} {CHESS} b5 *\n[White \"Cedar\"] {CHESS} *");
    for (file, text) in [("problems.sgf", problems), ("go.sgf", go), ("chess.pgn", chess)] {
        let folder = Folder::with(&[(file, text.as_bytes())]);
        folder.lines(&["catalog", "import", file, "--group", "Book"]);
        assert!(!folder.lines(&["near", file]).is_empty());
        for command in [
            &["near", "--draw"][..],
            &["near", file, "--against"],
            &["dupes", "--tags=White,GN"],
            &["dupes", "--same-tags", "White"],
            &["dupes", "--every-position"],
            &["dupes", "--every-position", "--variations", "--json"],
        ] {
            let [of_file, of_group] = [file, "Book"].map(|input| {
                let printed = folder.lines(&[command, &[input]].concat()).join("\n");
                printed.replace(&format!("{file}:"), "Book/")
            });
            assert_eq!(of_group, of_file, "{file} {command:?}");
        }
    }
}

#[test]
fn a_group_is_chosen_from_as_its_file_is() {
    let games = "[White \"Ash\"] [Result \"1-0\"] 1. e4 1-0\n[White \"Birch\"] 1. d4 *\n[White \"Ashley\"] 1. c4 *";
    let folder = Folder::with(&[("games.pgn", games.as_bytes())]);
    folder.lines(&["catalog", "import", "games.pgn", "--group", "Book"]);
    for command in [&["name"][..], &["show", "--as", "san"], &["find", "--next", "chess"]] {
        let [of_file, of_group] = ["games.pgn", "Book"]
            .map(|input| folder.column(0, &[command, &[input, "--where", "White~ash"]].concat()));
        assert_eq!((of_group.len(), &of_group), (2, &of_file), "{command:?}");
    }
    assert_eq!(folder.column(2, &["name", "Book", "--tags", "White"]), ["Ash", "Birch", "Ashley"]);
    assert_eq!(folder.lines(&["find", "--next", "chess", "Book/1"]), ["e4\t1\t1\t0\t0"]);
}
