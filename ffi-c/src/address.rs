//! Addresses of any game, and their keys.

use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use posname_core::{address::canonicalise, key};

use crate::memory::{Text, fill, input, slots};
use crate::status::{Failure, Outcome, posname_error, posname_status, report, write_required};

/// The usual size of a workspace, in bytes: 512 states of a burr's search, at any alignment.
pub const POSNAME_WORKSPACE_SIZE: usize = 6148;
const _: () = assert!(POSNAME_WORKSPACE_SIZE >= size_of_val(&posname_core::WORKSPACE) + 3);

/// A 128-bit key. In hexadecimal, `high` comes first.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_key128 {
    /// The low 64 bits.
    pub low: u64,
    /// The high 64 bits.
    pub high: u64,
}

/// Writes the canonical spelling of any address: `chess/e4/e5` gives `chess/8/13`.
///
/// Only a burr assembly uses the workspace; for the rest it may be NULL with size 0. A chess game
/// has no longest address. Fails if the text is no address, or the workspace is too small.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_address_canonicalise(
    address: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (address, workspace, out) = unsafe {
            (input(address, length)?, slots(workspace, workspace_size)?, Text::new(buffer, size)?)
        };
        out.try_write(&mut |buffer| canonicalise(address, workspace, buffer))
    })
}

/// Writes in words why `posname_address_canonicalise` refuses an address, or "" if it does not.
///
/// To explain a bare Go code, chess position name or LL string, put `go/`, `chess/` or `burr/`
/// before it. This is apart from the other functions so that firmware need not hold the messages.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_address_explain(
    address: *const c_char,
    length: usize,
    workspace: *mut c_void,
    workspace_size: usize,
    buffer: *mut c_char,
    size: usize,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (address, workspace, out) = unsafe {
            (input(address, length)?, slots(workspace, workspace_size)?, Text::new(buffer, size)?)
        };
        let fault = canonicalise(address, workspace, &mut []).err();
        out.explain(fault.filter(|fault| fault.needed().is_none()))
    })
}

/// The 64-bit key of a canonical address: its XXH3 hash with seed 0.
///
/// The text is hashed exactly as given, so canonicalise it first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_address_key64(
    address: *const c_char,
    length: usize,
    key: Option<&mut MaybeUninit<u64>>,
) -> posname_status {
    // SAFETY: the crate's contract.
    report(None, || write_required(key, key::key64(unsafe { input(address, length) }?)))
}

/// Like `posname_address_key64`, with 128 bits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_address_key128(
    address: *const c_char,
    length: usize,
    key: Option<&mut MaybeUninit<posname_key128>>,
) -> posname_status {
    report(None, || {
        // SAFETY: the crate's contract.
        let bits = key::key128(unsafe { input(address, length) }?);
        write_required(key, posname_key128 { low: bits as u64, high: (bits >> 64) as u64 })
    })
}

/// The key of an address of at most `ROOM` bytes, which is `prefix` and then a name.
// Not inlined, so that the address is off the stack while the name is being found.
#[inline(never)]
pub(crate) fn key_of<const ROOM: usize>(
    prefix: &str,
    write_name: impl Fn(&mut [u8]) -> usize,
) -> Outcome<u64> {
    let mut address = [0; ROOM];
    fill(&mut address, prefix.as_bytes());
    let len = prefix.len() + write_name(address.get_mut(prefix.len()..).unwrap_or_default());
    address.get(..len).map(key::key64).ok_or(Failure::ARGUMENT)
}
