//! A designer's work: searching a box, single pieces, instructions and STL.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::PathBuf;

use posname::Keyword;
use posname::burr::search::Search;
use posname::burr::{Instructions, Order, Piece, PieceBox};
use posname::read::{Input, Inputs};
use posname::{Error, Options, Value, stl, svg};
use pyo3::prelude::*;

use crate::error::{Failure, Result, warn};
use crate::handle::Handle;
use crate::options::Argument;
use crate::signals::Signals;

crate::export!(burr_search, burr_instructions, burr_stl, piece_read, piece_pictures, piece_stl);

/// A `str` is the text itself, and any other path is a file.
#[derive(FromPyObject)]
enum Pieces {
    Text(String),
    File(PathBuf),
}

/// The fields of `posname.burr._design._Wishes`.
#[derive(FromPyObject)]
struct Wishes {
    vary: bool,
    holes: Option<u32>,
    unique: bool,
    min_level: u32,
    limit: Option<usize>,
    threads: Option<NonZeroUsize>,
}

/// A hardest solution, its level plain and dotted, and how many solutions its pieces have.
#[derive(IntoPyObject)]
struct Buildable(Handle, u32, String, u64);

fn read_box(pieces: Pieces, length: &Bound<'_, PyAny>) -> Result<PieceBox> {
    let mut options = Options::default();
    options.length = Argument { name: "length", value: length }.length()?;
    let input = match pieces {
        Pieces::Text(text) => Input::Text(text),
        Pieces::File(path) => Input::path(path),
    };
    let (mut all, mut warnings) = (PieceBox::new(options.length), Vec::new());
    length.py().detach(|| {
        Inputs::new([input]).run(
            |boxes: &mut Vec<_>, record| {
                boxes.push(record.map_err(Error::clone).and_then(|it| it.piece_box(&options)));
            },
            |boxes| {
                for read in boxes {
                    let read = read?;
                    all.append(&read)?;
                    warnings.extend_from_slice(read.warnings());
                }
                Ok::<_, Error>(ControlFlow::Continue(()))
            },
        )
    })?;
    warn(length.py(), warnings)?;
    Ok(all)
}

#[pyfunction]
fn burr_search(
    pieces: Pieces,
    length: &Bound<'_, PyAny>,
    wishes: Wishes,
) -> Result<Vec<Buildable>> {
    let mut search = Search::new(read_box(pieces, length)?);
    search.vary = wishes.vary;
    search.holes = wishes.holes;
    search.unique = wishes.unique;
    search.min_level = wishes.min_level;
    search.limit = wishes.limit;
    search.threads = wishes.threads;
    let mut signals = Signals::new();
    let found =
        length.py().detach(|| search.run_with(|_, _| signals.check().map_err(Failure::from)))?;
    let sets = found.sets.iter().map(|set| {
        let hardest = Value::Assembly(set.hardest).into();
        Buildable(hardest, set.level.level(), set.level.to_string(), set.solutions)
    });
    Ok(sets.collect())
}

/// The whole sheet, and each step's words and picture.
#[pyfunction]
fn burr_instructions(
    handle: &Handle,
    takes_apart: bool,
) -> Result<(String, Vec<(String, String)>)> {
    let assembly = handle.assembly()?;
    let order = if takes_apart { Order::TakeApart } else { Order::PutTogether };
    let instructions = Instructions::new(assembly, order)?;
    let steps =
        instructions.steps.iter().map(|it| (it.to_string(), svg::instruction(assembly, it)));
    Ok((svg::instructions(&instructions), steps.collect()))
}

#[pyfunction]
fn burr_stl(handle: &Handle, unit: f64, clearance: f64) -> Result<String> {
    Ok(stl::render(&handle.value, stl::Size::new(unit, clearance)?)?)
}

/// The piece that a text holds, if it holds just one.
#[pyfunction]
fn piece_read(text: String, length: &Bound<'_, PyAny>) -> Result<Option<u16>> {
    let pieces = read_box(Pieces::Text(text), length)?;
    let first = pieces.pieces().next().filter(|_| pieces.size() == 1);
    Ok(first.map(|(piece, _)| piece.number()))
}

/// In text, and in SVG.
#[pyfunction]
fn piece_pictures(number: u16, length: &Bound<'_, PyAny>) -> Result<(String, String)> {
    let piece = Piece::from_number(number)?;
    let length = Argument { name: "length", value: length }.length()?;
    Ok((piece.picture(length).to_string(), svg::piece(piece, length)))
}

#[pyfunction]
fn piece_stl(number: u16, length: &Bound<'_, PyAny>, unit: f64, clearance: f64) -> Result<String> {
    let length = Argument { name: "length", value: length }.length()?;
    Ok(stl::write(&[Piece::from_number(number)?], length, stl::Size::new(unit, clearance)?))
}
