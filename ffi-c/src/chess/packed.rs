//! A position in 24 bytes.

use core::mem::MaybeUninit;

use posname_core::chess::Position;

use super::opaque::{begin, game};
use super::posname_chess_position;
use super::rule::report_rule;
use crate::status::{posname_error, posname_status, report, required, write_required};

/// A position in 24 bytes that never change, for tables and files. It has no move counters.
///
/// Two positions have the same bytes exactly when they have the same name.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_packed {
    /// The occupied squares, and then four bits for each man. See docs/chess.md.
    pub bytes: [u8; 24],
}

/// Packs a position. With over 32 men, it fails for capacity, with `POSNAME_CHESS_RULE_MEN`.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_pack(
    position: Option<&posname_chess_position>,
    packed: Option<&mut MaybeUninit<posname_chess_packed>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report_rule(error, || {
        let bytes = game(position)?.position().pack()?;
        Ok(write_required(packed, posname_chess_packed { bytes })?)
    })
}

/// Unpacks a position of standard chess. Fails unless the bytes are exactly those of one.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_unpack(
    packed: Option<&posname_chess_packed>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || begin(&Position::unpack(&required(packed)?.bytes)?.into(), position))
}
