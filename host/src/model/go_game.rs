//! A Go game that remembers its moves.

use crate::go::{Colour, Edges, Move, Point, Position};

/// One change to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Action {
    Setup(Point, Option<Colour>),
    /// The file says whose move it is.
    Turn(Colour),
    Move(Colour, Move),
}

/// The stones at the start of a Go game, and the moves of its main line.
///
/// A game is named by its last position, so that is its item's [`Value`](crate::Value).
///
/// ```
/// use posname::go::{Colour, Move, Point};
///
/// let item = posname::parse("(;SZ[9];B[cc];W[])", &Default::default())?;
/// let game = item.go_game().unwrap();
/// let moves: Vec<_> = game.moves().collect();
/// assert_eq!(moves, [(Colour::Black, Move::Stone(Point::new(2, 2))), (Colour::White, Move::Pass)]);
/// assert_eq!(game.end().grid.stones().count(), 1);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GoGame {
    start: Position,
    /// They begin with a move, and their points are on the board.
    actions: Vec<Action>,
}

impl GoGame {
    pub(crate) fn new(start: Position, actions: Vec<Action>) -> Self {
        Self { start, actions }
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// Each move, and whose it is.
    pub fn moves(&self) -> impl Iterator<Item = (Colour, Move)> {
        self.actions.iter().filter_map(|action| match *action {
            Action::Move(colour, mv) => Some((colour, mv)),
            _ => None,
        })
    }

    /// The position after the last move.
    pub fn end(&self) -> Position {
        let mut position = self.start.clone();
        for action in &self.actions {
            action.apply(&mut position);
        }
        position
    }

    /// Keeps only the first `plies` moves.
    pub fn truncate(&mut self, plies: usize) {
        let mut moves = self.actions.iter().enumerate().filter(|(_, action)| action.is_move());
        if let Some((first_dropped, _)) = moves.nth(plies) {
            self.actions.truncate(first_dropped);
        }
    }

    pub(crate) fn actions(&self) -> &[Action] {
        &self.actions
    }
}

impl Action {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self, Self::Move(..))
    }

    pub(crate) fn is_turn(&self) -> bool {
        matches!(self, Self::Turn(_))
    }

    /// The grid is the whole board, whichever of its edges are part of its name.
    pub(crate) fn apply(self, position: &mut Position) {
        const CHECKED: &str = "the reader checked the point";
        match self {
            Self::Setup(point, stone) => {
                position.grid.set(point, stone).expect(CHECKED);
                position.turn = position.turn.map(|turn| turn.colour.into());
            }
            Self::Turn(colour) => {
                position.turn =
                    position.turn.filter(|it| it.colour == colour).or(Some(colour.into()));
            }
            Self::Move(colour, mv) => {
                let named_edges = position.grid.edges();
                position.grid.set_edges(Edges::ALL);
                position.turn = Some(colour.into());
                // SGF defines a move as replacing whatever stands on its point.
                if let (Err(_), Move::Stone(point)) = (position.play_as_recorded(mv, colour), mv) {
                    position.grid.set(point, None).expect(CHECKED);
                    position.play_as_recorded(mv, colour).expect(CHECKED);
                }
                position.grid.set_edges(named_edges);
            }
        }
    }
}
