//! Writing a placement as letters and runs of empty squares.
//!
//! With wide registers, each file is held in a word with a byte for each rank, so that all eight
//! ranks are worked on at once. A small chip goes square by square.

use core::hint::black_box;

use super::bitboard::{self, squares};
use super::{Placement, Role, Square};
use crate::cpu::{WIDE_REGISTERS, inlined_if_wide};
use crate::writer::Writer;

const ONES: u64 = bitboard::file(0);

/// The place of each square when the board is listed file by file.
static BY_FILE: [u8; 64] = {
    let (mut places, mut index) = ([0; 64], 0);
    while index < 64 {
        places[index] = (index % 8 * 8 + index / 8) as u8;
        index += 1;
    }
    places
};

inlined_if_wide! {
    /// Exchanges bit `j` of each byte of word `i` with bit `i` of the same byte of word `j`.
    fn transpose(words: &mut [u64; 8]) {
        exchange(words, [0, 1, 2, 3], 4, 0x0F);
        exchange(words, [0, 1, 4, 5], 2, 0x33);
        exchange(words, [0, 2, 4, 6], 1, 0x55);
    }

    /// One round of that: between each of the `lows` and the word `gap` after it.
    pub(super) fn exchange<const WORDS: usize, const PAIRS: usize>(
        words: &mut [u64; WORDS],
        lows: [usize; PAIRS],
        gap: usize,
        mask: u64,
    ) {
        for low in lows {
            let (low, high) = (low % WORDS, (low + gap) % WORDS);
            let differing = (words[low] >> gap ^ words[high]) & (mask * ONES);
            words[low] ^= differing << gap;
            words[high] ^= differing;
        }
    }
}

impl Placement {
    inlined_if_wide! {
        /// For each file, the letter on each rank from the eighth, with `0` for an empty square.
        fn letters(&self) -> [u64; 8] {
            let (men, occupied) = (&self.men, self.occupied());
            let queens = men.of(Role::Queen);
            // The squares whose letters have bit 0 set in ASCII, then bit 1, and so on.
            let mut words = [
                queens | men.kings,
                occupied & !(men.pawns | queens),
                men.knights,
                men.knights | men.kings,
                men.pawns | men.straight | !occupied,
                !self.white,
                occupied,
                0,
            ];
            transpose(&mut words);
            words
        }
    }

    #[inline(never)]
    fn spell_plainly(&self, by_ranks: bool, out: &mut Writer<'_>) {
        let mut run = 0;
        for square in Square::all() {
            let piece = self.get(square);
            let ends_part = square.file() == 7 && (by_ranks || square.rank() == 0);
            run += u32::from(piece.is_none());
            if run > 0 && (piece.is_some() || ends_part) {
                out.number(core::mem::take(&mut run));
            }
            if let Some(piece) = piece {
                out.byte(piece.letter() as u8);
            }
            if ends_part && square.rank() > 0 {
                out.byte(b'/');
            }
        }
    }

    /// As a name has it, with runs that go on across ranks.
    pub(super) fn spell(&self, out: &mut Writer<'_>) {
        if !WIDE_REGISTERS {
            return self.spell_plainly(false, out);
        }
        let letters = self.letters().map(u64::to_le_bytes);
        // With 256 places and a byte for an index, no write needs a bounds check.
        let (mut text, mut len, mut next) = ([0; 256 + 2], 0_u8, 0);
        for square in squares(self.occupied()) {
            let index = square.index();
            len = push_run(&mut text, len, index.wrapping_sub(next));
            text[usize::from(len)] = letters.as_flattened()[usize::from(BY_FILE[index]) % 64];
            (len, next) = (len.wrapping_add(1), index + 1);
        }
        len = push_run(&mut text, len, 64 - next);
        out.bytes(&text[..len.into()]);
    }

    /// As a FEN has it. Each square is written to its place in the text; the squares of a run
    /// share one, and the last of them leaves the run's length there.
    pub(super) fn spell_ranks(&self, out: &mut Writer<'_>) {
        if !WIDE_REGISTERS {
            return self.spell_plainly(true, out);
        }
        let (mut letters, mut places) = (self.letters(), [0; 8]);
        let (mut widths, mut runs, mut last_gaps) = (0, 0, 0);
        for (letters, places) in letters.iter_mut().zip(&mut places) {
            // Bit 6 is set in a letter, and clear in a digit.
            let gaps = !*letters >> 6 & ONES;
            // A gap makes its rank's run one longer, and a man ends it.
            runs = (runs + ONES) & (gaps * 0xFF);
            // Each square takes a new place in the text, but for a gap that follows a gap.
            widths += ONES ^ gaps & last_gaps;
            *letters |= runs;
            *places = widths;
            last_gaps = gaps;
        }
        // Where each rank's text ends, with its slash. The product makes running totals.
        let ends = (widths + ONES).wrapping_mul(ONES);
        let mut letters = letters.map(u64::to_le_bytes);
        let mut places = places.map(|place| (place + (ends << 8)).to_le_bytes());
        // To load a byte is cheaper than to shift it out of a word, as the compiler would.
        black_box((&mut places, &mut letters));
        let mut text = [b'/'; 256];
        for (&place, &letter) in places.as_flattened().iter().zip(letters.as_flattened()) {
            text[usize::from(place)] = letter;
        }
        out.bytes(text.get(1..(ends >> 56) as usize).unwrap_or_default());
    }
}

/// Writes a run of empty squares, which may be none, and gives the new length. Both digits are always
/// written, since a branch on the run would be guessed wrong for every third man.
#[inline(always)]
fn push_run(text: &mut [u8; 258], len: u8, run: usize) -> u8 {
    static DIGITS: [[u8; 4]; 128] = {
        let (mut digits, mut run) = ([[0; 4]; 128], 1);
        while run <= 64 {
            digits[run as usize] = if run < 10 {
                [b'0' + run, 0, 1, 0]
            } else {
                [b'0' + run / 10, b'0' + run % 10, 2, 0]
            };
            run += 1;
        }
        digits
    };
    let [first, second, count, _] = DIGITS[run % 128];
    text[usize::from(len)..][..2].copy_from_slice(&[first, second]);
    len.wrapping_add(count)
}
