//! What engines use: Polyglot keys and moves, the 24 bytes, and mailboxes.
#![cfg(all(feature = "chess960", feature = "polyglot"))]

mod common;

use posname_core::ErrorKind;
use posname_core::chess::{Fen, Mailbox, Piece, Placement, Position, Square};
use proptest::prelude::*;

fn positions_of(table: &str) -> Vec<Position> {
    let rows = common::vectors(table);
    rows.iter().map(|row| Fen::parse_chess960(&row[0]).unwrap().position).collect()
}

fn every_position() -> Vec<Position> {
    ["chess_positions.tsv", "chess960.tsv", "polyglot_keys.tsv"].map(positions_of).concat()
}

#[test]
fn polyglot_keys_match() {
    for row in common::vectors("polyglot_keys.tsv") {
        let key = u64::from_str_radix(&row[1], 16).unwrap();
        assert_eq!(Fen::parse(&row[0]).unwrap().position.polyglot_key(), key, "{}", row[0]);
        assert_eq!(Fen::parse_chess960(&row[0]).unwrap().position.polyglot_key(), key);
    }
}

#[test]
fn polyglot_counts_a_capture_that_a_name_does_not() {
    let mut played = Fen::parse("4k3/2p5/8/KP5r/8/8/8/8 b - -").unwrap().position;
    played.play_algebraic("c5").unwrap();
    let named = Position::parse(played.to_string()).unwrap();
    assert_eq!(played, named);
    assert_eq!(played.polyglot_key(), 0x3516_6a62_c9d2_edc7);
    assert_ne!(named.polyglot_key(), played.polyglot_key());
}

/// Checks the key and the book's form of every move, to this depth.
fn check_book_moves(position: &Position, depth: u32) {
    for mv in position.legal_moves() {
        let (mut next, mut key) = (*position, position.polyglot_key());
        next.play_polyglot(mv, &mut key).unwrap();
        assert_eq!(key, next.polyglot_key(), "{position} {mv}");
        let bits = position.polyglot_move(mv).unwrap();
        assert_eq!(position.parse_polyglot_move(bits), Ok(mv));
        if depth > 1 {
            check_book_moves(&next, depth - 1);
        }
    }
}

#[test]
fn a_key_follows_every_move() {
    for position in every_position() {
        check_book_moves(&position, 2);
    }
}

#[test]
fn a_book_castles_by_taking_the_rook() {
    let position = Fen::parse("r3k2r/1P6/8/8/8/8/8/R3K2R w KQkq -").unwrap().position;
    for (name, bits) in [("O-O", 0o0407), ("O-O-O", 0o0400), ("bxa8=N", 0o16170), ("b8=Q", 0o46171)]
    {
        assert_eq!(position.polyglot_move(position.parse_algebraic(name).unwrap()), Ok(bits));
    }
    assert_eq!(position.parse_polyglot_move(0).unwrap_err().kind(), ErrorKind::Illegal);
    assert_eq!(position.parse_polyglot_move(0o56171).unwrap_err().kind(), ErrorKind::Malformed);
}

#[test]
fn positions_pack_to_their_bytes() {
    for row in common::vectors("chess_packed.tsv") {
        let position = Fen::parse_chess960(&row[0]).unwrap().position;
        let bytes = position.pack().unwrap();
        assert_eq!(bytes.map(|byte| format!("{byte:02x}")).concat(), row[1], "{}", row[0]);
        assert_eq!(Position::unpack_chess960(&bytes), Ok(position));
        assert_eq!(Position::unpack(&bytes).ok(), Some(position).filter(|it| !it.is_chess960()));
    }
}

#[test]
fn thirty_three_men_do_not_fit() {
    let position = Position::parse("rnbqkbnrpppppppp31NPPPPPPPPRNBQKBNR").unwrap();
    let error = position.pack().unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Capacity);
    assert!(error.to_string().contains("33 men"));
}

proptest! {
    #![proptest_config(common::seeded(64))]

    #[test]
    fn no_position_has_two_spellings_in_bytes(row in 0..150_usize, change in 1..=255_u8) {
        let Ok(sound) = every_position()[row].pack() else { return Ok(()) };
        for place in 0..sound.len() {
            let mut bytes = sound;
            bytes[place] ^= change;
            if let Ok(position) = Position::unpack_chess960(&bytes) {
                prop_assert_eq!(position.pack(), Ok(bytes));
            }
        }
    }
}

/// Lays a placement out in an array, as an engine would, and reads it back.
fn read_back<T>(placement: &Placement, (a1, step): (usize, isize), codes: [T; 13], border: T)
where
    T: Copy + Eq + Into<i64>,
{
    let mut cells = [border; 128];
    for square in Square::all() {
        let letter = placement.get(square).map_or('.', Piece::letter);
        let cell = a1 as isize + step * isize::from(square.rank()) + isize::from(square.file());
        cells[cell as usize] = codes[".PNBRQKpnbrqk".find(letter).unwrap()];
    }
    let layout = Mailbox::new(a1, step);
    assert_eq!(Placement::from_cells(&cells, layout, &codes).as_ref(), Ok(placement));

    cells[a1 + 1] = border;
    let error = Placement::from_cells(&cells, layout, &codes).unwrap_err();
    assert!(error.offset() == a1 + 1 && error.to_string().contains("on b1"), "{error}");
    assert!(Placement::from_cells(&cells[..63], layout, &codes).is_err());
}

#[test]
fn every_layout_and_width_of_mailbox_is_read() {
    let signed = [0, 1, 2, 3, 4, 5, 6, -1, -2, -3, -4, -5, -6];
    for position in positions_of("chess_positions.tsv") {
        for layout in [(0, 8), (56, -8), (0, 16), (112, -16), (21, 10), (91, -10)] {
            let placement = position.placement();
            read_back(&placement, layout, *b".PNBRQKpnbrqk", b' ');
            // This border shares its low byte with a code, and the next codes fit no byte.
            read_back::<i16>(&placement, layout, signed, 0x101);
            read_back(&placement, layout, signed.map(|code| i32::from(code) << 16), 7);
        }
    }
    assert!(Placement::from_cells(&[0_u8; 64], Mailbox::new(0, 7), &[0; 13]).is_err());
}
