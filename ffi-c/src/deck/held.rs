//! Keeping one of the core's values in a struct that C owns.

use core::mem::{MaybeUninit, needs_drop};

use crate::status::{Failure, Outcome, required};

/// A struct of C's with room for a value.
///
/// # Safety
/// The struct is `repr(C)`, and has nothing but an array of `MaybeUninit<u64>`. No two
/// implementations have the same `SEAL`.
pub(super) unsafe trait Holder: Sized {
    /// What it holds. C copies and forgets it freely, so it must own nothing.
    type Value;
    /// Tells a struct that has been filled from one that is zeroed, or of another game.
    const SEAL: u32;
}

#[repr(C)]
struct Sealed<Value> {
    seal: u32,
    value: Value,
}

/// Copies a value in, from where it lies.
pub(super) fn hold<H: Holder>(out: &mut MaybeUninit<H>, value: &H::Value) {
    const {
        assert!(size_of::<Sealed<H::Value>>() <= size_of::<H>());
        assert!(align_of::<Sealed<H::Value>>() <= align_of::<H>());
        assert!(!needs_drop::<H::Value>());
    }
    let sealed = out.as_mut_ptr().cast::<Sealed<H::Value>>();
    // SAFETY: the struct is large and aligned enough, and the value owns nothing.
    unsafe {
        (&raw mut (*sealed).seal).write(H::SEAL);
        (&raw mut (*sealed).value).copy_from_nonoverlapping(value, 1);
    }
}

/// # Safety
/// The struct is zeroed, or `hold` has filled it or a struct of which it is a copy.
pub(super) unsafe fn held<H: Holder>(holder: Option<&H>) -> Outcome<&H::Value> {
    let sealed = (&raw const *required(holder)?).cast::<Sealed<H::Value>>();
    // SAFETY: the seal has been written, and is right only if the value has too.
    unsafe { if (*sealed).seal == H::SEAL { Ok(&(*sealed).value) } else { Err(Failure::ARGUMENT) } }
}

/// # Safety
/// As for [`held`].
pub(super) unsafe fn held_mut<H: Holder>(holder: Option<&mut H>) -> Outcome<&mut H::Value> {
    let holder = required(holder)?;
    // SAFETY: the caller vouches for the struct, and `held` finds that it has a value.
    unsafe {
        held(Some(&*holder))?;
        Ok(&mut (*(&raw mut *holder).cast::<Sealed<H::Value>>()).value)
    }
}
