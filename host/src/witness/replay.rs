//! Making a game of the moves that were taken back.

use foldhash::HashMap;

use crate::ChessGame;
use crate::chess::{Castling, Move, Position};

/// Moves that put every man back where he began.
type RoundTrip = [&'static str; 4];

/// For White and Black on each wing: the right, a trip that loses it, and one that only waits.
const WINGS: [[(Castling, RoundTrip, RoundTrip); 2]; 2] = [
    [
        (Castling::WHITE_KING_SIDE, ["Nf3", "Rg1", "Rh1", "Ng1"], ["Nf3", "Nh4", "Nf3", "Ng1"]),
        (Castling::BLACK_KING_SIDE, ["Nf6", "Rg8", "Rh8", "Ng8"], ["Nf6", "Nh5", "Nf6", "Ng8"]),
    ],
    [
        (Castling::WHITE_QUEEN_SIDE, ["Nc3", "Rb1", "Ra1", "Nb1"], ["Nc3", "Na4", "Nc3", "Nb1"]),
        (Castling::BLACK_QUEEN_SIDE, ["Nc6", "Rb8", "Ra8", "Nb8"], ["Nc6", "Na5", "Nc6", "Nb8"]),
    ],
];

/// A game that the core has played to `target`, from moves that reach it but may keep more
/// castling rights.
pub(super) fn game_to(target: &Position, moves: &[Move]) -> Option<ChessGame> {
    let kept = extended(ChessGame::default(), moves)?.end().position().castling();
    let opening = losing(|right| kept.contains(right) && !target.castling().contains(right))?;
    let game = without_loops(&extended(opening, moves)?)?;
    (game.end().position() == target).then_some(game)
}

fn extended(mut game: ChessGame, moves: &[Move]) -> Option<ChessGame> {
    for &mv in moves {
        game.play(mv).ok()?;
    }
    Some(game)
}

/// An opening that loses the unwanted rights, and changes nothing else.
fn losing(is_unwanted: impl Fn(Castling) -> bool) -> Option<ChessGame> {
    let mut game = ChessGame::default();
    for wing in WINGS {
        if !wing.iter().any(|&(right, ..)| is_unwanted(right)) {
            continue;
        }
        for turn in 0..4 {
            for (right, lose, wait) in wing {
                game.play_name(if is_unwanted(right) { lose[turn] } else { wait[turn] }).ok()?;
            }
        }
    }
    Some(game)
}

/// The game that always plays the move which leads furthest along this one.
fn without_loops(game: &ChessGame) -> Option<ChessGame> {
    let last_plies: HashMap<Position, usize> =
        game.states().enumerate().map(|(ply, state)| (*state.position(), ply)).collect();
    let mut short = ChessGame::default();
    while short.end().position() != game.end().position() {
        let position = *short.end().position();
        let ply_after = |&mv: &Move| {
            let mut after = position;
            after.play(mv).ok()?;
            last_plies.get(&after)
        };
        short.play(position.legal_moves().max_by_key(ply_after)?).ok()?;
    }
    Some(short)
}
