//! Go codes, to and from boards held in arrays.

// The header follows this order, so the common calls come first.
mod map;
mod moves;

mod cells;
mod types;

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::go::{self, Code, Colours, Edges, Position};

pub use cells::*;
pub use map::*;
pub use moves::*;
pub use types::*;

use crate::address::key_of;
use crate::memory::{Text, input, output};
use crate::status::{
    Failure, Outcome, posname_error, posname_status, report, required, write_optional,
    write_required,
};

/// Writes the code of a board held as one byte for each point.
///
/// `points` is the top left point, and `points_size` counts the bytes from there on. `edges` says
/// which sides are board edges: an engine's key needs `POSNAME_GO_EDGES_ALL`, and a problem on a
/// full board `POSNAME_GO_EDGES_PROBLEM`. `form` is a `POSNAME_GO_FORM_` value. `fields` and `map`
/// may be NULL. Fails if a byte is none of the layout's three values (`error->offset` is its
/// index), or if the ko point is not an empty point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_encode(
    points: *const c_void,
    points_size: usize,
    layout: Option<&posname_go_layout>,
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
        let (points, out) = unsafe { (input(points, points_size)?, Text::new(buffer, size)?) };
        let mut position = blank();
        read_board(points, required(layout)?, edges, fields, &mut position)?;
        write_code(&position, form, out, map)
    })
}

/// The 64-bit key of a board: that of `go/` and the code that `posname_go_encode` would write.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_key64(
    points: *const c_void,
    points_size: usize,
    layout: Option<&posname_go_layout>,
    edges: u32,
    fields: Option<&posname_go_fields>,
    form: u32,
    key: Option<&mut MaybeUninit<u64>>,
    map: Option<&mut MaybeUninit<posname_go_map>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let points = unsafe { input(points, points_size) }?;
        let mut position = blank();
        read_board(points, required(layout)?, edges, fields, &mut position)?;
        write_key(&position, form, key, map)
    })
}

/// Reads a code, and writes it again in a `POSNAME_GO_FORM_`. `map` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_recode(
    code: *const c_char,
    length: usize,
    form: u32,
    buffer: *mut c_char,
    size: usize,
    map: Option<&mut MaybeUninit<posname_go_map>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (code, out) = unsafe { (input(code, length)?, Text::new(buffer, size)?) };
        let mut position = blank();
        read_code(code, &mut position)?;
        write_code(&position, form, out, map)
    })
}

/// Checks a code, and gives its size, edges and fields.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_inspect(
    code: *const c_char,
    length: usize,
    info: Option<&mut MaybeUninit<posname_go_info>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let code = unsafe { input(code, length) }?;
        let mut position = blank();
        read_code(code, &mut position)?;
        write_required(info, (&position).into())
    })
}

/// Writes a code's grid into the top left of a board held as bytes, and leaves other bytes alone.
///
/// Fails if the text is no code, or the layout has fewer rows or columns than the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_decode(
    code: *const c_char,
    length: usize,
    layout: Option<&posname_go_layout>,
    points: *mut c_void,
    points_size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (code, points) = unsafe { (input(code, length)?, output(points.cast(), points_size)?) };
        let mut position = blank();
        read_code(code, &mut position)?;
        let layout = required(layout)?.within(points.len())?;
        position.grid.write_bytes(layout, points).map_err(|_| Failure::ARGUMENT)
    })
}

/// Draws a code as lines of plain text: `X` is black, `O` is white, and the fields are in words.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_go_draw(
    code: *const c_char,
    length: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (code, out) = unsafe { (input(code, length)?, Text::new(buffer, size)?) };
        let mut position = blank();
        read_code(code, &mut position)?;
        out.draw(&|out| position.draw(out))
    })
}

/// Out of line, to keep one copy in flash.
#[inline(never)]
pub(crate) fn blank() -> Position {
    Position::default()
}

// The readers work in place, since a small stack has room for only one position.
#[inline(never)]
pub(crate) fn read_code(code: &[u8], position: &mut Position) -> Outcome {
    position.read(code).map_err(Failure::malformed)
}

fn read_board(
    points: &[u8],
    layout: &posname_go_layout,
    edges: u32,
    fields: Option<&posname_go_fields>,
    position: &mut Position,
) -> Outcome {
    let (sides, layout) = (sides(edges)?, layout.within(points.len())?);
    position.grid.read_bytes(points, layout, sides).map_err(Failure::argument)?;
    finish_board(edges, fields, position)
}

fn sides(edges: u32) -> Outcome<Edges> {
    let bits = u8::try_from(edges & !POSNAME_GO_EDGES_IF_NEAR).map_err(|_| Failure::ARGUMENT)?;
    Edges::from_bits(bits).ok_or(Failure::ARGUMENT)
}

/// Gives a position whose stones have been read its edges and fields.
#[inline(always)] // A device has one caller, and saves flash.
fn finish_board(
    edges: u32,
    fields: Option<&posname_go_fields>,
    position: &mut Position,
) -> Outcome {
    if edges & POSNAME_GO_EDGES_IF_NEAR != 0 {
        position.grid.set_edges(position.grid.near_edges());
    }
    match fields {
        Some(fields) => fields.apply(position),
        None => Ok(()),
    }
}

fn code_in(form: u32, position: &Position) -> Outcome<Code<'_>> {
    let colours = match form {
        POSNAME_GO_FORM_CANONICAL => Some(Colours::AsGiven),
        POSNAME_GO_FORM_ANY_COLOUR => Some(Colours::Any),
        POSNAME_GO_FORM_AS_IT_LIES => None,
        _ => return Err(Failure::ARGUMENT),
    };
    let code = match colours {
        Some(colours) => position.canonical(colours),
        None => position.stored_code(),
    };
    code.map_err(|_| Failure::ARGUMENT)
}

pub(crate) fn write_code(
    position: &Position,
    form: u32,
    out: Text<'_>,
    map: Option<&mut MaybeUninit<posname_go_map>>,
) -> Outcome {
    let code = code_in(form, position)?;
    out.write(&|buffer| code.write_counted(buffer))?;
    write_optional(map, code.map().into());
    Ok(())
}

fn write_key(
    position: &Position,
    form: u32,
    key: Option<&mut MaybeUninit<u64>>,
    map: Option<&mut MaybeUninit<posname_go_map>>,
) -> Outcome {
    let code = code_in(form, position)?;
    write_required(
        key,
        key_of::<{ go::MAX_ADDRESS_LEN }>("go/", |name| code.write_counted(name))?,
    )?;
    write_optional(map, code.map().into());
    Ok(())
}
