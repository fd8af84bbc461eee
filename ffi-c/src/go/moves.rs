//! Setting a problem up on a board, and playing on it.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::go::Move;

use super::{
    blank, code_in, posname_go_cells, posname_go_fields, posname_go_info, posname_go_map,
    posname_go_point, read_code,
};
use crate::memory::{input, output};
use crate::status::{
    Failure, posname_error, posname_status, report, required, write_optional, write_required,
};

/// Lays a code on a whole board where it keeps its name: against its edges, and clear of the rest.
///
/// Every point of the board is written. `fields` gets the code's, with any ko on the board's
/// point. `fields` and `map` may be NULL. Fails as impossible if the board is too small, or if the
/// code has two opposite edges and the board has another size.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_lay(
    code: *const c_char,
    length: usize,
    layout: Option<&posname_go_cells>,
    cells: *mut c_void,
    cells_size: usize,
    fields: Option<&mut MaybeUninit<posname_go_fields>>,
    map: Option<&mut MaybeUninit<posname_go_map>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (code, cells) = unsafe { (input(code, length)?, output(cells.cast(), cells_size)?) };
        let (layout, mut problem, mut board) = (required(layout)?, blank(), blank());
        layout.check(cells.len())?;
        read_code(code, &mut problem)?;
        let laid = problem.lay(&mut board, layout.rows as usize, layout.columns as usize);
        let laid = laid.map_err(|_| Failure::IMPOSSIBLE)?;
        layout.write(&board.grid, cells)?;
        write_optional(fields, posname_go_info::from(&board).fields);
        write_optional(map, laid.into());
        Ok(())
    })
}

/// Plays a move for `fields->to_move`, and takes off what it captures.
///
/// The turn passes in `fields`, which gets any ko point and loses its goal. Past a side that is
/// not in `edges`, the board goes on, empty. `captured` may be NULL. Fails as illegal if the point
/// is off the board or not empty, a ko forbids it, or the move is suicide. The rules `nz`, `ing`
/// and `tromp-taylor` allow the suicide of several stones. Superko is not checked.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_play(
    cells: *mut c_void,
    cells_size: usize,
    layout: Option<&posname_go_cells>,
    edges: u32,
    fields: Option<&mut posname_go_fields>,
    r#move: posname_go_point,
    captured: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let cells = unsafe { output(cells.cast(), cells_size) }?;
        let (layout, fields, mut position) = (required(layout)?, required(fields)?, blank());
        layout.read_board(cells, edges, Some(fields), &mut position)?;
        if position.turn.is_none() {
            return Err(Failure::ARGUMENT);
        }
        let played = position.play(r#move.into()).map_err(|_| Failure::ILLEGAL)?;
        layout.write(&position.grid, cells)?;
        *fields = posname_go_info::from(&position).fields;
        write_optional(captured, played.captured);
        Ok(())
    })
}

/// The point of a board's code under which an opening book should keep a move.
///
/// It is what `posname_go_map_to_code` gives, except on a symmetric board, where several points are
/// the same move: all of them then give the first in the code's reading order. A pass stays a pass.
/// The other arguments are those of `posname_go_key64_cells`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_canonical_point(
    cells: *const c_void,
    cells_size: usize,
    layout: Option<&posname_go_cells>,
    edges: u32,
    fields: Option<&posname_go_fields>,
    form: u32,
    r#move: posname_go_point,
    point: Option<&mut MaybeUninit<posname_go_point>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let cells = unsafe { input(cells, cells_size) }?;
        let mut position = blank();
        required(layout)?.read_board(cells, edges, fields, &mut position)?;
        let code = code_in(form, &position)?;
        match r#move.into() {
            Move::Stone(at) => write_required(point, code.canonical_point(at).into()),
            Move::Pass => write_required(point, r#move),
        }
    })
}
