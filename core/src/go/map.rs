//! The map between an input's points and its code's.

use super::strip::Bounds;
use super::{Colour, Colours, Edges, Grid, Point, Position, Turn};
use crate::Error;

/// A way to turn, move and recolour a board: above all, the way from a position to its code.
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
    /// The map that changes nothing.
    pub const IDENTITY: Self = Self { origin: Point::new(0, 0), image: 0 };

    /// Each way to turn the board about its top left point: eight, or sixteen with the colours swapped
    /// too. The first changes nothing.
    ///
    /// ```
    /// use posname_core::go::{Colours, Point, PointMap};
    ///
    /// let mut maps = PointMap::symmetries(Colours::AsGiven);
    /// assert_eq!(maps.nth(1).unwrap().to_code(Point::new(1, 2)), Point::new(1, -2));
    /// ```
    pub fn symmetries(colours: Colours) -> impl Iterator<Item = Self> {
        let count = if colours == Colours::Any { 16 } else { 8 };
        (0..count).map(|image| Self { image, ..Self::IDENTITY })
    }

    /// The same symmetry, which takes `origin` to the top left point.
    #[must_use]
    pub fn with_origin(self, origin: Point) -> Self {
        Self { origin, ..self }
    }

    /// The same symmetry, which turns a whole grid so that it begins at the top left point again.
    #[must_use]
    pub fn within(self, grid: &Grid) -> Self {
        let (bottom, right) = (grid.rows() as i32 - 1, grid.columns() as i32 - 1);
        Self::new(Bounds { top: 0, left: 0, bottom, right }, self.image)
    }

    /// The map that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self { origin: self.to_code(Point::new(0, 0)), image: self.after_transposing(self.image) }
    }

    /// This map, and then another.
    ///
    /// ```
    /// use posname_core::go::{Colours, PointMap, Position};
    ///
    /// let map = Position::parse("132G")?.canonical(Colours::Any)?.map();
    /// assert_eq!(map.then(map.inverse()), PointMap::IDENTITY);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    #[must_use]
    pub fn then(self, next: Self) -> Self {
        let image = self.image ^ self.after_transposing(next.image);
        Self { origin: self.to_input(next.origin), image }
    }

    /// A transposition turns a mirroring of the rows into one of the columns, and back.
    fn after_transposing(self, image: u8) -> u8 {
        let mirrors_one_way = matches!(image & 3, 1 | 2);
        if self.transposes() && mirrors_one_way { image ^ 3 } else { image }
    }

    /// The code's colour for a colour of the input, or the other way round.
    pub fn colour(&self, colour: Colour) -> Colour {
        if self.swaps_colours() { !colour } else { colour }
    }

    /// The code's rows and columns for those of the input.
    pub fn turn_size(&self, rows: usize, columns: usize) -> (usize, usize) {
        if self.transposes() { (columns, rows) } else { (rows, columns) }
    }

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

    /// The code's sides for these sides of the input.
    #[cfg_attr(target_os = "none", inline(never))]
    pub fn turn_edges(&self, mut edges: Edges) -> Edges {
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

impl Position {
    /// The position as a map turns and moves it, on a grid of this size.
    ///
    /// ```
    /// use posname_core::go::{Colours, PointMap, Position};
    ///
    /// let position = Position::parse("132O")?;
    /// let mirror = PointMap::symmetries(Colours::AsGiven).nth(1).unwrap().within(&position.grid);
    /// assert_eq!(position.mapped(mirror, 1, 3)?, Position::parse("132G")?);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a size is not 1 to 36, or a stone would lie off the grid.
    pub fn mapped(&self, map: PointMap, rows: usize, columns: usize) -> Result<Self, Error> {
        let mut image = Self::from(Grid::new(rows, columns, map.turn_edges(self.grid.edges()))?);
        self.map_into(map, &mut image)?;
        Ok(image)
    }

    /// Fills an empty grid in place, to spare a small stack.
    pub(super) fn map_into(&self, map: PointMap, image: &mut Self) -> Result<(), Error> {
        for (point, colour) in self.grid.stones() {
            image.grid.set(map.to_code(point), Some(map.colour(colour)))?;
        }
        image.rules = self.rules;
        image.turn = self.turn.map(|turn| Turn {
            colour: map.colour(turn.colour),
            ko: turn.ko.map(|ko| map.to_code(ko)),
            ..turn
        });
        Ok(())
    }
}
