//! One piece in its place, for programs that put assemblies together themselves.

use super::frame::Bar;
use super::shape::Shape;
use super::{Assembly, Fault, Length, Piece, Symmetry, block};
use crate::Error;

/// One orientation of a piece, lying in one of the six bars.
///
/// ```
/// use posname_core::burr::Placement;
///
/// assert_eq!(Placement::all().filter(|placement| placement.bar() == 1).count(), 2225);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Placement {
    bar: Bar,
    shape: Shape,
    cubes: u32,
}

impl Placement {
    fn new(bar: Bar, shape: Shape) -> Self {
        let filled = block::cubes_of(shape, bar);
        let places = block::internal_cubes().enumerate();
        let cubes = places.fold(0, |cubes, (place, cube)| cubes | (filled >> cube & 1) << place);
        Self { bar, shape, cubes: cubes as u32 }
    }

    /// Every placement, bar by bar, in an order that does not change.
    pub fn all() -> impl Iterator<Item = Self> {
        Bar::ALL.into_iter().flat_map(|bar| {
            let upright = (0..=u16::MAX).filter(|bits| bits & Shape::UNCUT.0 == Shape::UNCUT.0);
            let connected = upright.map(Shape).filter(|shape| shape.is_connected());
            connected.map(move |shape| Self::new(bar, shape.facing(bar)))
        })
    }

    /// The bar it lies in, from 1 to 6.
    pub fn bar(self) -> u8 {
        self.bar.number()
    }

    /// The piece.
    pub fn piece(self) -> Piece {
        Piece::from_upright(self.shape.facing(self.bar))
    }

    /// The internal cubes that it fills: bit 0 is the first digit of an LL string.
    #[inline]
    pub fn cubes(self) -> u32 {
        self.cubes
    }

    /// Where `symmetry` takes it.
    #[must_use]
    pub fn image(self, symmetry: Symmetry) -> Self {
        Self::new(symmetry.bar(self.bar), symmetry.shape(self.shape, self.bar))
    }
}

impl Assembly {
    /// The assembly of these placements, given in the order of their bars.
    ///
    /// ```
    /// use posname_core::burr::{Assembly, Length, Placement};
    ///
    /// let lightest = |bar| {
    ///     let in_bar = Placement::all().filter(|placement| placement.bar() == bar);
    ///     in_bar.min_by_key(|placement| placement.cubes().count_ones()).unwrap()
    /// };
    /// let uncut = |bar| Placement::all().filter(|it| it.bar() == bar).last().unwrap();
    /// let clash = [uncut(1), uncut(2), lightest(3), lightest(4), lightest(5), lightest(6)];
    /// assert!(Assembly::from_placements(clash, Length::default()).is_err());
    /// ```
    ///
    /// # Errors
    /// If they are not in that order, or two of them share a cube.
    #[inline]
    pub fn from_placements(placements: [Placement; 6], length: Length) -> Result<Self, Error> {
        let mut taken = 0;
        for (placement, bar) in placements.iter().zip(Bar::ALL) {
            if placement.bar != bar || placement.cubes & taken != 0 {
                return Err(Fault::Placements.at(0));
            }
            taken |= placement.cubes;
        }
        Ok(Self { shapes: placements.map(|placement| placement.shape), length })
    }
}
