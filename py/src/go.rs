//! Go boards.

use std::num::NonZeroUsize;

use posname::go::{CellLayout, Code, Colour, Colours, Edges, Grid, Point, Position, Turn};
use posname::{Error, ErrorKind, Value, diagram, sgf};
use pyo3::prelude::*;

use crate::error::Result;
use crate::handle::Handle;
use crate::options::{Argument, colours};
use crate::signals::map_blocks;

crate::export!(
    go_new,
    go_fields,
    go_points,
    go_stored_code,
    go_play,
    go_symmetry,
    go_map_point,
    go_canonical_point,
    go_sgf,
    go_diagram,
    go_names,
);

const BLOCK_LEN: usize = 1024;

pub(crate) type Pair = (i32, i32);

/// What a board has besides its stones. In Python it is a `dict`.
#[derive(FromPyObject, IntoPyObject)]
#[pyo3(from_item_all)]
struct Fields {
    edges: String,
    to_move: Option<String>,
    ko: Option<Pair>,
    goal: Option<String>,
    rules: Option<String>,
    any_colour: bool,
}

/// A board from its points, row by row: 0 for empty, 1 for black and 2 for white.
#[pyfunction]
fn go_new(points: &[u8], shape: (usize, usize), fields: Fields) -> Result<Handle> {
    let mut position = Position::default();
    read_grid(&mut position.grid, points, shape, edges_named(&fields.edges)?)?;
    let ko = fields.ko.map(point);
    let goal = fields.goal.map(|goal| goal.parse()).transpose()?;
    position.rules = fields.rules.map(|rules| rules.parse()).transpose()?;
    position.turn = match fields.to_move {
        Some(letter) => Some(Turn { colour: colour_named(&letter)?, ko, goal }),
        None if ko.is_none() && goal.is_none() => None,
        None => return Err(malformed("a ko point or a goal needs to_move").into()),
    };
    if ko.is_some() {
        position.canonical(Colours::AsGiven)?;
    }
    Ok(Handle { value: Value::Go(Box::new(position)), colours: colours(fields.any_colour) })
}

#[pyfunction]
fn go_fields(handle: &Handle) -> Result<Fields> {
    let Position { grid, turn, rules } = handle.board()?;
    Ok(Fields {
        edges: grid.edges().to_string(),
        to_move: turn.map(|turn| letter(turn.colour).into()),
        ko: turn.and_then(|turn| turn.ko).map(pair),
        goal: turn.and_then(|turn| turn.goal).map(|goal| goal.to_string()),
        rules: rules.map(|rules| rules.to_string()),
        any_colour: handle.colours != Colours::AsGiven,
    })
}

#[pyfunction]
fn go_points(handle: &Handle) -> Result<(Vec<u8>, (usize, usize))> {
    let grid = &handle.board()?.grid;
    let mut points = vec![0; grid.rows() * grid.columns()];
    grid.write_bytes(CellLayout::packed(grid.rows(), grid.columns()), &mut points)?;
    Ok((points, (grid.rows(), grid.columns())))
}

/// The code of the board as it lies, if a code can hold it that way round.
#[pyfunction]
fn go_stored_code(handle: &Handle) -> Result<Option<String>> {
    Ok(handle.board()?.stored_code().ok().map(|code| code.to_string()))
}

#[pyfunction]
fn go_play(handle: &Handle, at: Pair, colour: &str) -> Result<Handle> {
    let (mut position, colour) = (Box::new(handle.board()?.clone()), colour_named(colour)?);
    position.play_as_recorded(posname::go::Move::Stone(point(at)), colour)?;
    Ok(Handle { value: Value::Go(position), colours: handle.colours })
}

#[pyfunction]
fn go_symmetry(handle: &Handle) -> Result<(u8, bool)> {
    let map = handle.board()?.canonical(handle.colours)?.map();
    Ok((map.symmetry(), map.swaps_colours()))
}

#[pyfunction]
fn go_map_point(handle: &Handle, at: Pair, to_code: bool) -> Result<Pair> {
    let map = handle.board()?.canonical(handle.colours)?.map();
    Ok(pair(if to_code { map.to_code(point(at)) } else { map.to_input(point(at)) }))
}

#[pyfunction]
fn go_canonical_point(handle: &Handle, at: Pair) -> Result<Pair> {
    Ok(pair(handle.board()?.canonical(handle.colours)?.canonical_point(point(at))))
}

#[pyfunction]
fn go_sgf(handle: &Handle) -> Result<String> {
    Ok(sgf::write(handle.board()?))
}

#[pyfunction]
fn go_diagram(handle: &Handle) -> Result<String> {
    Ok(diagram::write(handle.board()?))
}

/// The addresses of boards that lie one after another, or `None` for one with a bad point.
#[pyfunction]
fn go_names(
    points: &[u8],
    shape: (usize, usize),
    edges: &Bound<'_, PyAny>,
    any_colour: bool,
    threads: Option<NonZeroUsize>,
) -> Result<Vec<Option<String>>> {
    let py = edges.py();
    let edges = edges_named(Argument { name: "edges", value: edges }.as_str()?)?;
    Grid::new(shape.0, shape.1, Edges::ALL)?;
    let area = shape.0 * shape.1;
    let name_block = |_, block: &[u8]| {
        let (mut position, mut buffer) = (Position::default(), [0; Code::MAX_LEN]);
        let name = |points| {
            read_grid(&mut position.grid, points, shape, edges).ok()?;
            let code = position.canonical(colours(any_colour)).ok()?;
            Some(["go/", code.write(&mut buffer).ok()?].concat())
        };
        block.chunks(area).map(name).collect::<Vec<_>>()
    };
    let blocks = py.detach(|| map_blocks(points, BLOCK_LEN * area, threads, name_block))?;
    Ok(blocks.into_iter().flatten().collect())
}

/// With `edges` of `None`, the grid keeps those of a full board that are near its stones.
fn read_grid(
    grid: &mut Grid,
    points: &[u8],
    (rows, columns): (usize, usize),
    edges: Option<Edges>,
) -> Result<()> {
    grid.read_bytes(points, CellLayout::packed(rows, columns), Edges::ALL)?;
    grid.set_edges(edges.unwrap_or_else(|| grid.near_edges()));
    Ok(())
}

fn edges_named(text: &str) -> Result<Option<Edges>> {
    Ok((text != "near").then(|| text.parse()).transpose()?)
}

fn colour_named(letter: &str) -> Result<Colour> {
    match letter {
        "b" => Ok(Colour::Black),
        "w" => Ok(Colour::White),
        _ => Err(malformed(&format!("a colour is \"b\" or \"w\", not {letter:?}")).into()),
    }
}

fn malformed(why: &str) -> Error {
    Error::new(ErrorKind::Malformed, why)
}

fn point((row, column): Pair) -> Point {
    Point::new(row, column)
}

pub(crate) fn letter(colour: Colour) -> char {
    if colour == Colour::Black { 'b' } else { 'w' }
}

pub(crate) fn pair(point: Point) -> Pair {
    (point.row, point.column)
}
