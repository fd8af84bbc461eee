//! The names of moves.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use posname_core::chess::MoveText;

use super::opaque::{game, game_mut};
use super::{posname_chess_move, posname_chess_position};
use crate::memory::{Text, input};
use crate::status::{posname_error, posname_status, report, write_optional, write_required};

/// Room for the name of any move, in any notation.
pub const POSNAME_CHESS_MOVE_SIZE: usize = 32;
const _: () = assert!(POSNAME_CHESS_MOVE_SIZE > MoveText::MAX_LEN);

/// Reads a move in any notation: `Nf3`, `g1f3`, `Ng1-f3` or `Kt-KB3`.
///
/// Fails if the name is malformed, fits no legal move, or fits several.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_read_move(
    position: Option<&posname_chess_position>,
    name: *const c_char,
    length: usize,
    r#move: Option<&mut MaybeUninit<posname_chess_move>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, name) = (game(position)?, unsafe { input(name, length) }?);
        write_required(r#move, game.parse_move(name)?.into())
    })
}

/// Like `posname_chess_read_move` without descriptive notation, and so takes less flash.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_read_algebraic(
    position: Option<&posname_chess_position>,
    name: *const c_char,
    length: usize,
    r#move: Option<&mut MaybeUninit<posname_chess_move>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, name) = (game(position)?, unsafe { input(name, length) }?);
        write_required(r#move, game.position().parse_algebraic(name)?.into())
    })
}

/// Plays a move named as for `posname_chess_read_algebraic`, and gives it. `move` may be NULL.
///
/// This is quicker than to read the move and then play it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_play_algebraic(
    position: Option<&mut posname_chess_position>,
    name: *const c_char,
    length: usize,
    r#move: Option<&mut MaybeUninit<posname_chess_move>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, name) = (game_mut(position)?, unsafe { input(name, length) }?);
        write_optional(r#move, game.play_algebraic(name)?.into());
        Ok(())
    })
}

/// Writes a move in standard algebraic notation, such as `Nf3+`. Fails if it is illegal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_san(
    position: Option<&posname_chess_position>,
    r#move: posname_chess_move,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, out) = (game(position)?, unsafe { Text::new(buffer, size) }?);
        out.copy(game.position().san(r#move.checked()?)?.as_ref())
    })
}

/// Writes a move in descriptive notation, such as `N-KB3`. Fails if it is illegal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_descriptive(
    position: Option<&posname_chess_position>,
    r#move: posname_chess_move,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, out) = (game(position)?, unsafe { Text::new(buffer, size) }?);
        out.copy(game.position().descriptive(r#move.checked()?)?.as_ref())
    })
}

/// Writes a move in UCI notation, such as `a7a8q`. It need not be legal anywhere.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_uci(
    r#move: posname_chess_move,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (mv, out) = (r#move.checked()?, unsafe { Text::new(buffer, size) }?);
        out.write(&|buffer| mv.write_counted(buffer))
    })
}
