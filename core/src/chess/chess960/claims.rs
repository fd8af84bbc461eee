//! What the castling field of a FEN says, given the pieces.

use super::Variant;
use super::rights::{Flank, is_usual};
use crate::chess::bitboard::{Bitboard, LIGHT, has_several};
use crate::chess::fen::CASTLING_LETTERS;
use crate::chess::{Castling, Colour, Placement, Role, Square};

/// The letters in a castling field, if it is well formed.
pub(super) fn letters(word: &[u8]) -> Option<&[u8]> {
    match word {
        b"-" => return Some(&[]),
        [] | [_, _, _, _, _, ..] => return None,
        _ => {}
    }
    let mut seen = 0_u64;
    for &letter in word {
        let bit = 1 << (letter % 64);
        if !matches!(letter.to_ascii_lowercase(), b'a'..=b'h' | b'k' | b'q') || seen & bit != 0 {
            return None;
        }
        seen |= bit;
    }
    Some(word)
}

#[derive(Default)]
pub(super) struct Claims {
    /// The rooks that get a right.
    pub(super) rooks: Bitboard,
    /// The first letter that no rook fits.
    pub(super) without_rook: Option<u8>,
    /// Whether a `K` or `Q` was taken to be stale, though a rook fits it in Chess960.
    pub(super) doubted: bool,
}

impl Claims {
    pub(super) fn read(letters: &[u8], board: &Placement, variant: Variant) -> Self {
        let mut claims = Self::default();
        for &letter in letters {
            let Some(&(_, right)) = CASTLING_LETTERS.iter().find(|(known, _)| *known == letter)
            else {
                claims.grant(letter, rook_on_file(board, letter));
                continue;
            };
            let rook = Flank::of(board, right).outermost();
            let is_unusual = rook.is_some_and(|rook| !is_usual(board, rook));
            if is_unusual && variant == Variant::Unstated && !is_start(board) {
                claims.doubted = true;
            } else {
                claims.grant(letter, rook);
            }
        }
        claims
    }

    fn grant(&mut self, letter: u8, rook: Option<Square>) {
        match rook {
            Some(rook) => self.rooks |= rook.bit(),
            None => self.without_rook = self.without_rook.or(Some(letter)),
        }
    }
}

/// The rook that a file's letter names: White's for a capital.
fn rook_on_file(board: &Placement, letter: u8) -> Option<Square> {
    let colour = if letter.is_ascii_uppercase() { Colour::White } else { Colour::Black };
    let file = letter.to_ascii_lowercase().wrapping_sub(b'a');
    let [king_side, queen_side] = flanks(board, colour);
    king_side.on_file(file).or(queen_side.on_file(file))
}

fn flanks(board: &Placement, colour: Colour) -> [Flank; 2] {
    let rights = colour.pick(
        [Castling::WHITE_KING_SIDE, Castling::WHITE_QUEEN_SIDE],
        [Castling::BLACK_KING_SIDE, Castling::BLACK_QUEEN_SIDE],
    );
    rights.map(|right| Flank::of(board, right))
}

/// Whether each side stands as it could at the start of Chess960. The two need not match.
fn is_start(board: &Placement) -> bool {
    [Colour::White, Colour::Black].into_iter().all(|colour| {
        let men = |role| board.pieces(colour, role);
        let is_one = |set| set != 0 && !has_several(set);
        let [king_side, queen_side] = flanks(board, colour);
        // With these six in place, the other two squares of the rank must hold the knights.
        let singles = [
            men(Role::King),
            men(Role::Queen),
            men(Role::Bishop) & LIGHT,
            men(Role::Bishop) & !LIGHT,
            king_side.rooks,
            queen_side.rooks,
        ];
        board.side(colour) == colour.rank(0) | colour.rank(1)
            && men(Role::Pawn) == colour.rank(1)
            && singles.into_iter().all(is_one)
    })
}
