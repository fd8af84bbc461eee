//! Points and colours.

use core::ops::{Add, Not, Sub};

/// The colour of a stone or a player.
///
/// ```
/// use posname_core::go::Colour;
///
/// assert_eq!(!Colour::Black, Colour::White);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Black.
    Black,
    /// White.
    White,
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// A point, counted from 0 at the top left.
///
/// The numbers are signed because a solution may play outside the stripped grid of its code.
///
/// ```
/// use posname_core::go::{Colour, Point, Position};
///
/// let grid = Position::parse("131W")?.grid; // O X O
/// assert_eq!(grid.get(Point::new(0, 1)), Some(Colour::Black));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Point {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub column: i32,
}

impl Point {
    /// The point in this row and column.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }
}

/// Points add and subtract as steps do.
impl Add for Point {
    type Output = Self;

    fn add(self, step: Self) -> Self {
        Self::new(self.row.wrapping_add(step.row), self.column.wrapping_add(step.column))
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, step: Self) -> Self {
        Self::new(self.row.wrapping_sub(step.row), self.column.wrapping_sub(step.column))
    }
}
