//! Moves and their indices.

use core::mem::MaybeUninit;

use posname_core::chess::{Game, Move, Role};

use super::board::{number_of, square};
use super::opaque::{game, game_mut};
use super::posname_chess_position;
use crate::status::{Failure, Outcome, posname_status, report, write_optional, write_required};

/// Promotion to a knight.
pub const POSNAME_CHESS_KNIGHT: u8 = 1;
/// Promotion to a bishop.
pub const POSNAME_CHESS_BISHOP: u8 = 2;
/// Promotion to a rook.
pub const POSNAME_CHESS_ROOK: u8 = 3;
/// Promotion to a queen.
pub const POSNAME_CHESS_QUEEN: u8 = 4;

/// A move. Square 0 is a1, 1 is b1 and 63 is h8. Castling is the king's two-square move,
/// but see `posname_chess960_from_fen`.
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
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn from(mv: Move) -> Self {
        let promotion = mv.promotion().map_or(0, |role| role as u8);
        Self { from: number_of(mv.from()), to: number_of(mv.to()), promotion }
    }
}

impl posname_chess_move {
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(crate) fn checked(self) -> Outcome<Move> {
        self.in_range().ok_or(Failure::ARGUMENT)
    }

    /// `checked` for the hottest calls: an `Option` of a move stays whole in one register.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    pub(super) fn in_range(self) -> Option<Move> {
        let (from, to) = (square(self.from).ok()?, square(self.to).ok()?);
        if self.promotion == 0 {
            return Some(Move::new(from, to, None));
        }
        core::hint::cold_path();
        let role = match self.promotion {
            POSNAME_CHESS_KNIGHT => Role::Knight,
            POSNAME_CHESS_BISHOP => Role::Bishop,
            POSNAME_CHESS_ROOK => Role::Rook,
            POSNAME_CHESS_QUEEN => Role::Queen,
            _ => return None,
        };
        Some(Move::new(from, to, Some(role)))
    }
}

/// The index of a move: its place among the legal moves, from 0. Fails if it is illegal.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_move_index(
    position: Option<&posname_chess_position>,
    r#move: posname_chess_move,
    index: Option<&mut MaybeUninit<u16>>,
) -> posname_status {
    report(None, || write_required(index, game(position)?.position().index_of(r#move.checked()?)?))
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
        write_required(r#move, game(position)?.position().move_at(index)?.into())
    })
}

/// Plays a move, and gives the index that it had. Fails if it is illegal.
///
/// `index` may be NULL, which is much quicker.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_play(
    position: Option<&mut posname_chess_position>,
    r#move: posname_chess_move,
    index: Option<&mut MaybeUninit<u16>>,
) -> posname_status {
    report(None, || {
        let game = game_mut(position)?;
        let Some(mv) = r#move.in_range() else { return Err(Failure::ARGUMENT) };
        // A small chip keeps one copy of the code that plays a move.
        if cfg!(target_os = "none") || index.is_some() {
            return play_indexed(game, mv, index);
        }
        if game.play_unindexed(mv) { Ok(()) } else { Err(Failure::ILLEGAL) }
    })
}

#[cfg_attr(not(target_os = "none"), inline(never))]
fn play_indexed(game: &mut Game, mv: Move, index: Option<&mut MaybeUninit<u16>>) -> Outcome {
    write_optional(index, game.play(mv)?.index);
    Ok(())
}
