//! Playing a move, with captures.

use super::{Colour, Edges, Fault, Grid, MAX_SIZE, Point};
use crate::Error;

/// What a move did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The number of the opponent's stones taken.
    pub captured: u32,
    /// The point at which the opponent may not at once take back.
    pub ko: Option<Point>,
}

impl Grid {
    /// Plays a stone and takes off what it captures, or its own group if the move is suicide.
    ///
    /// The board goes on, empty, past a side that is no edge, so a stone there has a liberty.
    ///
    /// ```
    /// use posname_core::go::{Colour, Point, Position};
    ///
    /// let mut grid = Position::parse("226U-")?.grid; // white in the corner, black beside it
    /// assert_eq!(grid.play(Point::new(1, 0), Colour::Black)?.captured, 1);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the point is off the grid or not empty.
    pub fn play(&mut self, point: Point, colour: Colour) -> Result<Played, Error> {
        if self.get(point).is_some() {
            return Err(Fault::Occupied.at(0));
        }
        self.set(point, Some(colour))?;

        let (mut captured, mut last_taken) = (0, None);
        for neighbour in neighbours(point) {
            if self.get(neighbour) == Some(!colour) {
                let taken = self.take_if_dead(neighbour, !colour);
                captured += taken;
                last_taken = if taken > 0 { Some(neighbour) } else { last_taken };
            }
        }
        if captured == 0 {
            self.take_if_dead(point, colour);
        }
        let is_walled_in = |taken: &Point| {
            let mut others = neighbours(point).into_iter().filter(|other| other != taken);
            others.all(|other| self.get(other) == Some(!colour) || self.is_past_edge(other))
        };
        Ok(Played { captured, ko: last_taken.filter(|taken| captured == 1 && is_walled_in(taken)) })
    }

    fn is_past_edge(&self, point: Point) -> bool {
        let past = Edges::TOP.when(point.row < 0)
            | Edges::LEFT.when(point.column < 0)
            | Edges::BOTTOM.when(point.row >= self.rows() as i32)
            | Edges::RIGHT.when(point.column >= self.columns() as i32);
        past & self.edges() != Edges::NONE
    }

    /// Whether any of these points of one row has an empty neighbour.
    fn has_liberty(&self, row: i32, points: u64) -> bool {
        let mask = self.row_mask();
        let open = |side| !self.edges().contains(side);
        let empty_in = |row: i32, side| {
            let exists = (0..self.rows() as i32).contains(&row) || open(side);
            if exists { !self.line(row).stones() } else { 0 }
        };
        let empty = !self.line(row).stones() & mask;
        let breathing = empty << 1
            | empty >> 1
            | empty_in(row - 1, Edges::TOP)
            | empty_in(row + 1, Edges::BOTTOM)
            | u64::from(open(Edges::LEFT))
            | u64::from(open(Edges::RIGHT)) << (self.columns() - 1);
        points & breathing != 0
    }

    /// Takes off the group at `start` if it has no liberty, and counts the stones taken.
    fn take_if_dead(&mut self, start: Point, colour: Colour) -> u32 {
        if self.has_liberty(start.row, 1 << start.column) {
            return 0;
        }
        let mut group = [0_u64; MAX_SIZE];
        let row_of = |group: &[u64], row: i32| group.get(row as usize).copied().unwrap_or(0);
        // A bit for each row into which the group may have grown.
        let mut pending = 1_u64 << start.row;
        while pending != 0 {
            let row = pending.trailing_zeros() as i32;
            pending &= pending - 1;
            let known = row_of(&group, row);
            let seed = u64::from(row == start.row) << start.column;
            let touched = seed | known | row_of(&group, row - 1) | row_of(&group, row + 1);
            let reached = spread(touched, self.line(row).of(colour));
            if reached != known {
                if self.has_liberty(row, reached) {
                    return 0;
                }
                group.get_mut(row as usize).into_iter().for_each(|slot| *slot = reached);
                pending |= (0b101 << row) >> 1;
            }
        }
        let lines = self.lines_mut().iter_mut().zip(&group).filter(|(_, dead)| **dead != 0);
        lines.fold(0, |taken, (line, &dead)| {
            line.put(dead, None);
            taken + dead.count_ones()
        })
    }
}

/// The runs of `stones` that hold a point of `touched`.
fn spread(touched: u64, stones: u64) -> u64 {
    let mut reached = touched & stones;
    loop {
        let wider = (reached | reached << 1 | reached >> 1) & stones;
        if wider == reached {
            return reached;
        }
        reached = wider;
    }
}

fn neighbours(Point { row, column }: Point) -> [Point; 4] {
    [
        Point::new(row - 1, column),
        Point::new(row + 1, column),
        Point::new(row, column - 1),
        Point::new(row, column + 1),
    ]
}
