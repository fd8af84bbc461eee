//! The addresses of games.

use core::ffi::c_char;
use core::mem::MaybeUninit;

use posname_core::Error;
use posname_core::chess::{AddressReader, AddressWriter, Game};

use super::opaque::{begin, create, game};
use super::{posname_chess_move, posname_chess_position};
use crate::memory::{Text, input, items, output};
use crate::status::{Failure, Outcome, borrowed, posname_error, posname_status, report, required};

/// Gives the position at the end of a chess address, such as `chess/e4/13` or `chess/4k51R3K3D`.
///
/// For a bad move, `error` has its ply and offset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_from_address(
    address: *const c_char,
    length: usize,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(error, || read_end(unsafe { input(address, length) }?, standard, position))
}

/// Reads a chess address as a starting position, which may be NULL, and its moves.
///
/// `capacity`, `count` and `error->needed` are in moves.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_read_game(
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
        read_game(address, standard, start, slots, count)
    })
}

/// Writes the canonical address of the game that plays `count` moves from `start`.
///
/// `POSNAME_CHESS_NAME_SIZE + 4 * count` bytes are enough. `moves` may be NULL if there are none.
/// For a bad move, `error` has its ply.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_game_address(
    start: Option<&posname_chess_position>,
    moves: *const posname_chess_move,
    count: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (moves, out) = unsafe { (items(moves, count)?, Text::new(buffer, size)?) };
        let start = game(start)?.position();
        out.try_draw(&|out| {
            let mut game = Game::from(*start);
            let mut address = AddressWriter::new(out, game.position())?;
            for mv in moves {
                let mv = mv.checked().map_err(|failure| failure.at_ply(game.ply() + 1))?;
                address.push(game.play(mv)?.index)?;
            }
            Ok(())
        })
    })
}

/// Reads the start of an address, of standard chess or of either game.
type Opener = for<'a> fn(&'a [u8]) -> Result<AddressReader<'a>, Error>;

fn standard(address: &[u8]) -> Result<AddressReader<'_>, Error> {
    AddressReader::new(address)
}

pub(super) fn read_end(
    address: &[u8],
    open: Opener,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
) -> Outcome {
    let position = required(position)?;
    replay(address, open, &mut [], &mut |reader| create(reader.game(), position))
}

pub(super) fn read_game(
    address: &[u8],
    open: Opener,
    mut start: Option<&mut MaybeUninit<posname_chess_position>>,
    slots: &mut [MaybeUninit<posname_chess_move>],
    count: Option<&mut MaybeUninit<usize>>,
) -> Outcome {
    // A first reading finds any fault, so that a failure writes nothing.
    let mut needed = 0;
    replay(address, open, &mut [], &mut |reader| needed = reader.game().ply() as usize)?;
    let slots = slots.get_mut(..needed).ok_or(Failure::buffer(needed))?;
    required(count)?.write(needed);
    replay(address, open, slots, &mut |reader| _ = begin(&(*reader.start()).into(), start.take()))
}

/// Plays a whole address, keeps the moves that fit, and lends the reader to `at_end`.
#[inline(never)]
fn replay(
    address: &[u8],
    open: Opener,
    slots: &mut [MaybeUninit<posname_chess_move>],
    at_end: &mut dyn FnMut(&AddressReader<'_>),
) -> Outcome {
    let mut reader = open(address);
    let reader = borrowed(&mut reader)?;
    let mut slots = slots.iter_mut();
    for step in &mut *reader {
        let mv = step?.mv.into();
        if let Some(slot) = slots.next() {
            slot.write(mv);
        }
    }
    at_end(reader);
    Ok(())
}
