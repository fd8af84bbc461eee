//! The C library: it checks arguments and calls the core, and holds no rule of any game.
//!
//! `include/posname.h` is made from this crate, so the documentation here is written for C.
//!
//! # Safety
//! Every exported function has the one contract that opens the header: a pointer is null or
//! points to as much memory as its type or size says, and no output overlaps another argument.
//! A pointer to one value arrives as an `Option` of a reference; the rest pass through `memory`.

// The shipped library aborts and has no `std`, so that it links beside other Rust libraries.
// Test and fuzz builds unwind, which needs `std`.
#![cfg_attr(panic = "abort", no_std)]
#![allow(non_camel_case_types, reason = "the types have their C names")]
#![allow(clippy::missing_safety_doc, reason = "one contract, stated above, covers them all")]
#![cfg_attr(
    not(all(feature = "go", feature = "chess", feature = "burr")),
    allow(dead_code, reason = "no single game uses every helper")
)]

pub mod status;

pub mod address;

#[cfg(feature = "go")]
pub mod go;

#[cfg(feature = "chess")]
pub mod chess;

#[cfg(feature = "burr")]
pub mod burr;

pub mod deck;

mod memory;
#[cfg(panic = "abort")]
mod panic;

/// The version of this header: major * 1000000 + minor * 1000 + patch.
pub const POSNAME_VERSION: u32 = 1000;

/// The version of the library that is linked, in the form of `POSNAME_VERSION`.
#[unsafe(no_mangle)]
pub extern "C" fn posname_version() -> u32 {
    POSNAME_VERSION
}

const _: () = {
    const fn part(digits: &str) -> u32 {
        let Ok(number) = u32::from_str_radix(digits, 10) else { panic!("not a number") };
        number
    }
    let major = part(env!("CARGO_PKG_VERSION_MAJOR"));
    let minor = part(env!("CARGO_PKG_VERSION_MINOR"));
    let patch = part(env!("CARGO_PKG_VERSION_PATCH"));
    assert!(POSNAME_VERSION == major * 1_000_000 + minor * 1000 + patch);
};
