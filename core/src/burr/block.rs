//! The central 4×4×4 block as a bitboard: bit x + 4y + 16z.

use super::frame::{Axis, Bar};
use super::shape::Shape;

/// The 32 cubes that lie in more than one bar. In rising order they are those of an LL string.
pub(super) const INTERNAL: u64 = 0x0660_6ff6_6ff6_0660;

/// The distance in bits between neighbours along `axis`.
#[inline]
pub(super) const fn stride(axis: Axis) -> u32 {
    1 << (2 * axis.coordinate())
}

/// For each axis, the cubes of each slice of a bar along it, placed at the block's corner.
static SLICES: [[u32; 16]; 3] = {
    let mut table = [[0; 16]; 3];
    let mut index = 0;
    while index < 3 * 16 {
        let (axis, slice) = (Axis::ALL[index / 16], index as u32 % 16);
        let (u, v) = (stride(axis.u()), stride(axis.v()));
        table[index / 16][index % 16] =
            slice & 1 | (slice >> 1 & 1) << v | (slice >> 2 & 1) << u | (slice >> 3) << (u + v);
        index += 1;
    }
    table
};

#[inline]
const fn corner(bar: Bar) -> u32 {
    let axis = bar.axis();
    stride(axis.u()) * bar.origin(axis.u()) as u32 + stride(axis.v())
}

/// The cubes of the block that `shape` fills when it lies in `bar`.
#[inline]
pub(super) fn cubes_of(shape: Shape, bar: Bar) -> u64 {
    let slices = &SLICES[bar.axis() as usize];
    let slice = |t: u32| u64::from(slices[usize::from(shape.0 >> (4 * t) & 15)]);
    (0..4).fold(0, |cubes, t| cubes | slice(t) << (t * stride(bar.axis()))) << corner(bar)
}

/// The shape of those `cubes` that lie in `bar`.
#[inline]
pub(super) fn shape_of(cubes: u64, bar: Bar) -> Shape {
    let axis = bar.axis();
    let (u, v) = (stride(axis.u()), stride(axis.v()));
    let slice = |t: u32| {
        let bits = (cubes >> (corner(bar) + t * stride(axis))) as u32;
        bits & 1 | (bits >> v & 1) << 1 | (bits >> u & 1) << 2 | (bits >> (u + v) & 1) << 3
    };
    Shape((0..4).fold(0, |shape, t| shape | slice(t) << (4 * t)) as u16)
}

/// The bit of each internal cube, in the order of an LL string.
pub(super) fn internal_cubes() -> impl Iterator<Item = u8> {
    (0..64).filter(|cube| INTERNAL >> cube & 1 == 1)
}

/// The cubes whose coordinate along `axis` is below `count`.
#[inline]
pub(super) const fn layers(axis: Axis, count: u32) -> u64 {
    const LAYERS: [[u64; 4]; 3] = [
        [0, 0x1111_1111_1111_1111, 0x3333_3333_3333_3333, 0x7777_7777_7777_7777],
        [0, 0x0000_0000_0000_ffff, 0x0000_0000_ffff_ffff, 0x0000_ffff_ffff_ffff],
        [0, 0x000f_000f_000f_000f, 0x00ff_00ff_00ff_00ff, 0x0fff_0fff_0fff_0fff],
    ];
    LAYERS[axis as usize][count as usize % 4]
}

/// Slides cubes along `axis`, and drops those that leave the block.
#[inline]
pub(super) const fn slid(cubes: u64, axis: Axis, distance: i32) -> u64 {
    let steps = distance.unsigned_abs();
    match distance {
        0 => cubes,
        1..=3 => (cubes & layers(axis, 4 - steps)) << (steps * stride(axis)),
        -3..=-1 => (cubes >> (steps * stride(axis))) & layers(axis, 4 - steps),
        _ => 0,
    }
}
