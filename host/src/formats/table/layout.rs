//! Finding a table's delimiter, its header, and the column that holds its items.

use std::cmp::Reverse;
use std::ops::Range;

use super::rows::{Cells, Split, Splitter};
use crate::base::text::{Place, line_end, lines, quoted};
use crate::formats::framing::Wishes;
use crate::formats::{list, pgn};
use crate::{Error, Options, Value};

const DELIMITERS: [u8; 4] = *b"\t,;|";
/// A title or notes may stand above the header, on no more lines than this.
const LINES_ABOVE: usize = 50;
/// How many rows are tried in order to find the column of items.
const SAMPLE_ROWS: usize = 20;
/// The headings of a column of items, best first.
pub(super) const ITEM_HEADINGS: [&str; 4] = ["fen", "pgn", "address", "moves"];
/// A name is given to a line of play sooner than to the position in which it ends.
const NAMED_HEADINGS: [&str; 4] = ["pgn", "address", "moves", "fen"];

#[derive(Debug)]
pub(super) struct Layout {
    pub(super) delimiter: u8,
    pub(super) header: Option<Header>,
    /// The offset of the first row of items.
    pub(super) body: usize,
    pub(super) item: ItemColumns,
}

#[derive(Debug)]
pub(super) struct Header {
    pub(super) cells: Cells,
    pub(super) names: Vec<String>,
    /// The line as it was written.
    pub(super) line: Vec<u8>,
}

#[derive(Debug)]
pub(super) enum ItemColumns {
    /// The first of these in which a row has text.
    FirstFilled(Vec<usize>),
    /// All of these, with spaces between.
    Joined(Vec<usize>),
}

impl Header {
    fn new(cells: Cells, line: &[u8]) -> Self {
        Self { names: cells.texts().map(String::from).collect(), cells, line: line.into() }
    }

    pub(super) fn column(&self, heading: &str) -> Option<usize> {
        self.names.iter().position(|name| name.eq_ignore_ascii_case(heading))
    }
}

impl Layout {
    /// The layout of a file that is clearly a table, and is better read so than as a list.
    pub(super) fn detect(head: &[u8]) -> Option<Self> {
        let headed = Self::by_heading(head, &ITEM_HEADINGS, false);
        headed.filter(|layout| layout.has_items(head)).or_else(|| Self::by_content(head, false))
    }

    /// The layout of a file that is to be read as a table.
    pub(super) fn find(head: &[u8], wishes: &Wishes) -> Result<Self, Error> {
        if let Some(columns) = &wishes.columns {
            return Self::with_columns(head, columns);
        }
        let headed = || Self::by_heading(head, &ITEM_HEADINGS, wishes.gives_names);
        let found = headed().filter(|layout| layout.has_items(head));
        found.or_else(|| Self::by_content(head, true)).or_else(headed).ok_or_else(|| {
            let message = "this table has no column of items: head one fen, pgn, address or moves";
            let header = headers(head, &["name"]).next().map_or(0, |(_, _, span)| span.start);
            Error::malformed(message, 0).at(Place::START.after(head, header))
        })
    }

    fn by_heading(head: &[u8], headings: &[&str], gives_names: bool) -> Option<Self> {
        let (delimiter, header, span) = headers(head, headings).next()?;
        let has_names = gives_names && header.column("name").is_some();
        let headings = if has_names { &NAMED_HEADINGS } else { headings };
        let columns = headings.iter().filter_map(|heading| header.column(heading)).collect();
        let item = ItemColumns::FirstFilled(columns);
        Some(Self { delimiter, header: Some(header), body: span.end, item })
    }

    /// Whether rows follow the header, so that it is no line of prose that begins `moves,`.
    fn has_items(&self, head: &[u8]) -> bool {
        let (Some(header), ItemColumns::FirstFilled(columns)) = (&self.header, &self.item) else {
            return false;
        };
        let rows = sample(head, self.body, self.delimiter);
        let has_item = |(cells, _): &(Cells, _)| {
            (cells.len() > 1 || header.names.len() == 1)
                && columns.iter().any(|&column| looks_like_item(&cells.text(column)))
        };
        let gives_names = header.column("name").is_some();
        gives_names || (rows.iter().any(has_item) && !is_other_format(head, &rows, 2))
    }

    /// Takes the column that holds an item in most of the first rows.
    fn by_content(head: &[u8], is_table: bool) -> Option<Self> {
        let first_lines = &head[..lines(head).take(SAMPLE_ROWS).last()?.end];
        let delimiters =
            DELIMITERS.into_iter().filter(|byte| is_table || first_lines.contains(byte));
        let mut best: Option<(usize, Self)> = None;
        for delimiter in delimiters {
            let rows = sample(head, 0, delimiter);
            if !is_table && is_other_format(head, &rows, 1) {
                continue;
            }
            let Some((column, count)) = fullest_column(&rows) else { continue };
            let layout = Self::around(head, delimiter, &rows, column);
            let rows: Vec<_> = rows.iter().filter(|(_, span)| span.start >= layout.body).collect();
            let as_list = rows.iter().filter(|(_, span)| reads(&head[span.clone()]).is_some());
            let beats_list =
                is_table || layout.header.is_some() || (column > 0 && count > as_list.count());
            let beats_best = best.as_ref().is_none_or(|(most, _)| count > *most);
            if count * 2 > rows.len() && beats_list && beats_best {
                best = Some((count, layout));
            }
        }
        best.map(|(_, layout)| layout)
    }

    /// The layout with items in this column. The row above the first of them may be a header.
    fn around(head: &[u8], delimiter: u8, rows: &[(Cells, Range<usize>)], column: usize) -> Self {
        let item = ItemColumns::FirstFilled(vec![column]);
        let mut layout = Self { delimiter, header: None, body: 0, item };
        let first = rows.iter().position(|(cells, _)| looks_like_item(&cells.text(column)));
        let first = first.unwrap_or(0);
        let Some(((cells, span), titles)) = rows[..first].split_last() else { return layout };
        let filled = |cells: &Cells| cells.texts().filter(|text| !text.is_empty()).count();
        let is_heading = |text: &str| !text.starts_with(|first: char| first.is_ascii_digit());
        if filled(cells) > 1
            && cells.len() == rows[first].0.len()
            && cells.texts().all(|text| is_heading(&text))
            && titles.iter().all(|(title, _)| filled(title) < filled(cells))
        {
            layout.header = Some(Header::new(cells.clone(), &head[span.clone()]));
            layout.body = span.end;
        }
        layout
    }

    /// The layout with items in the columns that the user lists, by heading or by number from 1.
    fn with_columns(head: &[u8], list: &str) -> Result<Self, Error> {
        let wanted: Vec<_> = list.split(',').map(str::trim).collect();
        let number = |name: &str| name.parse::<usize>().ok()?.checked_sub(1);
        let headings: Vec<_> =
            wanted.iter().copied().filter(|name| number(name).is_none()).collect();
        let headed = Self::by_heading(head, &headings, false);
        let mut layout = headed.or_else(|| Self::detect(head)).unwrap_or_else(|| {
            let width = |delimiter: &u8| widest(&sample(head, 0, *delimiter));
            let delimiter = DELIMITERS.into_iter().rev().max_by_key(width).unwrap_or(b',');
            Self::around(
                head,
                delimiter,
                &sample(head, 0, delimiter),
                number(wanted[0]).unwrap_or(0),
            )
        });

        let width = widest(&sample(head, layout.body, layout.delimiter));
        let mut columns = Vec::new();
        for name in wanted {
            let by_heading = layout.header.as_ref().and_then(|header| header.column(name));
            let column = by_heading.or(number(name).filter(|&column| column < width));
            columns.push(column.ok_or_else(|| layout.no_column(name, width))?);
        }
        layout.item = ItemColumns::Joined(columns);
        Ok(layout)
    }

    fn no_column(&self, name: &str, width: usize) -> Error {
        let choices = match &self.header {
            Some(header) => header.names.join(", ").replace(char::is_control, " "),
            None => format!("1 to {width}, with no header"),
        };
        let name = quoted(name.as_bytes());
        Error::malformed(format_args!("this table has no column {name}; it has {choices}"), 0)
    }
}

/// Whether a line near the top has several cells, and one of them is headed `name`.
pub(crate) fn has_name_column(head: &[u8]) -> bool {
    headers(head, &["name"]).any(|(_, header, _)| header.names.len() > 1)
}

/// Each line near the top that has one of these headings, split by its likeliest delimiter.
fn headers<'a>(
    head: &'a [u8],
    headings: &'a [&str],
) -> impl Iterator<Item = (u8, Header, Range<usize>)> + 'a {
    let top =
        lines(head).take(LINES_ABOVE).take_while(|line| !opens_other_format(&head[line.clone()]));
    top.filter_map(move |line| {
        // Building a CSV reader costs more than naming an item, so most lines are ruled out first.
        let text = String::from_utf8_lossy(&head[line.clone()]).to_ascii_lowercase();
        if !headings.iter().any(|heading| text.contains(&heading.to_ascii_lowercase())) {
            return None;
        }
        // Empty cells at either end count, so the line is taken untrimmed.
        let start = memchr::memrchr2(b'\n', b'\r', &head[..line.start]).map_or(0, |end| end + 1);
        let span = start..line_end(head, line.end);
        let line = &head[span.clone()];
        let split = |delimiter| match Splitter::new(delimiter).split(line, true) {
            Split::Row(cells, _) => Some((delimiter, Header::new(cells, line), span.clone())),
            _ => None,
        };
        let splits = DELIMITERS.into_iter().filter_map(split);
        splits
            .filter(|(_, header, _)| {
                headings.iter().any(|heading| header.column(heading).is_some())
            })
            .min_by_key(|(_, header, _)| Reverse(header.names.len()))
    })
}

fn sample(head: &[u8], start: usize, delimiter: u8) -> Vec<(Cells, Range<usize>)> {
    Splitter::new(delimiter).rows(head, start).take(SAMPLE_ROWS).collect()
}

fn widest(rows: &[(Cells, Range<usize>)]) -> usize {
    rows.iter().map(|(cells, _)| cells.len()).max().unwrap_or(0)
}

/// The leftmost column with the most items, and their number.
fn fullest_column(rows: &[(Cells, Range<usize>)]) -> Option<(usize, usize)> {
    const MOST_COLUMNS: usize = 256;
    let count = |column| rows.iter().filter(|(cells, _)| holds_item(&cells.text(column))).count();
    let counts = (0..widest(rows).min(MOST_COLUMNS)).map(|column| (column, count(column)));
    counts.min_by_key(|&(_, count)| Reverse(count))
}

/// Whether the rows are those of another format, or the lines of one game from this move number on.
fn is_other_format(head: &[u8], rows: &[(Cells, Range<usize>)], first_number: u32) -> bool {
    let is_movetext = |row: &[u8]| {
        let digits = row.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let number = String::from_utf8_lossy(&row[..digits]).parse::<u32>();
        number.is_ok_and(|number| number >= first_number)
            && row[digits..].starts_with(b".")
            && pgn::begins_with_move(row)
    };
    let mut texts = rows.iter().map(|(_, span)| head[span.clone()].trim_ascii_start());
    texts.any(|row| opens_other_format(row) || is_movetext(row))
}

fn opens_other_format(line: &[u8]) -> bool {
    pgn::is_tag_line(line) || line.starts_with(b"(;") || line.starts_with(b"$$")
}

fn looks_like_item(cell: &str) -> bool {
    opens_other_format(cell.as_bytes()) || list::is_item(cell.as_bytes())
}

/// A number may pass for a Go code, and a lone move is what a score sheet has in every cell.
pub(crate) fn holds_item(cell: &str) -> bool {
    let is_short_number = cell.len() < 32 && cell.bytes().all(|byte| byte.is_ascii_digit());
    match reads(cell.as_bytes()) {
        _ if opens_other_format(cell.as_bytes()) => true,
        Some(Value::ChessGame(game)) => {
            game.steps().len() > 1 || cell.starts_with("1.") || cell.starts_with("chess")
        }
        Some(_) => !is_short_number,
        None => false,
    }
}

fn reads(line: &[u8]) -> Option<Value> {
    list::read(line, &Options::default()).ok().map(|item| item.into_value())
}
