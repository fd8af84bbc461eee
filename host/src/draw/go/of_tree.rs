//! Diagrams of the nodes and lines of a Go tree.

use super::diagram::Diagram;
use super::marks;
use super::naming::Naming;
use crate::draw::style::Mark;
use crate::go::{Edges, Move, Point, Position};
use crate::tree::{Node, Play};
use crate::{Tree, Value};

/// The nodes of one position whose marks are drawn. A file could have any number, each with a boardful.
const MARKED_NODES: usize = 16;

impl Diagram {
    /// The board after a node, with its last move and its marks.
    pub(in crate::draw) fn of_node(tree: &Tree, node: Node<'_>, position: Position) -> Self {
        let mut diagram = Self::framed(tree, position);
        if let Some(Play::Go(_, Move::Stone(point))) = node.play() {
            diagram.mark_point(point, Mark::Circle);
        }
        diagram.add_markup(node);
        diagram
    }

    /// The start, with the moves up to a node numbered. As in a book, captured stones stay.
    pub(in crate::draw) fn of_line(tree: &Tree, end: Node<'_>, start: Position) -> Self {
        let mut diagram = Self::framed(tree, start);
        let plays = end.path().into_iter().filter_map(Node::play);
        for (number, play) in (1..).zip(plays) {
            let Play::Go(colour, Move::Stone(point)) = play else {
                diagram.footnotes.push(format!("{number} passes"));
                continue;
            };
            if diagram.position.grid.get(point).is_none() {
                diagram
                    .position
                    .grid
                    .set(point, Some(colour))
                    .expect("the reader checked the point");
                diagram.mark_point(point, Mark::Label(number.to_string()));
                continue;
            }
            let place = match diagram.marks.get(&point) {
                Some(Mark::Label(earlier)) => earlier.clone(),
                _ => {
                    diagram.names_a_point = true;
                    diagram.naming.name(point).unwrap_or_default()
                }
            };
            diagram.footnotes.push(format!("{number} at {place}"));
        }
        let numbers = diagram.marks.clone();
        diagram.add_markup(end);
        diagram.marks.extend(numbers);
        diagram
    }

    /// Every diagram of a tree shows the same part of its board, which holds all its moves.
    fn framed(tree: &Tree, position: Position) -> Self {
        let mut diagram = Self::new(position);
        diagram.naming = Naming::of_board(&diagram.position.grid);
        for node in tree.nodes() {
            diagram.in_view.extend(node.setup().map(|(point, _)| point));
            if let Some(Play::Go(_, Move::Stone(point))) = node.play() {
                diagram.in_view.push(point);
            }
        }
        if let Value::Go(start) = tree.root().value() {
            diagram.position.grid.set_edges(start.grid.edges());
        }
        diagram
    }

    /// Nodes with no move belong to the position before them.
    fn add_markup(&mut self, node: Node<'_>) {
        let grid = self.position.grid.clone();
        let later = node.main_line().take_while(|next| next.play().is_none());
        for node in std::iter::once(node).chain(later).take(MARKED_NODES) {
            for (point, mark) in marks::of_node(node) {
                self.mark_point(point, mark);
            }
            let is_on_board =
                |&(from, to): &(Point, Point)| grid.contains(from) && grid.contains(to);
            self.arrows.extend(marks::arrows_of_node(node).filter(is_on_board));
        }
        self.close_sides_in_view();
    }

    /// A solution may reach an edge that is no part of the problem's name.
    fn close_sides_in_view(&mut self) {
        let points = self.points_of_note();
        let grid = &mut self.position.grid;
        let (last_row, last_column) = (grid.rows() as i32 - 1, grid.columns() as i32 - 1);
        for Point { row, column } in points {
            for (side, distance) in [
                (Edges::TOP, row),
                (Edges::BOTTOM, last_row - row),
                (Edges::LEFT, column),
                (Edges::RIGHT, last_column - column),
            ] {
                if distance <= 1 {
                    grid.set_edges(grid.edges() | side);
                }
            }
        }
    }
}
