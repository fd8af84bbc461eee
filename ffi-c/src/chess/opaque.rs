//! Between the caller's struct and the core's game.

use core::mem::MaybeUninit;
use core::ptr;

use posname_core::chess::{Fen, Game, Position};

use crate::status::{Failure, Outcome, required};

/// A checked chess position, with its move counters. A copy is a way to take moves back.
///
/// To compare positions, compare their names or keys, and not these bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_position {
    /// Private.
    pub opaque: [u64; 24],
}
const _: () = assert!(size_of::<posname_chess_position>() >= size_of::<Game>());
const _: () = assert!(align_of::<posname_chess_position>() >= align_of::<Game>());

impl posname_chess_position {
    /// Fails unless the bytes make a valid game. It is used where it lies, since to copy it in and
    /// out would take as long as a move.
    #[cfg_attr(not(target_os = "none"), inline(always))]
    fn check(&self) -> Outcome {
        let stray_bits = self.stray_bits::<{ Game::FLAG_BYTES[0] }>()
            | self.stray_bits::<{ Game::FLAG_BYTES[1] }>();
        if stray_bits == 0 { Ok(()) } else { Err(Failure::ARGUMENT) }
    }

    /// Nonzero unless the byte at this offset is 0 or 1. A constant offset needs no bounds check.
    #[inline(always)]
    fn stray_bits<const OFFSET: usize>(&self) -> u64 {
        let mut mask = [0; 8];
        mask[OFFSET % 8] = !1;
        self.opaque[OFFSET / 8] & u64::from_ne_bytes(mask)
    }
}

#[cfg_attr(target_os = "none", inline(never))]
#[cfg_attr(not(target_os = "none"), inline(always))]
pub(super) fn game(position: Option<&posname_chess_position>) -> Outcome<&Game> {
    let position = required(position)?;
    position.check()?;
    // SAFETY: it has the size and alignment, and the flags are all that can make a game invalid.
    Ok(unsafe { &*ptr::from_ref(position).cast() })
}

#[cfg_attr(not(target_os = "none"), inline(always))]
pub(super) fn game_mut(position: Option<&mut posname_chess_position>) -> Outcome<&mut Game> {
    let position = required(position)?;
    position.check()?;
    // SAFETY: as above. A game has no padding, so whatever is written leaves the words defined.
    Ok(unsafe { &mut *ptr::from_mut(position).cast() })
}

#[cfg_attr(not(target_os = "none"), inline(always))]
pub(super) fn create(game: &Game, out: &mut MaybeUninit<posname_chess_position>) {
    let position = out.write(posname_chess_position { opaque: [0; _] });
    // SAFETY: it has the size and alignment, and a game has no padding.
    unsafe { ptr::from_mut(position).cast::<Game>().write(*game) };
}

#[inline(never)]
pub(super) fn begin(start: &Fen, out: Option<&mut MaybeUninit<posname_chess_position>>) -> Outcome {
    create(&Game::new(*start), required(out)?);
    Ok(())
}

/// For what knows only standard chess. Any other position is a bad argument.
pub(crate) fn standard_position(position: &posname_chess_position) -> Outcome<Position> {
    let position = game(Some(position))?.position();
    if position.is_chess960() { Err(Failure::ARGUMENT) } else { Ok(*position) }
}

pub(crate) fn write_position(
    position: Position,
    out: &mut MaybeUninit<posname_chess_position>,
) -> Outcome {
    begin(&position.into(), Some(out))
}
