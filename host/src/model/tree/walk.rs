//! The positions of a tree.

use super::node::Play;
use super::shape::{Board, GoBoard, Node, ROOT, Tree};
use crate::chess::chess960;
use crate::go::{self, Edges, Grid, Turn};
use crate::model::go_game::Action;
use crate::{GoKind, Spot, Value};

/// A board as the nodes so far have left it.
#[derive(Clone)]
pub(crate) enum State {
    Chess(chess960::Game),
    Go(Box<go::Position>),
}

impl State {
    pub(crate) fn before(tree: &Tree) -> Self {
        match &tree.board {
            Board::Chess(start) => Self::Chess(chess960::Game::new(*start)),
            Board::Go(board) => {
                let grid = Grid::new(board.rows, board.columns, Edges::ALL);
                let grid = grid.expect("the reader checked the size");
                Self::Go(Box::new(go::Position { grid, turn: None, rules: board.rules }))
            }
        }
    }

    pub(crate) fn enter(&mut self, node: Node<'_>) {
        self.set_up(node);
        match (self, node.play()) {
            (Self::Chess(game), Some(Play::Chess(mv))) => {
                assert!(game.play_unindexed(mv), "the reader checked the move");
            }
            (Self::Chess(game), Some(Play::Null)) => game.pass().expect("the reader checked it"),
            (Self::Go(position), Some(Play::Go(colour, mv))) => {
                Action::Move(colour, mv).apply(position);
                node.notes()
                    .setup
                    .iter()
                    .filter(|it| it.is_turn())
                    .for_each(|it| it.apply(position));
            }
            _ => {}
        }
    }

    /// The side to move that a node gives comes after its move, and its stones before.
    fn set_up(&mut self, node: Node<'_>) {
        if let Self::Go(position) = self {
            let setup = node.notes().setup.iter();
            setup
                .filter(|it| node.play().is_none() || !it.is_turn())
                .for_each(|it| it.apply(position));
        }
    }
}

/// A variation that is yet to be walked.
struct Branch<'a> {
    node: Node<'a>,
    before: State,
    plies_before: u32,
}

impl Tree {
    /// Lends each position to `visit`, depth first and the first variation first: the start, and the
    /// position after each move.
    ///
    /// ```
    /// let mut spots = Vec::new();
    /// posname::Tree::parse("1. e4 (1. d4) e5 *")?.for_each_position(|spot, _node, _value| {
    ///     spots.push(spot.to_string());
    ///     Ok::<_, posname::Error>(())
    /// })?;
    /// assert_eq!(spots, ["0", "1", "2", "1.1"]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// The first that `visit` returns.
    pub fn for_each_position<'a, E>(
        &'a self,
        mut visit: impl FnMut(Spot, Node<'a>, &Value) -> Result<(), E>,
    ) -> Result<(), E> {
        let last_ply = self.options.max_ply.unwrap_or(u32::MAX);
        let mut branches =
            vec![Branch { node: self.root(), before: State::before(self), plies_before: 0 }];
        let mut line = 0;
        while let Some(Branch { node: first, before: mut state, plies_before: mut ply }) =
            branches.pop()
        {
            let mut is_seen = first.number() != ROOT;
            for node in std::iter::once(first).chain(first.main_line()) {
                state.enter(node);
                ply += u32::from(node.play().is_some());
                // A variation may begin with setup stones instead of a move.
                let opens_line = node.number() == first.number() && self.sets_up(node);
                if (node.play().is_some() || opens_line || !is_seen) && ply <= last_ply {
                    visit(Spot::new(ply, line), node, &self.value_after(node, &state, ply))?;
                    is_seen = true;
                }
                for other in node.children().skip(1).rev() {
                    branches.push(Branch { node: other, before: state.clone(), plies_before: ply });
                }
            }
            line += 1;
        }
        Ok(())
    }

    /// The node after `ply` moves of a line.
    pub fn node_at(&self, spot: Spot) -> Option<Node<'_>> {
        let end = self.nodes().filter(|node| node.children().len() == 0).nth(spot.line as usize)?;
        let (mut ply, mut found) = (0, None);
        for node in end.path() {
            ply += u32::from(node.play().is_some());
            let opens_line = node
                .parent()
                .is_none_or(|it| it.children().next().map(Node::number) != Some(node.number()));
            if ply == spot.ply
                && (node.play().is_some()
                    || node.number() == ROOT
                    || (opens_line && self.sets_up(node)))
            {
                found = Some(node);
            }
        }
        found
    }

    /// Whether stones are set up between this node and the next move.
    fn sets_up(&self, node: Node<'_>) -> bool {
        self.is_go()
            && std::iter::once(node).chain(until_move(node)).any(|it| it.notes().sets_stones())
    }

    /// The value at a node, with its fields as the options say.
    fn value_after(&self, node: Node<'_>, state: &State, ply: u32) -> Value {
        match (state, &self.board) {
            (State::Go(position), Board::Go(board)) => {
                let mut position = settled(board, node, position, ply);
                let edges = self.options.edges.or(board.edges);
                position.grid.set_edges(edges.unwrap_or_else(|| match board.kind {
                    GoKind::Problem => position.grid.near_edges(),
                    GoKind::Game => Edges::ALL,
                }));
                self.options.choose_fields(&mut position);
                if ply == 0
                    && let (Some(turn), Some(given)) = (&mut position.turn, board.turn)
                {
                    turn.goal = given.goal.or(turn.goal);
                }
                Value::Go(position)
            }
            (State::Chess(game), _) => game.fen().into(),
            (State::Go(_), Board::Chess(_)) => unreachable!("a state is of its tree's game"),
        }
    }

    /// The whole board at a node, with all that the file says of the turn and the rules.
    pub(crate) fn go_position_at(&self, node: Node<'_>) -> Option<Box<go::Position>> {
        match (node.state(), &self.board) {
            (State::Go(position), Board::Go(board)) => {
                Some(settled(board, node, &position, node.ply()))
            }
            _ => None,
        }
    }
}

/// The nodes after this one, up to and including the next move.
fn until_move(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let first = node.children().next();
    std::iter::successors(first, |it| it.children().next().filter(|_| it.play().is_none()))
}

/// The position with the stones that are set up before the next move, which belong to it.
fn settled(
    board: &GoBoard,
    node: Node<'_>,
    position: &go::Position,
    ply: u32,
) -> Box<go::Position> {
    let mut state = State::Go(Box::new(position.clone()));
    let mut next_mover = None;
    for next in until_move(node) {
        state.set_up(next);
        if let Some(Play::Go(colour, _)) = next.play() {
            next_mover = Some(colour);
        }
    }
    let State::Go(mut position) = state else { unreachable!("it was made so above") };
    if ply == 0 {
        let colour = next_mover.or(position.turn.map(|turn| turn.colour));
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

    /// The position after the node. It replays the line, so to visit many nodes use
    /// [`Tree::for_each_position`].
    pub fn value(self) -> Value {
        self.tree.value_after(self, &self.state(), self.ply())
    }

    /// The move as people write it: SAN in chess, and in Go its colour and point, as `B D16`.
    pub fn move_name(self) -> Option<String> {
        Some(match (self.play()?, &self.tree.board) {
            (Play::Go(colour, mv), Board::Go(board)) => {
                let letter = if colour == go::Colour::Black { 'B' } else { 'W' };
                format!("{letter} {}", crate::model::go_board::move_name(mv, board.rows))
            }
            (play, _) => self.parent()?.state().san(play),
        })
    }

    fn state(self) -> State {
        let mut state = State::before(self.tree);
        self.path().into_iter().for_each(|node| state.enter(node));
        state
    }
}

impl State {
    /// The name of the chess move that is played next.
    pub(crate) fn san(&self, play: Play) -> String {
        match (self, play) {
            (Self::Chess(game), Play::Chess(mv)) => {
                game.position().san(mv).expect("the reader checked the move").to_string()
            }
            _ => "--".into(),
        }
    }
}
