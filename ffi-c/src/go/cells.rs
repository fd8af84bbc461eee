//! Boards whose cells have 1, 2 or 4 bytes.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::go::{CellLayout, Edges, Grid, Position};

use super::{
    blank, finish_board, posname_go_fields, posname_go_map, read_code, sides, write_code, write_key,
};
use crate::memory::{Text, input, output};
use crate::status::{Failure, Outcome, posname_error, posname_status, report, required};

/// How a Go board lies in an array of `char`, `short`, `int` or an enum. Sizes that go with it
/// are in bytes, as `sizeof` gives them.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_go_cells {
    /// 1 to 36.
    pub rows: u32,
    /// 1 to 36.
    pub columns: u32,
    /// The cells from the start of one row to the start of the next; at least `columns`.
    pub stride: u32,
    /// The bytes in a cell: 1, 2 or 4.
    pub cell_size: u32,
    /// The value of an empty point. Of each value, only as many low bytes count as a cell has.
    pub empty: i32,
    /// The value of a black stone.
    pub black: i32,
    /// The value of a white stone.
    pub white: i32,
}

/// A layout for each size of cell. Wide cells are arrays of bytes, so any alignment will do.
enum Layout {
    One(CellLayout<u8>),
    Two(CellLayout<[u8; 2]>),
    Four(CellLayout<[u8; 4]>),
}

impl posname_go_cells {
    fn of<Cell>(&self, cell: impl Fn(i32) -> Cell) -> CellLayout<Cell> {
        let [rows, columns, stride] = [self.rows, self.columns, self.stride].map(|n| n as usize);
        let (empty, black, white) = (cell(self.empty), cell(self.black), cell(self.white));
        CellLayout { rows, columns, stride, empty, black, white }
    }

    /// The core's layout, if an array of `size` bytes can hold it.
    #[inline(never)]
    fn within(&self, size: usize) -> Outcome<Layout> {
        let bytes = self.of(|value| value as u8);
        let layout = match self.cell_size {
            1 => Layout::One(bytes),
            2 => Layout::Two(self.of(|value| (value as u16).to_ne_bytes())),
            4 => Layout::Four(self.of(i32::to_ne_bytes)),
            _ => return Err(Failure::ARGUMENT),
        };
        let needed = bytes.span().ok_or(Failure::ARGUMENT)?.saturating_mul(self.cell_size as usize);
        if needed <= size { Ok(layout) } else { Err(Failure::buffer(needed)) }
    }

    #[inline(never)]
    fn read(&self, cells: &[u8], edges: Edges, grid: &mut Grid) -> Outcome {
        let outcome = match self.within(cells.len())? {
            Layout::One(layout) => grid.read_bytes(cells, layout, edges),
            Layout::Two(layout) => grid.read_cells(cells.as_chunks().0, layout, edges),
            Layout::Four(layout) => grid.read_cells(cells.as_chunks().0, layout, edges),
        };
        outcome.map_err(Failure::argument)
    }

    #[inline(never)]
    pub(crate) fn write(&self, grid: &Grid, cells: &mut [u8]) -> Outcome {
        let outcome = match self.within(cells.len())? {
            Layout::One(layout) => grid.write_bytes(layout, cells),
            Layout::Two(layout) => grid.write_cells(layout, cells.as_chunks_mut().0),
            Layout::Four(layout) => grid.write_cells(layout, cells.as_chunks_mut().0),
        };
        outcome.map_err(|_| Failure::ARGUMENT)
    }

    pub(super) fn check(&self, size: usize) -> Outcome {
        self.within(size).map(drop)
    }

    pub(super) fn read_board(
        &self,
        cells: &[u8],
        edges: u32,
        fields: Option<&posname_go_fields>,
        position: &mut Position,
    ) -> Outcome {
        self.read(cells, sides(edges)?, &mut position.grid)?;
        finish_board(edges, fields, position)
    }
}

/// Like `posname_go_encode`, for cells of any size. `error->offset` is the index of a bad cell.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_encode_cells(
    cells: *const c_void,
    cells_size: usize,
    layout: Option<&posname_go_cells>,
    edges: u32,
    fields: Option<&posname_go_fields>,
    form: u32,
    buffer: *mut c_char,
    size: usize,
    map: Option<&mut MaybeUninit<posname_go_map>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (cells, out) = unsafe { (input(cells, cells_size)?, Text::new(buffer, size)?) };
        let mut position = blank();
        required(layout)?.read_board(cells, edges, fields, &mut position)?;
        write_code(&position, form, out, map)
    })
}

/// Like `posname_go_key64`, for cells of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_key64_cells(
    cells: *const c_void,
    cells_size: usize,
    layout: Option<&posname_go_cells>,
    edges: u32,
    fields: Option<&posname_go_fields>,
    form: u32,
    key: Option<&mut MaybeUninit<u64>>,
    map: Option<&mut MaybeUninit<posname_go_map>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let cells = unsafe { input(cells, cells_size) }?;
        let mut position = blank();
        required(layout)?.read_board(cells, edges, fields, &mut position)?;
        write_key(&position, form, key, map)
    })
}

/// Like `posname_go_decode`, for cells of any size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_decode_cells(
    code: *const c_char,
    length: usize,
    layout: Option<&posname_go_cells>,
    cells: *mut c_void,
    cells_size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (code, cells) = unsafe { (input(code, length)?, output(cells.cast(), cells_size)?) };
        let mut position = blank();
        read_code(code, &mut position)?;
        required(layout)?.write(&position.grid, cells)
    })
}
