//! Laying a Go tree as another copy of its position lies.

use super::node::{Notes, Play, Property};
use super::shape::{Board, GoBoard, Node, ROOT, Tree};
use crate::go::{self, Colours, Edges, Point, PointMap};
use crate::model::go_board::{common_code, parse_point, point_letters};
use crate::model::go_game::Action;
use crate::{Error, ErrorKind, GoKind, Value};

/// Properties whose values are points, or rectangles of them.
const AREAS: [&str; 11] = ["CR", "SQ", "TR", "MA", "SL", "DD", "TB", "TW", "VW", "L", "M"];
/// Properties that change places when the colours do.
const TWINS: [(&str, &str); 7] = [
    ("PB", "PW"),
    ("BR", "WR"),
    ("BT", "WT"),
    ("BL", "WL"),
    ("OB", "OW"),
    ("TB", "TW"),
    ("GB", "GW"),
];

/// From one copy's points to those of another's board.
#[derive(Clone, Copy)]
struct Route {
    map: PointMap,
    rows: usize,
    columns: usize,
}

impl Tree {
    /// The tree turned, moved and coloured so that its position lies as that of `other` does, with
    /// its moves and markup. Comments stay as they are. A chess tree is returned unchanged.
    ///
    /// A line that would leave the other board ends there, with one of the tree's [`Self::faults`].
    ///
    /// ```
    /// use posname::Tree;
    ///
    /// let solved = Tree::parse("(;AB[bb]AW[cd];B[cc])")?;
    /// let carried = solved.carry_onto(&Tree::parse("(;AW[rr]AB[qp])")?)?;
    /// assert_eq!(carried.root().children().next().unwrap().move_name().unwrap(), "W R3");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the two are not copies of one position, in either colour.
    pub fn carry_onto(&self, other: &Self) -> Result<Self, Error> {
        self.carry_every_way(other).map(|mut ways| ways.swap_remove(0))
    }

    /// The tree as its name lies. A chess tree is returned unchanged.
    ///
    /// ```
    /// let turned = posname::Tree::parse("(;AB[rr]AW[qq];B[ss])")?.canonical()?;
    /// assert_eq!(turned.root().children().next().unwrap().move_name().unwrap(), "B A19");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the position has no name.
    pub fn canonical(&self) -> Result<Self, Error> {
        let Value::Go(named) = self.named_node().value().canonical(self.options.colours)? else {
            return Ok(self.clone());
        };
        self.carry_onto(&Self::of_go_position(&named, &self.options))
    }

    /// One tree for each way in which the position fits the other's. A symmetric one has several.
    pub(super) fn carry_every_way(&self, other: &Self) -> Result<Vec<Self>, Error> {
        let (Board::Go(board), Board::Go(target)) = (&self.board, &other.board) else {
            return if self.is_go() || other.is_go() {
                Err(not_a_copy())
            } else {
                Ok(vec![self.clone()])
            };
        };
        let (ours, theirs) = (self.named_stones(), other.named_stones());
        let (named, from, to) = common_code(&ours, &theirs).ok_or_else(not_a_copy)?;
        // With a name in either colour, an image with the colours swapped may be the one that is asked for.
        let routes = symmetries(&named, self.options.colours).map(|within| Route {
            map: from.then(within).then(to.inverse()),
            rows: target.rows,
            columns: target.columns,
        });
        let edges = theirs.grid.edges();
        Ok(routes.map(|route| self.carried(board, route, edges)).collect())
    }

    /// The node whose position names a Go item.
    pub(crate) fn named_node(&self) -> Node<'_> {
        if self.is_position() { self.root() } else { self.main_end() }
    }

    fn named_stones(&self) -> go::Position {
        match self.named_node().value() {
            Value::Go(position) => position.grid.into(),
            _ => go::Position::default(),
        }
    }

    fn carried(&self, board: &GoBoard, route: Route, edges: Edges) -> Self {
        let turn = board.turn.map(|turn| go::Turn {
            colour: route.map.colour(turn.colour),
            ko: turn.ko.and_then(|ko| route.point(ko)),
            ..turn
        });
        let board = GoBoard {
            rows: route.rows,
            columns: route.columns,
            edges: None,
            turn,
            solver: board.solver.map(|solver| route.map.colour(solver)),
            ..board.clone()
        };
        let mut tree = Self::new(Board::Go(board.clone()), &self.options);
        tree.faults.clone_from(&self.faults);
        tree.tags = self.tags.iter().map(|(name, value)| route.twin(name, value)).collect();

        let mut numbers = vec![None; self.nodes.len()];
        for (old, node) in self.nodes.iter().enumerate() {
            let parent = if old == ROOT { Some(ROOT) } else { numbers[node.parent] };
            let Some(parent) = parent else { continue };
            let Some((play, notes)) = route.node(node.play, node.notes()) else {
                let message = "a line is cut short, because it would leave the other board";
                tree.faults.push(Error::new(ErrorKind::Illegal, message));
                continue;
            };
            let new = if old == ROOT { ROOT } else { tree.add(parent, play) };
            tree.nodes[new].notes = node.notes.as_ref().map(|_| Box::new(notes));
            tree.nodes[new].verdict = node.verdict;
            numbers[old] = Some(new);
        }
        tree.set_verdicts([]);
        let usual = match board.kind {
            GoKind::Problem => tree.named_stones().grid.near_edges(),
            GoKind::Game => Edges::ALL,
        };
        tree.board =
            Board::Go(GoBoard { edges: Some(edges).filter(|&edges| edges != usual), ..board });
        tree.options.edges = tree.options.edges.map(|_| edges);
        tree
    }
}

fn not_a_copy() -> Error {
    Error::malformed("these are not two copies of one position", 0)
}

/// The symmetries that leave a grid's stones and edges as they are, the identity first.
fn symmetries(position: &go::Position, colours: Colours) -> impl Iterator<Item = PointMap> {
    let grid = &position.grid;
    PointMap::symmetries(colours).map(|symmetry| symmetry.within(grid)).filter(|&map| {
        let (rows, columns) = map.turn_size(grid.rows(), grid.columns());
        position.mapped(map, rows, columns).is_ok_and(|image| image == *position)
    })
}

impl Route {
    fn point(self, point: Point) -> Option<Point> {
        let image = self.map.to_code(point);
        let fits = |line: i32, size: usize| (0..size as i32).contains(&line);
        (fits(image.row, self.rows) && fits(image.column, self.columns)).then_some(image)
    }

    /// A node's move and notes, unless a stone would be off the board.
    fn node(self, play: Option<Play>, notes: &Notes) -> Option<(Option<Play>, Notes)> {
        let play = match play {
            Some(Play::Go(colour, go::Move::Stone(point))) => {
                Some(Play::Go(self.map.colour(colour), go::Move::Stone(self.point(point)?)))
            }
            Some(Play::Go(colour, pass)) => Some(Play::Go(self.map.colour(colour), pass)),
            other => other,
        };
        let mut setup = Vec::new();
        for &action in &notes.setup {
            match action {
                Action::Setup(point, None) => {
                    setup.extend(self.point(point).map(|it| Action::Setup(it, None)))
                }
                Action::Setup(point, Some(stone)) => {
                    setup.push(Action::Setup(self.point(point)?, Some(self.map.colour(stone))))
                }
                Action::Turn(colour) => setup.push(Action::Turn(self.map.colour(colour))),
                Action::Move(..) => {}
            }
        }
        let properties = notes.properties.iter().filter_map(|it| self.property(it)).collect();
        Some((
            play,
            Notes { setup, properties, comment: notes.comment.clone(), ..Notes::default() },
        ))
    }

    /// A mark that would be off the board is left out.
    fn property(self, (name, values): &Property) -> Option<Property> {
        let values: Vec<_> = values.iter().filter_map(|value| self.value(name, value)).collect();
        (!values.is_empty()).then(|| (self.twin(name, "").0, values))
    }

    fn value(self, name: &str, value: &str) -> Option<String> {
        let point = |text: &str| parse_point(text.trim().as_bytes());
        let image = |point| self.point(point).map(point_letters);
        let (head, tail) =
            value.split_once(':').map_or((value, None), |(head, tail)| (head, Some(tail)));
        match (name, point(head), tail, tail.and_then(point)) {
            ("LB", Some(at), Some(label), _) => Some(format!("{}:{label}", image(at)?)),
            ("AR" | "LN", Some(from), _, Some(to)) => {
                Some(format!("{}:{}", image(from)?, image(to)?))
            }
            (_, Some(at), None, _) if AREAS.contains(&name) => image(at),
            (_, Some(one), _, Some(other)) if AREAS.contains(&name) => {
                let (one, other) = (self.point(one)?, self.point(other)?);
                let first = Point::new(one.row.min(other.row), one.column.min(other.column));
                let last = Point::new(one.row.max(other.row), one.column.max(other.column));
                Some(format!("{}:{}", point_letters(first), point_letters(last)))
            }
            _ => Some(self.twin(name, value).1),
        }
    }

    /// A property that speaks of one colour, as it is on the other board.
    fn twin(self, name: &str, value: &str) -> (String, String) {
        if !self.map.swaps_colours() {
            return (name.into(), value.into());
        }
        let pair = TWINS.iter().find(|(black, white)| name == *black || name == *white);
        let name = pair.map_or(name, |&(black, white)| if name == black { white } else { black });
        let value = match (name, value.split_once('+')) {
            ("RE", Some(("B", margin))) => format!("W+{margin}"),
            ("RE", Some(("W", margin))) => format!("B+{margin}"),
            _ => value.into(),
        };
        (name.into(), value)
    }
}
