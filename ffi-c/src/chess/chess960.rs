//! The ways to make a position of Chess960. Every other chess function then takes it.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use posname_core::Error;
use posname_core::chess::{AddressReader, Fen, Game, Position};

use super::address::{read_end, read_game};
use super::opaque::{begin, game, game_mut};
use super::rule::report_rule;
use super::{posname_chess_move, posname_chess_packed, posname_chess_position};
use crate::memory::{Text, input, output};
use crate::status::{posname_error, posname_status, report, required, write_required};

/// Reads a FEN of Chess960 or of standard chess. Rights are `KQkq` for the outermost rooks, or
/// the rooks' files.
///
/// Only the `posname_chess960_` functions make positions that standard chess does not have, and
/// every `posname_chess_` function takes those. In them, castling is the king's move to his
/// rook's square, unless he is on the e-file and the rook is in a corner. Then it is given as his
/// two-square move, and taken in either form.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess960_from_fen(
    fen: *const c_char,
    length: usize,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || begin(&Fen::parse_chess960(unsafe { input(fen, length) }?)?, position))
}

/// Writes in words why `posname_chess960_from_fen` refuses a FEN, or "" if it does not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess960_explain_fen(
    fen: *const c_char,
    length: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (fen, out) = unsafe { (input(fen, length)?, Text::new(buffer, size)?) };
        out.explain(Fen::parse_chess960(fen).err())
    })
}

/// Like `posname_chess_from_name`, for either game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess960_from_name(
    name: *const c_char,
    length: usize,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let name = unsafe { input(name, length) }?;
        begin(&Position::parse_chess960(name)?.into(), position)
    })
}

/// Like `posname_chess_from_address`, for an address that begins with `chess960` or `chess`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess960_from_address(
    address: *const c_char,
    length: usize,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || read_end(unsafe { input(address, length) }?, either, position))
}

/// Like `posname_chess_read_game`, for an address that begins with `chess960` or `chess`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess960_read_game(
    address: *const c_char,
    length: usize,
    start: Option<&mut MaybeUninit<posname_chess_position>>,
    moves: *mut posname_chess_move,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (address, slots) =
            unsafe { (input(address, length)?, output(moves.cast(), capacity)?) };
        read_game(address, either, start, slots, count)
    })
}

fn either(address: &[u8]) -> Result<AddressReader<'_>, Error> {
    AddressReader::chess960(address)
}

/// Like `posname_chess_unpack`, for either game.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess960_unpack(
    packed: Option<&posname_chess_packed>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || begin(&Position::unpack_chess960(&required(packed)?.bytes)?.into(), position))
}

/// Gives castling rights to the rooks of a bitboard, in place of those that a position has.
///
/// So make the position from your board with no rights, and then call this. Each rook must be on
/// its first rank with its king, and at most one on each side of him. If not, `error->offset` is
/// its square.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess960_set_castling(
    position: Option<&mut posname_chess_position>,
    rooks: u64,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report_rule(error, || {
        let game = game_mut(position)?;
        let mut fen = game.fen();
        fen.position = fen.position.with_castling_rooks(rooks)?;
        *game = Game::new(fen);
        Ok(())
    })
}

/// The rooks that have the right to castle, as a bitboard.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess960_castling(
    position: Option<&posname_chess_position>,
    rooks: Option<&mut MaybeUninit<u64>>,
) -> posname_status {
    report(None, || write_required(rooks, game(position)?.position().castling_rooks()))
}
