//! Plain-text pictures.

use core::fmt::{self, Write};

use super::{Assembly, Length, Piece, PieceSet, block};

impl Assembly {
    /// Draws the four layers of the central block side by side, with x to the right and y up.
    /// A digit is the piece that fills a cube, and a dot is a hole.
    ///
    /// ```
    /// let burr = posname_core::burr::Assembly::parse("55551133140220226630440060666606").unwrap();
    /// let mut picture = String::new();
    /// burr.draw(&mut picture)?;
    /// assert_eq!(picture.lines().nth(2), Some("3 5 5 4   . 2 2 .   . . 6 .   3 . 6 4"));
    /// # Ok::<(), core::fmt::Error>(())
    /// ```
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        out.write_str("z = 0     z = 1     z = 2     z = 3\n")?;
        for y in (0..4).rev() {
            let mut line = Spaced { out, owed: 0 };
            for cube in 0..16 {
                let (x, z) = (cube % 4, cube / 4);
                match self.owner(x, y, z) {
                    Some(piece) => line.put(char::from(b'0' + piece))?,
                    None if block::INTERNAL >> (x + 4 * y + 16 * z) & 1 == 1 => line.put('.')?,
                    None => line.owed += 1,
                }
                line.owed += if x == 3 { 3 } else { 1 };
            }
            out.write_char('\n')?;
        }
        Ok(())
    }
}

/// Holds spaces back until something follows them, so that no line ends in one.
struct Spaced<'a> {
    out: &'a mut dyn Write,
    owed: u32,
}

impl Spaced<'_> {
    fn put(&mut self, character: char) -> fmt::Result {
        (0..core::mem::take(&mut self.owed)).try_for_each(|_| self.out.write_char(' '))?;
        self.out.write_char(character)
    }
}

impl PieceSet {
    /// Draws each piece from above: its number, its top layer and its bottom layer, with the back
    /// row over the front one. `#` is a cube and `.` is cut away.
    ///
    /// # Errors
    /// Only if `out` fails.
    pub fn draw(&self, out: &mut dyn Write) -> fmt::Result {
        draw_pieces(&self.pieces(), self.length(), out)
    }
}

impl Piece {
    /// The piece at this length, drawn as [`PieceSet::draw`] does.
    ///
    /// ```
    /// use posname_core::burr::{Length, Piece};
    ///
    /// let picture = Piece::from_number(1024)?.picture(Length::default()).to_string();
    /// assert_eq!(picture.lines().nth(2), Some("       #....#  ##..##"));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn picture(self, length: Length) -> impl fmt::Display {
        fmt::from_fn(move |out| draw_pieces(&[self], length, out))
    }
}

fn draw_pieces(pieces: &[Piece], length: Length, out: &mut dyn Write) -> fmt::Result {
    let width = length.get() as usize;
    writeln!(out, "piece  {:width$}  bottom", "top")?;
    for (index, &piece) in pieces.iter().enumerate() {
        if index > 0 {
            out.write_char('\n')?;
        }
        write!(out, "{:5}", piece.number())?;
        draw_row(piece, 1, length, out)?;
        out.write_str("     ")?;
        draw_row(piece, 0, length, out)?;
    }
    Ok(())
}

fn draw_row(piece: Piece, y: i32, length: Length, out: &mut dyn Write) -> fmt::Result {
    for z in [1, 0] {
        out.write_str("  ")?;
        for x in 0..length.get() as i32 {
            out.write_char(if piece.contains(x, y, z, length) { '#' } else { '.' })?;
        }
    }
    out.write_char('\n')
}
