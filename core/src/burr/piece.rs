//! Pieces and Jürg von Känel's numbers for them.

use core::fmt;

use super::shape::Shape;
use super::{Fault, Length};
use crate::Error;

/// The bit of an upright shape for each value 1, 2, 4, … of a number. Von Känel's x, y and z are
/// t + 1, 1 − v and u.
const NUMBERED_CUBES: [u8; 12] = [3, 7, 11, 15, 2, 6, 10, 14, 5, 9, 4, 8];

/// One of the 837 pieces, whichever way it is turned. `Display` gives its number.
///
/// ```
/// use posname_core::burr::Piece;
///
/// let piece = Piece::from_number(1024)?;
/// assert!(piece.is_notchable());
/// assert_eq!(Piece::from_number(9)?.number(), 2);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Piece(u16);

impl Piece {
    /// The bar with nothing cut from it.
    pub(super) const SOLID: Self = Self(1);

    /// The piece that has this number in any of its orientations.
    ///
    /// ```
    /// use posname_core::burr::Piece;
    ///
    /// assert_eq!(Piece::from_number(256)?.number(), 256);
    /// assert!(Piece::from_number(4096).is_err());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the number is not from 1 to 4096, or its cubes are not connected.
    pub fn from_number(number: u16) -> Result<Self, Error> {
        if !(1..=4096).contains(&number) {
            return Err(Fault::PieceNumber(number.into()).at(0));
        }
        let shape = shape_of(number);
        if !shape.is_connected() {
            return Err(Fault::NumberInTwo(number).at(0));
        }
        Ok(Self::from_upright(shape))
    }

    /// The piece whose cubes `is_filled(x, y, z)` gives, in a bar of `length`×2×2 that lies along
    /// x in any of its eight rotations.
    ///
    /// ```
    /// use posname_core::burr::{Length, Piece};
    ///
    /// let notched = Piece::from_cubes(Length::default(), |x, _, z| z == 0 || x == 0 || x == 5)?;
    /// assert_eq!(notched.number(), 256);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it lacks a cube that no other piece could fill, or is not connected.
    pub fn from_cubes(
        length: Length,
        is_filled: impl Fn(i32, i32, i32) -> bool,
    ) -> Result<Self, Error> {
        let mut shape = Shape(0);
        for cube in 0..4 * length.get() as i32 {
            let (x, u, v) = (cube / 4, cube / 2 % 2, cube % 2);
            match (x - length.arm(), is_filled(x, 1 - v, u)) {
                (t @ 0..4, true) => shape.0 |= 1 << (4 * t + 2 * u + v),
                (0..4, false) | (_, true) => {}
                (_, false) => return Err(Fault::CutOutsideMiddle.at(0)),
            }
        }
        let upright = shape.orientations().next().ok_or(Fault::CutOutsideMiddle.at(0))?;
        if !upright.is_connected() {
            return Err(Fault::CubesInTwo.at(0));
        }
        Ok(Self::from_upright(upright))
    }

    /// Every piece, in the order of their numbers.
    ///
    /// ```
    /// assert_eq!(posname_core::burr::Piece::all().count(), 837);
    /// ```
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=4096).filter_map(|number| Self::from_number(number).ok().filter(|it| it.0 == number))
    }

    pub(super) fn from_upright(shape: Shape) -> Self {
        Self(shape.orientations().map(number_of).fold(number_of(shape), u16::min))
    }

    /// The smallest number among its orientations.
    pub const fn number(self) -> u16 {
        self.0
    }

    /// Whether a saw can cut it: every cross-section is a rectangle.
    pub fn is_notchable(self) -> bool {
        self.shape().is_notchable()
    }

    /// Whether it can lie in a burr with more than one side facing the centre.
    pub fn is_ambiguous(self) -> bool {
        let shape = self.shape();
        shape.orientations().any(|other| other != shape && other != shape.reversed())
    }

    /// Whether it has a cube at (x, y, z), lying as its number describes it: x runs from 0 to
    /// `length` − 1, y = 0 is the front, and z = 1 is the top, which faces the burr's centre.
    ///
    /// ```
    /// use posname_core::burr::{Length, Piece};
    ///
    /// let (piece, length) = (Piece::from_number(256)?, Length::default());
    /// assert!(piece.contains(2, 0, 0, length) && !piece.contains(2, 0, 1, length));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn contains(self, x: i32, y: i32, z: i32, length: Length) -> bool {
        self.shape().contains(x.saturating_sub(length.arm()), z, y ^ 1, length)
    }

    pub(super) fn shape(self) -> Shape {
        shape_of(self.0)
    }
}

fn shape_of(number: u16) -> Shape {
    let mut missing = 0;
    for (place, cube) in NUMBERED_CUBES.iter().enumerate() {
        missing |= ((number - 1) >> place & 1) << cube;
    }
    Shape(!missing)
}

fn number_of(shape: Shape) -> u16 {
    let mut missing = 0;
    for (place, cube) in NUMBERED_CUBES.iter().enumerate() {
        missing |= (!shape.0 >> cube & 1) << place;
    }
    missing + 1
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Piece({self})")
    }
}
