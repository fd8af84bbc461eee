//! Pictures.

mod burr;
mod canvas;
mod chess;
mod chessmen;
mod go;
mod isometric;
mod picture;
mod style;

pub mod svg;
