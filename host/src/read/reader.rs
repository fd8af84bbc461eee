//! The records of one file or text.

use std::collections::VecDeque;
use std::sync::Arc;

use super::record::Record;
use super::window::Window;
use crate::base::text::{line_end, trim};
use crate::formats::framing::{Frame, Framed, Framer, Wishes};
use crate::formats::table::Table;
use crate::formats::{Format, deck};
use crate::{Error, ErrorKind, limits};

/// No framer looks further than this past an item, to see that it has ended.
const OVERLAP: usize = 256;

/// Streams the [`Record`]s of one input, in memory that does not grow with its length.
///
/// A bad item is still a record, whose [`Record::read`] fails. The iterator itself gives an error
/// only when the input cannot be read on or holds no item at all, and then it ends.
///
/// To read folders and archives, or on several cores, use [`Inputs`](super::Inputs).
///
/// ```
/// let reader = posname::read::Reader::open("../examples/chess/games.pgn", None)?;
/// assert_eq!(reader.count(), 3);
/// # Ok::<(), posname::Error>(())
/// ```
pub struct Reader {
    window: Window,
    path: Option<Arc<str>>,
    format: Format,
    framer: Box<dyn Framer>,
    framed: Vec<Framed>,
    ready: VecDeque<Record>,
    count: u64,
    /// The last bytes of a part are there only to be looked at. They belong to the next.
    overlap: usize,
    state: State,
}

#[derive(PartialEq)]
enum State {
    Reading,
    /// In an item that was too long.
    Lost,
    Ended,
}

impl Reader {
    /// Reads text given directly. Its records have no path.
    pub fn from_text(text: &str, format: Option<Format>) -> Self {
        let bytes = text.as_bytes();
        let line = &bytes[trim(bytes, 0..bytes.len())];
        let is_plain_line = || {
            line_end(line, 0) == line.len()
                && line.len() <= limits::LINE_BYTES
                && !line.iter().any(|byte| b"([$<".contains(byte))
                && !line.starts_with(b"1.")
        };
        let format = format.or_else(|| is_plain_line().then_some(Format::List));
        let format = format.or_else(|| Format::detect(bytes)).unwrap_or(Format::List);
        let framer = (format.syntax().framer)(bytes, &wishes()).unwrap_or_else(|error| {
            Box::new(move |bytes: &[u8], _, framed: &mut Vec<_>| {
                framed.push(Framed::new(0..bytes.len(), error.clone()));
                Frame::Done(bytes.len())
            })
        });
        Self::with_framer(Window::new(bytes.to_vec(), None), None, format, framer)
    }

    /// Reads bytes that were cut from a file in this format.
    pub(crate) fn of_bytes(bytes: Vec<u8>, format: Format) -> Result<Self, Error> {
        Self::over(Window::new(bytes, None), None, format, &wishes())
    }

    /// Reads a row of a table, whose header is not there.
    pub(crate) fn of_row(bytes: Vec<u8>, table: &Arc<Table>) -> Self {
        Self::with_framer(Window::new(bytes, None), None, Format::Table, table.framer(0))
    }

    pub(super) fn over(
        window: Window,
        path: Option<Arc<str>>,
        format: Format,
        wishes: &Wishes,
    ) -> Result<Self, Error> {
        let framer = match format {
            Format::Deck => Box::new(deck::frame),
            _ => (format.syntax().framer)(window.bytes(), wishes)?,
        };
        Ok(Self::with_framer(window, path, format, framer))
    }

    fn with_framer(
        window: Window,
        path: Option<Arc<str>>,
        format: Format,
        framer: Box<dyn Framer>,
    ) -> Self {
        let (framed, ready) = (Vec::new(), VecDeque::new());
        Self {
            window,
            path,
            format,
            framer,
            framed,
            ready,
            count: 0,
            overlap: 0,
            state: State::Reading,
        }
    }

    /// The only record.
    ///
    /// # Errors
    /// If there is none, or there are several.
    pub fn only(mut self) -> Result<Record, Error> {
        let first = self.next().unwrap_or_else(|| Err(Error::no_item()))?;
        match self.next() {
            None => Ok(first),
            Some(second) => Err(second?.error(ErrorKind::Malformed, "a second item begins here")),
        }
    }

    /// The format in which the input is being read.
    pub fn format(&self) -> Format {
        self.format
    }

    /// Skips to the record with this number, from 1.
    ///
    /// # Errors
    /// If the input has no such item, or cannot be read that far.
    pub fn item(mut self, number: u64) -> Result<Record, Error> {
        self.skip_to(number)
    }

    /// Skips the records before this one, which is then the next.
    pub(super) fn start_at(&mut self, number: u64) -> Result<(), Error> {
        self.skip_to(number).map(|first| self.ready.push_front(first))
    }

    fn skip_to(&mut self, number: u64) -> Result<Record, Error> {
        let is_wanted = |record: &Record| record.number == number;
        self.find(|record| record.as_ref().map_or(true, is_wanted)).unwrap_or_else(|| {
            let message = format!("there is no item {number}: the last is {}", self.count);
            Err(Error::new(ErrorKind::Malformed, message).in_file(self.path.as_ref()))
        })
    }

    /// Cuts off a reader for the items in the next `len` bytes or so, if there is a safe place for
    /// that. Its records are not numbered as this one's would be, nor are this one's from then on.
    pub(super) fn cut(&mut self, len: usize) -> Option<Self> {
        if self.state != State::Reading || !self.ready.is_empty() || self.window.is_paused {
            return None;
        }
        if self.window.bytes().len() < 2 * len {
            self.window.fill(2 * len);
        }
        let bytes = self.window.bytes();
        let near = &bytes[..bytes.len().min(2 * len).saturating_sub(OVERLAP)];
        let end = self.format.next_sure_start(near, len)?;
        let framer = (self.format.syntax().framer)(bytes, &wishes()).ok()?;
        let window = self.window.split_off_start(end, OVERLAP);
        let part = Self::with_framer(window, self.path.clone(), self.format, framer);
        Some(Self { overlap: OVERLAP, ..part })
    }

    /// Whether the next record would have to wait for a pipe whose writer has paused.
    pub(super) fn is_waiting(&mut self) -> bool {
        while self.window.is_paused && self.ready.is_empty() && self.state == State::Reading {
            match self.frame() {
                Frame::Done(len) => self.make_records(len),
                Frame::Unfinished => return true,
            }
        }
        false
    }

    fn frame(&mut self) -> Frame {
        match self.window.bytes() {
            [] => Frame::Unfinished,
            bytes if self.window.is_paused => self.framer.frame_at_pause(bytes, &mut self.framed),
            bytes => self.framer.frame(bytes, self.window.reaches_end(), &mut self.framed),
        }
    }

    pub(super) fn path(&self) -> Option<&str> {
        self.path.as_deref()
    }

    pub(super) fn bytes_held(&self) -> usize {
        self.window.bytes().len()
    }

    /// Makes some progress: frames an item, skips some text, or reads more.
    fn advance(&mut self) -> Result<(), Error> {
        if self.state == State::Lost {
            return self.find_landmark();
        }
        let held = self.bytes_held();
        let (limit, what) = self.format.syntax().limit;
        if held <= self.overlap && self.window.reaches_end() {
            self.state = State::Ended;
            return if self.count == 0 && self.overlap == 0 {
                Err(Error::no_item().at(self.window.place()))
            } else {
                Ok(())
            };
        }
        match self.frame() {
            Frame::Done(len) => self.make_records(len),
            Frame::Unfinished if held <= limit => self.window.grow(limit)?,
            Frame::Unfinished => {
                self.framed.push(Framed::new(0..0, Error::limit(what, limit)));
                self.make_records(limit);
                self.state = State::Lost;
            }
        }
        Ok(())
    }

    /// Turns the framed items into records, and moves `len` bytes on.
    fn make_records(&mut self, len: usize) {
        let (limit, what) = self.format.syntax().limit;
        let mut consumed = 0;
        for Framed { mut span, mut outline } in self.framed.drain(..) {
            self.window.consume(span.start - consumed);
            consumed = span.start;
            if span.len() > limit {
                (span, outline) = (0..0, Arc::new(Error::limit(what, limit)));
            }
            if self.window.bytes().len() <= self.overlap && self.overlap > 0 {
                continue;
            }
            self.count += 1;
            self.ready.push_back(Record {
                looked_up_tags: None,
                path: self.path.clone(),
                number: self.count,
                spot: None,
                place: self.window.place(),
                format: self.format,
                bytes: self.window.bytes()[..span.len()].to_vec(),
                outline,
            });
        }
        self.window.consume(len - consumed);
    }

    fn find_landmark(&mut self) -> Result<(), Error> {
        let mut skipped = 0;
        while let Some(landmark) = self.format.syntax().landmark
            && skipped <= limits::SKIPPED_BYTES
        {
            let bytes = self.window.bytes();
            let mut line_starts = memchr::memchr2_iter(b'\n', b'\r', bytes).map(|end| end + 1);
            let found = line_starts.find(|&start| bytes[start..].starts_with(landmark));
            if let Some(start) = found.or(self.window.reaches_end().then_some(bytes.len())) {
                self.window.consume(start);
                self.state = State::Reading;
                return Ok(());
            }
            let len = bytes.len().saturating_sub(landmark.len());
            skipped += len;
            self.window.consume(len);
            self.window.grow(0)?;
        }
        Err(Error::new(ErrorKind::Limit, "the rest is not read").at(self.window.place()))
    }
}

impl Iterator for Reader {
    type Item = Result<Record, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && self.state != State::Ended {
            if let Err(error) = self.advance() {
                self.state = State::Ended;
                let place = self.window.place();
                return Some(Err(error.at(place).in_file(self.path.as_ref())));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}

impl std::fmt::Debug for Reader {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = f.debug_struct("Reader");
        fields.field("path", &self.path).field("format", &self.format).finish_non_exhaustive()
    }
}

/// What a framer is told if the user has said nothing.
pub(super) fn wishes() -> Wishes {
    let frame_cell = |text: &str| {
        // A cell that was read as a table could hold another, without end.
        let reader = Some(Reader::from_text(text, None)).filter(|it| it.format != Format::Table);
        let record =
            reader.unwrap_or_else(|| Reader::from_text(text, Some(Format::List))).only()?;
        Ok((record.bytes, record.outline))
    };
    Wishes {
        columns: None,
        gives_names: false,
        decoder: Default::default(),
        has_byte_order_mark: false,
        frame_cell,
    }
}
