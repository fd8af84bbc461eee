//! The chess tables of `tests/vectors`.
#![cfg(feature = "chess")]

mod common;

use posname_core::chess::{AddressReader, Fen, Position};
use posname_core::{ErrorKind, address::canonicalise};

#[test]
fn positions_have_their_names_and_moves() {
    for row in common::vectors("chess_positions.tsv") {
        let position = Fen::parse(&row[0]).unwrap().position;
        assert_eq!(position.to_string(), row[1]);
        assert_eq!(Position::parse(&row[1]), Ok(position));

        let moves: Vec<_> = position.legal_moves().map(|mv| mv.to_string()).collect();
        assert_eq!(moves.join(" "), row[2]);
        assert_eq!(usize::from(position.move_count()), moves.len());
        for (index, mv) in (0..).zip(position.legal_moves()) {
            assert_eq!((position.index_of(mv), position.move_at(index)), (Ok(index), Ok(mv)));
        }
        let past_the_end = position.move_at(position.move_count());
        assert_eq!(past_the_end.unwrap_err().kind(), ErrorKind::Illegal);
    }
}

#[test]
fn addresses_give_their_canonical_form_or_kind_of_error() {
    for row in
        ["chess_addresses.tsv", "chess_descriptive.tsv"].into_iter().flat_map(common::vectors)
    {
        let found = match canonicalise(&row[0], &mut [], &mut [0; 256]) {
            Ok(address) => address.to_owned(),
            Err(error) => format!("{:?}", error.kind()).to_lowercase(),
        };
        assert_eq!(found, row[1], "{}", row[0]);
    }
}

#[test]
fn the_evergreen_is_written_as_the_books_have_it() {
    let rows = common::vectors("chess_descriptive.tsv");
    let row = rows.iter().max_by_key(|row| row[0].len()).unwrap();
    let (mut position, mut written) = (Position::START, String::from("chess"));
    for step in AddressReader::new(&row[1]).unwrap() {
        let mv = step.unwrap().mv;
        written += &format!("/{}", position.descriptive(mv).unwrap());
        position.play(mv).unwrap();
    }
    assert_eq!(written, row[0]);
}
