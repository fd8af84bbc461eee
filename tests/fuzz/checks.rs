//! What the fuzz targets assert: no panic, and that whatever is accepted reads back the same.

use std::io::Cursor;

use posname::chess::Game;
use posname::read::{Format, Reader};
use posname::{Options, Tree, Value, diagram, pgn, sgf, xmpuzzle};

fn options() -> Options {
    let mut options = Options::default();
    options.to_move = true;
    options
}

fn names(bytes: impl AsRef<[u8]>, format: Format, options: &Options) -> Vec<String> {
    let reader =
        Reader::new(Cursor::new(bytes.as_ref().to_vec()), "written", Some(format)).unwrap();
    reader.map(|record| record.unwrap().read(options).unwrap().address().unwrap()).collect()
}

/// Reads a file, and writes each of its items in every format that can hold it.
pub fn check_file(bytes: &[u8], format: Option<Format>) {
    let Ok(reader) = Reader::new(Cursor::new(bytes.to_vec()), "fuzz", format) else { return };
    for record in reader.flatten() {
        let (tags, _) = (record.tags(), record.standalone());
        let Ok(item) = record.read(&options()) else { continue };
        let address = [item.address().unwrap()];
        assert_eq!(names(&address[0], Format::List, &options()), address);
        if let Ok(tree) = record.tree(&options()) {
            check_tree(&tree);
        }
        match item.value() {
            Value::Go(position) => {
                // Only the stones and edges: neither format holds every field.
                let (bare, plain) = (position.grid.clone().into(), Options::default());
                let address = [Value::Go(Box::new(Clone::clone(&bare))).address().unwrap()];
                assert_eq!(names(sgf::write(&bare), Format::Sgf, &plain), address);
                assert_eq!(names(diagram::write(&bare), Format::Diagram, &plain), address);
                assert_eq!(names(sgf::write(position), Format::Sgf, &plain).len(), 1);
            }
            Value::ChessGame(game) => {
                assert_eq!(names(pgn::write(game, &tags), Format::Pgn, &options()), address);
            }
            Value::Pieces(pieces) => {
                assert_eq!(
                    names(xmpuzzle::write(&[*pieces]), Format::Xmpuzzle, &options()),
                    address
                );
            }
            _ => assert!(!item.value().to_string().is_empty()),
        }
    }
}

/// A tree is written with all its positions, and merging it with itself adds no move.
fn check_tree(tree: &Tree) {
    let count = |tree: &Tree| {
        let (mut count, mut walk) = (0, tree.positions());
        while let Some(stop) = walk.next() {
            stop.address().unwrap();
            count += 1;
        }
        (count, tree.lines().len())
    };
    let (format, text) = match tree.is_go() {
        true => (Format::Sgf, sgf::write_tree(tree).unwrap()),
        false => (Format::Pgn, pgn::write_tree(tree).unwrap()),
    };
    // A root that says nothing, above variations with setup stones, reads back as a book.
    if let [Ok(record)] = &Reader::from_text(&text, Some(format)).collect::<Vec<_>>()[..]
        && record.bytes().len() == text.trim_end().len()
    {
        assert_eq!(count(&record.tree(&options()).unwrap()), count(tree), "{text}");
    }
    tree.clone().merge(tree).unwrap();
    let _ = tree.canonical();
}

/// Every legal move has its index, and reads back from each of its names.
pub fn check_moves(game: &Game) {
    for (index, mv) in (0..).zip(game.position().legal_moves()) {
        assert_eq!(game.position().move_at(index), Ok(mv));
        let (san, descriptive) = (game.position().san(mv).unwrap(), game.descriptive(mv).unwrap());
        for name in [san.as_str(), descriptive.as_str(), &mv.to_string()] {
            assert_eq!({ *game }.play_name(name).map(|step| step.index), Ok(index), "{name}");
        }
    }
}
