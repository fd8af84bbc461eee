//! One thing read from an input.

use std::ops::ControlFlow;

use posname_core::burr::Length;

use super::go_draft::GoDraft;
use crate::go;
use crate::{ChessGame, Error, GoGame, GoKind, Options, Plies, Spot, Tree, Value};

/// A value as it was read under some [`Options`], with any warnings.
///
/// ```
/// let item = posname::parse("1. e4 e5", &Default::default())?;
/// assert!(item.is_game() && item.warnings().is_empty());
/// assert_eq!(item.address()?, "chess/8/13");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Item {
    value: Value,
    go_game: Option<Box<GoGame>>,
    pub(crate) tree: Option<Box<Tree>>,
    /// Whether its file has lines that are no part of the value.
    pub(crate) has_variations: bool,
    /// Whether it has no moves and no stones, and so only its tags tell it from others.
    is_blank: bool,
    options: Options,
    pub(crate) warnings: Vec<Error>,
}

impl Item {
    /// An item for a value, cut short or reduced to its last position if the options say so.
    pub fn new(mut value: Value, options: &Options) -> Self {
        let mut warnings = Vec::new();
        let is_blank = matches!(&value, Value::ChessGame(game) if game.steps().is_empty() && *game == ChessGame::default());
        let plies = options.max_ply.map_or(usize::MAX, |plies| plies as usize);
        match &mut value {
            Value::Go(position) => warnings.extend(goal_left_out(position, options)),
            Value::ChessGame(game) => game.truncate(plies),
            Value::Chess960Game(game) => game.truncate(plies),
            Value::Assembly(burr) => warnings.extend(length_not_used(burr.length(), options)),
            Value::Pieces(pieces) => warnings.extend(length_not_used(pieces.length(), options)),
            Value::ChessPosition(_) | Value::Chess960Position(_) => {}
        }
        if options.plies == Plies::Final
            && let Some(end) = value.any_fen()
        {
            value = end.into();
        }
        Self {
            value,
            go_game: None,
            tree: None,
            has_variations: false,
            is_blank,
            options: options.clone(),
            warnings,
        }
    }

    #[inline]
    pub(crate) fn from_go(mut draft: GoDraft, options: &Options) -> Self {
        draft.start.grid.set_edges(draft.edges(options));
        let named = |mut position: Box<go::Position>| {
            options.choose_fields(&mut position);
            Self::new(Value::Go(position), options)
        };
        if draft.kind == GoKind::Problem {
            return named(draft.start);
        }
        let is_blank = draft.actions.is_empty() && draft.start.grid.stones().next().is_none();
        let mut game = Box::new(GoGame::new(*draft.start, draft.actions));
        if let Some(plies) = options.max_ply {
            game.truncate(plies as usize);
        }
        let item = named(Box::new(game.end()));
        Self { go_game: Some(game), is_blank, ..item }
    }

    pub(crate) fn warned(mut self, warnings: impl IntoIterator<Item = Error>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    /// The item's position at one ply of its main line, as an item of its own.
    pub(crate) fn at_ply(&self, wanted: u32) -> Option<Self> {
        let search = self.for_each_position(|ply, value| {
            if ply == wanted { Err(Box::new(value.clone())) } else { Ok(()) }
        });
        search.err().map(|found| self.with_position(*found))
    }

    pub(crate) fn with_position(&self, value: Value) -> Self {
        let (options, warnings) = (self.options.clone(), self.warnings.clone());
        Self {
            value,
            go_game: None,
            tree: None,
            has_variations: false,
            is_blank: false,
            options,
            warnings,
        }
    }

    /// The tree that was read under [`Options::variations`]. A burr has none.
    pub fn tree(&self) -> Option<&Tree> {
        self.tree.as_deref()
    }

    /// The item with another tree of its own, such as one that has been turned.
    #[doc(hidden)]
    #[must_use]
    pub fn with_tree(self, tree: Tree) -> Self {
        let value = if tree.is_go() { tree.named_node().value() } else { self.value };
        Self { value, go_game: None, tree: Some(Box::new(tree)), ..self }
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.is_blank
    }

    /// The tree of an item whose format has no variations.
    pub(crate) fn plain_tree(&self) -> Result<Tree, Error> {
        match &self.go_game {
            Some(game) => Ok(Tree::of_go_game(game, &self.options)),
            None => Tree::of_value(&self.value, &self.options),
        }
    }

    /// Whether the file has variations or a solution that were not read.
    #[doc(hidden)]
    pub fn has_unread_lines(&self) -> bool {
        self.has_variations && self.tree.is_none()
    }

    /// The moves of a Go game. Its value is only its last position.
    pub fn go_game(&self) -> Option<&GoGame> {
        self.go_game.as_deref()
    }

    /// The value, lying as it was given.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The value, taken out of the item.
    pub fn into_value(self) -> Value {
        self.value
    }

    /// What the reader assumed or dropped in order to read the item.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Whether the item is a chess or Go game, and so has a position at each ply.
    pub fn is_game(&self) -> bool {
        self.go_game.is_some() || self.value.is_chess_game()
    }

    /// The canonical address of the value.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn address(&self) -> Result<String, Error> {
        let mut address = String::new();
        self.value.push_address(self.options.colours, &mut address)?;
        Ok(address)
    }

    /// The value that the item's address stands for.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn canonical(&self) -> Result<Value, Error> {
        self.value.canonical(self.options.colours)
    }

    /// Lends each position of a game to `visit` with its ply, from the start. Anything else is
    /// lent once, at ply 0.
    ///
    /// ```
    /// let item = posname::parse("(;SZ[9];B[cc];W[dd])", &Default::default())?;
    /// item.for_each_position(|ply, value| value.address().map(|it| println!("{ply} {it}")))?;
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// The first that `visit` returns.
    pub fn for_each_position<E>(
        &self,
        mut visit: impl FnMut(u32, &Value) -> Result<(), E>,
    ) -> Result<(), E> {
        match (&self.value, &self.go_game) {
            (Value::ChessGame(game), _) => (0..)
                .zip(game.states())
                .try_for_each(|(ply, state)| visit(ply, &Value::ChessPosition(state.fen()))),
            (Value::Chess960Game(game), _) => (0..)
                .zip(game.states())
                .try_for_each(|(ply, state)| visit(ply, &state.fen().into())),
            (_, Some(game)) => {
                let end = game.replay(|ply, position| {
                    let mut position = Box::new(position.clone());
                    self.options.choose_fields(&mut position);
                    match visit(ply, &Value::Go(position)) {
                        Ok(()) => ControlFlow::Continue(()),
                        Err(error) => ControlFlow::Break(error),
                    }
                });
                end.break_value().map_or(Ok(()), Err)
            }
            (value, None) => visit(0, value),
        }
    }

    /// Lends each address that the options ask for to `visit`: the item's own with no ply, or
    /// under [`Plies::Every`] that of each position of a game.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn for_each_address(&self, mut visit: impl FnMut(Option<u32>, &str)) -> Result<(), Error> {
        self.for_each_address_at(|spot, address| visit(spot.map(|spot| spot.ply), address))
    }

    /// As [`Self::for_each_address`], with the line of each position as well as its ply.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn for_each_address_at(
        &self,
        mut visit: impl FnMut(Option<Spot>, &str),
    ) -> Result<(), Error> {
        let mut address = String::with_capacity(512);
        self.for_each_value(|spot, value| {
            address.clear();
            value.push_address(self.options.colours, &mut address)?;
            visit(spot, &address);
            Ok(())
        })
    }

    /// Lends each value that the options ask for to `visit`: the item's own with no spot, or under
    /// [`Plies::Every`] each position of a game, or of its whole tree if that was read.
    ///
    /// # Errors
    /// The first that `visit` returns.
    pub fn for_each_value<E>(
        &self,
        mut visit: impl FnMut(Option<Spot>, &Value) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.options.plies != Plies::Every {
            return visit(None, &self.value);
        }
        let has_moves = |tree: &&Tree| {
            self.is_game()
                || tree.root().main_line().any(|it| it.play().is_some())
                || tree.lines().len() > 1
        };
        if let Some(tree) = self.tree().filter(has_moves) {
            tree.for_each_position(|spot, _, value| visit(Some(spot), value))
        } else if self.is_game() {
            self.for_each_position(|ply, value| visit(Some(Spot::new(ply, 0)), value))
        } else {
            visit(None, &self.value)
        }
    }
}

fn goal_left_out(position: &go::Position, options: &Options) -> Option<Error> {
    let message = "the goal is left out, because the side to move is not known";
    (options.goal.is_some() && position.turn.is_none()).then(|| Error::malformed(message, 0))
}

fn length_not_used(own: Length, options: &Options) -> Option<Error> {
    let asked = options.length;
    (asked != own && asked != Options::default().length).then(|| {
        let (own, asked) = (own.get(), asked.get());
        Error::malformed(format_args!("this burr keeps its own length of {own}, not {asked}"), 0)
    })
}
