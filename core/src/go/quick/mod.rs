//! Short cuts for processors with 64-bit registers. Nothing else about Go asks which it is on.
//!
//! Each function here does a job that its caller also knows how to do plainly, and may decline it.
//! On a small chip and on the web they all decline, so that none of this takes up room.

mod cells;
mod code;
mod first_stone;
mod spell;

use super::line::Line;
use super::{CellLayout, Code, Grid, PointMap};
use crate::cpu::{ON_THE_WEB, WIDE_REGISTERS};

const IS_WORTHWHILE: bool = WIDE_REGISTERS && !ON_THE_WEB;

/// Reads a board of bytes. It declines if a point is bad or the rows lie far apart.
#[inline]
pub(super) fn read_bytes(layout: &CellLayout<u8>, bytes: &[u8], lines: &mut [Line]) -> bool {
    IS_WORTHWHILE && cells::read(layout, bytes, lines).is_some()
}

/// Writes a grid into a board of bytes that has room for it.
#[inline]
pub(super) fn write_bytes(grid: &Grid, layout: &CellLayout<u8>, bytes: &mut [u8]) -> bool {
    IS_WORTHWHILE && cells::write(grid, layout, bytes).is_some()
}

/// Reads the point characters of a code into an empty grid. It declines at any fault.
#[inline]
pub(super) fn read_groups(groups: &[u8], grid: &mut Grid) -> bool {
    IS_WORTHWHILE && code::read(groups, grid).is_some()
}

/// Whether these are all point characters. It may say no of some that are.
#[inline]
pub(super) fn are_groups(groups: &[u8]) -> bool {
    IS_WORTHWHILE && code::are_groups(groups)
}

/// The length of a code without its fields.
#[inline]
pub(super) fn grid_len(code: &[u8]) -> Option<usize> {
    if IS_WORTHWHILE { Some(code::grid_len(code)) } else { None }
}

/// Writes the point characters of a code. It declines a grid that is small or very large.
#[inline]
pub(super) fn spell_groups(code: &Code<'_>, groups: &mut [u8]) -> bool {
    let is_taken = IS_WORTHWHILE && spell::suits(code);
    if is_taken {
        spell::spell(code, groups);
    }
    is_taken
}

/// Drops the images whose first stone comes too soon, and gives the first row left to compare.
#[inline]
pub(super) fn narrow_images(images: &mut super::canonical::Images, grid: &Grid) -> i32 {
    if IS_WORTHWHILE
        && !images.is_decided()
        && let Some(stones) = grid.stone_bounds()
    {
        return first_stone::keep_latest(images, grid, stones);
    }
    0
}

/// A row of an image by shifting a whole row of the grid. It declines a transposed image.
#[inline]
pub(super) fn image_row(grid: &Grid, map: PointMap, start: super::Point) -> Option<Line> {
    if !IS_WORTHWHILE || map.transposes() {
        return None;
    }
    let line = grid.line(start.row);
    if map.column_step() < 0 {
        Some(line.map(|plane| plane.reverse_bits() >> (63 - start.column)))
    } else {
        Some(line.map(|plane| plane >> start.column))
    }
}

/// The first and last rows with a stone, and a bit for each column with one. Three passes are
/// more code than one, but two stop early and the third is vectorised. It declines an empty grid.
#[inline]
pub(super) fn extent(lines: &[Line]) -> Option<(i32, i32, u64)> {
    if !IS_WORTHWHILE {
        return None;
    }
    let has_stones = |line: &Line| line.stones() != 0;
    let top = lines.iter().position(has_stones)?;
    let bottom = lines.iter().rposition(has_stones)?;
    let mut columns = 0;
    for line in lines {
        columns |= line.stones();
    }
    Some((top as i32, bottom as i32, columns))
}
