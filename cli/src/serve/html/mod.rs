//! Answers as pages. `maud` escapes all that it is given, except our own pictures.

mod address;
mod burr;
mod chess;
mod frame;
mod go;
mod lists;
mod moves;
mod parts;
mod refusal;
mod stage;

pub(super) use address::page;
pub(super) use frame::{SCRIPT_URL, STYLE_URL};
pub(super) use lists::{list, pasted};
pub(super) use refusal::refusal;
