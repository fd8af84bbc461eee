//! The range encoder, which undoes the core's decoder.

use posname_core::deck::format::{EVEN_ODDS, LEAST_RANGE, UNWRITTEN_ZEROS, share_of_no};

use super::script::Answer;

/// Narrows a range of fractions, any of which gives the answers so far.
pub(super) struct Encoder {
    /// The range's low end. Its last four bytes are those that the decoder would hold.
    low: Vec<u8>,
    range: u32,
}

impl Encoder {
    pub(super) fn new() -> Self {
        Self { low: vec![0; 4], range: u32::MAX }
    }

    pub(super) fn write(&mut self, answers: &[Answer], table: &[u8]) {
        for answer in answers {
            let odds = answer.byte().and_then(|byte| table.get(byte));
            let no = share_of_no(self.range, *odds.unwrap_or(&EVEN_ODDS));
            if answer.is_yes() {
                self.raise(no);
                self.range -= no;
            } else {
                self.range = no;
            }
            while self.range < LEAST_RANGE {
                self.range <<= 8;
                self.low.push(0);
            }
        }
    }

    /// Adds to the low end, carrying as far as need be.
    fn raise(&mut self, amount: u32) {
        let mut carry = u64::from(amount);
        for byte in self.low.iter_mut().rev() {
            if carry == 0 {
                break;
            }
            carry += u64::from(*byte);
            *byte = carry as u8;
            carry >>= 8;
        }
    }

    /// The fraction in the range that ends in the most zeros, without them.
    pub(super) fn finish(mut self) -> Vec<u8> {
        let last = u32::from_be_bytes(*self.low.last_chunk().expect("it began with four bytes"));
        let to_four_zeros = last.wrapping_neg();
        if to_four_zeros < self.range {
            self.raise(to_four_zeros);
            self.low.truncate(self.low.len() - UNWRITTEN_ZEROS);
        } else {
            // No range is so narrow that it lacks a fraction with three.
            self.raise(to_four_zeros % LEAST_RANGE);
            self.low.truncate(self.low.len() - 3);
        }
        self.low
    }
}
