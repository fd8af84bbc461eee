//! How a call says that it failed.

use core::ffi::c_char;
use core::fmt;
use core::mem::MaybeUninit;
use core::num::NonZero;

use posname_core::{Error, ErrorKind};

/// `POSNAME_OK` or one of the `POSNAME_ERROR_` codes. Later versions may add codes.
pub type posname_status = i32;

/// Success.
pub const POSNAME_OK: posname_status = 0;
/// A pointer that is required is NULL.
pub const POSNAME_ERROR_NULL: posname_status = 1;
/// An argument is out of range, or a struct was not filled by this library.
pub const POSNAME_ERROR_ARGUMENT: posname_status = 2;
/// A buffer or array is too small. `posname_error.needed` says what would do.
pub const POSNAME_ERROR_BUFFER: posname_status = 3;
/// The text or deck does not follow the format. `posname_error.offset` says where.
pub const POSNAME_ERROR_MALFORMED: posname_status = 4;
/// The move is well formed, but the position does not allow it.
pub const POSNAME_ERROR_ILLEGAL: posname_status = 5;
/// Several legal moves fit the name.
pub const POSNAME_ERROR_AMBIGUOUS: posname_status = 6;
/// The position or assembly is well formed, but breaks a rule of the game.
pub const POSNAME_ERROR_IMPOSSIBLE: posname_status = 7;
/// A search outgrew its workspace or another fixed capacity.
pub const POSNAME_ERROR_CAPACITY: posname_status = 8;
/// A later release wrote the input, in a form that this one cannot read.
pub const POSNAME_ERROR_UNSUPPORTED: posname_status = 9;
/// A puzzle has no move to give as a hint or to take back, a burr has no further step, or a pixel
/// is off the board.
pub const POSNAME_ERROR_NO_MOVE: posname_status = 10;

/// The details of a failure. Members that do not apply are 0.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct posname_error {
    /// The code that the function returned.
    pub status: posname_status,
    /// The byte of the input at which the fault lies, from 0.
    pub offset: u32,
    /// The size that the buffer or array needs, with the NUL if it is for text.
    pub needed: u32,
    /// The ply of a bad move in a chess game, from 1.
    pub ply: u32,
    /// The rule that a chess board breaks: one of the `POSNAME_CHESS_RULE_` codes.
    pub rule: u32,
    /// For later versions.
    pub reserved: [u32; 1],
}

/// A short sentence for any status. The text is static and never NULL.
#[unsafe(no_mangle)]
pub extern "C" fn posname_status_message(status: posname_status) -> *const c_char {
    let message = match status {
        POSNAME_OK => c"success",
        POSNAME_ERROR_NULL => c"a required pointer is null",
        POSNAME_ERROR_ARGUMENT => c"an argument is out of range",
        POSNAME_ERROR_BUFFER => c"the buffer is too small",
        POSNAME_ERROR_MALFORMED => c"the text is malformed",
        POSNAME_ERROR_ILLEGAL => c"the move is illegal",
        POSNAME_ERROR_AMBIGUOUS => c"the move is ambiguous",
        POSNAME_ERROR_IMPOSSIBLE => c"the position breaks a rule of the game",
        POSNAME_ERROR_CAPACITY => c"the workspace is too small",
        POSNAME_ERROR_UNSUPPORTED => c"a later release is needed",
        POSNAME_ERROR_NO_MOVE => c"there is no such move",
        _ => c"unknown status",
    };
    message.as_ptr()
}

pub(crate) type Outcome<T = ()> = Result<T, Failure>;

/// A failure on its way to C, in three words.
#[derive(Clone, Copy)]
pub(crate) struct Failure {
    status: NonZero<posname_status>,
    /// The size needed for `POSNAME_ERROR_BUFFER`, and otherwise the offset.
    count: usize,
    ply: u32,
}

impl Failure {
    pub(crate) const NULL: Self = Self::plain(POSNAME_ERROR_NULL);
    pub(crate) const ARGUMENT: Self = Self::plain(POSNAME_ERROR_ARGUMENT);
    pub(crate) const ILLEGAL: Self = Self::plain(POSNAME_ERROR_ILLEGAL);
    pub(crate) const NO_MOVE: Self = Self::plain(POSNAME_ERROR_NO_MOVE);
    const UNSUPPORTED: Self = Self::plain(POSNAME_ERROR_UNSUPPORTED);
    const BUFFER: Self = Self::plain(POSNAME_ERROR_BUFFER);
    const MALFORMED: Self = Self::plain(POSNAME_ERROR_MALFORMED);
    const AMBIGUOUS: Self = Self::plain(POSNAME_ERROR_AMBIGUOUS);
    pub(crate) const IMPOSSIBLE: Self = Self::plain(POSNAME_ERROR_IMPOSSIBLE);
    const CAPACITY: Self = Self::plain(POSNAME_ERROR_CAPACITY);

    /// Only for the constants above, so a zero fails to compile.
    const fn plain(status: posname_status) -> Self {
        Self { status: NonZero::new(status).unwrap(), count: 0, ply: 0 }
    }

    pub(crate) fn buffer(needed: usize) -> Self {
        Self { count: needed, ..Self::BUFFER }
    }

    pub(crate) fn at_ply(self, ply: u32) -> Self {
        Self { ply, ..self }
    }

    /// For an error of the core that was caused by numbers, and not by text.
    pub(crate) fn argument(error: Error) -> Self {
        Self { count: error.offset(), ..Self::ARGUMENT }
    }

    /// For an error that can be of no other kind, which spares the flash for finding out.
    pub(crate) fn malformed(error: Error) -> Self {
        Self { count: error.offset(), ..Self::MALFORMED }
    }

    /// For an error from opening a deck or a puzzle. What a deck refuses as illegal is a number.
    #[inline(never)]
    pub(crate) fn of_deck(error: Error) -> Self {
        let plain = match error.kind() {
            ErrorKind::Illegal => return Self::ARGUMENT,
            ErrorKind::Unsupported => Self::UNSUPPORTED,
            _ => Self::MALFORMED,
        };
        Self { count: error.offset(), ..plain }
    }

    #[cold]
    #[inline(never)]
    fn deliver(&self, out: Option<&mut MaybeUninit<posname_error>>) -> posname_status {
        let status = self.status.get();
        let count = self.count.try_into().unwrap_or(u32::MAX);
        let (offset, needed) = if status == POSNAME_ERROR_BUFFER { (0, count) } else { (count, 0) };
        write_optional(
            out,
            posname_error { status, offset, needed, ply: self.ply, rule: 0, reserved: [0] },
        );
        status
    }
}

impl From<Error> for Failure {
    #[cold]
    #[inline(never)]
    fn from(error: Error) -> Self {
        let plain = match error.kind() {
            ErrorKind::Illegal => Self::ILLEGAL,
            ErrorKind::Ambiguous => Self::AMBIGUOUS,
            ErrorKind::Impossible => Self::IMPOSSIBLE,
            ErrorKind::Capacity => Self::CAPACITY,
            _ => Self::MALFORMED,
        };
        Self { count: error.offset(), ply: error.ply().unwrap_or(0), ..plain }
    }
}

/// Our writers never fail, so the value being written must be rubbish.
impl From<fmt::Error> for Failure {
    fn from(_: fmt::Error) -> Self {
        Self::ARGUMENT
    }
}

/// Runs the body of an exported function, and turns its outcome into a status.
#[inline(always)]
pub(crate) fn report(
    error: Option<&mut MaybeUninit<posname_error>>,
    body: impl FnOnce() -> Outcome,
) -> posname_status {
    match body() {
        Ok(()) => POSNAME_OK,
        Err(failure) => failure.deliver(error),
    }
}

/// Like `report`, for a function with no `error`. It spares a device the flash for the details.
#[inline(always)]
pub(crate) fn status_of(body: impl FnOnce() -> Outcome) -> posname_status {
    match body() {
        Ok(()) => POSNAME_OK,
        Err(failure) => failure.status.get(),
    }
}

/// A large value where it lies. `?` alone would leave a second copy on a small stack.
pub(crate) fn borrowed<T>(result: &mut Result<T, Error>) -> Outcome<&mut T> {
    result.as_mut().map_err(|error| Failure::from(*error))
}

pub(crate) fn required<T>(pointer: Option<T>) -> Outcome<T> {
    pointer.ok_or(Failure::NULL)
}

pub(crate) fn write_required<T>(out: Option<&mut MaybeUninit<T>>, value: T) -> Outcome {
    required(out)?.write(value);
    Ok(())
}

pub(crate) fn write_optional<T>(out: Option<&mut MaybeUninit<T>>, value: T) {
    if let Some(out) = out {
        out.write(value);
    }
}
