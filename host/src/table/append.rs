//! A table written back with its addresses.

use crate::base::text::BYTE_ORDER_MARK;
use crate::formats::table::write::push_row;
use crate::read::Record;

/// A row of a table with its address in one more column.
pub struct AppendedRow {
    /// The table's header with the heading of the new column, or nothing if it has no header. Any
    /// byte-order mark that the table had comes first, since Excel needs it.
    pub header: Vec<u8>,
    /// The row, with its line end.
    pub line: Vec<u8>,
}

impl AppendedRow {
    /// It gives `None` if the record is not a row of a table. An address column that is there already
    /// keeps its text, and the new one is then headed `address 2`.
    pub fn new(record: &Record, address: &str) -> Option<Self> {
        let row = record.row()?;
        let (mut header, mut line) = (Vec::new(), Vec::new());
        if let Some(headings) = row.headings() {
            let names =
                std::iter::once("address".into()).chain((2..).map(|n| format!("address {n}")));
            let name: String = { names }.find(|name: &String| !row.has_column(name))?;
            push_row(&mut header, &[&headings[..], &[name.as_bytes()]].concat(), row.delimiter());
        }
        if row.table.has_byte_order_mark() {
            header.splice(..0, BYTE_ORDER_MARK.iter().copied());
        }
        push_row(&mut line, &[&row.cells()[..], &[address.as_bytes()]].concat(), row.delimiter());
        Some(Self { header, line })
    }
}
