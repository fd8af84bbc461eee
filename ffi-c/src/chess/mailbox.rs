//! Positions from an engine's array of squares.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use posname_core::chess::{Mailbox, Placement};

use super::board::set_up;
use super::rule::{Refusal, report_rule};
use super::{posname_chess_position, posname_chess_state};
use crate::memory::items;
use crate::status::{Failure, posname_error, posname_status, required};

/// Where the squares lie in an engine's array. Each rank runs from a to h in eight cells together.
///
/// | Array  | With a1 first | With a8 first |
/// |--------|---------------|---------------|
/// | 64     | 0, 8          | 56, -8        |
/// | 0x88   | 0, 16         | 112, -16      |
/// | 10x12  | 21, 10        | 91, -10       |
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_layout {
    /// The cell that holds a1.
    pub a1: u32,
    /// The number of cells from a1 to a2.
    pub rank_step: i32,
    /// The bytes in a cell: 1, 2 or 4.
    pub cell_size: u32,
}

/// Makes a position from an engine's array of 64 bytes, in which a1 is 0, b1 is 1 and h8 is 63.
///
/// `codes` is 13 bytes: the engine's values for an empty square and then for `PNBRQKpnbrqk`. If
/// the board breaks a rule, `error->rule` says which, and `error->offset` is the square.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_from_mailbox(
    squares: *const c_void,
    codes: *const c_void,
    state: Option<&posname_chess_state>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report_rule(error, || {
        // SAFETY: the crate's contract.
        let (squares, codes) =
            unsafe { (squares.cast::<[u8; 64]>().as_ref(), codes.cast::<[u8; 13]>().as_ref()) };
        let placement = Placement::from_mailbox(required(squares)?, required(codes)?)?;
        set_up(&placement, required(state)?, Mailbox::A1_FIRST, position)
    })
}

/// Like `posname_chess_from_mailbox`, for an array of `size` bytes with any layout.
///
/// `codes` is 13 values of the cells' type. Cells that are off the board are not read. In an
/// error, the offset counts cells of this array. `state->en_passant` still counts from a1 = 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_from_cells(
    cells: *const c_void,
    size: usize,
    layout: Option<&posname_chess_layout>,
    codes: *const c_void,
    state: Option<&posname_chess_state>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report_rule(error, || {
        let &posname_chess_layout { a1, rank_step, cell_size } = required(layout)?;
        let mailbox = Mailbox::new(a1 as usize, rank_step as isize);
        // SAFETY: the crate's contract.
        let placement = unsafe {
            match cell_size {
                1 => read::<u8>(cells, size, mailbox, codes)?,
                2 => read::<i16>(cells, size, mailbox, codes)?,
                4 => read::<i32>(cells, size, mailbox, codes)?,
                _ => return Err(Failure::ARGUMENT.into()),
            }
        };
        set_up(&placement, required(state)?, mailbox, position)
    })
}

/// # Safety
/// Each pointer is null, or `cells` points to `size` bytes and `codes` to 13 cells.
unsafe fn read<Cell: Copy + Eq + Into<i64>>(
    cells: *const c_void,
    size: usize,
    mailbox: Mailbox,
    codes: *const c_void,
) -> Result<Placement, Refusal> {
    let (cells, codes) = (cells.cast::<Cell>(), codes.cast::<[Cell; 13]>());
    if !cells.is_aligned() || !codes.is_aligned() {
        return Err(Failure::ARGUMENT.into());
    }
    // SAFETY: both are aligned, and the caller vouches for the memory.
    let (cells, codes) = unsafe { (items(cells, size / size_of::<Cell>())?, codes.as_ref()) };
    Placement::from_cells(cells, mailbox, required(codes)?)
        .map_err(|error| Refusal::of_board(error, mailbox))
}
