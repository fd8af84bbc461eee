//! The one walk over positions, whether of a chess game, a Go game or a tree.

use super::go_game::Action;
use super::tree::replay::Replay;
use crate::chess::{Game, Step};
use crate::go::{self, Colours};
use crate::tree::{Node, Play};
use crate::{ChessGame, Error, GoGame, Item, Options, Plies, Spot, Tree, Value};

/// Positions, one after another. It is no `Iterator`, because each is only lent until the next.
///
/// ```
/// let game = posname::parse("1. e4 e5", &Default::default())?;
/// let mut walk = game.positions();
/// while let Some(stop) = walk.next() {
///     println!("{} {} {:?}", stop.spot, stop.address()?, stop.next);
/// }
/// # Ok::<(), posname::Error>(())
/// ```
pub struct Walk<'a> {
    source: Cursor<'a>,
    options: &'a Options,
}

enum Cursor<'a> {
    /// The value, until it has been given.
    Whole(Option<&'a Value>),
    Chess(ChessLine<'a>),
    Go(GoLine<'a>),
    Tree(Replay<'a>),
}

/// One position of a [`Walk`], which has an example.
#[derive(Clone, Copy, Debug)]
pub struct Stop<'a> {
    /// Which of the item's positions it is.
    pub spot: Spot,
    /// The position, lying as it was given.
    pub value: &'a Value,
    /// The move that is played from it. At a fork, that of the first variation.
    pub next: Option<Play>,
    /// Its node, if the walk is over a tree.
    pub node: Option<Node<'a>>,
    is_whole_item: bool,
    /// A game remembers the indices of its moves.
    next_index: Option<u16>,
    colours: Colours,
}

impl Item {
    /// The positions of the tree if that was read, and otherwise of the main line.
    pub fn positions(&self) -> Walk<'_> {
        match self.tree() {
            Some(tree) => Walk { source: Cursor::Tree(Replay::new(tree)), options: self.options() },
            None => self.main_line(),
        }
    }

    /// The positions of a game's main line, from the start. Anything else is given whole.
    pub fn main_line(&self) -> Walk<'_> {
        let source = match (self.value(), self.go_game()) {
            (Value::ChessGame(game), _) => Cursor::Chess(ChessLine::new(game)),
            (_, Some(game)) => Cursor::Go(GoLine::new(game)),
            (value, None) => Cursor::Whole(Some(value)),
        };
        Walk { source, options: self.options() }
    }

    /// What the options ask for: each position under [`Plies::Every`], and otherwise the whole item.
    pub fn stops(&self) -> Walk<'_> {
        let has_moves = |tree: &Tree| tree.root().next_positions().next().is_some();
        let is_every = self.options().plies == Plies::Every;
        if is_every && (self.is_game() || self.tree().is_some_and(has_moves)) {
            return self.positions();
        }
        Walk { source: Cursor::Whole(Some(self.value())), options: self.options() }
    }

    /// The position at one ply of the main line, as an item of its own.
    pub(crate) fn at_ply(&self, ply: u32) -> Option<Self> {
        let mut walk = self.main_line();
        while let Some(stop) = walk.next() {
            if stop.spot.ply == ply {
                return Some(self.with_position(stop.value.clone()));
            }
        }
        None
    }
}

impl Tree {
    /// The start and the position after each move: depth first, and the first variation first.
    ///
    /// ```
    /// let tree = posname::Tree::parse("1. e4 (1. d4) e5 *")?;
    /// let (mut walk, mut spots) = (tree.positions(), Vec::new());
    /// while let Some(stop) = walk.next() {
    ///     spots.push(stop.spot.to_string());
    /// }
    /// assert_eq!(spots, ["0", "1", "2", "1.1"]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn positions(&self) -> Walk<'_> {
        Walk { source: Cursor::Tree(Replay::new(self)), options: &self.options }
    }
}

impl Walk<'_> {
    /// Goes on to the next position.
    #[expect(clippy::should_implement_trait, reason = "an `Iterator` cannot lend its items")]
    #[inline]
    pub fn next(&mut self) -> Option<Stop<'_>> {
        let colours = self.options.colours;
        let stop = |spot, value, next| Stop {
            spot,
            value,
            next,
            node: None,
            is_whole_item: false,
            next_index: None,
            colours,
        };
        Some(match &mut self.source {
            Cursor::Whole(value) => {
                Stop { is_whole_item: true, ..stop(Spot::default(), value.take()?, None) }
            }
            Cursor::Chess(line) => {
                let (spot, step) = line.advance()?;
                let next = step.map(|step| Play::Chess(step.mv));
                Stop { next_index: step.map(|step| step.index), ..stop(spot, &line.value, next) }
            }
            Cursor::Go(line) => {
                let (spot, next) = line.advance(self.options)?;
                stop(spot, &line.value, next)
            }
            Cursor::Tree(replay) => {
                let (spot, node, value) = replay.advance()?;
                let next = node.first_child().and_then(|child| {
                    child.play().or_else(|| child.main_line().find_map(Node::play))
                });
                Stop { node: Some(node), ..stop(spot, value, next) }
            }
        })
    }
}

impl std::fmt::Debug for Walk<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Walk").finish_non_exhaustive()
    }
}

impl Stop<'_> {
    /// The spot, unless the stop is a whole item. [`Record::source_at`](crate::read::Record::source_at)
    /// takes this.
    pub fn spot_in_item(&self) -> Option<Spot> {
        if self.is_whole_item { None } else { Some(self.spot) }
    }

    /// The canonical address, with Go colours as the item's options say.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn address(&self) -> Result<String, Error> {
        let mut address = String::new();
        self.push_address(&mut address)?;
        Ok(address)
    }

    /// Appends the address to `out`.
    ///
    /// # Errors
    /// As for [`Value::address`].
    #[inline]
    pub fn push_address(&self, out: &mut String) -> Result<(), Error> {
        self.value.push_address(self.colours, out)
    }

    /// The same position, as a stop of the line that goes on to `node`.
    pub(crate) fn toward(&self, node: Node<'_>, spot: Spot) -> Self {
        Self { spot, next: node.play(), next_index: None, ..*self }
    }

    /// Chess: the next move, with its index.
    pub fn next_step(&self) -> Option<Step> {
        let (Some(Play::Chess(mv)), Value::ChessPosition(fen)) = (self.next, self.value) else {
            return None;
        };
        let index = self.next_index.or_else(|| fen.position.index_of(mv).ok())?;
        Some(Step { mv, index })
    }
}

struct ChessLine<'a> {
    game: Game,
    steps: &'a [Step],
    /// The number of positions that have been given.
    given: usize,
    value: Value,
}

impl<'a> ChessLine<'a> {
    fn new(game: &'a ChessGame) -> Self {
        let start = *game.start();
        Self { game: Game::new(start), steps: game.steps(), given: 0, value: start.into() }
    }

    #[inline]
    fn advance(&mut self) -> Option<(Spot, Option<Step>)> {
        let ply = self.given;
        if ply > 0 {
            assert!(
                self.game.play_unindexed(self.steps.get(ply - 1)?.mv),
                "a game's moves are legal"
            );
            self.value = self.game.fen().into();
        }
        self.given += 1;
        Some((Spot::new(ply as u32, 0), self.steps.get(ply).copied()))
    }
}

/// The moves are played on the value itself, since a board is too large to copy at each.
struct GoLine<'a> {
    /// Those that are left. They begin with the next move.
    actions: &'a [Action],
    given: u32,
    value: Value,
    /// The fields as play has left them, of which the value shows only those that are asked for.
    fields: (Option<go::Turn>, Option<go::Rules>),
}

impl<'a> GoLine<'a> {
    fn new(game: &'a GoGame) -> Self {
        let start = game.start();
        let value = Value::Go(Box::new(start.clone()));
        Self { actions: game.actions(), given: 0, value, fields: (start.turn, start.rules) }
    }

    fn advance(&mut self, options: &Options) -> Option<(Spot, Option<Play>)> {
        let Value::Go(position) = &mut self.value else { return None };
        (position.turn, position.rules) = self.fields;
        if self.given > 0 {
            self.actions.split_off_first()?.apply(position);
        }
        // Stones that are set up between two moves belong to the position after the first.
        let next = loop {
            match self.actions.first() {
                None => break None,
                Some(&Action::Move(colour, mv)) => break Some(Play::Go(colour, mv)),
                Some(_) => self.actions.split_off_first()?.apply(position),
            }
        };
        self.fields = (position.turn, position.rules);
        options.choose_fields(position);
        self.given += 1;
        Some((Spot::new(self.given - 1, 0), next))
    }
}
