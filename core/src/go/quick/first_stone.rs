//! Comparing images by their first stones alone, which is far cheaper than by rows and mostly
//! decides. An empty point sorts first, so the image whose first stone comes latest wins.

use crate::go::Grid;
use crate::go::canonical::Images;
use crate::go::line::Line;
use crate::go::strip::Bounds;

/// The two images of symmetry 0: with the colours as given, and swapped.
const BOTH_COLOURS: u16 = 0x0101;
/// More than any row's length, so that one number orders points as they are read.
const ROW_WEIGHT: i32 = 64;

/// Keeps the images whose first stone comes latest, and gives the row of that stone.
#[inline]
pub(super) fn keep_latest(images: &mut Images, grid: &Grid, stones: Bounds) -> i32 {
    let (mut latest, mut winners) = (-1, 0);
    for (symmetry, (row, column)) in
        first_stones(grid, images.bounds, stones).into_iter().enumerate()
    {
        let place = ROW_WEIGHT * row + column;
        let alive = images.alive & BOTH_COLOURS << symmetry;
        if alive != 0 && place >= latest {
            winners = if place > latest { alive } else { winners | alive };
            latest = place;
        }
    }
    images.alive = winners;
    latest / ROW_WEIGHT
}

/// The row and column of the first stone in each symmetry of the part `kept`.
#[inline]
fn first_stones(grid: &Grid, kept: Bounds, stones: Bounds) -> [(i32, i32); 8] {
    let leftmost = |row| grid.line(row).stones().trailing_zeros() as i32;
    let rightmost = |row| 63 - grid.line(row).stones().leading_zeros() as i32;
    let on = |column: i32| move |line: &Line| line.stones() >> column & 1 != 0;
    let highest = |column| grid.lines().iter().position(on(column)).unwrap_or(0) as i32;
    let lowest = |column| grid.lines().iter().rposition(on(column)).unwrap_or(0) as i32;
    [
        (stones.top - kept.top, leftmost(stones.top) - kept.left),
        (stones.top - kept.top, kept.right - rightmost(stones.top)),
        (kept.bottom - stones.bottom, leftmost(stones.bottom) - kept.left),
        (kept.bottom - stones.bottom, kept.right - rightmost(stones.bottom)),
        (stones.left - kept.left, highest(stones.left) - kept.top),
        (kept.right - stones.right, highest(stones.right) - kept.top),
        (stones.left - kept.left, kept.bottom - lowest(stones.left)),
        (kept.right - stones.right, kept.bottom - lowest(stones.right)),
    ]
}
