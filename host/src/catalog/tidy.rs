//! Feeding a table to the CSV reader, which neither counts every kind of line end, nor bounds a
//! row, nor allows spaces before an opening quote.

use std::io::{self, BufReader, Bytes, Read};

use crate::{Error, limits};

/// Gives at most one line for each read, so that the CSV reader never runs ahead of its row.
pub(super) struct Tidy<R> {
    bytes: Bytes<BufReader<R>>,
    delimiter: u8,
    previous: u8,
    line: u64,
    row: RowState,
}

#[derive(Default)]
struct RowState {
    first_line: Option<u64>,
    len: usize,
    is_in_cell: bool,
    is_in_quotes: bool,
}

impl<R: Read> Tidy<R> {
    /// `text` begins on this line.
    pub(super) fn new(text: R, delimiter: u8, line: u64) -> Self {
        Self {
            bytes: BufReader::new(text).bytes(),
            delimiter,
            previous: 0,
            line,
            row: RowState::default(),
        }
    }

    pub(super) fn begin_row(&mut self) {
        self.row = RowState::default();
    }

    /// The line on which the row began.
    pub(super) fn line(&self) -> u64 {
        self.row.first_line.unwrap_or(self.line)
    }

    /// The byte to pass on for one that was read, if any.
    fn tidied(&mut self, byte: u8) -> Option<u8> {
        let row = &mut self.row;
        match (std::mem::replace(&mut self.previous, byte), byte) {
            (b'\r', b'\n') => None,
            (_, b'\r' | b'\n') => {
                self.line += 1;
                Some(b'\n')
            }
            (_, b' ') if !row.is_in_cell => None,
            _ => {
                row.first_line.get_or_insert(self.line);
                row.is_in_quotes ^= byte == b'"';
                row.is_in_cell = row.is_in_quotes || byte != self.delimiter;
                Some(byte)
            }
        }
    }
}

impl<R: Read> Read for Tidy<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut len = 0;
        while len < buffer.len()
            && !buffer[..len].ends_with(b"\n")
            && let Some(byte) = self.bytes.next()
        {
            self.row.len += 1;
            if self.row.len > limits::LINE_BYTES {
                return Err(io::Error::other(Error::limit(
                    "the length of this row",
                    limits::LINE_BYTES,
                )));
            }
            if let Some(byte) = self.tidied(byte?) {
                buffer[len] = byte;
                len += 1;
            }
        }
        Ok(len)
    }
}
