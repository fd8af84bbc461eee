//! The map between an input's points and its code's.

use super::strip::Bounds;
use super::{Edges, Point};

/// How a position was stripped and turned to get its code.
///
/// It carries a solution from one copy of a problem to another: go to the code through the first
/// copy's map, and come back through the second's. Points outside the stripped grid map too.
///
/// ```
/// use posname_core::go::{Colours, Point, Position};
///
/// let (one, mirrored) = (Position::parse("132O")?, Position::parse("132G")?); // X O .   . O X
/// let from = one.canonical(Colours::AsGiven)?.map();
/// let to = mirrored.canonical(Colours::AsGiven)?.map();
/// assert_eq!(to.to_input(from.to_code(Point::new(0, 0))), Point::new(0, 2));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PointMap {
    /// The input's point at the top left of the code.
    pub(super) origin: Point,
    /// One bit each for the three steps of the symmetry, and one for swapped colours.
    image: u8,
}

impl PointMap {
    pub(super) const IDENTITY: Self = Self { origin: Point::new(0, 0), image: 0 };

    /// The map that only moves points, and takes the top left one to `origin`.
    pub(super) fn shift(origin: Point) -> Self {
        Self { origin, image: 0 }
    }

    /// The map for one of the 16 images of the part of a grid inside `bounds`.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn new(bounds: Bounds, image: u8) -> Self {
        let map = Self { image, ..Self::IDENTITY };
        let row = if map.row_step() < 0 { bounds.bottom } else { bounds.top };
        let column = if map.column_step() < 0 { bounds.right } else { bounds.left };
        Self { origin: Point::new(row, column), image }
    }

    /// Rebuilds a map that the C library has taken apart. `origin` is the code's top left point.
    #[doc(hidden)]
    pub fn from_parts(origin: Point, symmetry: u8, swaps_colours: bool) -> Option<Self> {
        (symmetry < 8).then_some(Self { origin, image: symmetry | u8::from(swaps_colours) << 3 })
    }

    /// The symmetry, 0 to 7: 1 mirrors left and right, 2 mirrors top and bottom, and 4 then
    /// exchanges rows and columns. Where several give the same code, it is the lowest.
    pub fn symmetry(&self) -> u8 {
        self.image & 7
    }

    /// Whether the input's black stones are the code's white ones.
    pub fn swaps_colours(&self) -> bool {
        self.image & 8 != 0
    }

    /// The code's point for a point of the input.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn to_code(&self, point: Point) -> Point {
        let row = point.row.wrapping_sub(self.origin.row).wrapping_mul(self.row_step());
        let column = point.column.wrapping_sub(self.origin.column).wrapping_mul(self.column_step());
        self.transposed(Point::new(row, column))
    }

    /// The input's point for a point of the code.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn to_input(&self, point: Point) -> Point {
        let Point { row, column } = self.transposed(point);
        Point::new(
            row.wrapping_mul(self.row_step()).wrapping_add(self.origin.row),
            column.wrapping_mul(self.column_step()).wrapping_add(self.origin.column),
        )
    }

    pub(super) fn column_step(&self) -> i32 {
        if self.image & 1 == 0 { 1 } else { -1 }
    }

    pub(super) fn row_step(&self) -> i32 {
        if self.image & 2 == 0 { 1 } else { -1 }
    }

    pub(super) fn transposes(&self) -> bool {
        self.image & 4 != 0
    }

    fn transposed(&self, point: Point) -> Point {
        if self.transposes() { Point::new(point.column, point.row) } else { point }
    }

    /// Where the input's edges end up.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(super) fn turn_edges(&self, mut edges: Edges) -> Edges {
        if self.column_step() < 0 {
            edges = edges.exchanged(Edges::LEFT, Edges::RIGHT);
        }
        if self.row_step() < 0 {
            edges = edges.exchanged(Edges::TOP, Edges::BOTTOM);
        }
        if self.transposes() {
            edges = edges.exchanged(Edges::TOP, Edges::LEFT).exchanged(Edges::BOTTOM, Edges::RIGHT);
        }
        edges
    }
}
