//! The part of a board that a deck keeps: the name's grid, with room for the solution around it.

use posname_core::deck::format::go as model;
use posname_core::go::{Colour, Colours, Edges, Grid, Move, Point, PointMap, Position, Turn};

use super::GoProblem;
use crate::Error;
use crate::deck::script::Answers;

/// The empty lines on an open side, at least. With none, a solution that needs one would show.
const LEAST_MARGIN: i32 = 1;

pub(super) struct Frame {
    /// The problem as its name lies.
    name: Position,
    /// From the given board to the name's grid.
    map: PointMap,
    /// The empty lines beyond each side, in the order of `SIDES`.
    margins: [i32; 4],
    /// The sides on which the given board ends after the margin.
    walls: Edges,
}

impl Frame {
    pub(super) fn around(problem: &GoProblem) -> Result<Self, Error> {
        let mut named = problem.board.clone();
        named.grid.set_edges(problem.edges);
        let code = named.canonical(Colours::AsGiven)?;
        let (name, map) = (Position::parse(code.to_string())?, code.map());
        let beyond = |point| lines_beyond(&name.grid, map.to_code(point));

        let mut margins = [LEAST_MARGIN; 4];
        for step in &problem.lines.steps {
            if let (_, Move::Stone(point)) = step.mv {
                for (margin, needed) in margins.iter_mut().zip(beyond(point)) {
                    *margin = needed.max(*margin);
                }
            }
        }

        // Each side of the given board shows which side it becomes by where a step over it leads.
        let mut walls = name.grid.edges();
        for (given_side, on, over) in borders(&problem.board.grid) {
            let (room, past) = (beyond(on), beyond(over));
            let side =
                (0..4).find(|&side| past[side] > room[side]).expect("a step leads somewhere");
            if margins[side] >= room[side] {
                margins[side] = room[side];
                if problem.board.grid.edges().contains(given_side) {
                    walls = walls | model::SIDES[side];
                }
            }
        }
        Ok(Self { name, map, margins, walls })
    }

    /// The deck's point for a point of the given board.
    pub(super) fn point(&self, given: Point) -> Point {
        self.padded(self.map.to_code(given))
    }

    fn padded(&self, in_name: Point) -> Point {
        let [top, _, _, left] = self.margins;
        Point::new(in_name.row + top, in_name.column + left)
    }

    /// The start of the record, and the board that a reader will make of it.
    pub(super) fn write(&self) -> Result<(Answers, Position), Error> {
        let Position { grid: name, rules, .. } = &self.name;
        let mut out = Answers::default();
        out.number(model::EDGES, name.edges().bits().into());
        out.number(model::ROWS, name.rows() as u16 - 1);
        out.number(model::COLUMNS, name.columns() as u16 - 1);
        for (side, margin) in model::SIDES.into_iter().zip(self.margins) {
            if !name.edges().contains(side) {
                out.number(model::MARGIN, margin as u16);
                out.flag(model::IS_WALLED, self.walls.contains(side));
            }
        }

        let turn = self.name.turn.expect("a problem in a deck has a side to move");
        out.flag(model::IS_WHITE, turn.colour == Colour::White);
        let [top, right, bottom, left] = self.margins.map(|margin| margin as usize);
        let mut grid =
            Grid::new(top + name.rows() + bottom, left + name.columns() + right, self.walls)?;
        for point in name.points() {
            let content = model::content(name, point, turn.colour);
            out.number(model::content_field(name, point, turn.colour), content.into());
            grid.set(self.padded(point), name.get(point))?;
        }

        out.number(model::GOAL, turn.goal.map_or(0, |goal| goal as u16 + 1));
        out.number(model::RULES, rules.map_or(0, |rules| rules as u16 + 1));
        let ko = turn.ko.map(|ko| self.padded(ko));
        out.flag(model::HAS_KO, ko.is_some());
        if let Some(ko) = ko {
            out.bits(model::KO_BITS, ko.row as u16);
            out.bits(model::KO_BITS, ko.column as u16);
        }
        Ok((out, Position { grid, turn: Some(Turn { ko, ..turn }), rules: *rules }))
    }
}

/// How far a point lies beyond each side of a grid, in the order of `SIDES`.
fn lines_beyond(grid: &Grid, Point { row, column }: Point) -> [i32; 4] {
    [-row, column + 1 - grid.columns() as i32, row + 1 - grid.rows() as i32, -column]
}

/// Each side of a grid, with a point on it and the point one step over it.
fn borders(grid: &Grid) -> [(Edges, Point, Point); 4] {
    let (bottom, right) = (grid.rows() as i32 - 1, grid.columns() as i32 - 1);
    [
        (Edges::TOP, Point::new(0, 0), Point::new(-1, 0)),
        (Edges::RIGHT, Point::new(0, right), Point::new(0, right + 1)),
        (Edges::BOTTOM, Point::new(bottom, 0), Point::new(bottom + 1, 0)),
        (Edges::LEFT, Point::new(0, 0), Point::new(0, -1)),
    ]
}
