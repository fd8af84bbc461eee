//! Looking at a chess puzzle: its state, its position and its picture.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use posname_core::chess::{Colour, Position, Square};
use posname_core::deck::Puzzle;
use posname_core::screen::ChessMarks;

use super::{or_zeros, posname_chess_puzzle};
use crate::chess::{
    number_of, posname_chess_move, posname_chess_position, square, standard_position,
    write_position,
};
use crate::deck::held::held;
use crate::deck::posname_screen;
use crate::deck::puzzle::damaged;
use crate::deck::screen::{band, screen_of};
use crate::status::{Failure, Outcome, posname_status, required, status_of, write_required};

/// In place of a square to mark, none.
pub const POSNAME_SCREEN_NO_SQUARE: u8 = 64;

/// How a chess puzzle stands.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_puzzle_info {
    /// 1 if the solver has Black, and 0 for White.
    pub black_solves: u8,
    /// 1 if the line has ended, well or badly, so that no move can be played.
    pub is_over: u8,
    /// 1 if a move has been played, as a lead-in has.
    pub has_last_move: u8,
    /// The last move by either side, or zeros.
    pub last_move: posname_chess_move,
}

/// What to mark on a chess board, for `posname_chess_paint`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_marks {
    /// 1 to put Black at the bottom.
    pub black_at_bottom: u8,
    /// The square that gets a frame, or `POSNAME_SCREEN_NO_SQUARE`.
    pub cursor: u8,
    /// The square of the man that has been picked up, or `POSNAME_SCREEN_NO_SQUARE`.
    pub selected: u8,
    /// 1 to mark `last_move`.
    pub has_last_move: u8,
    /// The move whose squares get black corners.
    pub last_move: posname_chess_move,
}

/// Says how a chess puzzle stands.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_inspect(
    puzzle: Option<&posname_chess_puzzle>,
    info: Option<&mut MaybeUninit<posname_chess_puzzle_info>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let puzzle = unsafe { held(puzzle) }?;
        let found = posname_chess_puzzle_info {
            black_solves: (solver(puzzle) == Colour::Black).into(),
            is_over: puzzle.is_over().into(),
            has_last_move: puzzle.last_move().is_some().into(),
            last_move: or_zeros(puzzle.last_move()),
        };
        write_required(info, found)
    })
}

/// The position as it stands. A deck keeps no move counters, so they are those of a new game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_position(
    puzzle: Option<&posname_chess_puzzle>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    status_of(|| write_position(*unsafe { held(puzzle) }?.position(), required(position)?))
}

/// The position that has the puzzle's name: as it was packed, before any lead-in.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_problem(
    puzzle: Option<&posname_chess_puzzle>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let problem = unsafe { held(puzzle) }?.problem().map_err(damaged)?;
        write_position(problem, required(position)?)
    })
}

/// Paints a chess puzzle as it stands, from the solver's side and with its last move.
///
/// `cursor` and `selected` are squares, or `POSNAME_SCREEN_NO_SQUARE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_paint(
    puzzle: Option<&posname_chess_puzzle>,
    cursor: u8,
    selected: u8,
    screen: Option<&posname_screen>,
    first_row: u16,
    pixels: *mut c_void,
    pixels_size: usize,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let (puzzle, mut band) =
            unsafe { (held(puzzle)?, band(screen, first_row, pixels, pixels_size)?) };
        let mut marks = marks_on(cursor, selected)?;
        (marks.bottom, marks.last_move) = (solver(puzzle), puzzle.last_move());
        band.paint_chess(&puzzle.position().placement(), marks).map_err(|_| Failure::ARGUMENT)
    })
}

/// The square that `posname_chess_puzzle_paint` puts at a pixel of the display. Fails with no move
/// if the pixel is off the board.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_puzzle_square_at(
    puzzle: Option<&posname_chess_puzzle>,
    screen: Option<&posname_screen>,
    x: u16,
    y: u16,
    square: Option<&mut MaybeUninit<u8>>,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let bottom = solver(unsafe { held(puzzle) }?);
        write_required(square, square_at(bottom, screen, x, y)?)
    })
}

/// Paints a position of standard chess. With `marks` NULL, it is unmarked and White is below.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_paint(
    position: Option<&posname_chess_position>,
    marks: Option<&posname_chess_marks>,
    screen: Option<&posname_screen>,
    first_row: u16,
    pixels: *mut c_void,
    pixels_size: usize,
) -> posname_status {
    status_of(|| {
        // SAFETY: the crate's contract.
        let mut band = unsafe { band(screen, first_row, pixels, pixels_size) }?;
        let men = standard_position(required(position)?)?.placement();
        band.paint_chess(&men, marks_of(marks)?).map_err(|_| Failure::ARGUMENT)
    })
}

/// Like `posname_chess_puzzle_square_at`, for a board that `posname_chess_paint` paints. `marks`
/// may be NULL.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_square_at(
    marks: Option<&posname_chess_marks>,
    screen: Option<&posname_screen>,
    x: u16,
    y: u16,
    square: Option<&mut MaybeUninit<u8>>,
) -> posname_status {
    status_of(|| write_required(square, square_at(marks_of(marks)?.bottom, screen, x, y)?))
}

fn square_at(bottom: Colour, screen: Option<&posname_screen>, x: u16, y: u16) -> Outcome<u8> {
    screen_of(screen)?.chess_square_at(bottom, x, y).map(number_of).ok_or(Failure::NO_MOVE)
}

fn marks_of(given: Option<&posname_chess_marks>) -> Outcome<ChessMarks> {
    let Some(given) = given else { return Ok(ChessMarks::default()) };
    let mut marks = marks_on(given.cursor, given.selected)?;
    if given.black_at_bottom != 0 {
        marks.bottom = Colour::Black;
    }
    if given.has_last_move != 0 {
        marks.last_move = Some(given.last_move.checked()?);
    }
    Ok(marks)
}

fn marks_on(cursor: u8, selected: u8) -> Outcome<ChessMarks> {
    let mut marks = ChessMarks::default();
    (marks.cursor, marks.selected) = (square_or_none(cursor)?, square_or_none(selected)?);
    Ok(marks)
}

fn square_or_none(number: u8) -> Outcome<Option<Square>> {
    if number == POSNAME_SCREEN_NO_SQUARE { Ok(None) } else { square(number).map(Some) }
}

fn solver(puzzle: &Puzzle<'_, Position>) -> Colour {
    let turn = puzzle.position().turn();
    if puzzle.is_solvers_turn() { turn } else { !turn }
}
