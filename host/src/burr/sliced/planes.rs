//! A batch of assemblies turned sideways: for each cube of each bar, the lanes that fill it.

use super::lanes::{LANES, Lanes, WORDS};
use crate::burr::placements::packed::{CUBE_BITS, FIELD_BITS, FIRST_PACKED, Lead, Packed};

/// A cube of one bar. The packed bars come first, each cube at its bit of a [`Packed`].
pub(super) type Cube = u8;

/// Where the first two bars begin, after the 64 rows that are transposed.
const LEAD_CUBES: usize = 64;
/// Any cube that is never cut from its piece.
pub(super) const UNCUT: Cube = (LEAD_CUBES + FIRST_PACKED * FIELD_BITS) as Cube;

/// The internal cube at this place of a bar's field.
pub(super) fn cube(bar: usize, place: usize) -> Cube {
    match bar.checked_sub(FIRST_PACKED) {
        Some(packed) => (packed * FIELD_BITS + place) as Cube,
        None => (LEAD_CUBES + bar * FIELD_BITS + place) as Cube,
    }
}

/// In how many lanes something holds. `&` and `|` give that of both and of either, except that
/// `IN_SOME` may then stand for none or all.
pub(super) type Extent = u8;
pub(super) const IN_NONE: Extent = 0;
pub(super) const IN_SOME: Extent = 1;
pub(super) const IN_ALL: Extent = 3;

pub(super) struct Planes {
    rows: Vec<Lanes>,
    /// Neighbours in the walk agree on most cubes, so this settles most collisions by itself.
    extents: [Extent; 256],
}

impl Planes {
    pub(super) fn new() -> Self {
        let mut planes =
            Self { rows: vec![Lanes::NONE; usize::from(UNCUT) + 1], extents: [IN_NONE; 256] };
        planes.fill(UNCUT, true);
        planes
    }

    /// Takes in from 1 to [`LANES`] assemblies.
    pub(super) fn load(&mut self, lead: Lead, batch: &[Packed]) {
        for (bar, field) in lead.into_iter().enumerate() {
            for place in 0..FIELD_BITS {
                self.fill(cube(bar, place), field >> place & 1 == 1);
            }
        }

        let (mut in_all, mut in_some) = (u64::MAX, 0);
        for assembly in batch {
            in_all &= assembly.0;
            in_some |= assembly.0;
        }
        for (bit, extent) in self.extents[..CUBE_BITS].iter_mut().enumerate() {
            *extent = ((in_all >> bit & 1) << 1 | in_some >> bit & 1) as Extent;
        }

        for (word, assemblies) in (0..WORDS).zip(batch.chunks(64)) {
            for (row, assembly) in self.rows.iter_mut().zip(assemblies) {
                row.0[word] = assembly.0;
            }
        }
        transpose(&mut self.rows[..LEAD_CUBES]);
    }

    fn fill(&mut self, cube: Cube, is_filled: bool) {
        let extent = if is_filled { IN_ALL } else { IN_NONE };
        if self.extents[usize::from(cube)] != extent {
            self.extents[usize::from(cube)] = extent;
            self.rows[usize::from(cube)] = Lanes::first(if is_filled { LANES } else { 0 });
        }
    }

    #[inline]
    pub(super) fn filling(&self, cube: Cube) -> Lanes {
        self.rows[usize::from(cube)]
    }

    #[inline]
    pub(super) fn extent(&self, cube: Cube) -> Extent {
        self.extents[usize::from(cube)]
    }

    /// The lanes whose assembly has this flag of [`Packed`].
    pub(super) fn having(&self, flag: u64) -> Lanes {
        self.rows[flag.trailing_zeros() as usize]
    }
}

/// Transposes the 64×64 bits that each word of the rows makes, by swapping ever smaller corners.
fn transpose(rows: &mut [Lanes]) {
    swap_corners::<32>(rows);
    swap_corners::<16>(rows);
    swap_corners::<8>(rows);
    swap_corners::<4>(rows);
    swap_corners::<2>(rows);
    swap_corners::<1>(rows);
}

fn swap_corners<const SIZE: usize>(rows: &mut [Lanes]) {
    // SIZE ones, SIZE zeros, and so on.
    let low_halves = u64::MAX / ((1 << SIZE) + 1);
    for square in rows.chunks_exact_mut(2 * SIZE) {
        let (upper, lower) = square.split_at_mut(SIZE);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let (mut first, mut second) = (upper.0, lower.0);
            for word in 0..WORDS {
                let differing = (first[word] >> SIZE ^ second[word]) & low_halves;
                first[word] ^= differing << SIZE;
                second[word] ^= differing;
            }
            (upper.0, lower.0) = (first, second);
        }
    }
}
