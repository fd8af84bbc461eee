//! Splitting text into rows and cells.

use std::borrow::Cow;
use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::base::text::{as_text, line_end};

/// The cells of one row, with their quotes undone.
#[derive(Clone, Debug, Default)]
pub(super) struct Cells {
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Cells {
    pub(super) fn len(&self) -> usize {
        self.ends.len()
    }

    /// A cell as it was written. One past the end of the row is empty.
    pub(super) fn bytes(&self, column: usize) -> &[u8] {
        let Some(&end) = self.ends.get(column) else { return b"" };
        let start = column.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.bytes[start..end]
    }

    /// A cell as text, without the spaces around it.
    pub(super) fn text(&self, column: usize) -> Cow<'_, str> {
        let is_padding =
            |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}');
        match as_text(self.bytes(column)) {
            Cow::Borrowed(text) => text.trim_matches(is_padding).into(),
            Cow::Owned(text) => text.trim_matches(is_padding).to_owned().into(),
        }
    }

    pub(super) fn texts(&self) -> impl Iterator<Item = Cow<'_, str>> {
        (0..self.len()).map(|column| self.text(column))
    }

    /// Whether the row is blank, only a remark that begins with `#`, or a fence of Markdown.
    pub(super) fn says_nothing(&self) -> bool {
        let mut filled = self.texts().filter(|text| !text.is_empty());
        match filled.next() {
            Some(first) => {
                (first.starts_with('#') || first.starts_with("```")) && filled.next().is_none()
            }
            None => true,
        }
    }
}

/// What lies at the start of some text.
pub(super) enum Split {
    /// A row, which ends at this offset, before its line end.
    Row(Cells, usize),
    /// A row with a quote that is never closed. Its first line ends at this offset.
    OpenQuote(usize),
    /// A row that may go on past the text.
    Unfinished,
}

pub(super) struct Splitter {
    reader: csv_core::Reader,
}

impl Splitter {
    pub(super) fn new(delimiter: u8) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build() }
    }

    /// Splits off the first row of `text`, which does not begin with a line end.
    pub(super) fn split(&mut self, text: &[u8], is_end: bool) -> Split {
        self.reader.reset();
        let (mut cells, mut at) = (Cells::default(), 0);
        loop {
            // People put a space after a comma, and the CSV reader would then miss an opening quote.
            let spaces = text[at..].iter().take_while(|&&byte| byte == b' ').count();
            if text.get(at + spaces) == Some(&b'"') {
                at += spaces;
            }
            let (len, ends_row) = self.read_cell(&text[at..], &mut cells);
            let is_cut = ends_row.is_none();
            if is_cut && !is_end {
                return Split::Unfinished;
            }
            let end = at + len - usize::from(!is_cut);
            if is_left_open(&text[at..end], is_cut) {
                return Split::OpenQuote(line_end(text, 0));
            }
            if ends_row != Some(false) {
                return Split::Row(cells, end);
            }
            at += len;
        }
    }

    /// Adds a cell. Gives the bytes read and whether the row ends there, unless the text ran out.
    fn read_cell(&mut self, text: &[u8], cells: &mut Cells) -> (usize, Option<bool>) {
        let (mut len, mut ends_row) = (0, None);
        let mut buffer = [0; 256];
        while ends_row.is_none() && len < text.len() {
            let (outcome, read, written) = self.reader.read_field(&text[len..], &mut buffer);
            cells.bytes.extend_from_slice(&buffer[..written]);
            len += read;
            if let ReadFieldResult::Field { record_end } = outcome {
                ends_row = Some(record_end);
            }
        }
        cells.ends.push(cells.bytes.len());
        (len, ends_row)
    }

    /// The whole rows at the start of a file, with their spans, less those that say nothing.
    pub(super) fn rows<'a>(
        &'a mut self,
        head: &'a [u8],
        mut at: usize,
    ) -> impl Iterator<Item = (Cells, Range<usize>)> + 'a {
        std::iter::from_fn(move || {
            loop {
                let start = row_start(head, at);
                let rest = head.get(start..).filter(|rest| !rest.is_empty())?;
                match self.split(rest, true) {
                    Split::Row(cells, len) => {
                        at = start + len;
                        if !cells.says_nothing() {
                            return Some((cells, start..at));
                        }
                    }
                    Split::OpenQuote(len) => at = start + len,
                    Split::Unfinished => return None,
                }
            }
        })
    }
}

/// The offset after any line ends at `at`.
pub(super) fn row_start(text: &[u8], at: usize) -> usize {
    at + text[at..].iter().take_while(|byte| matches!(byte, b'\n' | b'\r')).count()
}

/// Whether a cell's opening quote swallowed the lines after it, or the end of the file.
fn is_left_open(cell: &[u8], is_cut: bool) -> bool {
    if !cell.starts_with(b"\"") || (!is_cut && line_end(cell, 0) == cell.len()) {
        return false;
    }
    let quotes = memchr::memchr_iter(b'"', cell).count();
    quotes % 2 == 1 || !cell.trim_ascii_end().ends_with(b"\"")
}
