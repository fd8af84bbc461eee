//! Plain-text pictures.

use core::fmt::{self, Write};

use super::{Piece, Placement, Position, Square};

impl Placement {
    /// Draws the board from White's side, with capitals for White and `.` for an empty square.
    ///
    /// ```
    /// use posname_core::chess::Placement;
    ///
    /// let mut picture = String::new();
    /// Placement::parse("2Q61")?.draw(&mut picture)?;
    /// assert!(picture.starts_with("8 . . Q . . . . .\n"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        for square in Square::all() {
            if square.file() == 0 {
                out.write_char((b'1' + square.rank()).into())?;
            }
            out.write_char(' ')?;
            out.write_char(self.get(square).map_or('.', Piece::letter))?;
            if square.file() == 7 {
                out.write_char('\n')?;
            }
        }
        out.write_str("  a b c d e f g h\n")
    }
}

impl Position {
    /// Draws the board, and then says who is to move.
    ///
    /// ```
    /// let mut picture = String::new();
    /// posname_core::chess::Position::START.draw(&mut picture)?;
    /// assert!(picture.ends_with("1 R N B Q K B N R\n  a b c d e f g h\nWhite to move\n"));
    /// # Ok::<(), core::fmt::Error>(())
    /// ```
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        let can_move = self.legal_moves().next().is_some();
        self.placement().draw(out)?;
        out.write_str(self.turn.as_str())?;
        out.write_str(match (self.in_check, can_move) {
            (false, true) => " to move\n",
            (true, true) => " to move, in check\n",
            (false, false) => " is stalemated\n",
            (true, false) => " is checkmated\n",
        })
    }
}
