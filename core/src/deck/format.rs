//! The facts of the format that the reader and the host's packer share. `docs/deck-format.md` is the
//! specification, and none of these may ever change.

#[cfg(feature = "burr")]
pub use super::burr::fields as burr;
#[cfg(feature = "chess")]
pub use super::chess::model as chess;
#[cfg(feature = "go")]
pub use super::go::model as go;
pub use super::lines::{Mark, MoveCode, Node, Nodes, fields as lines};
pub use super::puzzle::Board;
pub use super::record::fields as label;

/// The first bytes of every deck. The first is no text in any usual encoding.
pub const MAGIC: [u8; 4] = *b"\x89PND";
/// The version that this release writes, and the only one that it reads.
pub const VERSION: u16 = 1;
/// The bytes before the list of parts: the magic, the version, and two counts.
pub const HEADER_LEN: usize = MAGIC.len() + 2 + 2 + 4;

/// The part that says where each run of records begins.
pub const INDEX: usize = 0;
/// The part that holds the puzzles.
pub const RECORDS: usize = 1;
/// The table for labels. Each game's table follows, in the order of the games' numbers.
pub const LABEL_TABLE: usize = 2;

/// The records from one entry of the index to the next.
pub const RUN: usize = 64;
/// The odds of a plain bit, and of any answer for which a table has no byte.
pub const EVEN_ODDS: u8 = 128;
/// The zeros that the packer may leave off the end of a record's coded bytes.
pub const UNWRITTEN_ZEROS: usize = 4;
/// The coder takes in another byte whenever its range is below this.
pub const LEAST_RANGE: u32 = 1 << 24;

/// The part of the coder's range that stands for "no". It is never none of it, nor all.
#[inline]
pub fn share_of_no(range: u32, odds: u8) -> u32 {
    (range >> 9) * (2 * u32::from(odds) + 1)
}

/// A number in a record, coded as answers to "more than 0?", "more than 1?" and so on.
#[derive(Clone, Copy, Debug)]
#[repr(align(4))] // So that it travels in one register.
pub struct Field {
    first: u16,
    len: u8,
    is_open: bool,
}

impl Field {
    /// A number from 0 to `most`, whose odds begin at byte `first` of a table.
    pub(super) const fn closed(first: u16, most: u8) -> Self {
        Self { first, len: most, is_open: false }
    }

    /// A number up to 65,535. The last of its `len` bytes serves for all later questions.
    pub(super) const fn open(first: u16, len: u8) -> Self {
        Self { first, len, is_open: true }
    }

    /// One of a row of like fields, of which this is number 0.
    pub(super) const fn nth(self, place: usize) -> Self {
        Self { first: self.first + place as u16 * self.len as u16, ..self }
    }

    /// The largest number, after which no question is asked.
    pub fn most(self) -> u16 {
        if self.is_open { u16::MAX } else { self.len.into() }
    }

    /// The byte of the table that gives the odds for "more than `number`?".
    pub fn byte_for(self, number: u16) -> usize {
        usize::from(self.first) + usize::from(number.min(u16::from(self.len) - 1))
    }
}

/// The CRC-32 of zip and PNG. It goes a bit at a time, since a table would cost 1 KiB of flash.
#[inline(never)]
pub fn checksum(bytes: &[u8]) -> u32 {
    const POLYNOMIAL: u32 = 0xEDB8_8320;
    let mut sum = u32::MAX;
    for &byte in bytes {
        sum ^= u32::from(byte);
        for _ in 0..8 {
            sum = if sum & 1 == 0 { sum >> 1 } else { sum >> 1 ^ POLYNOMIAL };
        }
    }
    !sum
}
