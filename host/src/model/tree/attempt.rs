//! Trying a move in a problem.

use super::node::Play;
use super::shape::{Board, Node};
use crate::go::{Colour, Edges, Move};
use crate::model::go_board::parse_move;
use crate::{Error, ErrorKind};

/// What a problem says to a move. [`Node::attempt`] has an example.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Attempt<'a> {
    /// The tree has the move.
    Known {
        /// Its node, whose [`Node::verdict`] judges it.
        node: Node<'a>,
        /// The opponent's answer, if the tree has one.
        reply: Option<Node<'a>>,
    },
    /// The rules allow it, but the tree does not have it.
    Unknown,
    /// The rules forbid it.
    Illegal(Error),
}

impl<'a> Node<'a> {
    /// Tries a Go move in the position after this node, for the side that is to move there.
    ///
    /// ```
    /// use posname::go::{Move, Point};
    /// use posname::tree::{Attempt, Tree, Verdict};
    ///
    /// let tree = Tree::parse("(;AB[cc]AW[dd](;B[cd]WV[];W[dc])(;B[dc]))")?;
    /// let Attempt::Known { node, reply } = tree.root().attempt(Move::Stone(Point::new(3, 2))) else {
    ///     panic!("the tree has this move");
    /// };
    /// assert_eq!((node.verdict(), reply.unwrap().move_name().unwrap()), (Verdict::Wrong, "W D17".into()));
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn attempt(self, mv: Move) -> Attempt<'a> {
        let mover = self.go_mover();
        let tried = mover.map(|mover| Play::Go(mover, mv));
        // A file may give one move twice. The better line then counts, as it does in a deck.
        if let Some(node) = best(self.next_moves().filter(|node| node.play() == tried)) {
            let reply = best(node.next_moves()).filter(|reply| reply.go_colour() != mover);
            return Attempt::Known { node, reply };
        }
        let Some(mut position) = self.tree.go_position_at(self) else {
            return Attempt::Illegal(Error::malformed("a chess tree takes no Go move", 0));
        };
        position.grid.set_edges(Edges::ALL);
        position.turn = position.turn.or(mover.map(Into::into));
        match position.play(mv) {
            Ok(_) => Attempt::Unknown,
            Err(error) => Attempt::Illegal(error.into()),
        }
    }

    /// Tries a move by its name: `D16` or `pass` in Go, and in chess any notation.
    ///
    /// ```
    /// use posname::tree::{Attempt, Tree};
    ///
    /// let tree = Tree::parse("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;")?;
    /// assert!(matches!(tree.root().attempt_named("a1a8")?, Attempt::Known { reply: None, .. }));
    /// assert!(matches!(tree.root().attempt_named("Rb2")?, Attempt::Illegal(_)));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the name is malformed or ambiguous.
    pub fn attempt_named(self, name: &str) -> Result<Attempt<'a>, Error> {
        if let Board::Go(board) = &self.tree.board {
            return Ok(self.attempt(parse_move(name, board.rows, board.columns)?));
        }
        let mut game = *self.game().expect("a tree that is not of Go is of chess");
        let tried = match game.play_name(name).map_err(|error| Error::of_move(error, &game)) {
            Ok(step) => Some(Play::Chess(step.mv)),
            Err(error) if error.kind() == ErrorKind::Illegal => return Ok(Attempt::Illegal(error)),
            Err(error) => return Err(error),
        };
        Ok(match best(self.next_moves().filter(|node| node.play() == tried)) {
            Some(node) => Attempt::Known { node, reply: best(node.next_moves()) },
            None => Attempt::Unknown,
        })
    }

    /// Go: whose move it is after this node, if that is known.
    pub fn go_mover(self) -> Option<Colour> {
        if self.ply() == 0 {
            return self.tree.solver();
        }
        match best(self.next_moves()) {
            Some(next) => next.go_colour(),
            None => Some(self.tree.go_position_at(self)?.turn?.colour),
        }
    }

    /// The nodes of the moves that follow this node's position, past any that only comment on it.
    pub(crate) fn next_moves(self) -> impl Iterator<Item = Self> {
        let mut waiting = vec![(self, true)];
        std::iter::from_fn(move || {
            loop {
                let (node, is_main) = waiting.pop()?;
                if node.play().is_some() && node.number != self.number {
                    return Some(node);
                }
                // A variation that sets up stones goes on from another position.
                if is_main || node.setup().next().is_none() {
                    let children = node.children().enumerate().rev();
                    waiting.extend(children.map(|(index, child)| (child, is_main && index == 0)));
                }
            }
        })
    }

    /// Whose Go move it is.
    pub(super) fn go_colour(self) -> Option<Colour> {
        match self.play() {
            Some(Play::Go(colour, _)) => Some(colour),
            _ => None,
        }
    }
}

/// The first with the best verdict.
fn best<'a>(nodes: impl Iterator<Item = Node<'a>>) -> Option<Node<'a>> {
    nodes.min_by_key(|node| std::cmp::Reverse(node.verdict()))
}
