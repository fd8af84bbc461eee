//! Taking back the last move in every way that it could have been made.
//!
//! Each guess is checked by playing it forwards, so only the guesses need be complete.

use crate::chess::bitboard::{ALL, Bitboard, file, squares};
use crate::chess::castling::KING_HOMES;
use crate::chess::{Castling, Move, Piece, Position, Role, Setup, Square, attacks};

/// What it means that a position has no en passant square.
#[derive(Clone, Copy, PartialEq)]
pub enum EnPassant {
    /// No such capture is legal.
    Known,
    /// Nothing: the position was reached backwards.
    Open,
}

/// Whether `accept` takes any move that leads to `after`, with the position before it.
pub(super) fn any_before(
    after: &Position,
    en_passant: EnPassant,
    accept: &mut dyn FnMut(Move, &Position) -> bool,
) -> bool {
    let mut search = Search { after, en_passant, accept };
    squares(after.them).any(|to| after.men.role_at(to).is_some_and(|role| search.man(role, to)))
}

/// The squares that one move joins to `square`, in either direction. A pawn has none.
#[inline]
pub fn piece_steps(role: Role, square: Square, occupied: Bitboard) -> Bitboard {
    match role {
        Role::Pawn => 0,
        Role::Knight => attacks::knight(square),
        Role::Bishop => attacks::bishop(square, occupied),
        Role::Rook => attacks::rook(square, occupied),
        Role::Queen => attacks::bishop(square, occupied) | attacks::rook(square, occupied),
        Role::King => attacks::king(square),
    }
}

struct Search<'a> {
    after: &'a Position,
    en_passant: EnPassant,
    accept: &'a mut dyn FnMut(Move, &Position) -> bool,
}

const VICTIMS: [Option<Role>; 6] = [
    None,
    Some(Role::Pawn),
    Some(Role::Knight),
    Some(Role::Bishop),
    Some(Role::Rook),
    Some(Role::Queen),
];

impl Search<'_> {
    fn man(&mut self, role: Role, to: Square) -> bool {
        let (back, occupied) = (self.after.turn, self.after.occupied());
        let promoted = !matches!(role, Role::Pawn | Role::King) && to.is_in(back.rank(0));
        let castled_from = if role == Role::King { KING_HOMES & back.rank(7) } else { 0 };
        let origins = piece_steps(role, to, occupied) | castled_from;
        let step = back.forward(to.bit());
        let pawn_origins = step | back.forward(step) | attacks::pawns(back, to.bit());
        let as_pawn = if promoted || role == Role::Pawn { ALL } else { 0 };

        self.mover(role, origins, to, None)
            || self.mover(Role::Pawn, pawn_origins & as_pawn, to, promoted.then_some(role))
    }

    /// Tries the move from each of `origins` that is empty, with no victim and with each kind.
    fn mover(
        &mut self,
        role: Role,
        origins: Bitboard,
        to: Square,
        promotion: Option<Role>,
    ) -> bool {
        for from in squares(origins & !self.after.occupied()) {
            let mv = Move::new(from, to, promotion);
            if VICTIMS.iter().any(|&victim| self.guess(role, mv, victim)) {
                return true;
            }
        }
        false
    }

    fn guess(&mut self, mover: Role, mv: Move, victim: Option<Role>) -> bool {
        let Ok(before) = &self.setup_before(mover, mv, victim).position() else { return false };
        self.leads_here(before, mv) && (self.accept)(mv, before)
    }

    /// The position before a move, with the fewest rights that it can have had. A pawn that
    /// changed file with no victim given has captured en passant.
    #[inline(never)]
    fn setup_before(&self, mover: Role, mv: Move, victim: Option<Role>) -> Setup {
        let (from, to, turn) = (mv.from(), mv.to(), !self.after.turn);
        let mut setup = Setup { turn, en_passant: None, ..Setup::from(*self.after) };
        let mut put = |set: Bitboard, role: Option<Role>, colour| {
            setup.placement.set(Square::first_of(set), role.map(|role| Piece { colour, role }));
        };
        put(to.bit(), victim, !turn);
        put(from.bit(), Some(mover), turn);
        match (mover, from.file().abs_diff(to.file()), victim) {
            (Role::Pawn, 1, None) => {
                put((!turn).forward(to.bit()), Some(Role::Pawn), !turn);
                setup.en_passant = Some(to);
            }
            (Role::King, 2, None) => {
                let (corner, beside) = if to > from { (7, 5) } else { (0, 3) };
                put(turn.rank(0) & file(beside), None, turn);
                put(turn.rank(0) & file(corner), Some(Role::Rook), turn);
                setup.castling |= Castling::of_rooks(turn.rank(0) & file(corner));
            }
            _ => {}
        }
        setup
    }

    #[inline(never)]
    fn leads_here(&self, before: &Position, mv: Move) -> bool {
        let mut reached = *before;
        let is_legal = reached.play(mv).is_ok();
        if self.en_passant == EnPassant::Open && self.after.en_passant == 0 {
            reached.en_passant = 0;
        }
        is_legal && reached == *self.after
    }
}
