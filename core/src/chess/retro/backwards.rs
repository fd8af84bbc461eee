//! The rules that the host's search for a witness needs. They are under no promise.

pub use super::material::{PawnOrigins, has_fair_material, pawn_origins};
pub use super::retract::{EnPassant, piece_steps};
pub use crate::chess::bitboard::{Bitboard, LIGHT, file, squares};

use super::retract;
use crate::chess::castling::KING_HOMES;
use crate::chess::{Colour, Move, Position, attacks};

/// Visits each move that leads to `after`, with the position before it. That position has the
/// fewest rights that it can have had, and may not have [fair material](has_fair_material).
pub fn for_each_before(
    after: &Position,
    en_passant: EnPassant,
    mut visit: impl FnMut(Move, &Position),
) {
    retract::any_before(after, en_passant, &mut |mv, before| {
        visit(mv, before);
        false
    });
}

/// The kings and rooks that have never moved, as their castling rights show.
pub fn unmoved_castlers(position: &Position) -> Bitboard {
    let mut castlers = position.castling_rooks;
    for side in [Colour::White, Colour::Black] {
        if castlers & side.rank(0) != 0 {
            castlers |= KING_HOMES & side.rank(0);
        }
    }
    castlers
}

/// The squares that these pawns attack.
pub fn pawn_attacks(side: Colour, pawns: Bitboard) -> Bitboard {
    attacks::pawns(side, pawns)
}
