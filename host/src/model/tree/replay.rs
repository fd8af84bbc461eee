//! The position at a node of a tree, which in Go has to be played out.

use super::node::Play;
use super::shape::{Board, GoBoard, Node, ROOT, Tree};
use crate::go::{self, Edges, Grid, Turn};
use crate::model::go_game::Action;
use crate::{ChessGame, GoKind, Spot, Value};

/// A Go board as the nodes so far have left it. Chess needs none, as its nodes know their games.
type State = Option<Box<go::Position>>;

#[inline]
fn enter(state: &mut State, node: Node<'_>) {
    let Some(position) = state else { return };
    set_up(position, node);
    if let Some(Play::Go(colour, mv)) = node.play() {
        Action::Move(colour, mv).apply(position);
        node.notes().setup.iter().filter(|it| it.is_turn()).for_each(|it| it.apply(position));
    }
}

/// The side to move that a node gives comes after its move, and its stones before.
fn set_up(position: &mut go::Position, node: Node<'_>) {
    let setup = node.notes().setup.iter();
    setup.filter(|it| node.play().is_none() || !it.is_turn()).for_each(|it| it.apply(position));
}

/// A variation that is yet to be walked.
struct Branch<'a> {
    node: Node<'a>,
    before: State,
    plies_before: u32,
}

/// A walk through a tree, which keeps a Go board up to date as it goes.
pub(in crate::model) struct Replay<'a> {
    /// The next node of the line that is being walked.
    next: Option<Node<'a>>,
    board: State,
    spot: Spot,
    branches: Vec<Branch<'a>>,
    value: Option<Value>,
}

impl<'a> Replay<'a> {
    pub(in crate::model) fn new(tree: &'a Tree) -> Self {
        let (next, board) = (Some(tree.root()), tree.empty_board());
        Self { next, board, spot: Spot::default(), branches: Vec::new(), value: None }
    }

    #[inline]
    pub(in crate::model) fn advance(&mut self) -> Option<(Spot, Node<'a>, &Value)> {
        loop {
            let node = self.next.or_else(|| self.begin_branch())?;
            enter(&mut self.board, node);
            self.spot.ply += u32::from(node.play().is_some());
            self.next = node.first_child();
            for &number in node.tree.nodes[node.number].later_children.iter().rev() {
                let node = Node { number, ..node };
                let (before, plies_before) = (self.board.clone(), self.spot.ply);
                self.branches.push(Branch { node, before, plies_before });
            }
            let is_wanted = node.tree.options.max_ply.is_none_or(|last| self.spot.ply <= last);
            if is_wanted && (node.game().is_some() || node.makes_position()) {
                match (&mut self.value, node.game()) {
                    // A whole value is far larger to move.
                    (Some(Value::ChessPosition(fen)), Some(game)) => *fen = game.fen(),
                    (value, _) => {
                        *value = Some(node.tree.value_after(node, &self.board, self.spot.ply))
                    }
                }
                return Some((self.spot, node, self.value.as_ref()?));
            }
        }
    }

    fn begin_branch(&mut self) -> Option<Node<'a>> {
        let Branch { node, before, plies_before } = self.branches.pop()?;
        (self.board, self.spot) = (before, Spot::new(plies_before, self.spot.line + 1));
        Some(node)
    }
}

impl Tree {
    /// The value at a node, with its fields as the options say.
    #[inline]
    fn value_after(&self, node: Node<'_>, state: &State, ply: u32) -> Value {
        let (Some(position), Board::Go(board)) = (state, &self.board) else {
            return node.game().expect("a tree that is not of Go is of chess").fen().into();
        };
        let mut position = settled(board, node, position, ply);
        let edges = self.options.edges.or(board.edges);
        position.grid.set_edges(edges.unwrap_or_else(|| match board.kind {
            GoKind::Problem => position.grid.near_edges(),
            GoKind::Game => Edges::ALL,
        }));
        self.options.choose_fields(&mut position);
        Value::Go(position)
    }

    /// The whole board at a node, with all that the file says of the turn and the rules.
    pub(crate) fn go_position_at(&self, node: Node<'_>) -> Option<Box<go::Position>> {
        let Board::Go(board) = &self.board else { return None };
        Some(settled(board, node, &*node.go_board()?, node.ply()))
    }

    fn empty_board(&self) -> State {
        let Board::Go(board) = &self.board else { return None };
        let grid =
            Grid::new(board.rows, board.columns, Edges::ALL).expect("the reader checked the size");
        Some(Box::new(go::Position { grid, turn: None, rules: board.rules }))
    }
}

/// The position with the stones that are set up before the next move, which belong to it.
fn settled(
    board: &GoBoard,
    node: Node<'_>,
    position: &go::Position,
    ply: u32,
) -> Box<go::Position> {
    let mut position = Box::new(position.clone());
    let mut next_mover = None;
    for next in node.until_move() {
        set_up(&mut position, next);
        if let Some(Play::Go(colour, _)) = next.play() {
            next_mover = Some(colour);
        }
    }

    if ply == 0 {
        // A problem may show the opponent's threat before the solver's first move.
        let solver = board.solver.filter(|_| node.number() == ROOT && next_mover.is_some());
        let colour = solver.or(next_mover).or(position.turn.map(|turn| turn.colour));
        let given = board.turn.filter(|turn| colour.is_none_or(|colour| colour == turn.colour));
        position.turn = given.or(colour.map(Turn::from));
    }
    position
}

impl Node<'_> {
    /// The number of moves from the start, this one included.
    pub fn ply(self) -> u32 {
        let path = std::iter::successors(Some(self), |node| node.parent());
        path.filter(|node| node.play().is_some()).count() as u32
    }

    /// The position after the node. In Go it replays the line, so to visit many nodes use
    /// [`Tree::positions`].
    pub fn value(self) -> Value {
        self.tree.value_after(self, &self.go_board(), self.ply())
    }

    /// Chess: the game up to and including this node. After a null move, it begins anew.
    pub fn chess_game(self) -> Option<ChessGame> {
        let mut game = ChessGame::default();
        for node in self.path() {
            match node.play() {
                Some(Play::Chess(mv)) => game.play(mv).expect("the reader checked the move"),
                _ => game = ChessGame::new(node.game()?.fen()),
            }
        }
        Some(game)
    }

    /// Chess: its move as engines take it. In Chess960, every castling is king takes rook.
    pub fn uci(self) -> Option<String> {
        let Some(Play::Chess(mv)) = self.play() else { return None };
        let is_chess960 =
            self.tree.options.chess960 || self.tree.root().game()?.position().is_chess960();
        let before = self.parent()?.game()?.position();
        Some(if is_chess960 { before.in_chess960_uci(mv) } else { mv }.to_string())
    }

    /// The move as people write it: SAN in chess, and in Go its colour and point, as `B D16`.
    pub fn move_name(self) -> Option<String> {
        Some(match (self.play()?, &self.tree.board) {
            (Play::Go(colour, mv), Board::Go(board)) => {
                let letter = if colour == go::Colour::Black { 'B' } else { 'W' };
                format!("{letter} {}", crate::model::go_board::move_name(mv, board.rows))
            }
            (Play::Chess(mv), _) => self.parent()?.game()?.position().san(mv).ok()?.to_string(),
            _ => "--".into(),
        })
    }

    /// Go: the stones that Black and White have taken, up to and including this node.
    pub(crate) fn go_captures(self) -> Option<[usize; 2]> {
        let (mut position, mut captures) = (self.tree.empty_board()?, [0; 2]);
        for node in self.path() {
            set_up(&mut position, node);
            let Some(Play::Go(mover, mv)) = node.play() else { continue };
            let victims = |grid: &Grid| grid.stones().filter(|&(_, it)| it != mover).count();
            let before = victims(&position.grid);
            Action::Move(mover, mv).apply(&mut position);
            captures[usize::from(mover == go::Colour::White)] += before - victims(&position.grid);
        }
        Some(captures)
    }

    /// Go: the board as this node leaves it, before any later setup.
    pub(super) fn go_board(self) -> State {
        let mut state = self.tree.empty_board();
        if state.is_some() {
            self.path().into_iter().for_each(|node| enter(&mut state, node));
        }
        state
    }
}
