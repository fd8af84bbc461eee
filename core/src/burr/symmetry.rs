//! The 24 symmetries of a burr's outside.

use super::frame::{Axis, Bar};
use super::shape::Shape;

/// A cyclic shift of (x, y, z), and then a choice of coordinates to flip, c → 3 − c.
///
/// ```
/// use posname_core::burr::Symmetry;
///
/// let mirrors = Symmetry::ALL.iter().filter(|symmetry| symmetry.is_mirror());
/// assert_eq!(mirrors.count(), 12);
/// assert_eq!(Symmetry::IDENTITY.renumbering(), [1, 2, 3, 4, 5, 6]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symmetry {
    /// The axis that x becomes.
    shift: Axis,
    /// One bit for each axis of the image.
    flips: u8,
}

impl Symmetry {
    /// The symmetry that changes nothing.
    pub const IDENTITY: Self = Self { shift: Axis::X, flips: 0 };

    /// The identity, the other 11 rotations, and then the 12 that mirror.
    pub const ALL: [Self; 24] = {
        let mut all = [Self::IDENTITY; 24];
        let mut index = 0;
        while index < 24 {
            let flips = [0, 3, 5, 6, 1, 2, 4, 7][index / 3];
            all[index] = Self { shift: Axis::ALL[index % 3], flips };
            index += 1;
        }
        all
    };

    /// Its place in [`Self::ALL`].
    pub fn index(self) -> usize {
        Self::ALL.iter().take_while(|&&other| other != self).count()
    }

    /// Whether it gives the mirror image, which no turning of the real burr can.
    pub fn is_mirror(self) -> bool {
        matches!(self.flips, 1 | 2 | 4 | 7)
    }

    /// The new numbers of pieces 1 to 6.
    pub fn renumbering(self) -> [u8; 6] {
        Bar::ALL.map(|bar| self.bar(bar).number())
    }

    /// Where the cube at `[x, y, z]` goes.
    ///
    /// ```
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606")?;
    /// let symmetry = posname_core::burr::Symmetry::ALL[7];
    /// let [x, y, z] = symmetry.map_cube([1, 1, 0]);
    /// assert_eq!(burr.image(symmetry).owner(x, y, z), Some(symmetry.renumbering()[4]));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn map_cube(self, cube: [i32; 3]) -> [i32; 3] {
        let mut image = cube;
        for axis in Axis::ALL {
            let (from, to) = (cube[axis.coordinate()], self.axis(axis));
            image[to.coordinate()] = if self.flips(to) { 3i32.wrapping_sub(from) } else { from };
        }
        image
    }

    /// The bit of the block that goes to this one.
    #[inline]
    pub(super) const fn source_of(self, cube: u8) -> u8 {
        let (mut source, mut index) = (0, 0);
        while index < Axis::ALL.len() {
            let (from, to) = (Axis::ALL[index], self.axis(Axis::ALL[index]));
            let place = cube >> (2 * to.coordinate()) & 3;
            source |= if self.flips(to) { 3 - place } else { place } << (2 * from.coordinate());
            index += 1;
        }
        source
    }

    /// The two rotations that take `bar` to bar 1, which lies along x with its twin above it in y.
    #[inline]
    pub(super) fn turning_to_first(bar: Bar) -> [Self; 2] {
        let shift = Axis::X.plus(3 - bar.axis() as usize);
        let [x, z, y] = [1, 2, 4];
        let flips = if bar.is_upper() { [x | y, z | y] } else { [0, x | z] };
        flips.map(|flips| Self { shift, flips })
    }

    #[inline]
    pub(super) const fn axis(self, axis: Axis) -> Axis {
        axis.plus(self.shift as usize)
    }

    /// Whether this axis of the image is flipped.
    #[inline]
    pub(super) const fn flips(self, axis: Axis) -> bool {
        self.flips >> axis as u8 & 1 == 1
    }

    #[inline]
    pub(super) const fn bar(self, bar: Bar) -> Bar {
        let axis = self.axis(bar.axis());
        Bar::new(axis, bar.is_upper() != self.flips(axis.u()))
    }

    /// What becomes of the shape that lies in `bar`. A shift alone takes frame to frame.
    #[inline]
    pub(super) fn shape(self, shape: Shape, bar: Bar) -> Shape {
        let axis = self.axis(bar.axis());
        let shape = if self.flips(axis) { shape.flip_t() } else { shape };
        let shape = if self.flips(axis.u()) { shape.flip_u() } else { shape };
        if self.flips(axis.v()) { shape.flip_v() } else { shape }
    }
}
