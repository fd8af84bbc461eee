//! Turning a pointer and a size into something safe.

use core::ffi::{c_char, c_void};
use core::fmt::{self, Write};
use core::mem::MaybeUninit;
use core::{ptr, slice};

use posname_core::{Error, Slot};

use crate::status::{Failure, Outcome};

/// Bytes to read. Even for none, the pointer must not be null.
///
/// # Safety
/// As for [`items`].
pub(crate) unsafe fn input<'a, Byte>(start: *const Byte, size: usize) -> Outcome<&'a [u8]> {
    // SAFETY: the caller vouches for the memory.
    if start.is_null() { Err(Failure::NULL) } else { unsafe { items(start.cast(), size) } }
}

/// An array to read. Null stands for an empty one.
///
/// # Safety
/// `start` is null, or points to `count` items that do not change during `'a`.
pub(crate) unsafe fn items<'a, T>(start: *const T, count: usize) -> Outcome<&'a [T]> {
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts(checked(start.cast_mut(), count)?, count) })
}

/// An array to write. Null stands for an empty one.
///
/// # Safety
/// `start` is null, or points to `count` items that nothing else uses during `'a`.
pub(crate) unsafe fn output<'a, T>(start: *mut T, count: usize) -> Outcome<&'a mut [T]> {
    // SAFETY: the pointer is not null, and the caller vouches for the rest.
    Ok(unsafe { slice::from_raw_parts_mut(checked(start, count)?, count) })
}

/// A pointer that can start a slice of `count` items.
fn checked<T>(start: *mut T, count: usize) -> Outcome<*mut T> {
    if start.is_null() {
        return if count == 0 { Ok(ptr::dangling_mut()) } else { Err(Failure::NULL) };
    }
    // More than any object can hold is most likely a negative number.
    if count <= isize::MAX as usize / size_of::<T>() { Ok(start) } else { Err(Failure::ARGUMENT) }
}

/// The aligned part of a workspace. The core writes each slot before it reads it.
///
/// # Safety
/// As for [`output`].
pub(crate) unsafe fn slots<'a>(start: *mut c_void, size: usize) -> Outcome<&'a mut [Slot]> {
    // SAFETY: the caller vouches for the memory, and any bytes make a valid slot.
    Ok(unsafe { output(start.cast::<u8>(), size)?.align_to_mut().1 })
}

/// The caller's buffer for text, which is touched only once the text is known to fit.
pub(crate) struct Text<'a>(&'a mut [MaybeUninit<u8>]);

impl<'a> Text<'a> {
    /// # Safety
    /// As for [`output`].
    pub(crate) unsafe fn new(buffer: *mut c_char, size: usize) -> Outcome<Self> {
        // SAFETY: the caller vouches for the memory.
        unsafe { output(buffer.cast(), size) }.map(Self)
    }

    /// Takes the text of one of the core's `write_counted` methods, which may be called twice.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn write(self, write: &dyn Fn(&mut [u8]) -> usize) -> Outcome {
        // Enough for a FEN or a 19×19 Go code, so that these are spelt only once.
        let mut scratch = [0; 160];
        let len = write(&mut scratch);
        let room = self.claim(len)?;
        match scratch.get(..len) {
            Some(text) => fill(room, text),
            None => drop(write(room)),
        }
        Ok(())
    }

    /// Takes the text of a function that may fail part way, and may be called twice.
    pub(crate) fn try_write(
        self,
        write: &mut dyn FnMut(&mut [u8]) -> Result<&str, Error>,
    ) -> Outcome {
        // This lies on the stack under a whole search. 48 bytes hold any burr address.
        const SCRATCH: usize = if cfg!(target_os = "none") { 48 } else { 1024 };
        match write(&mut [0; SCRATCH]) {
            Ok(text) => self.copy(text.as_bytes()),
            Err(error) => Ok(write(self.claim(error.needed().ok_or(error)?)?).map(drop)?),
        }
    }

    /// Takes text that is already at hand.
    #[cfg_attr(target_os = "none", inline(never))]
    pub(crate) fn copy(self, text: &[u8]) -> Outcome {
        self.claim(text.len()).map(|room| fill(room, text))
    }

    /// Takes the text of one of the core's `draw` methods, which is called twice.
    pub(crate) fn draw(self, draw: &dyn Fn(&mut dyn Write) -> fmt::Result) -> Outcome {
        self.try_draw(&|out| Ok(draw(out)?))
    }

    /// Like `draw`, for a function that may fail part way.
    #[inline(never)]
    pub(crate) fn try_draw(self, draw: &dyn Fn(&mut dyn Write) -> Outcome) -> Outcome {
        let mut measured = Sink { buffer: &mut [], len: 0 };
        draw(&mut measured)?;
        draw(&mut Sink { buffer: self.claim(measured.len)?, len: 0 })
    }

    /// Takes the words for a fault, or no text if there is none.
    pub(crate) fn explain(self, fault: Option<impl fmt::Display>) -> Outcome {
        self.draw(&|out| fault.as_ref().map_or(Ok(()), |fault| write!(out, "{fault}")))
    }

    /// Room for `len` bytes of text, with a NUL after it.
    fn claim(self, len: usize) -> Outcome<&'a mut [u8]> {
        let needed = len.saturating_add(1);
        let room = self.0.get_mut(..needed).ok_or(Failure::buffer(needed))?;
        room.fill(MaybeUninit::new(0));
        // SAFETY: every byte has just been written.
        let room = unsafe { room.assume_init_mut() };
        room.get_mut(..len).ok_or(Failure::buffer(needed))
    }
}

/// Counts what is written, and keeps what fits.
struct Sink<'a> {
    buffer: &'a mut [u8],
    len: usize,
}

impl Write for Sink<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        fill(self.buffer.get_mut(self.len..).unwrap_or_default(), text.as_bytes());
        self.len = self.len.saturating_add(text.len());
        Ok(())
    }
}

/// Copies as much as fits.
pub(crate) fn fill(room: &mut [u8], text: &[u8]) {
    room.iter_mut().zip(text).for_each(|(slot, &byte)| *slot = byte);
}
