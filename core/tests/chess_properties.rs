//! What must hold for every chess position and move.
#![cfg(feature = "chess")]

mod common;

use std::collections::HashSet;

use posname_core::address::canonicalise;
use posname_core::chess::*;
use proptest::{collection::vec, prelude::*, sample::select};

/// A game of random moves, as the indices played and the point reached.
fn games() -> impl Strategy<Value = (Vec<u16>, Game)> {
    vec(any::<u16>(), 0..200).prop_map(|choices| {
        let mut game = Game::default();
        let play = |choice: u16| {
            let index = choice.checked_rem(game.position().move_count())?;
            Some(game.play_index(index).unwrap().index)
        };
        (choices.into_iter().map_while(play).collect(), game)
    })
}

fn placements(letters: &'static str) -> impl Strategy<Value = Placement> {
    vec((0..64_usize, select(letters.as_bytes())), 0..64).prop_map(|pieces| {
        let mut placement = Placement::default();
        for (index, letter) in pieces {
            placement.set(Square::from_index(index).unwrap(), Piece::from_letter(letter.into()));
        }
        placement
    })
}

/// Positions with any material, in which many moves have rivals for their names.
fn odd_positions() -> impl Strategy<Value = Position> {
    let parts = (placements("PPPNBRQpppnbrq"), 0..64_usize, 0..64_usize, any::<bool>());
    parts.prop_filter_map("impossible", |(mut placement, white, black, white_moves)| {
        for square in Square::all().filter(|square| square.rank() % 7 == 0) {
            placement.set(square, placement.get(square).filter(|piece| piece.role != Role::Pawn));
        }
        placement.set(Square::from_index(white)?, Piece::from_letter('K'));
        placement.set(Square::from_index(black)?, Piece::from_letter('k'));
        let turn = if white_moves { Colour::White } else { Colour::Black };
        let en_passant = Square::new(white as u8 % 8, if white_moves { 5 } else { 2 });
        let mut setup = Setup { placement, turn, castling: Castling::ALL, en_passant };
        setup.drop_impossible_rights();
        setup.position().ok()
    })
}

fn positions() -> impl Strategy<Value = Position> {
    prop_oneof![games().prop_map(|(_, game)| *game.position()), odd_positions()]
}

proptest! {
    #![proptest_config(common::seeded(1000))]

    #[test]
    fn a_placement_reads_back(placement in placements("PNBRQKpnbrqk")) {
        prop_assert_eq!(Placement::parse(placement.to_string()), Ok(placement));
        let (roles, colours) = placement.to_bitboards();
        prop_assert_eq!(Placement::from_bitboards(roles, colours), Ok(placement));
        let mailbox = std::array::from_fn(|index| {
            let piece = placement.get(Square::new(index as u8 % 8, index as u8 / 8).unwrap());
            piece.map_or(b' ', |piece| piece.letter() as u8)
        });
        prop_assert_eq!(Placement::from_mailbox(&mailbox, b" PNBRQKpnbrqk"), Ok(placement));
    }

    #[test]
    fn a_position_reads_back(position in positions(), clock: u32, number in 1_u32..) {
        prop_assert_eq!(Position::parse(position.to_string()), Ok(position));
        prop_assert_eq!(Setup::from(position).position(), Ok(position));
        let fen = Fen { position, halfmove_clock: clock, fullmove_number: number };
        prop_assert_eq!(Fen::parse(fen.to_string()), Ok(fen));
    }

    #[test]
    fn a_move_reads_back_in_every_notation(position in positions()) {
        let game = Game::from(position);
        for (index, mv) in (0..).zip(position.legal_moves()) {
            prop_assert_eq!((position.index_of(mv), position.move_at(index)), (Ok(index), Ok(mv)));
            let (san, descriptive) = (position.san(mv)?, position.descriptive(mv)?);
            for name in [&mv.to_string(), san.as_str(), descriptive.as_str()] {
                prop_assert_eq!({ game }.play_name(name), Ok(Step { mv, index }), "{}", name);
                let candidates: Vec<_> = game.candidates(&name.parse()?).collect();
                prop_assert_eq!(candidates, [mv]);
            }
        }
    }

    #[test]
    fn different_moves_lead_to_different_names(position in positions()) {
        let names = position.legal_moves().map(|mv| {
            let mut next = position;
            next.play(mv).unwrap();
            assert_eq!(Position::parse(next.to_string()), Ok(next));
            next.to_string()
        });
        prop_assert_eq!(names.collect::<HashSet<_>>().len(), usize::from(position.move_count()));
    }

    #[test]
    fn a_game_reads_back((indices, game) in games()) {
        let mut writer = AddressWriter::new(String::new(), &Position::START)?;
        indices.iter().try_for_each(|&index| writer.push(index))?;
        let (address, mut buffer) = (writer.into_inner(), [0; 1024]);
        prop_assert_eq!(canonicalise(&address, &mut [], &mut buffer)?, &address);

        let mut reader = AddressReader::new(&address)?;
        prop_assert!(reader.by_ref().map(|step| step.unwrap().index).eq(indices));
        prop_assert_eq!(*reader.game(), game);
    }

    #[test]
    fn no_position_of_a_game_is_called_unreachable((indices, _) in games()) {
        let mut game = Game::default();
        for index in indices {
            game.play_index(index)?;
            prop_assert_eq!(game.position().unreachable(), None, "{}", game.fen());
        }
    }

    #[test]
    fn jumbled_names_are_refused_or_played(position in positions(), parts in vec(select(PARTS), 1..7)) {
        let (name, mut game) = (parts.concat(), Game::from(position));
        match game.play_name(&name) {
            Ok(step) => prop_assert_eq!(position.move_at(step.index), Ok(step.mv)),
            Err(error) => prop_assert_eq!((error.ply(), game), (Some(1), position.into())),
        }
    }
}

const PARTS: &[&str] = &[
    "P", "N", "Kt", "B", "R", "Q", "K", "-", "x", "e", "d", "4", "5", "8", "(", ")", " ", "ch",
    "O", "=", "/", "♘", "–", "e4", "PxP",
];
