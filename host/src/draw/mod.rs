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

pub(crate) use go::caption as go_caption;
