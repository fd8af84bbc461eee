//! From rows of cubes to pieces.

use posname_core::burr::{Length, Piece};

use super::line::{Line, is_label, words};
use crate::Error;
use crate::base::text::lines;
use crate::model::PieceBox;

/// The lines of one piece, as far as they have been read.
#[derive(Default)]
struct Sketch<'a> {
    offset: usize,
    label: Option<&'a [u8]>,
    rows: Vec<&'a [u8]>,
    /// Two if its layers stand side by side, and one if the top stands over the bottom.
    rows_to_a_line: usize,
}

pub(super) fn read(text: &[u8]) -> Result<PieceBox, Error> {
    let mut pieces = PieceBox::new(Length::default());
    let mut sketch = Sketch::default();
    for span in lines(text) {
        let line = &text[span.clone()];
        match Line::of(line) {
            Line::Blank | Line::Heading => continue,
            Line::Rows => sketch.add_line(line, span.start)?,
            Line::BadRows | Line::Other => {
                let message = "a row of a piece is 6, 8, 10 or 12 of # and ., with # at each end";
                return Err(Error::malformed(message, span.start));
            }
        }
        if sketch.rows.len() == 4 {
            std::mem::take(&mut sketch).finish(&mut pieces)?;
        }
    }
    if !sketch.rows.is_empty() || pieces.size() == 0 {
        return Err(unfinished(sketch.offset));
    }
    Ok(pieces)
}

fn unfinished(offset: usize) -> Error {
    Error::malformed("a piece has four rows: two for its top, and two for its bottom", offset)
}

impl<'a> Sketch<'a> {
    fn add_line(&mut self, line: &'a [u8], offset: usize) -> Result<(), Error> {
        let mut rows: Vec<_> = words(line).map(|word| &line[word]).collect();
        let label = is_label(rows[0]).then(|| rows.remove(0));
        if self.rows.is_empty() {
            (self.offset, self.label, self.rows_to_a_line) = (offset, label, rows.len());
        } else if label.is_some() || rows.len() != self.rows_to_a_line {
            return Err(unfinished(self.offset));
        }
        self.rows.extend(rows);
        if self.rows.iter().any(|row| row.len() != self.rows[0].len()) {
            return Err(Error::malformed("the rows of a piece are all of one length", offset));
        }
        Ok(())
    }

    fn finish(mut self, pieces: &mut PieceBox) -> Result<(), Error> {
        if self.rows_to_a_line == 2 {
            self.rows.swap(1, 2);
        }
        // The rows are now the top's back and front, and then the bottom's.
        let is_filled =
            |x: i32, y: i32, z: i32| self.rows[(3 - 2 * z - y) as usize][x as usize] == b'#';
        let here = |error: Error| error.after(self.offset);
        let length = Length::new(self.rows[0].len() as u32)?;
        let piece = Piece::from_cubes(length, is_filled).map_err(|error| here(error.into()))?;

        if let Some(label) = self.label.map(String::from_utf8_lossy)
            && label.parse().ok().and_then(|number| Piece::from_number(number).ok()) != Some(piece)
        {
            let message = format!("the piece marked {label} is read as it is drawn, as {piece}");
            pieces.warnings.push(Error::malformed(message, self.offset));
        }
        let mut one = PieceBox::new(length);
        one.add(piece, 0..=1);
        pieces.append(&one).map_err(here)
    }
}
