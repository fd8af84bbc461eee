//! A grid with its problem fields.

use super::{Fault, Grid, Point, Rules, Turn};
use crate::Error;

/// A grid and the optional fields that follow its code.
///
/// ```
/// use posname_core::go::{Colour, Colours, Position};
///
/// let mut position = Position::parse("461GA-YZMMI")?;
/// position.turn = Some(Colour::White.into());
/// assert_eq!(position.canonical(Colours::AsGiven)?.to_string(), "461GA-YZMMI.w");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// The stones and edges.
    pub grid: Grid,
    /// The side to move, with its ko point and goal.
    pub turn: Option<Turn>,
    /// The rules.
    pub rules: Option<Rules>,
}

impl From<Grid> for Position {
    fn from(grid: Grid) -> Self {
        Self { grid, turn: None, rules: None }
    }
}

impl Position {
    /// The ko point, which must be an empty point of the grid.
    pub(super) fn checked_ko(&self) -> Result<Option<Point>, Error> {
        match self.turn.and_then(|turn| turn.ko) {
            Some(ko) if !self.grid.contains(ko) => Err(Fault::KoOffGrid.at(0)),
            Some(ko) if self.grid.get(ko).is_some() => Err(Fault::KoOnStone.at(0)),
            ko => Ok(ko),
        }
    }
}
