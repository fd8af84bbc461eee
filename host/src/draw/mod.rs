//! Pictures.

mod burr;
mod canvas;
mod chess;
mod chessmen;
mod go;
mod heading;
mod isometric;
mod picture;
mod sheet;
mod style;

pub mod svg;
