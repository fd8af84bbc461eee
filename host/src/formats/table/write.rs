//! Writing cells that a spreadsheet will keep as text.

use std::borrow::Cow;

/// The cell with a `'` before it, if a spreadsheet would take it for a formula.
pub(crate) fn as_text(cell: &[u8]) -> Cow<'_, [u8]> {
    let text = cell.trim_ascii();
    let is_number = str::from_utf8(text).is_ok_and(|text| {
        text.trim_end_matches('%').replace(',', ".").parse::<f64>().is_ok_and(f64::is_finite)
    });
    match text {
        [b'=' | b'+' | b'-' | b'@', _, ..] if !is_number => [b"'", cell].concat().into(),
        _ => cell.into(),
    }
}

/// Appends a row, in which no cell can be taken for a formula.
pub(crate) fn push_row(out: &mut Vec<u8>, cells: &[&[u8]], delimiter: u8) {
    push_cells(out, cells.iter().map(|cell| as_text(cell)), delimiter);
}

/// Appends a row, with quotes around the cells that need them.
pub(super) fn push_cells(
    out: &mut Vec<u8>,
    cells: impl IntoIterator<Item: AsRef<[u8]>>,
    delimiter: u8,
) {
    let mut writer =
        csv::WriterBuilder::new().delimiter(delimiter).buffer_capacity(512).from_writer(out);
    writer.write_record(cells).expect("a Vec takes any bytes");
}
