//! The keys and moves of Polyglot opening books.

use core::mem::MaybeUninit;

use super::opaque::{game, game_mut};
use super::{posname_chess_move, posname_chess_position};
use crate::status::{Failure, posname_status, report, required, write_required};

/// A position's key in a Polyglot opening book.
///
/// Polyglot counts an en passant file whenever a pawn stands ready to capture, even illegally. A
/// position remembers that from a FEN, a board or a move, but not from a name or packed bytes.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_polyglot_key(
    position: Option<&posname_chess_position>,
    key: Option<&mut MaybeUninit<u64>>,
) -> posname_status {
    report(None, || write_required(key, game(position)?.position().polyglot_key()))
}

/// Plays a move, and turns `*key`, the Polyglot key before it, into the one after it.
///
/// Fails if the move is illegal.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_polyglot_play(
    position: Option<&mut posname_chess_position>,
    r#move: posname_chess_move,
    key: Option<&mut u64>,
) -> posname_status {
    report(None, || {
        let (game, key) = (game_mut(position)?, required(key)?);
        let Some(mv) = r#move.in_range() else { return Err(Failure::ARGUMENT) };
        if game.play_polyglot(mv, key) { Ok(()) } else { Err(Failure::ILLEGAL) }
    })
}

/// The 16 bits that stand for a move in a Polyglot book. Fails if it is illegal.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_polyglot_write_move(
    position: Option<&posname_chess_position>,
    r#move: posname_chess_move,
    bits: Option<&mut MaybeUninit<u16>>,
) -> posname_status {
    report(None, || {
        let game = game(position)?;
        write_required(bits, game.position().polyglot_move(r#move.checked()?)?)
    })
}

/// The move that 16 bits of a Polyglot book stand for. Fails if they are no legal move.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_polyglot_read_move(
    position: Option<&posname_chess_position>,
    bits: u16,
    r#move: Option<&mut MaybeUninit<posname_chess_move>>,
) -> posname_status {
    report(None, || {
        let game = game(position)?;
        write_required(r#move, game.position().parse_polyglot_move(bits)?.into())
    })
}
