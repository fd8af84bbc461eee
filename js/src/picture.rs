//! Pictures with options.

use posname::Keyword;
use posname::svg::{Picture, Style};
use wasm_bindgen::prelude::*;

use crate::error::Result;
use crate::literal;
use crate::options::{self, Entries};

#[wasm_bindgen]
pub fn value_svg(literal: &str, marks: Vec<String>, look: Entries) -> Result<String> {
    svg(Picture::new(&literal::read(literal)?), &marks, look)
}

pub(crate) fn svg(mut picture: Picture, marks: &[String], look: Entries) -> Result<String> {
    let (mut style, mut link) = (Style::default(), None);
    for entry in options::each(look) {
        match entry.name.as_str() {
            "size" => style.size = Some(entry.count()?),
            "coordinates" => style.coordinates = Some(entry.flag()?),
            "fromBlack" => style.from_black = entry.flag()?,
            "monochrome" => style.monochrome = entry.flag()?,
            "caption" => style.caption = entry.flag()?,
            "link" => link = Some(entry.text()?.into_owned()),
            _ => return Err(entry.unknown()),
        }
    }
    for mark in marks {
        picture.mark(mark)?;
    }
    Ok(match link {
        Some(link) => picture.linked_svg(&style, |name| format!("{link}{name}")),
        None => picture.svg(&style),
    })
}
