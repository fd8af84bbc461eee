//! Looking at a Go problem: its state, its stones, its name and its picture.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::go::{Colour, Grid, Move};
use posname_core::screen::GoMarks;

use super::{or_zeros, posname_go_puzzle};
use crate::deck::held::held;
use crate::deck::posname_screen;
use crate::deck::screen::{band, screen_of};
use crate::go::{
    POSNAME_GO_BLACK, POSNAME_GO_WHITE, blank, posname_go_cells, posname_go_info, posname_go_map,
    posname_go_point, read_code, write_code,
};
use crate::memory::{Text, input, output};
use crate::status::{
    Failure, Outcome, posname_error, posname_status, report, required, status_of, write_required,
};

/// How a Go problem stands.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_go_puzzle_info {
    /// The board, which has room on its open sides for every line. A goal lasts until a move.
    pub board: posname_go_info,
    /// `POSNAME_GO_BLACK` or `POSNAME_GO_WHITE`.
    pub solver: u8,
    /// 1 if the line has ended, well or badly, so that no move can be played.
    pub is_over: u8,
    /// 1 if a move has been played.
    pub has_last_move: u8,
    /// The last move by either side, or zeros.
    pub last_move: posname_go_point,
}

/// Says how a Go problem stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_puzzle_inspect(
    puzzle: Option<&posname_go_puzzle>,
    info: Option<&mut MaybeUninit<posname_go_puzzle_info>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let puzzle = unsafe { held(puzzle) }?;
        let is_blacks_turn =
            puzzle.position().turn.is_some_and(|turn| turn.colour == Colour::Black);
        let black_solves = is_blacks_turn == puzzle.is_solvers_turn();
        let found = posname_go_puzzle_info {
            board: puzzle.position().into(),
            solver: if black_solves { POSNAME_GO_BLACK } else { POSNAME_GO_WHITE },
            is_over: puzzle.is_over().into(),
            has_last_move: puzzle.last_move().is_some().into(),
            last_move: or_zeros(puzzle.last_move()),
        };
        write_required(info, found)
    })
}

/// Writes the stones as they stand into the top left of an array, and leaves other cells alone.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_puzzle_board(
    puzzle: Option<&posname_go_puzzle>,
    layout: Option<&posname_go_cells>,
    cells: *mut c_void,
    cells_size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (puzzle, cells) = unsafe { (held(puzzle)?, output(cells.cast(), cells_size)?) };
        required(layout)?.write(&puzzle.position().grid, cells)
    })
}

/// Writes the code of the problem as it was packed, with its fields, in a `POSNAME_GO_FORM_`.
/// `map` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_puzzle_code(
    puzzle: Option<&posname_go_puzzle>,
    form: u32,
    buffer: *mut c_char,
    size: usize,
    map: Option<&mut MaybeUninit<posname_go_map>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (puzzle, out) = unsafe { (held(puzzle)?, Text::new(buffer, size)?) };
        let problem = puzzle.problem();
        write_code(problem.as_ref().map_err(|error| Failure::malformed(*error))?, form, out, map)
    })
}

/// Paints a Go problem as it stands, with its last move. `cursor` may be NULL.
///
/// If the board does not fit at 7 pixels a point, the part around the cursor is painted, and a
/// dashed line marks each side where there is more. With no cursor, 5 pixels will do.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_puzzle_paint(
    puzzle: Option<&posname_go_puzzle>,
    cursor: Option<&posname_go_point>,
    screen: Option<&posname_screen>,
    first_row: u16,
    pixels: *mut c_void,
    pixels_size: usize,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (puzzle, mut band) =
            unsafe { (held(puzzle)?, band(screen, first_row, pixels, pixels_size)?) };
        let marks = marks(cursor, puzzle.last_move());
        band.paint_go(&puzzle.position().grid, marks).map_err(|_| Failure::ARGUMENT)
    })
}

/// The point that `posname_go_puzzle_paint` puts at a pixel of the display, with the same `cursor`.
/// Fails with no move if the pixel is off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_puzzle_point_at(
    puzzle: Option<&posname_go_puzzle>,
    cursor: Option<&posname_go_point>,
    screen: Option<&posname_screen>,
    x: u16,
    y: u16,
    point: Option<&mut MaybeUninit<posname_go_point>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let grid = &unsafe { held(puzzle) }?.position().grid;
        write_required(point, point_at(grid, cursor, screen, x, y)?)
    })
}

/// Paints a code, as `posname_go_puzzle_paint` does a puzzle. `cursor` and `last_move` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_paint(
    code: *const c_char,
    length: usize,
    cursor: Option<&posname_go_point>,
    last_move: Option<&posname_go_point>,
    screen: Option<&posname_screen>,
    first_row: u16,
    pixels: *mut c_void,
    pixels_size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (code, mut band) =
            unsafe { (input(code, length)?, band(screen, first_row, pixels, pixels_size)?) };
        let mut position = blank();
        read_code(code, &mut position)?;
        let marks = marks(cursor, last_move.map(|&point| point.into()));
        band.paint_go(&position.grid, marks).map_err(|_| Failure::ARGUMENT)
    })
}

/// Like `posname_go_puzzle_point_at`, for a code that `posname_go_paint` paints.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_point_at(
    code: *const c_char,
    length: usize,
    cursor: Option<&posname_go_point>,
    screen: Option<&posname_screen>,
    x: u16,
    y: u16,
    point: Option<&mut MaybeUninit<posname_go_point>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        let mut position = blank();
        // SAFETY: the crate's contract.
        read_code(unsafe { input(code, length) }?, &mut position)?;
        write_required(point, point_at(&position.grid, cursor, screen, x, y)?)
    })
}

fn point_at(
    grid: &Grid,
    cursor: Option<&posname_go_point>,
    screen: Option<&posname_screen>,
    x: u16,
    y: u16,
) -> Outcome<posname_go_point> {
    let found = screen_of(screen)?.go_point_at(grid, cursor.map(|&point| point.into()), x, y);
    Ok(found.ok_or(Failure::NO_MOVE)?.into())
}

fn marks(cursor: Option<&posname_go_point>, last_move: Option<Move>) -> GoMarks {
    let mut marks = GoMarks::default();
    marks.cursor = cursor.map(|&point| point.into());
    if let Some(Move::Stone(point)) = last_move {
        marks.last_move = Some(point);
    }
    marks
}
