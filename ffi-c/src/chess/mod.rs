//! Chess positions, and their names as text.

// The header follows this order, so the common calls come first.
mod list;
mod moves;
mod notation;

mod address;
mod board;
mod mailbox;
mod opaque;
mod packed;
mod rule;

#[cfg(feature = "chess960")]
mod chess960;
#[cfg(feature = "polyglot")]
mod polyglot;

use core::ffi::c_char;
use core::mem::MaybeUninit;

use posname_core::chess::{Fen, Position};

pub use address::*;
pub use board::*;
#[cfg(feature = "chess960")]
pub use chess960::*;
pub use list::*;
pub use mailbox::*;
pub use moves::*;
pub use notation::*;
pub use opaque::*;
use opaque::{begin, game};
pub use packed::*;
#[cfg(feature = "polyglot")]
pub use polyglot::*;
pub use rule::*;

use crate::address::key_of;
use crate::memory::{Text, fill, input};
use crate::status::{posname_error, posname_status, report, write_required};

/// Room for the name, address or FEN of any chess position.
pub const POSNAME_CHESS_NAME_SIZE: usize = 112;
/// Room for the picture of any chess position.
pub const POSNAME_CHESS_PICTURE_SIZE: usize = 256;
const _: () = assert!(POSNAME_CHESS_NAME_SIZE > Fen::MAX_LEN);
const _: () = assert!(POSNAME_CHESS_NAME_SIZE > "chess960/".len() + Position::MAX_LEN);

/// Gives the usual starting position.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_start(
    position: Option<&mut MaybeUninit<posname_chess_position>>,
) -> posname_status {
    report(None, || begin(&Fen::default(), position))
}

/// Reads a position's name, such as `4k51R3K3D-b`. Fails if it is malformed or impossible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_from_name(
    name: *const c_char,
    length: usize,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let name = unsafe { input(name, length) }?;
        begin(&Position::parse(name)?.into(), position)
    })
}

/// Reads a FEN, with or without its counters, or a line of EPD.
///
/// Fails if it is malformed or impossible, as with a castling right that the pieces rule out.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_from_fen(
    fen: *const c_char,
    length: usize,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || begin(&Fen::parse(unsafe { input(fen, length) }?)?, position))
}

/// Writes in words why `posname_chess_from_fen` refuses a FEN, or "" if it does not.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_explain_fen(
    fen: *const c_char,
    length: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (fen, out) = unsafe { (input(fen, length)?, Text::new(buffer, size)?) };
        out.explain(Fen::parse(fen).err())
    })
}

/// Writes a position's name. `posname_chess_address` writes its address.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_name(
    position: Option<&posname_chess_position>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, out) = (game(position)?, unsafe { Text::new(buffer, size) }?);
        out.write(&|buffer| game.position().write_counted(buffer))
    })
}

/// Writes a position's address: its name after `chess/`, or after `chess960/` if standard chess
/// does not have its castling rights.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_address(
    position: Option<&posname_chess_position>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, out) = (game(position)?, unsafe { Text::new(buffer, size) }?);
        out.write(&|buffer| write_address(game.position(), buffer))
    })
}

/// Writes a position's FEN. It has an en passant square only if a capture there is legal.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_fen(
    position: Option<&posname_chess_position>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (fen, out) = (game(position)?.fen(), unsafe { Text::new(buffer, size) }?);
        out.write(&|buffer| fen.write_counted(buffer))
    })
}

/// The 64-bit key of a position's address. Positions that count as repeated have one key.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_key64(
    position: Option<&posname_chess_position>,
    key: Option<&mut MaybeUninit<u64>>,
) -> posname_status {
    report(None, || {
        let game = game(position)?;
        let address = |buffer: &mut [u8]| write_address(game.position(), buffer);
        write_required(key, key_of::<POSNAME_CHESS_NAME_SIZE>("", address)?)
    })
}

/// Draws a position as plain text, from White's side, and says who is to move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_draw(
    position: Option<&posname_chess_position>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, out) = (game(position)?, unsafe { Text::new(buffer, size) }?);
        out.draw(&|out| game.position().draw(out))
    })
}

/// Writes in words a proof that no game from the usual start reaches a position.
///
/// It writes "" if it finds none, which means unknown and not reachable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_unreachable(
    position: Option<&posname_chess_position>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, out) = (game(position)?, unsafe { Text::new(buffer, size) }?);
        out.explain(game.position().unreachable())
    })
}

/// Writes what fits of a position's address, and returns its whole length.
fn write_address(position: &Position, buffer: &mut [u8]) -> usize {
    let mut len = 0;
    for part in [position.prefix(), "/"] {
        fill(buffer.get_mut(len..).unwrap_or_default(), part.as_bytes());
        len += part.len();
    }
    len + position.write_counted(buffer.get_mut(len..).unwrap_or_default())
}
