//! Chess positions, and their names as text.

mod address;
mod board;
mod moves;
mod notation;

use core::ffi::c_char;
use core::mem::MaybeUninit;

use posname_core::chess::{Fen, Game, Position};

pub use address::*;
pub use board::*;
pub use moves::*;
pub use notation::*;

use crate::address::key_of;
use crate::memory::{Text, input};
use crate::status::{Outcome, posname_error, posname_status, report, required, write_required};

/// Room for the name, address or FEN of any chess position.
pub const POSNAME_CHESS_NAME_SIZE: usize = 112;
/// Room for the picture of any chess position.
pub const POSNAME_CHESS_PICTURE_SIZE: usize = 256;
const _: () = assert!(POSNAME_CHESS_NAME_SIZE > Fen::MAX_LEN);
const _: () = assert!(POSNAME_CHESS_NAME_SIZE > "chess/".len() + Position::MAX_LEN);

/// A checked chess position, with its move counters. A copy is a way to take moves back.
///
/// To compare positions, compare their names or keys, and not these bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_position {
    /// Private.
    pub opaque: [u64; 24],
}
const _: () = assert!(size_of::<posname_chess_position>() >= Game::WORDS * 8);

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
    // SAFETY: the crate's contract.
    report(error, || begin(&Position::parse(unsafe { input(name, length) }?)?.into(), position))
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

/// Writes a position's name. Its address is `chess/` and the name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_name(
    position: Option<&posname_chess_position>,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (game, out) = (load(required(position)?), unsafe { Text::new(buffer, size) }?);
        out.write(&|buffer| game.position().write_counted(buffer))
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
        let (fen, out) = (load(required(position)?).fen(), unsafe { Text::new(buffer, size) }?);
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
        let game = load(required(position)?);
        let name = |buffer: &mut [u8]| game.position().write_counted(buffer);
        write_required(key, key_of::<POSNAME_CHESS_NAME_SIZE>("chess/", name)?)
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
        let (game, out) = (load(required(position)?), unsafe { Text::new(buffer, size) }?);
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
        let (game, out) = (load(required(position)?), unsafe { Text::new(buffer, size) }?);
        out.explain(game.position().unreachable())
    })
}

#[cfg_attr(target_os = "none", inline(never))]
fn load(position: &posname_chess_position) -> Game {
    Game::from_words(core::array::from_fn(|index| position.opaque[index]))
}

#[cfg_attr(target_os = "none", inline(never))]
fn store(game: &Game, position: &mut posname_chess_position) {
    position.opaque[..Game::WORDS].copy_from_slice(&game.to_words());
}

fn create(game: &Game, out: &mut MaybeUninit<posname_chess_position>) {
    store(game, out.write(posname_chess_position { opaque: [0; _] }));
}

#[inline(never)]
fn begin(start: &Fen, out: Option<&mut MaybeUninit<posname_chess_position>>) -> Outcome {
    create(&Game::new(*start), required(out)?);
    Ok(())
}
