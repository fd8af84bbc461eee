//! Moves and their indices.

use core::mem::MaybeUninit;

use posname_core::chess::{Move, Role};

use super::board::{number_of, square};
use super::{load, posname_chess_position, store};
use crate::memory::output;
use crate::status::{
    Failure, Outcome, posname_error, posname_status, report, required, write_optional,
    write_required,
};

/// Room for the moves of any position that can arise in a game. Composed ones may have more.
pub const POSNAME_CHESS_MAX_MOVES: usize = 256;

/// Promotion to a knight.
pub const POSNAME_CHESS_KNIGHT: u8 = 1;
/// Promotion to a bishop.
pub const POSNAME_CHESS_BISHOP: u8 = 2;
/// Promotion to a rook.
pub const POSNAME_CHESS_ROOK: u8 = 3;
/// Promotion to a queen.
pub const POSNAME_CHESS_QUEEN: u8 = 4;

/// A move. Square 0 is a1, 1 is b1 and 63 is h8. Castling is the king's two-square move.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_move {
    /// The square that the piece leaves.
    pub from: u8,
    /// The square that it reaches.
    pub to: u8,
    /// `POSNAME_CHESS_KNIGHT` to `POSNAME_CHESS_QUEEN`, or 0.
    pub promotion: u8,
}

impl From<Move> for posname_chess_move {
    fn from(mv: Move) -> Self {
        let promotion = mv.promotion().map_or(0, |role| role as u8);
        Self { from: number_of(mv.from()), to: number_of(mv.to()), promotion }
    }
}

impl posname_chess_move {
    pub(super) fn checked(self) -> Outcome<Move> {
        let promotion = match self.promotion {
            0 => None,
            POSNAME_CHESS_KNIGHT => Some(Role::Knight),
            POSNAME_CHESS_BISHOP => Some(Role::Bishop),
            POSNAME_CHESS_ROOK => Some(Role::Rook),
            POSNAME_CHESS_QUEEN => Some(Role::Queen),
            _ => return Err(Failure::ARGUMENT),
        };
        Ok(Move::new(square(self.from)?, square(self.to)?, promotion))
    }
}

/// Lists the legal moves in index order. `capacity`, `count` and `error->needed` are in moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_legal_moves(
    position: Option<&posname_chess_position>,
    moves: *mut posname_chess_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let slots = unsafe { output(moves.cast::<MaybeUninit<posname_chess_move>>(), capacity) }?;
        let game = load(required(position)?);
        let needed = game.position().move_count().into();
        let slots = slots.get_mut(..needed).ok_or(Failure::buffer(needed))?;
        write_required(count, needed)?;
        for (slot, mv) in slots.iter_mut().zip(game.position().legal_moves()) {
            slot.write(mv.into());
        }
        Ok(())
    })
}

/// The index of a move: its place among the legal moves, from 0. Fails if it is illegal.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_move_index(
    position: Option<&posname_chess_position>,
    r#move: posname_chess_move,
    index: Option<&mut MaybeUninit<u16>>,
) -> posname_status {
    report(None, || {
        write_required(index, load(required(position)?).position().index_of(r#move.checked()?)?)
    })
}

/// The move with an index. Fails as illegal unless the index is below the number of legal moves.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_move_at(
    position: Option<&posname_chess_position>,
    index: u32,
    r#move: Option<&mut MaybeUninit<posname_chess_move>>,
) -> posname_status {
    report(None, || {
        let index = index.try_into().map_err(|_| Failure::ILLEGAL)?;
        write_required(r#move, load(required(position)?).position().move_at(index)?.into())
    })
}

/// Plays a move, and gives the index that it had. `index` may be NULL. Fails if it is illegal.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_play(
    position: Option<&mut posname_chess_position>,
    r#move: posname_chess_move,
    index: Option<&mut MaybeUninit<u16>>,
) -> posname_status {
    report(None, || {
        let position = required(position)?;
        let mut game = load(position);
        write_optional(index, game.play(r#move.checked()?)?.index);
        store(&game, position);
        Ok(())
    })
}
