//! Tables of names, as spreadsheets save them.

use std::io::Read;
use std::sync::Arc;

use csv::{ByteRecord, ReaderBuilder};

use super::tidy::Tidy;
use crate::Error;
use crate::base::text::{Place, decode, lines};

/// A title or notes may stand above the header, on no more lines than this.
const LINES_ABOVE: usize = 50;
const DELIMITERS: [u8; 4] = *b"\t,;|";
/// The columns that may hold what a row names. Of several, the first here with text in it does.
const VALUE_COLUMNS: [&str; 4] = ["pgn", "address", "moves", "fen"];
const LANGUAGE_COLUMNS: [&str; 2] = ["lang", "language"];

/// The header of a table, and where it stands.
pub(super) struct Header {
    /// The bytes up to the end of the header.
    pub(super) len: usize,
    line: u64,
    delimiter: u8,
    columns: Vec<String>,
}

impl Header {
    /// Looks in the start of a file for a line with a `name` column and one for values.
    pub(super) fn find(head: &[u8]) -> Option<Self> {
        Self::candidates(head).find(|header| header.has_names() && header.has_values())
    }

    /// The error for the start of a file that has a header with only one of the two columns.
    pub(super) fn incomplete(head: &[u8]) -> Option<Error> {
        let header =
            Self::candidates(head).find(|header| header.has_names() || header.has_values())?;
        let missing = if header.has_names() { "pgn or address" } else { "name" };
        let error = Error::malformed(format_args!("this table has no {missing} column"), 0);
        Some(error.at(Place { line: header.line, column: 1 }))
    }

    /// Each way to read one of the first lines as two or more columns.
    fn candidates(head: &[u8]) -> impl Iterator<Item = Self> {
        lines(head).zip(1..).take(LINES_ABOVE).flat_map(move |(span, line)| {
            // Empty cells at either end count, so the line is taken untrimmed.
            let start =
                memchr::memrchr2(b'\n', b'\r', &head[..span.start]).map_or(0, |end| end + 1);
            let len = crate::base::text::line_end(head, span.end);
            DELIMITERS.into_iter().filter_map(move |delimiter| {
                let reader = reader(&head[start..len], delimiter, line);
                let columns = cells(&reader.into_byte_records().next()?.ok()?);
                (columns.len() > 1).then_some(Self { len, line, delimiter, columns })
            })
        })
    }

    fn has_names(&self) -> bool {
        self.column("name").is_some()
    }

    fn has_values(&self) -> bool {
        VALUE_COLUMNS.iter().any(|name| self.column(name).is_some())
    }

    fn column(&self, name: &str) -> Option<usize> {
        self.columns.iter().position(|column| column.eq_ignore_ascii_case(name))
    }

    fn row(&self, cells: &[String]) -> Result<Row, Error> {
        if cells.iter().skip(self.columns.len()).any(|cell| !cell.is_empty()) {
            let message = "this row has more cells than the header: put quotes around a cell that holds the separator";
            return Err(Error::malformed(message, 0));
        }
        let filled = |name: &&str| {
            self.column(name).filter(|&at| cells.get(at).is_some_and(|cell| !cell.is_empty()))
        };
        let Some(value) = VALUE_COLUMNS.iter().find_map(filled) else {
            let is_open = cells.iter().any(|cell| cell.contains(['\n', '\r']));
            let message = if is_open {
                "a quote in this row is never closed"
            } else {
                "this row has no moves or address"
            };
            return Err(Error::malformed(message, 0));
        };
        let name = filled(&"name");
        let others = self.columns.iter().zip(cells).enumerate();
        let others = others.filter(|&(at, (column, cell))| {
            at != value && Some(at) != name && !column.is_empty() && !cell.is_empty()
        });
        Ok(Row {
            name: name.map(|at| cells[at].clone()),
            language: LANGUAGE_COLUMNS.iter().find_map(filled).map(|at| cells[at].clone()),
            value: cells[value].clone(),
            tags: others.map(|(_, (column, cell))| (column.clone(), cell.clone())).collect(),
        })
    }
}

pub(super) struct Row {
    pub(super) name: Option<String>,
    pub(super) language: Option<String>,
    pub(super) value: String,
    pub(super) tags: Vec<(String, String)>,
}

/// The rows below a header. Blank rows, comments and repeats of the header are skipped.
pub(super) struct Table<R> {
    header: Header,
    reader: csv::Reader<Tidy<R>>,
    path: Arc<str>,
    has_ended: bool,
}

impl<R: Read> Table<R> {
    /// `rest` begins at the end of the header's line.
    pub(super) fn new(header: Header, rest: R, path: &str) -> Self {
        let reader = reader(rest, header.delimiter, header.line);
        Self { header, reader, path: path.into(), has_ended: false }
    }

    pub(super) fn path(&self) -> &str {
        &self.path
    }

    /// Points an error at the row that was read last.
    pub(super) fn locate(&self, error: Error) -> Error {
        error.at(Place { line: self.reader.get_ref().line(), column: 1 }).in_file(Some(&self.path))
    }

    fn next_cells(&mut self) -> Result<Option<Vec<String>>, Error> {
        let mut record = ByteRecord::new();
        self.reader.get_mut().begin_row();
        let has_row = self.reader.read_byte_record(&mut record).map_err(std::io::Error::from)?;
        Ok(has_row.then(|| cells(&record)))
    }
}

impl<R: Read> Iterator for Table<R> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while !self.has_ended {
            let cells = match self.next_cells().transpose()? {
                Ok(cells) => cells,
                Err(error) => {
                    self.has_ended = true;
                    return Some(Err(error));
                }
            };
            let filled: Vec<_> = cells.iter().filter(|cell| !cell.is_empty()).collect();
            let is_comment = matches!(filled[..], [only] if only.starts_with('#'));
            if !filled.is_empty() && !is_comment && cells != self.header.columns {
                return Some(self.header.row(&cells));
            }
        }
        None
    }
}

fn reader<R: Read>(text: R, delimiter: u8, line: u64) -> csv::Reader<Tidy<R>> {
    ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(Tidy::new(text, delimiter, line))
}

fn cells(record: &ByteRecord) -> Vec<String> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{1A}');
    record.iter().map(|cell| decode(cell, None).trim_matches(is_padding).into()).collect()
}
