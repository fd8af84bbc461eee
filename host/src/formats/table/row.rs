//! One row of a table, as an item.

use std::sync::Arc;

use super::layout::{ItemColumns, Layout};
use super::rows::Cells;
use crate::formats::framing::{Outline, OwnedItem, Wishes};
use crate::{Error, Item, Options, Tree};

/// What the rows of one table share.
#[derive(Debug)]
pub(super) struct Table {
    pub(super) layout: Layout,
    pub(super) wishes: Wishes,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub(super) table: Arc<Table>,
    pub(super) cells: Cells,
}

impl Row {
    /// The columns that hold this row's item.
    fn item_columns(&self) -> &[usize] {
        match &self.table.layout.item {
            ItemColumns::Joined(columns) => columns,
            ItemColumns::FirstFilled(columns) => {
                let filled = columns.iter().find(|&&column| !self.cells.text(column).is_empty());
                filled.map_or(&[], std::slice::from_ref)
            }
        }
    }

    /// The item's text, and what its own format makes of that.
    fn item(&self) -> Result<OwnedItem, Error> {
        let width = self.table.layout.header.as_ref().map_or(usize::MAX, |it| it.names.len());
        if self.cells.texts().skip(width).any(|text| !text.is_empty()) {
            let message = "this row has more cells than the header: \
                put quotes around a cell that holds the separator";
            return Err(Error::malformed(message, 0));
        }
        let cells: Vec<_> = self.item_columns().iter().map(|&at| self.cells.text(at)).collect();
        let text = cells.join(" ");
        if text.trim().is_empty() {
            return Err(Error::malformed("this row has no moves or address", 0));
        }
        (self.table.wishes.frame_cell)(&text).map_err(Error::at_start)
    }

    /// Whether the table has a column with this heading.
    pub(crate) fn has_column(&self, heading: &str) -> bool {
        self.table.layout.header.as_ref().is_some_and(|header| header.column(heading).is_some())
    }

    /// The header as it was written, if there is one.
    pub(crate) fn header_line(&self) -> Option<&[u8]> {
        self.table.layout.header.as_ref().map(|header| &header.line[..])
    }

    pub(crate) fn delimiter(&self) -> u8 {
        self.table.layout.delimiter
    }

    /// The headings as they were written, if there are any.
    pub(crate) fn headings(&self) -> Option<Vec<&[u8]>> {
        let cells = &self.table.layout.header.as_ref()?.cells;
        Some((0..cells.len()).map(|column| cells.bytes(column)).collect())
    }

    /// The cells as they were written, with empty ones for any that the row lacks.
    pub(crate) fn cells(&self) -> Vec<&[u8]> {
        let width = self.table.layout.header.as_ref().map_or(0, |header| header.names.len());
        let mut cells: Vec<_> =
            (0..self.cells.len().max(width)).map(|at| self.cells.bytes(at)).collect();
        while width > 0 && cells.len() > width && cells.pop_if(|cell| cell.is_empty()).is_some() {}
        cells
    }
}

impl Outline for Row {
    fn read(&self, _: &[u8], options: &Options) -> Result<Item, Error> {
        let (bytes, outline) = self.item()?;
        // Offsets in a cell are not offsets in its row, whose quotes have been undone.
        let mut item = outline.read(&bytes, options).map_err(Error::at_start)?;
        item.warnings = item.warnings.drain(..).map(Error::at_start).collect();
        Ok(item)
    }

    fn tree(&self, _: &[u8], options: &Options) -> Result<Tree, Error> {
        let (bytes, outline) = self.item()?;
        let mut tree = outline.tree(&bytes, options).map_err(Error::at_start)?;
        tree.faults = tree.faults.drain(..).map(Error::at_start).collect();
        Ok(tree)
    }

    /// The other cells that hold text, by their headings or else by their numbers.
    fn tags(&self, _: &[u8]) -> Vec<(String, String)> {
        let (item_columns, mut tags) = (self.item_columns(), Vec::new());
        for (column, text) in self.cells.texts().enumerate() {
            let name = match &self.table.layout.header {
                Some(header) => header.names.get(column).cloned().unwrap_or_default(),
                None => (column + 1).to_string(),
            };
            if !item_columns.contains(&column) && !name.is_empty() && !text.is_empty() {
                tags.push((name, text.into_owned()));
            }
        }
        tags
    }
}
