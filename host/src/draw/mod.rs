//! Pictures.

mod burr;
mod canvas;
mod chess;
mod chessmen;
mod go;
mod isometric;

pub mod svg;
