//! Reading and writing a board of bytes, eight points at a time.

use crate::go::line::Line;
use crate::go::{CellLayout, Grid, MAX_SIZE};

/// The points that are sorted at once: enough for 19 rows with a border.
const BAND: usize = 416;
/// The longest row, in whole words.
const LONGEST_ROW: usize = MAX_SIZE.next_multiple_of(8);
/// Three words hold a row of any usual board.
const USUAL_ROW: usize = 24;

/// A byte of 0 or 1 for each point of a band.
type Flags = [u8; BAND + LONGEST_ROW];

/// Sorts a band of rows into flags, by a loop that is vectorised, and then packs the flags.
pub(super) fn read(layout: &CellLayout<u8>, bytes: &[u8], lines: &mut [Line]) -> Option<()> {
    let CellLayout { columns, stride, empty, black, white, .. } = *layout;
    // With `|` and not `||`, there is no branch to stop the vectoriser.
    let is_known = |point: u8| (point == empty) | (point == black) | (point == white);
    let is_good_row =
        |row: &[u8]| row.iter().take(columns).fold(true, |all, &at| all & is_known(at));
    let band_rows = BAND.checked_div(stride)?;
    if band_rows == 0 {
        return None;
    }
    let (mut blacks, mut whites) = ([0; _], [0; _]);
    let bands = bytes.get(..layout.span()?)?.chunks(band_rows * stride);
    for (band, lines) in bands.zip(lines.chunks_mut(band_rows)) {
        let mut all_known = true;
        for ((&point, is_black), is_white) in band.iter().zip(&mut blacks).zip(&mut whites) {
            *is_black = u8::from(point == black);
            *is_white = u8::from(point == white);
            all_known &= is_known(point);
        }
        // The bytes between rows may hold anything.
        if !all_known && !band.chunks(stride).all(is_good_row) {
            return None;
        }
        if columns <= USUAL_ROW {
            pack_rows::<USUAL_ROW>(layout, &blacks, &whites, lines)?;
        } else {
            pack_rows::<LONGEST_ROW>(layout, &blacks, &whites, lines)?;
        }
    }
    Some(())
}

/// Makes a bit of each flag, reading `WIDTH` of them for each row.
#[inline(never)]
fn pack_rows<const WIDTH: usize>(
    layout: &CellLayout<u8>,
    blacks: &Flags,
    whites: &Flags,
    lines: &mut [Line],
) -> Option<()> {
    let (mask, mut start) = ((1 << layout.columns) - 1, 0);
    for line in lines {
        let pack = |flags: &Flags| {
            let row = flags.get(start..)?.first_chunk::<WIDTH>()?;
            let mut bits = 0;
            for &word in row.as_chunks().0.iter().rev() {
                bits = bits << 8 | bytes_to_bits(word);
            }
            Some(bits & mask)
        };
        *line = Line { black: pack(blacks)?, white: pack(whites)? };
        start += layout.stride;
    }
    Some(())
}

/// Eight bytes of 0 or 1 as eight bits. The multiplier shifts byte n to bit 56 + n, and no two of
/// the partial products meet, so nothing carries.
#[inline]
fn bytes_to_bits(flags: [u8; 8]) -> u64 {
    u64::from_le_bytes(flags).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

/// The inverse of [`bytes_to_bits`].
static BITS_TO_BYTES: [u64; 256] = {
    let (mut table, mut bits) = ([0; 256], 1);
    while bits < 256 {
        table[bits] = table[bits >> 1] << 8 | bits as u64 & 1;
        bits += 1;
    }
    table
};

/// Declines rows of fewer than eight points.
pub(super) fn write(grid: &Grid, layout: &CellLayout<u8>, bytes: &mut [u8]) -> Option<()> {
    // With the number of words fixed, a row needs no loop.
    match grid.columns() {
        ..8 => None,
        8..=16 => write_rows::<1>(grid, layout, bytes),
        17..=24 => write_rows::<2>(grid, layout, bytes),
        25..=32 => write_rows::<3>(grid, layout, bytes),
        _ => write_rows::<4>(grid, layout, bytes),
    }
}

/// Writes `WORDS` words from the start of each row, and then one that ends with the row. That
/// overlaps the one before, so that no byte is left to go singly.
#[inline(never)]
fn write_rows<const WORDS: usize>(
    grid: &Grid,
    layout: &CellLayout<u8>,
    bytes: &mut [u8],
) -> Option<()> {
    let (columns, stride) = (grid.columns(), layout.stride);
    if columns < 8 * WORDS {
        return None;
    }
    let all_empty = u64::from_le_bytes([layout.empty; 8]);
    let to_black = u64::from(layout.empty ^ layout.black);
    let to_white = u64::from(layout.empty ^ layout.white);
    // A byte of 1 times a difference is that difference, which turns an empty point into a stone.
    let eight_from = |line: Line, column: usize| {
        let blacks = BITS_TO_BYTES[usize::from((line.black >> column) as u8)] * to_black;
        let whites = BITS_TO_BYTES[usize::from((line.white >> column) as u8)] * to_white;
        (all_empty ^ blacks ^ whites).to_le_bytes()
    };
    let mut start = 0;
    for &line in grid.lines() {
        let row = bytes.get_mut(start..)?.get_mut(..columns)?;
        for word in 0..WORDS {
            *row.get_mut(8 * word..)?.first_chunk_mut()? = eight_from(line, 8 * word);
        }
        *row.last_chunk_mut()? = eight_from(line, columns - 8);
        start += stride;
    }
    Some(())
}
