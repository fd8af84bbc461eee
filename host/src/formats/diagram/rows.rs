//! Rows of points gathered into a grid.

use crate::Error;
use crate::base::text::quoted;
use crate::go::{Colour, Edges, Grid, MAX_SIZE, Point};

/// Rows of equal length.
#[derive(Default)]
pub(super) struct Rows(Vec<Vec<Option<Colour>>>);

impl Rows {
    /// Adds the row whose line begins at `offset`.
    pub(super) fn push(&mut self, row: Vec<Option<Colour>>, offset: usize) -> Result<(), Error> {
        if let Some(first) = self.0.first().filter(|first| first.len() != row.len()) {
            let (expected, found) = (first.len(), row.len());
            let message = format_args!(
                "ragged rows: this one has {found} points, and the first has {expected}"
            );
            return Err(Error::malformed(message, offset));
        }
        if self.0.len() == MAX_SIZE || row.len() > MAX_SIZE {
            return Err(Error::malformed("a Go grid has at most 36 rows and columns", offset));
        }
        self.0.push(row);
        Ok(())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(super) fn into_grid(self, edges: Edges) -> Result<Grid, Error> {
        let first =
            self.0.first().ok_or_else(|| Error::malformed("this diagram has no points", 0))?;
        let mut grid = Grid::new(self.0.len(), first.len(), edges)?;
        for (row, stones) in (0..).zip(&self.0) {
            for (column, &stone) in (0..).zip(stones) {
                grid.set(Point::new(row, column), stone)?;
            }
        }
        Ok(grid)
    }
}

/// The bytes of a line that are not spaces, each with its offset.
pub(super) fn symbols(line: &[u8]) -> impl Iterator<Item = (usize, u8)> + Clone {
    line.iter().copied().enumerate().filter(|&(_, byte)| byte > b' ')
}

pub(super) fn unknown_symbol(line: &[u8], at: usize) -> Error {
    let len = 1 + line[at + 1..].iter().take(3).take_while(|&&byte| byte & 0xC0 == 0x80).count();
    Error::malformed(
        format_args!("unknown symbol {} in a diagram", quoted(&line[at..at + len])),
        at,
    )
}
