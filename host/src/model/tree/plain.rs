//! The trees of values and games that come with no variations.

use super::node::Play;
use super::shape::{Board, GoBoard, ROOT, Tree};
use crate::go::{self, Edges};
use crate::model::go_board::on_board;
use crate::model::go_game::Action;
use crate::{ChessGame, Error, GoGame, GoKind, Options, Value};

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
        Self::of_value(value, &Options::every_field())
    }

    /// The value that names the tree: a chess game's main line, a Go game's last position, or a
    /// problem's start.
    pub fn value(&self) -> Value {
        let mut game = match &self.board {
            Board::Chess(board) if !board.is_position => ChessGame::new(board.start),
            _ => return self.named_node().value(),
        };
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
            value.to_game().ok_or_else(|| Error::malformed("a burr has no tree of moves", 0))?;
        let mut tree = Self::new((*game.start()).into(), options);
        game.steps().iter().fold(ROOT, |last, step| tree.add(last, Some(Play::Chess(step.mv))));
        tree.take_main_line_for_answer();
        Ok(tree)
    }

    pub(crate) fn of_go_position(position: &go::Position, options: &Options) -> Self {
        let (mut laid, edges) = (on_board(position), position.grid.edges());
        let is_usual = edges == laid.grid.near_edges();
        laid.grid.set_edges(edges);
        let mut tree = Self::set_up(&laid, GoKind::Problem, (!is_usual).then_some(edges), options);
        tree.options.edges = None;
        tree.notes_mut(ROOT).setup.extend(laid.turn.map(|turn| Action::Turn(turn.colour)));
        tree.read_marks();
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
        tree.read_marks();
        tree
    }

    /// The same lines as the solution of their first position, which then makes the address.
    ///
    /// ```
    /// let tree = posname::Tree::parse(r#"[FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - -"] 1. Ra8# *"#)?;
    /// assert_eq!(tree.into_position().value().address()?, "chess/6k6ppp40R3K3");
    /// # Ok::<(), posname::Error>(())
    /// ```
    #[must_use]
    pub fn into_position(mut self) -> Self {
        match &mut self.board {
            Board::Chess(board) => board.is_position = true,
            Board::Go(board) => board.kind = GoKind::Problem,
        }
        self
    }

    /// The tree with no line longer than this. A line that is cut keeps the best verdict that it led to.
    ///
    /// ```
    /// let tree = posname::Tree::parse("1. e4 (1. d4 d5) e5 *")?.truncated(1);
    /// assert!(posname::pgn::write_tree(&tree)?.ends_with("1. e4 (1. d4) *\n"));
    /// # Ok::<(), posname::Error>(())
    /// ```
    #[must_use]
    pub fn truncated(&self, plies: u32) -> Self {
        let mut tree = Self::new(self.board.clone(), &self.options);
        (tree.tags, tree.faults) = (self.tags.clone(), self.faults.clone());
        // The new number and the ply of each node that is kept.
        let mut kept = vec![Some((ROOT, 0))];
        for node in &self.nodes[ROOT + 1..] {
            let after =
                kept[node.parent].map(|(new, ply)| (new, ply + u32::from(node.play.is_some())));
            let after = after.filter(|&(_, ply)| ply <= plies);
            kept.push(after.map(|(parent, ply)| (tree.add(parent, node.play), ply)));
        }
        for (old, kept) in self.nodes.iter().zip(kept) {
            let Some((new, ply)) = kept else { continue };
            tree.nodes[new].notes.clone_from(&old.notes);
            if ply > 0 {
                tree.nodes[new].verdict = old.verdict;
            }
        }
        tree.set_verdicts([]);
        tree
    }

    fn set_up(start: &go::Position, kind: GoKind, edges: Option<Edges>, options: &Options) -> Self {
        let (rows, columns) = (start.grid.rows(), start.grid.columns());
        let (rules, turn) = (start.rules, start.turn);
        let board =
            GoBoard { rows, columns, kind, edges, rules, turn, solver: None, moves_in_root: false };
        let mut tree = Self::new(Board::Go(board), options);
        let stones = start.grid.stones().map(|(point, colour)| Action::Setup(point, Some(colour)));
        tree.notes_mut(ROOT).setup.extend(stones);
        tree
    }

    /// Whether the tree says no more than its item's address and tags do. A Go tree also says how it lies.
    pub(crate) fn is_plain(&self) -> bool {
        let moves = self.root().main_line().filter(|node| node.play().is_some()).count();
        let is_puzzle = self.is_position()
            || self.has_lead_in()
            || self.root().verdict() == super::Verdict::Wrong;
        !self.is_go() && !is_puzzle && self.richness() == moves
    }
}
