//! The middle of one piece, in its bar's frame.

use super::Length;
use super::frame::Bar;

/// Four slices of 2×2 cubes: bit 4t + 2u + v is the cube at (t, u, v). The rest of the bar is solid.
///
/// A shape is *upright* when u = 1 faces the burr's centre, as it does in the odd bars.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) struct Shape(pub(super) u16);

impl Shape {
    /// The cubes of an upright shape that lie in no other bar.
    pub(super) const UNCUT: Self = Self(0x3003);

    #[inline]
    pub(super) const fn flip_t(self) -> Self {
        let bits = self.0.swap_bytes();
        Self((bits & 0x0f0f) << 4 | (bits >> 4) & 0x0f0f)
    }

    #[inline]
    pub(super) const fn flip_u(self) -> Self {
        Self((self.0 & 0x3333) << 2 | (self.0 >> 2) & 0x3333)
    }

    #[inline]
    pub(super) const fn flip_v(self) -> Self {
        Self((self.0 & 0x5555) << 1 | (self.0 >> 1) & 0x5555)
    }

    /// Turned end for end, with the same top.
    pub(super) const fn reversed(self) -> Self {
        self.flip_t().flip_v()
    }

    /// Given a quarter turn about its length.
    const fn rolled(self) -> Self {
        // A quarter turn is two mirrors: across the diagonal of each slice, and then across v.
        let on_diagonal = self.0 & 0x9999;
        let swapped = (self.0 & 0x2222) << 1 | (self.0 >> 1) & 0x2222;
        Self(on_diagonal | swapped).flip_v()
    }

    /// Turns an upright shape to lie in `bar`, or one that lies there upright.
    #[inline]
    pub(super) const fn facing(self, bar: Bar) -> Self {
        if bar.is_upper() { self.flip_u().flip_v() } else { self }
    }

    /// Those of its eight rotations that can serve as upright shapes. They may repeat.
    pub(super) fn orientations(self) -> impl Iterator<Item = Self> {
        let mut shape = self;
        let rotations = (0..8).map(move |turn| {
            shape = if turn == 4 { shape.reversed() } else { shape.rolled() };
            shape
        });
        rotations.filter(|shape| shape.0 & Self::UNCUT.0 == Self::UNCUT.0)
    }

    pub(super) fn is_connected(self) -> bool {
        // Whatever lies in an end slice is joined by the solid arm beyond it.
        let mut reached = self.0 & 0x000f;
        loop {
            let beside = Self(reached).flip_u().0 | Self(reached).flip_v().0;
            let grown = (reached | beside | reached << 4 | reached >> 4) & self.0;
            if grown == reached {
                return reached == self.0;
            }
            reached = grown;
        }
    }

    /// How many of its cubes also lie in other bars.
    pub(super) fn internal_cubes(self) -> u32 {
        self.0.count_ones() - Self::UNCUT.0.count_ones()
    }

    /// Whether every slice is a rectangle.
    pub(super) fn is_notchable(self) -> bool {
        // One cube, two side by side, or all four.
        let is_rectangle = |slice| matches!(slice, 1 | 2 | 4 | 8 | 3 | 12 | 5 | 10 | 15);
        (0..4).all(|t| is_rectangle(self.0 >> (4 * t) & 15))
    }

    /// Whether the whole piece, arms included, has a cube at (t, u, v).
    pub(super) fn contains(self, t: i32, u: i32, v: i32, length: Length) -> bool {
        let is_in_section = matches!((u, v), (0 | 1, 0 | 1));
        let is_in_bar = is_in_section && (-length.arm()..4 + length.arm()).contains(&t);
        let is_in_arm = !(0..4).contains(&t);
        is_in_bar && (is_in_arm || self.0 >> (4 * t + 2 * u + v) & 1 == 1)
    }
}
