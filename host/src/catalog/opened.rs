//! Telling a table from the other formats.

use std::io::{Cursor, Read};

use super::table::{Header, Table};
use crate::Error;
use crate::base::text::BYTE_ORDER_MARK;
use crate::read::{Format, Reader, decode};

const PEEKED: u64 = 64 << 10;

pub(super) type Stream = Box<dyn Read + Send>;

pub(super) enum Opened {
    Table(Box<Table<Stream>>),
    /// A table that lacks a column, as this error says.
    OtherTable(Error),
    Records(Box<Reader>),
    /// Text that is in no format, though its lines could be names.
    Unclear(Box<Reader>),
}

impl Opened {
    pub(super) fn new(stream: Stream, path: &str, format: Option<Format>) -> Result<Self, Error> {
        let in_file = |error| Error::from(error).in_file(Some(&path.into()));
        let (mut rest, is_utf8) = decode(stream).map_err(in_file)?;
        let mut head = Vec::new();
        rest.by_ref().take(PEEKED).read_to_end(&mut head).map_err(in_file)?;

        if format.is_none()
            && let Some(header) = Header::find(&head)
        {
            let rows: Stream = Box::new(Cursor::new(head.split_off(header.len)).chain(rest));
            return Ok(Self::Table(Box::new(Table::new(header, rows, path))));
        }
        let is_clear = format.is_some() || Format::detect(&head).is_some();
        if !is_clear && let Some(error) = Header::incomplete(&head) {
            return Ok(Self::OtherTable(error.in_file(Some(&path.into()))));
        }
        // The mark tells the reader again what decoding found out.
        let mark = if is_utf8 { BYTE_ORDER_MARK } else { b"" };
        let reader =
            Box::new(Reader::new(mark.chain(Cursor::new(head)).chain(rest), path, format)?);
        Ok(if is_clear || reader.format() != Format::List {
            Self::Records(reader)
        } else {
            Self::Unclear(reader)
        })
    }
}
