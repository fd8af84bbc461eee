//! The central 4×4×4 block as a bitboard: bit x + 4y + 16z.

use super::frame::{Axis, Bar};
use super::shape::Shape;
use crate::cpu::FOR_SPEED;

/// The 32 cubes that lie in more than one bar. In rising order they are those of an LL string.
pub(super) const INTERNAL: u64 = 0x0660_6ff6_6ff6_0660;

/// The distance in bits between neighbours along `axis`.
#[inline]
pub(super) const fn stride(axis: Axis) -> u32 {
    1 << (2 * axis.coordinate())
}

/// For each axis, the cubes of one slice of a bar along it, placed at the block's corner.
static SLICES: [[u32; 16]; 3] = spread();
/// The same for two slices at once, where there is room for the table.
static SLICE_PAIRS: [[u32; 256]; 3] = spread();

const fn spread<const N: usize>() -> [[u32; N]; 3] {
    let mut table = [[0; N]; 3];
    let mut index = 0;
    while index < 3 * N {
        let (axis, shape) = (Axis::ALL[index / N], index % N);
        if shape > 0 {
            // A shape is its lowest cube and a smaller shape.
            let cube = shape.trailing_zeros();
            let (t, u, v) = (cube / 4, cube / 2 % 2, cube % 2);
            let place = t * stride(axis) + u * stride(axis.u()) + v * stride(axis.v());
            table[axis as usize][shape] = 1 << place | table[axis as usize][shape & (shape - 1)];
        }
        index += 1;
    }
    table
}

#[inline]
const fn corner(bar: Bar) -> u32 {
    let axis = bar.axis();
    stride(axis.u()) * bar.origin(axis.u()) as u32 + stride(axis.v())
}

/// The cubes of the block that `shape` fills when it lies in `bar`.
#[inline]
pub(super) fn cubes_of(shape: Shape, bar: Bar) -> u64 {
    let axis = bar.axis();
    let (table, width): (&[u32], _) =
        if FOR_SPEED { (&SLICE_PAIRS[axis as usize], 2) } else { (&SLICES[axis as usize], 1) };
    let part = |t: u32| {
        u64::from(table[usize::from(shape.0 >> (4 * t)) % table.len()]) << (t * stride(axis))
    };
    let mut cubes = 0;
    for index in 0..4 / width {
        cubes |= part(index * width);
    }
    cubes << corner(bar)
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
    let mut shape = 0;
    for t in 0..4 {
        shape |= slice(t) << (4 * t);
    }
    Shape(shape as u16)
}

/// The bit of each internal cube, in the order of an LL string.
pub(super) fn internal_cubes() -> impl Iterator<Item = u8> {
    static CUBES: [u8; 32] = {
        let (mut cubes, mut rest, mut place) = ([0; 32], INTERNAL, 0);
        while rest != 0 {
            cubes[place] = rest.trailing_zeros() as u8;
            rest &= rest - 1;
            place += 1;
        }
        cubes
    };
    CUBES.iter().copied()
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
