//! Writing the points of a large code, nine at a time.
//!
//! A line is held in one word, with the stones shown as black in its low half.

use crate::go::Code;
use crate::go::code::group_character;
use crate::go::line::Line;

/// The most rows or columns that fit half a word.
const SIDE: usize = 32;
/// With fewer rows, going stone by stone is mostly quicker.
const FEWEST_ROWS: u8 = 13;
/// The points that are weighed at once: three lookups of three groups.
const BATCH: u32 = 27;
/// Room for every group, in whole vectors.
const GROUPS: usize = ((SIDE * SIDE).div_ceil(BATCH as usize) * 9 + 1).next_multiple_of(16);

/// For nine points, the weights of those that are set: a byte for each group of three.
static WEIGHTS: [u32; 512] = {
    let (mut table, mut entry) = ([0; 512], 0);
    while entry < 512 * 9 {
        let (points, point) = (entry / 9, entry % 9);
        let weight = (points >> point & 1) as u32 * [9, 3, 1][point % 3];
        table[points] += weight << (point / 3 * 8);
        entry += 1;
    }
    table
};

pub(super) fn suits(code: &Code<'_>) -> bool {
    let grid = &code.position.grid;
    grid.rows().max(grid.columns()) <= SIDE && code.rows >= FEWEST_ROWS
}

pub(super) fn spell(code: &Code<'_>, groups: &mut [u8]) {
    let (mut weights, mut len) = ([0; GROUPS], 0);
    let mut weigh_next = |points: Line| {
        if let Some(slots) = weights.get_mut(len..).and_then(<[u8]>::first_chunk_mut) {
            weigh_batch(points, slots);
        }
        len += 9;
    };
    // Groups run on across row ends, so points wait here until there is a whole batch.
    let (mut waiting, mut count) = (Line::default(), 0);
    for_each_row(code, |row| {
        waiting.black |= (row & u64::from(u32::MAX)) << count;
        waiting.white |= row >> SIDE << count;
        count += u32::from(code.columns);
        while count >= BATCH {
            weigh_next(waiting);
            waiting = waiting.map(|set| set >> BATCH);
            count -= BATCH;
        }
    });
    weigh_next(waiting);

    // Rounding up to whole vectors spares the loop a slow end.
    let used = groups.len().next_multiple_of(32).min(GROUPS);
    for group in &mut weights[..used] {
        *group = group_character(*group);
    }
    for (group, &character) in groups.iter_mut().zip(&weights) {
        *group = character;
    }
}

/// Writes nine groups. Each store of three takes four bytes, and the next overwrites the fourth.
#[inline]
fn weigh_batch(points: Line, slots: &mut [u8; 10]) {
    for nine in 0..3 {
        let weights_of = |set: u64| WEIGHTS[(set >> (9 * nine)) as usize % 512];
        let three = weights_of(points.black) + 2 * weights_of(points.white);
        slots[3 * nine..][..4].copy_from_slice(&three.to_le_bytes());
    }
}

/// Visits the rows of the code, each with its first point in bit 0 of either half.
#[inline]
fn for_each_row(code: &Code<'_>, mut visit: impl FnMut(u64)) {
    let (map, origin) = (code.map, code.map.origin);
    let (lines, first) = (code.position.grid.lines(), origin.row as usize);
    let mut words = [0; SIDE];
    let pack = |(word, line): (&mut u64, &Line)| *word = line.black | line.white << SIDE;
    if map.row_step() < 0 {
        let upwards = lines.get(..=first).unwrap_or_default().iter().rev();
        words.iter_mut().zip(upwards).for_each(pack);
    } else {
        let downwards = lines.get(first..).unwrap_or_default();
        words.iter_mut().zip(downwards).for_each(pack);
    }
    if map.swaps_colours() {
        words = words.map(swap_halves);
    }

    // No stone lies outside the code, so none is shifted into the other half.
    let (mut index, mut step, mut shift) = (0, 1, origin.column as u32);
    if map.transposes() {
        transpose(&mut words);
        (index, step, shift) = (origin.column, map.column_step(), 0);
    } else if map.column_step() < 0 {
        for word in words.iter_mut().take(code.rows.into()) {
            *word = swap_halves(word.reverse_bits());
        }
        shift = SIDE as u32 - 1 - shift;
    }
    for _ in 0..code.rows {
        visit(words[index as usize % SIDE] >> shift);
        index += step;
    }
}

#[inline]
fn swap_halves(word: u64) -> u64 {
    word.rotate_left(SIDE as u32)
}

/// Transposes the square of bits in the low halves, and that in the high halves.
fn transpose(words: &mut [u64; SIDE]) {
    exchange_blocks::<16>(words);
    exchange_blocks::<8>(words);
    exchange_blocks::<4>(words);
    exchange_blocks::<2>(words);
    exchange_blocks::<1>(words);
}

/// In each square of 2 × 2 blocks of this size, exchanges the two that lie off its diagonal.
// Inlined, the stages would be merged into one long run that is not vectorised.
#[inline(never)]
fn exchange_blocks<const SIZE: usize>(words: &mut [u64; SIDE]) {
    // Runs of SIZE ones and SIZE zeros, in turn.
    let left_blocks = u64::MAX / ((1 << SIZE) + 1);
    for [upper, lower] in words.as_chunks_mut::<SIZE>().0.as_chunks_mut().0 {
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = (*upper >> SIZE ^ *lower) & left_blocks;
            *upper ^= differing << SIZE;
            *lower ^= differing;
        }
    }
}
