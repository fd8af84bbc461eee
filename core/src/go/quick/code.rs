//! Reading the points of a code, eight characters at a time.

use crate::go::Grid;
use crate::go::line::Line;
use crate::go::read::{self, group_value};

/// The characters that are read at once. Their 24 points and a whole row fit one word.
const BATCH: usize = 8;
/// Where the white stones begin in an entry of [`STONES`].
const WHITE: u32 = 32;

/// For each character, a bit for each of its three points that is black, and likewise white.
static STONES: [u64; 256] = {
    let (mut table, mut byte) = ([0; 256], 0);
    while byte < 256 {
        if let Some(value) = group_value(byte as u8) {
            let (digits, mut point) = ([value / 9, value / 3 % 3, value % 3], 0);
            while point < 3 {
                table[byte] |= [0, 1, 1 << WHITE][digits[point] as usize] << point;
                point += 1;
            }
        }
        byte += 1;
    }
    table
};

/// Whether a test holds of every byte. It looks at whole vectors, of which the last overlaps the one
/// before, so that no byte is left to go singly. It says no of less than one vector.
#[inline]
fn all_bytes(bytes: &[u8], test: impl Fn(u8) -> bool) -> bool {
    // With `&` and not `&&`, there is no branch to stop the vectoriser.
    let holds = |block: &[u8; 16]| block.iter().fold(true, |all, &byte| all & test(byte));
    bytes.last_chunk().is_some_and(holds) && bytes.as_chunks().0.iter().all(holds)
}

/// Most long codes have no fields.
pub(super) fn grid_len(code: &[u8]) -> usize {
    if all_bytes(code, |byte| byte != b'.') { code.len() } else { read::grid_len(code) }
}

pub(super) fn are_groups(groups: &[u8]) -> bool {
    all_bytes(groups, |byte| byte.is_ascii_alphabetic() | (byte == b'-'))
}

/// The characters must be point characters, and as many as the grid needs.
pub(super) fn read(groups: &[u8], grid: &mut Grid) -> Option<()> {
    let (columns, mask) = (grid.columns() as u32, grid.row_mask());
    let (batches, rest) = groups.as_chunks::<BATCH>();
    let mut last = [b'-'; BATCH];
    for (slot, &byte) in last.iter_mut().zip(rest) {
        *slot = byte;
    }

    let mut batches = batches.iter();
    // The points that have been read but belong to no row yet.
    let (mut waiting, mut count) = (Line::default(), 0);
    for line in grid.lines_mut() {
        while count < columns {
            let stones = stones_of(batches.next().unwrap_or(&last));
            waiting.black |= (stones & u64::from(u32::MAX)) << count;
            waiting.white |= stones >> WHITE << count;
            count += 3 * BATCH as u32;
        }
        *line = waiting.map(|plane| plane & mask);
        waiting = waiting.map(|plane| plane >> columns);
        count -= columns;
    }
    // What is left over is the filling, which may hold no stone.
    if waiting.stones() == 0 { Some(()) } else { None }
}

#[inline]
fn stones_of(batch: &[u8; BATCH]) -> u64 {
    let mut stones = 0;
    for &byte in batch.iter().rev() {
        stones = (stones << 3) + STONES[usize::from(byte)];
    }
    stones
}
