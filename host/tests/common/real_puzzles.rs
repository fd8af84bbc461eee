//! The public puzzles, as trees.

use std::path::PathBuf;

use posname::read::Reader;
use posname::{Options, Tree};

fn data(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("POSNAME_TEST_DATA").expect("POSNAME_TEST_DATA is set"))
        .join(path)
}

/// Lichess's, each beginning with its lead-in.
pub(crate) fn chess() -> Vec<Tree> {
    let mut trees = Vec::new();
    for file in ["chess/puzzles/no-header.csv", "chess/puzzles/with-header.csv"] {
        for row in std::fs::read_to_string(data(file)).unwrap().lines() {
            let cells: Vec<_> = row.split(',').collect();
            if cells[1] != "FEN" {
                trees.push(Tree::parse(&format!("[FEN \"{}\"] {} *", cells[1], cells[2])).unwrap());
            }
        }
    }
    trees
}

/// Two classical books, with the side to move.
pub(crate) fn go() -> Vec<Tree> {
    let mut options = Options::default();
    options.to_move = true;
    let mut trees = Vec::new();
    for book in ["go/gokyo-shumyo", "go/xuanxuan-qijing"] {
        let mut files: Vec<_> =
            data(book).read_dir().unwrap().map(|it| it.unwrap().path()).collect();
        files.retain(|file| file.extension().is_some_and(|it| it == "sgf"));
        files.sort();
        for file in files {
            let record = Reader::open(file, None).unwrap().item(1).unwrap();
            trees.push(record.tree(&options).unwrap());
        }
    }
    trees
}
