//! How a chess puzzle is put into numbers.
//!
//! Squares are seen from the side to move, so that one table serves White's puzzles and Black's:
//! a square's place is 8 × its rank from that side + its file.

use crate::chess::{Colour, Move, Position, Role, Square};
use crate::deck::format::{Field, MoveCode};

/// Whether Black is to move.
pub const IS_BLACK: Field = Field::closed(216, 1);
/// The castling rights, as the bits of `Castling`.
pub const CASTLING: Field = Field::closed(217, 15);
/// The file of the en passant square from 1, or 0.
pub const EN_PASSANT: Field = Field::closed(232, 8);
/// The rank of that square, from the side to move.
pub const EN_PASSANT_RANK: u8 = 5;

/// The file of a king. `side` is 0 for the side to move, and 1 for the other.
pub const fn king_file(side: usize) -> Field {
    Field::closed(240, 7).nth(side)
}

/// The rank of a king.
pub const fn king_rank(side: usize) -> Field {
    Field::closed(254, 7).nth(side)
}

/// Whose man is on a square that has no king: 0 for nobody's, or the side from 1.
pub const fn owner(place: u8) -> Field {
    Field::closed(268, 2).nth(place as usize)
}

/// That man's place in [`Role::ALL`].
pub const fn role(place: u8, side: usize) -> Field {
    Field::closed(396, Role::Queen as u8).nth(2 * place as usize + side)
}

/// The square with this place for the side to move.
#[inline(never)]
pub fn square(place: u8, mover: Colour) -> Option<Square> {
    let (file, rank) = (place % 8, place / 8);
    Square::new(file, if mover == Colour::White { rank } else { rank ^ 7 })
}

/// The move that a code stands for.
pub fn stored_move(position: &Position, code: MoveCode) -> Option<Move> {
    let mut place = 0;
    for mv in position.legal_moves() {
        if is_of_kind(position, mv, code.kind) {
            if place == code.place {
                return Some(mv);
            }
            place += 1;
        }
    }
    None
}

/// The code of a move, if it is legal.
pub fn move_code(position: &Position, mv: Move) -> Option<MoveCode> {
    let kind = (0..4).find(|&kind| is_of_kind(position, mv, kind))?;
    let mut alike = position.legal_moves().filter(|&other| is_of_kind(position, other, kind));
    Some(MoveCode { kind, place: alike.position(|other| other == mv)? as u16 })
}

/// A kind has 1 if the move lands on a man, and 2 if it checks. Puzzles are mostly such moves, and
/// a position has few of them.
#[inline(never)]
fn is_of_kind(position: &Position, mv: Move, kind: u8) -> bool {
    let lands_on_man = position.placement().get(mv.to()).is_some();
    if lands_on_man != (kind & 1 != 0) {
        return false;
    }
    let mut after = *position;
    after.play(mv).is_ok() && after.is_check() == (kind & 2 != 0)
}
