//! Reading a record as any number of burr pieces.

use super::Record;
use crate::formats::Format;
use crate::model::PieceBox;
use crate::{Error, Options};

impl Record {
    /// Reads the item as burr pieces, which need not be six: a line of numbers, a drawing, a
    /// BurrTools problem with `min` and `max`, or any burr.
    ///
    /// ```
    /// use posname::read::Reader;
    ///
    /// let record = Reader::from_text("#....# ######\n#....# ######", None).next().unwrap()?;
    /// let (piece, _) = record.piece_box(&Default::default())?.pieces().next().unwrap();
    /// assert_eq!(piece.number(), 256);
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If it holds no pieces. The error has the path, line and column.
    pub fn piece_box(&self, options: &Options) -> Result<PieceBox, Error> {
        let read = match self.outline.piece_box(&self.bytes) {
            Some(read) => read,
            None if self.is_line_of_numbers() => PieceBox::parse(&self.bytes, options.length),
            None => return self.pieces_of_burr(options),
        };
        let mut pieces = read.map_err(|error| self.locate(error))?;
        pieces.warnings = pieces.warnings.drain(..).map(|warning| self.locate(warning)).collect();
        Ok(pieces)
    }

    fn is_line_of_numbers(&self) -> bool {
        self.format == Format::List && PieceBox::looks_like_numbers(&self.bytes)
    }

    fn pieces_of_burr(&self, options: &Options) -> Result<PieceBox, Error> {
        let item = self.read(options)?;
        let mut pieces = PieceBox::try_from(item.value()).map_err(|error| self.locate(error))?;
        pieces.warnings = item.warnings;
        Ok(pieces)
    }
}
