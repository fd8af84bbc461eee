//! Playing a move, with captures, ko and suicide.

use super::{Colour, Edges, Fault, Grid, Point, Position, Rules, Turn};
use crate::Error;

/// A move by whichever side is to play. [`Position::play`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A stone on this point.
    Stone(Point),
    /// A pass.
    Pass,
}

/// What a move did. [`Grid::play`] has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Played {
    /// The number of the opponent's stones taken.
    pub captured: u32,
    /// The point at which the opponent may not at once take back.
    pub ko: Option<Point>,
}

/// Which groups may take their own last liberty. The number is the fewest stones of one that may.
#[derive(Clone, Copy)]
enum Suicide {
    Any = 1,
    OfSeveral = 2,
    Never = 10_000,
}

impl Position {
    /// Plays a legal move for the side to move. The turn passes, with any ko point and no goal.
    ///
    /// Suicide is illegal, but for several stones under `nz`, `ing` and `tromp-taylor` rules. A
    /// position has no history, so superko is not checked.
    ///
    /// ```
    /// use posname_core::go::{Move, Point, Position};
    ///
    /// // . X O .
    /// // X O . O
    /// let mut position = Position::parse("246EEF.b")?;
    /// assert_eq!(position.play(Move::Stone(Point::new(1, 2)))?.captured, 1);
    /// assert!(position.play(Move::Stone(Point::new(1, 1))).is_err()); // a ko
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If no side is to move, the point is off the grid or not empty, a ko forbids it, or the move
    /// is a forbidden suicide. The position is then unchanged.
    pub fn play(&mut self, mv: Move) -> Result<Played, Error> {
        self.play_by_rules(mv).map_err(|fault| fault.at(0))
    }

    /// Plays a move as a record gives it: by either side, and heedless of ko and suicide. If the
    /// position has a side to move, that becomes the other side.
    ///
    /// ```
    /// use posname_core::go::{Colour, Move, Position};
    ///
    /// let mut position = Position::parse("131W.b")?;
    /// position.play_as_recorded(Move::Pass, Colour::Black)?;
    /// assert_eq!(position.stored_code()?.to_string(), "131W.w");
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the point is off the grid or not empty. The position is then unchanged.
    pub fn play_as_recorded(&mut self, mv: Move, colour: Colour) -> Result<Played, Error> {
        self.make(mv, colour, Suicide::Any).map_err(|fault| fault.at(0))
    }

    pub(crate) fn play_by_rules(&mut self, mv: Move) -> Result<Played, Fault> {
        let turn = self.turn.ok_or(Fault::NoSide)?;
        if turn.ko.is_some_and(|ko| mv == Move::Stone(ko)) {
            return Err(Fault::Ko);
        }
        let suicide = match self.rules {
            Some(Rules::Nz | Rules::Ing | Rules::TrompTaylor) => Suicide::OfSeveral,
            _ => Suicide::Never,
        };
        self.make(mv, turn.colour, suicide)
    }

    #[cfg_attr(target_os = "none", inline(never))]
    fn make(&mut self, mv: Move, colour: Colour, suicide: Suicide) -> Result<Played, Fault> {
        let played = match mv {
            Move::Stone(point) => self.grid.place(point, colour, suicide)?,
            Move::Pass => Played { captured: 0, ko: None },
        };
        if let Some(turn) = &mut self.turn {
            *turn = Turn { colour: !colour, ko: played.ko, goal: None };
        }
        Ok(played)
    }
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
        self.place(point, colour, Suicide::Any).map_err(|fault| fault.at(0))
    }

    fn place(&mut self, point: Point, colour: Colour, suicide: Suicide) -> Result<Played, Fault> {
        if self.get(point).is_some() {
            return Err(Fault::Occupied);
        }
        self.put(point, Some(colour))?;

        let (mut captured, mut last_taken, mut liberties_and_friends) = (0, None, 0);
        for neighbour in neighbours(point) {
            if self.get(neighbour) == Some(!colour) {
                let taken = self.take_if_dead(neighbour, !colour, 1);
                if taken > 0 {
                    captured += taken;
                    last_taken = Some(neighbour);
                }
            } else if self.edges_within(neighbour, -1) == Edges::NONE {
                liberties_and_friends += 1;
            }
        }
        if captured == 0 {
            let fewest = suicide as u32;
            if (1..fewest).contains(&self.take_if_dead(point, colour, fewest)) {
                self.put(point, None)?;
                return Err(Fault::Suicide);
            }
        }
        // A lone stone whose one liberty is the stone that it took could be taken straight back.
        let is_ko = captured == 1 && liberties_and_friends == 0;
        Ok(Played { captured, ko: if is_ko { last_taken } else { None } })
    }

    /// The edges of the board that a point is on or past, or with a `margin` of -1, only past.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn edges_within(&self, point: Point, margin: i32) -> Edges {
        let sides = Edges::TOP.when(point.row <= margin)
            | Edges::LEFT.when(point.column <= margin)
            | Edges::BOTTOM.when(point.row + margin + 1 >= self.rows() as i32)
            | Edges::RIGHT.when(point.column + margin + 1 >= self.columns() as i32);
        sides & self.edges()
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
