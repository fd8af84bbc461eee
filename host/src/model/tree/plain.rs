//! The trees of values and games that come with no variations.

use super::node::Play;
use super::shape::{Board, GoBoard, ROOT, Tree};
use crate::go::{self, Edges};
use crate::model::go_board::on_board;
use crate::model::go_game::Action;
use crate::{Chess960Game, Error, GoGame, GoKind, Options, Value};

impl Tree {
    /// The tree of a chess game, or of a position alone. A Go problem is laid on a whole board.
    ///
    /// ```
    /// let tree = posname::Tree::of(&posname::Value::parse("chess/8/13")?)?;
    /// assert_eq!(tree.root().main_line().count(), 2);
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the value is a burr.
    pub fn of(value: &Value) -> Result<Self, Error> {
        let every_field =
            Options { to_move: true, rules: Some(crate::RulesFrom::File), ..Options::default() };
        Self::of_value(value, &every_field)
    }

    /// The value that names the tree: a chess game's main line, a Go game's last position, or a
    /// problem's stones.
    pub fn value(&self) -> Value {
        let Board::Chess(start) = self.board else { return self.named_node().value() };
        let mut game = Chess960Game::new(start);
        for node in self.root().main_line() {
            let Some(Play::Chess(mv)) = node.play() else { break };
            game.play(mv).expect("the reader checked the move");
        }
        game.into()
    }

    pub(crate) fn of_value(value: &Value, options: &Options) -> Result<Self, Error> {
        if let Value::Go(position) = value {
            return Ok(Self::of_go_position(position, options));
        }
        let game =
            value.any_game().ok_or_else(|| Error::malformed("a burr has no tree of moves", 0))?;
        let mut tree = Self::new(Board::Chess(*game.start()), options);
        game.steps().iter().fold(ROOT, |last, step| tree.add(last, Some(Play::Chess(step.mv))));
        Ok(tree)
    }

    pub(crate) fn of_go_position(position: &go::Position, options: &Options) -> Self {
        let (mut laid, edges) = on_board(position);
        let is_usual = edges == laid.grid.near_edges();
        laid.grid.set_edges(edges);
        let mut tree = Self::set_up(&laid, GoKind::Problem, (!is_usual).then_some(edges), options);
        tree.options.edges = None;
        tree.notes_mut(ROOT).setup.extend(laid.turn.map(|turn| Action::Turn(turn.colour)));
        // The position has only the fields that were asked for, or that its code gave.
        tree.options.to_move = true;
        tree.options.rules = Some(crate::RulesFrom::File);
        tree
    }

    pub(crate) fn of_go_game(game: &GoGame, options: &Options) -> Self {
        let edges = Some(game.start().grid.edges()).filter(|&edges| edges != Edges::ALL);
        let mut tree = Self::set_up(game.start(), GoKind::Game, edges, options);
        let mut last = ROOT;
        for &action in game.actions() {
            match action {
                Action::Move(colour, mv) => last = tree.add(last, Some(Play::Go(colour, mv))),
                setup => {
                    if tree.nodes[last].play.is_some() {
                        last = tree.add(last, None);
                    }
                    tree.notes_mut(last).setup.push(setup);
                }
            }
        }
        tree
    }

    fn set_up(start: &go::Position, kind: GoKind, edges: Option<Edges>, options: &Options) -> Self {
        let (rows, columns) = (start.grid.rows(), start.grid.columns());
        let (rules, turn) = (start.rules, start.turn);
        let board = GoBoard { rows, columns, kind, edges, rules, turn, moves_in_root: false };
        let mut tree = Self::new(Board::Go(board), options);
        let stones = start.grid.stones().map(|(point, colour)| Action::Setup(point, Some(colour)));
        tree.notes_mut(ROOT).setup.extend(stones);
        tree
    }

    /// Whether the tree says no more than its item's address and tags do. A Go tree also says how it lies.
    #[cfg(feature = "catalog")]
    pub(crate) fn is_plain(&self) -> bool {
        let moves = self.root().main_line().filter(|node| node.play().is_some()).count();
        !self.is_go() && self.richness() == moves
    }
}
