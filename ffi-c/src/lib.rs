//! The C library: it checks arguments and calls the core, and holds no rule of any game.
//!
//! The C headers in `include` are made from this crate, so the documentation here is written for C.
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

pub mod version;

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
