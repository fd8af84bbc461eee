//! One row of a table, as an item.

use std::borrow::Cow;
use std::sync::Arc;

use super::layout::{ITEM_HEADINGS, ItemColumns, Layout};
use super::rows::Cells;
use super::write::push_cells;
use crate::formats::framing::{Outline, OwnedItem, Wishes};
use crate::formats::pgn;
use crate::model::tags::{fill_tag, is_known};
use crate::{Error, Item, Options, Tree};

/// What the rows of one table share.
#[derive(Debug)]
pub(crate) struct Table {
    pub(super) layout: Layout,
    pub(super) wishes: Wishes,
}

#[derive(Debug)]
pub(crate) struct Row {
    pub(crate) table: Arc<Table>,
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

    /// The moves beside a position, which are its solution: those headed `Moves` or, in a table with
    /// no header, in the next column.
    pub(crate) fn solution(&self) -> Option<Cow<'_, str>> {
        let (ItemColumns::FirstFilled(_), &[item]) = (&self.table.layout.item, self.item_columns())
        else {
            return None;
        };
        let column = match &self.table.layout.header {
            Some(header) => {
                header.column("moves").filter(|_| header.column("fen") == Some(item))?
            }
            None => item + 1,
        };
        let moves = self.cells.text(column);
        let is_after_fen = || self.cells.bytes(item).iter().filter(|&&it| it == b'/').count() == 7;
        (pgn::begins_with_move(moves.as_bytes()) && is_after_fen()).then_some(moves)
    }

    /// Lichess's puzzles begin with the opponent's move, and end with the solver's.
    fn has_lead_in(&self, tree: &Tree) -> bool {
        let plies = tree.main_moves().count();
        ["PuzzleId", "FEN", "Moves"].iter().all(|heading| self.has_column(heading))
            && plies > 0
            && plies.is_multiple_of(2)
    }

    /// The row with its empty cells filled from another, unless that has nothing for them.
    pub(crate) fn filled_from(&self, other: &Self) -> Option<Vec<u8>> {
        self.table.layout.header.as_ref()?;
        let (mut cells, mut is_filled) = (self.cells(), false);
        let item = self.item_columns().first();
        for (column, cell) in cells.iter_mut().enumerate() {
            let is_gain =
                !is_known(&self.cells.text(column)) && is_known(&other.cells.text(column));
            // A cell that holds the other row's item could take the place of this one's.
            let holds_item = other.item_columns().contains(&column) && item != Some(&column);
            if is_gain && !holds_item {
                (*cell, is_filled) = (other.cells.bytes(column), true);
            }
        }
        let mut line = Vec::new();
        push_cells(&mut line, cells, self.delimiter());
        line.pop();
        is_filled.then_some(line)
    }

    /// Whether the table has a column with this heading.
    pub(crate) fn has_column(&self, heading: &str) -> bool {
        self.table.layout.header.as_ref().is_some_and(|header| header.column(heading).is_some())
    }

    /// The header as it was written, if there is one.
    pub(crate) fn header_line(&self) -> Option<&[u8]> {
        self.table.layout.header.as_ref().map(|header| &header.line[..])
    }

    /// A header line under which this row reads the same alone. One row may be too little to guess
    /// the column of items from, so that gets a known heading.
    pub(crate) fn sure_header(&self) -> String {
        let header = self.table.layout.header.as_ref();
        let mut names = match header {
            Some(header) => header.names.clone(),
            None => (1..=self.cells.len()).map(|number| number.to_string()).collect(),
        };
        if let &[item] = self.item_columns()
            && !ITEM_HEADINGS.iter().any(|heading| names[item].eq_ignore_ascii_case(heading))
        {
            names[item] = "fen".into();
            if header.is_none() && self.solution().is_some() {
                names[item + 1] = "moves".into();
            }
        }
        let quoted: Vec<_> =
            names.iter().map(|name| format!("\"{}\"", name.replace('"', "\"\""))).collect();
        quoted.join(&char::from(self.delimiter()).to_string()) + "\n"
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
        if let Some(moves) = self.solution().filter(|_| tree.main_moves().next().is_none())
            && let Some(start) = tree.root().game().map(|game| game.fen())
        {
            tree = match pgn::line_tree(moves.as_bytes(), Some(start), options) {
                Ok(solved) => solved.into_position(),
                Err(fault) => {
                    tree.faults.push(fault);
                    tree
                }
            };
        }
        if self.has_lead_in(&tree) {
            tree.set_lead_in(true);
        }
        tree.faults = tree.faults.drain(..).map(Error::at_start).collect();
        Ok(tree)
    }

    /// The other cells that hold text, by their headings or else by their numbers; and then any
    /// further tags that the item has within its cell.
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
        let may_have_tags = |&column: &usize| {
            let text = self.cells.bytes(column).trim_ascii();
            memchr::memchr2(b'[', b';', text).is_some()
                || matches!(text, [.., b'-' | b'/', b'0'..=b'2'])
        };
        if item_columns.iter().any(may_have_tags)
            && let Ok((bytes, outline)) = self.item()
        {
            for (name, value) in outline.tags(&bytes) {
                fill_tag(&mut tags, &name, &value);
            }
        }
        tags
    }
}
