//! Plain-text pictures.

use core::fmt::{self, Write};

use super::{Colour, Edges, Grid, Point, Position};

impl Grid {
    /// Draws the grid: `X` is black, `O` is white, and lines show which sides are edges.
    ///
    /// ```
    /// let mut picture = String::new();
    /// posname_core::go::Position::parse("131W").unwrap().grid.draw(&mut picture)?;
    /// assert_eq!(picture, "+------\n| O X O\n");
    /// # Ok::<(), core::fmt::Error>(())
    /// ```
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        self.draw_with_ko(None, out)
    }

    fn draw_with_ko(&self, ko: Option<Point>, out: &mut dyn Write) -> fmt::Result {
        self.draw_border(Edges::TOP, out)?;
        for row in 0..self.rows() as i32 {
            self.draw_line(["| ", " ", " |"], out, &|column| {
                let point = Point::new(row, column);
                match self.get(point) {
                    Some(Colour::Black) => "X",
                    Some(Colour::White) => "O",
                    None if ko == Some(point) => "*",
                    None => ".",
                }
            })?;
        }
        self.draw_border(Edges::BOTTOM, out)
    }

    fn draw_border(&self, side: Edges, out: &mut dyn Write) -> fmt::Result {
        if self.edges().contains(side) {
            self.draw_line(["+-", "-", "-+"], out, &|_| "-")?;
        }
        Ok(())
    }

    fn draw_line(
        &self,
        [left, gap, right]: [&str; 3],
        out: &mut dyn Write,
        point: &dyn Fn(i32) -> &'static str,
    ) -> fmt::Result {
        let edge = |side, text| if self.edges().contains(side) { text } else { "" };
        for column in 0..self.columns() as i32 {
            out.write_str(if column == 0 { edge(Edges::LEFT, left) } else { gap })?;
            out.write_str(point(column))?;
        }
        out.write_str(edge(Edges::RIGHT, right))?;
        out.write_str("\n")
    }
}

impl Position {
    /// Draws the grid, with `*` on a ko point, and then the fields in words.
    ///
    /// ```
    /// let mut picture = String::new();
    /// posname_core::go::Position::parse("130W.b").unwrap().draw(&mut picture)?;
    /// assert_eq!(picture, "O X O\nBlack (X) to play\n");
    /// # Ok::<(), core::fmt::Error>(())
    /// ```
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        self.grid.draw_with_ko(self.turn.and_then(|turn| turn.ko), out)?;
        if let Some(turn) = self.turn {
            out.write_str(if turn.colour == Colour::Black { "Black (X)" } else { "White (O)" })?;
            out.write_str(" to play")?;
            if let Some(goal) = turn.goal {
                out.write_str(": ")?;
                out.write_str(goal.as_str())?;
            }
            out.write_str(if turn.ko.is_some() { "; a ko forbids *\n" } else { "\n" })?;
        }
        if let Some(rules) = self.rules {
            out.write_str("Rules: ")?;
            out.write_str(rules.as_str())?;
            out.write_str("\n")?;
        }
        Ok(())
    }
}
