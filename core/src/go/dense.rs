//! Writing the points of a crowded grid, nine at a time, where registers are wide.
//!
//! A line is held in one word, with the stones shown as black in its low half.

use super::Code;
use super::code::group_character;
use super::grid::Line;

/// The most rows or columns that fit half a word.
const SIDE: usize = 32;
/// Room for every group, in whole vectors, when 27 points are weighed at a time.
const GROUPS: usize = ((SIDE * SIDE).div_ceil(27) * 9 + 1).next_multiple_of(16);

/// For nine points, the weights of those that are set: a byte for each group of three.
static WEIGHTS: [u32; 512] = {
    let (mut table, mut entry) = ([0; 512], 0);
    while entry < 512 * 9 {
        let (points, point) = (entry / 9, entry % 9);
        table[points] += ((points >> point & 1) as u32 * [9, 3, 1][point % 3]) << (point / 3 * 8);
        entry += 1;
    }
    table
};

impl Code<'_> {
    /// Whether this way is possible, and likely to be quicker than going stone by stone.
    pub(super) fn is_dense(&self) -> bool {
        let grid = &self.position.grid;
        grid.rows().max(grid.columns()) <= SIDE && self.rows >= 13
    }

    pub(super) fn spell_lines(&self, groups: &mut [u8]) {
        let (mut weights, mut len) = ([0; GROUPS], 0);
        let mut weigh = |points: Line| {
            if let Some(slots) = weights.get_mut(len..).and_then(<[u8]>::first_chunk_mut::<10>) {
                for nine in 0..3 {
                    let of = |set: u64| WEIGHTS[(set >> (9 * nine)) as usize % 512];
                    let three = of(points.black) + 2 * of(points.white);
                    slots[3 * nine..][..4].copy_from_slice(&three.to_le_bytes());
                }
            }
            len += 9;
        };
        let (mut waiting, mut count) = (Line::default(), 0);
        self.for_each_row(|row| {
            waiting.black |= (row & u64::from(u32::MAX)) << count;
            waiting.white |= row >> SIDE << count;
            count += u32::from(self.columns);
            while count >= 27 {
                weigh(waiting);
                (waiting, count) = (waiting.map(|set| set >> 27), count - 27);
            }
        });
        weigh(waiting);
        let used = groups.len().next_multiple_of(32).min(GROUPS);
        weights[..used].iter_mut().for_each(|group| *group = group_character(*group));
        groups.iter_mut().zip(&weights).for_each(|(group, character)| *group = *character);
    }

    /// Visits the rows of the code, each with its first point in bit 0 of either half.
    #[inline]
    fn for_each_row(&self, mut visit: impl FnMut(u64)) {
        let (map, origin) = (self.map, self.map.origin);
        let mut words = [0; SIDE];
        let pack = |(word, line): (&mut u64, &Line)| *word = line.black | line.white << SIDE;
        let (lines, first) = (self.position.grid.lines(), origin.row as usize);
        if map.row_step() < 0 {
            words
                .iter_mut()
                .zip(lines.get(..=first).unwrap_or_default().iter().rev())
                .for_each(pack);
        } else {
            words.iter_mut().zip(lines.get(first..).unwrap_or_default()).for_each(pack);
        }
        if map.swaps_colours() {
            words = words.map(|word| word.rotate_left(SIDE as u32));
        }
        // No stone lies outside the code, so none is shifted into the other half.
        let (mut index, mut step, mut shift) = (0, 1, origin.column as u32);
        if map.transposes() {
            transpose(&mut words);
            (index, step, shift) = (origin.column, map.column_step(), 0);
        } else if map.column_step() < 0 {
            for word in words.iter_mut().take(self.rows.into()) {
                *word = word.reverse_bits().rotate_left(SIDE as u32);
            }
            shift = SIDE as u32 - 1 - shift;
        }
        for _ in 0..self.rows {
            visit(words[index as usize % SIDE] >> shift);
            index += step;
        }
    }
}

/// Transposes the square of bits in the low halves, and that in the high halves.
fn transpose(words: &mut [u64; SIDE]) {
    exchange_blocks::<16>(words);
    exchange_blocks::<8>(words);
    exchange_blocks::<4>(words);
    exchange_blocks::<2>(words);
    exchange_blocks::<1>(words);
}

// Inlined, the stages would be merged into one long run that is not vectorised.
#[inline(never)]
fn exchange_blocks<const SIZE: usize>(words: &mut [u64; SIDE]) {
    let low_bits = u64::MAX / ((1 << SIZE) + 1);
    for [upper, lower] in words.as_chunks_mut::<SIZE>().0.as_chunks_mut().0 {
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differing = (*upper >> SIZE ^ *lower) & low_bits;
            *upper ^= differing << SIZE;
            *lower ^= differing;
        }
    }
}
