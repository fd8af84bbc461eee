//! Tables, as spreadsheets and databases save them: one item a row, and the other cells as its tags.

mod layout;
mod row;
mod rows;
pub(crate) mod write;

use std::sync::Arc;

pub(crate) use layout::{has_name_column, holds_item};
pub(crate) use row::{Row, Table};

use super::framing::{Frame, Framed, Framer, Signs, Syntax, Wishes};
use crate::base::text::line_end;
use crate::{Error, limits};
use layout::Layout;
use rows::{Split, Splitter, row_start};

pub(super) const SYNTAX: Syntax = Syntax {
    name: "table",
    extensions: &["csv", "tsv"],
    signs: Signs::opening(|head| Layout::detect(head).is_some()),
    framer,
    limit: (limits::LINE_BYTES, "the length of this row"),
    landmark: Some(b""),
    gap: "\n",
};

fn framer(head: &[u8], wishes: &Wishes) -> Result<Box<dyn Framer>, Error> {
    let layout = Layout::find(head, wishes)?;
    let above_rows = layout.body;
    Ok(Arc::new(Table { layout, wishes: wishes.clone() }).framer(above_rows))
}

impl Table {
    pub(crate) fn has_byte_order_mark(&self) -> bool {
        self.wishes.has_byte_order_mark
    }

    pub(crate) fn framer(self: &Arc<Self>, above_rows: usize) -> Box<dyn Framer> {
        let splitter = Splitter::new(self.layout.delimiter);
        Box::new(RowFramer { splitter, above_rows, table: self.clone() })
    }
}

struct RowFramer {
    splitter: Splitter,
    /// The bytes of titles and header that are yet to be skipped.
    above_rows: usize,
    table: Arc<Table>,
}

impl Framer for RowFramer {
    fn frame(&mut self, bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
        let start = row_start(bytes, std::mem::take(&mut self.above_rows));
        if start == bytes.len() {
            return Frame::Done(start);
        }
        let rest = &bytes[start..];
        // A quote that is still open at the limit will never be closed.
        let is_hopeless = rest.len() > limits::LINE_BYTES && line_end(rest, 0) < limits::LINE_BYTES;
        match self.splitter.split(rest, is_end) {
            Split::Row(cells, len) => {
                let header = self.table.layout.header.as_ref();
                let is_header_again = header.is_some_and(|it| cells.texts().eq(it.cells.texts()));
                if !cells.says_nothing() && !is_header_again {
                    let row = Row { table: self.table.clone(), cells };
                    found.push(Framed::new(start..start + len, row));
                }
                Frame::Done(start + len)
            }
            Split::Unfinished if !is_hopeless => Frame::skip_to(start),
            Split::OpenQuote(_) | Split::Unfinished => {
                let end = line_end(bytes, start);
                let error = Error::malformed("a quote in this row is never closed", 0);
                found.push(Framed::new(start..end, error));
                Frame::Done(end)
            }
        }
    }
}
