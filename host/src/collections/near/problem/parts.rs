//! The parts of a problem that a near copy is likely to have too, hashed however they lie.

use super::align::{Alignment, ORIGIN, SIDES};
use super::stones::{MOST_PLAYED, Problem, Stone};
use crate::collections::near::likeness::scatter;
use crate::go::{Colour, Point, PointMap};

/// A patch reaches this many lines from its middle.
const RADIUS: i32 = 2;
/// Fewer stones than this say too little.
const FEWEST: usize = 3;
/// In a problem this small, one stone may be in every patch.
const SMALL: usize = 16;
/// So many moves of a solution make a part.
const TELLING_MOVES: usize = 5;

/// One part of one problem. There are some forty for each, so it is packed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Part {
    pub(super) hash: u32,
    /// Its distances from the edges and then its problem's size, which bring the likeliest together.
    order: u32,
    pub(super) problem: u32,
    symmetry: u8,
    swaps_colours: bool,
    origin: [i8; 2],
}

impl Part {
    /// Lays its problem so that all parts with this hash coincide.
    pub(super) fn alignment(&self) -> Alignment {
        let origin = Point::new(self.origin[0].into(), self.origin[1].into());
        alignment(origin, self.symmetry, self.swaps_colours)
    }
}

fn alignment(origin: Point, symmetry: u8, swaps_colours: bool) -> Alignment {
    Alignment(PointMap::from_parts(origin, symmetry, swaps_colours).expect("there are eight"))
}

pub(super) fn add_parts(problem: &Problem, number: u32, parts: &mut Vec<Part>) {
    let stones: Vec<_> = problem.board.stones().collect();
    let mut cutter = Cutter { problem, number, size: stones.len(), parts, chosen: Vec::new() };
    cutter.add_sides(&stones);
    for &(middle, _) in &stones {
        cutter.add_patch(&stones, middle);
    }
    if stones.len() <= SMALL {
        for left_out in &stones {
            cutter.add(stones.iter().filter(|stone| *stone != left_out));
        }
    }
    let Some(line) = problem.lines.first() else { return };
    cutter.add_patch(&stones, line[0].0);
    if let Some(moves) = line.get(..TELLING_MOVES) {
        cutter.add(moves.iter());
    }
    for later in (1..=MOST_PLAYED).filter_map(|moves| problem.after(moves)) {
        let stones: Vec<_> = later.board.stones().collect();
        cutter.add_sides(&stones);
        cutter.add_patch(&stones, line[0].0);
    }
}

struct Cutter<'a> {
    problem: &'a Problem,
    number: u32,
    size: usize,
    parts: &'a mut Vec<Part>,
    chosen: Vec<Stone>,
}

impl Cutter<'_> {
    /// All the stones, and each side's: editors mostly change only the surrounding side.
    fn add_sides(&mut self, stones: &[Stone]) {
        self.add(stones.iter());
        for side in [Colour::Black, Colour::White] {
            self.add(stones.iter().filter(|stone| stone.1 == side));
        }
    }

    fn add_patch(&mut self, stones: &[Stone], middle: Point) {
        let is_within = |away: Point| away.row.abs() <= RADIUS && away.column.abs() <= RADIUS;
        self.add(stones.iter().filter(|stone| is_within(stone.0 - middle)));
    }

    /// Adds the stones' image with the lowest hash, and any other that looks just the same.
    fn add<'s>(&mut self, stones: impl Iterator<Item = &'s Stone>) {
        self.chosen.clear();
        self.chosen.extend(stones);
        if self.chosen.len() < FEWEST {
            return;
        }
        let images: [Part; 8] = std::array::from_fn(|turn| self.image(turn as u8));
        let lowest = images.iter().map(|part| (part.hash, part.order)).min();
        self.parts.extend(images.iter().filter(|part| Some((part.hash, part.order)) == lowest));
    }

    /// The chosen stones turned one way, with the first of them black and at the origin.
    fn image(&self, turn: u8) -> Part {
        let turned = alignment(ORIGIN, turn, false).0;
        let reading_order = |stone: &&Stone| {
            let point = turned.to_code(stone.0);
            (point.row, point.column)
        };
        let &(first, colour) =
            self.chosen.iter().min_by_key(reading_order).expect("there are some");
        let swaps_colours = colour == Colour::White;
        let alignment = alignment(first, turn, swaps_colours);

        let mut hash = 0_u64;
        for &stone in &self.chosen {
            let (Point { row, column }, colour) = alignment.stone(stone);
            let number = (row * 128 + column) * 2 + i32::from(colour == Colour::White);
            hash = hash.wrapping_add(scatter(number as u64));
        }
        let (edges, mut order) = (turned.turn_edges(self.problem.board.edges()), 0);
        for (side, step) in SIDES {
            let gap = self.problem.gap(first, turned.to_input(step)) as u32;
            order = order << 6 | if edges.contains(side) { gap + 1 } else { 0 };
        }
        Part {
            hash: hash as u32,
            order: order << 8 | self.size.min(255) as u32,
            problem: self.number,
            symmetry: turn,
            swaps_colours,
            origin: [first.row as i8, first.column as i8],
        }
    }
}
