//! The range decoder: coded bytes and a table of odds in, numbers out.

use super::format::{EVEN_ODDS, Field, LEAST_RANGE, UNWRITTEN_ZEROS, share_of_no};

/// A place in a record's coded bytes. A copy is a bookmark.
///
/// Reading never fails: past the end it reads zeros, and the caller asks [`Self::is_spent`]
/// wherever that could make a loop long.
#[derive(Clone, Copy, Debug, Default)]
pub struct Decoder<'a> {
    bytes: &'a [u8],
    table: &'a [u8],
    pub(super) place: Place,
}

/// All of a decoder that reading changes.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    /// The number of bytes taken in, which may be more than there are.
    taken: usize,
    range: u32,
    code: u32,
}

impl<'a> Decoder<'a> {
    pub(super) fn new(bytes: &'a [u8], table: &'a [u8]) -> Self {
        let mut decoder =
            Self { bytes, table, place: Place { taken: 0, range: u32::MAX, code: 0 } };
        for _ in 0..4 {
            decoder.take_byte();
        }
        decoder
    }

    pub(super) fn use_table(&mut self, table: &'a [u8]) {
        self.table = table;
    }

    /// Whether more has been read than any packer could have written.
    pub(super) fn is_spent(&self) -> bool {
        self.place.taken > self.bytes.len() + UNWRITTEN_ZEROS
    }

    #[inline(never)]
    pub(super) fn number(&mut self, field: Field) -> u16 {
        let mut number = 0;
        while number < field.most() {
            let odds = self.table.get(field.byte_for(number)).copied().unwrap_or(EVEN_ODDS);
            if !self.answer(odds) {
                break;
            }
            number += 1;
        }
        number
    }

    pub(super) fn flag(&mut self, field: Field) -> bool {
        self.number(field) != 0
    }

    /// Up to eight plain bits, the highest first.
    #[inline(never)]
    pub(super) fn bits(&mut self, count: u8) -> u8 {
        let mut bits = 0;
        for _ in 0..count {
            bits = bits << 1 | u8::from(self.answer(EVEN_ODDS));
        }
        bits
    }

    fn answer(&mut self, odds: u8) -> bool {
        let no = share_of_no(self.place.range, odds);
        let is_yes = self.place.code >= no;
        if is_yes {
            self.place.code -= no;
            self.place.range -= no;
        } else {
            self.place.range = no;
        }
        while self.place.range < LEAST_RANGE {
            self.place.range <<= 8;
            self.take_byte();
        }
        is_yes
    }

    fn take_byte(&mut self) {
        let byte = self.bytes.get(self.place.taken).copied().unwrap_or(0);
        self.place.code = self.place.code << 8 | u32::from(byte);
        self.place.taken += 1;
    }
}
