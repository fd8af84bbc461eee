//! One thing read from an input.

use posname_core::burr::Length;

use super::go_draft::GoDraft;
use crate::go;
use crate::{ChessGame, Error, GoGame, GoKind, Options, Plies, Tree, Value};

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
    /// Whether its record was a name that stands for it, and not the item itself.
    pub(crate) is_looked_up: bool,
    /// The tags of an item that was looked up, if it has any of its own.
    pub(crate) tags: Option<super::tags::SharedTags>,
    pub(crate) imported: Option<Box<AsImported>>,
    options: Options,
    pub(crate) warnings: Vec<Error>,
}

/// What a catalogue knows of an item that was looked up, and the record of its name does not.
#[derive(Clone, Debug)]
pub(crate) struct AsImported {
    /// Its own name, unless the record's source tells it from others.
    pub(crate) name: Option<String>,
    /// A burr has none.
    pub(crate) tree: Option<Tree>,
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
            Value::Assembly(burr) => warnings.extend(length_not_used(burr.length(), options)),
            Value::Pieces(pieces) => warnings.extend(length_not_used(pieces.length(), options)),
            Value::ChessPosition(_) => {}
        }
        if options.plies == Plies::Final
            && let Some(end) = value.fen()
        {
            value = end.into();
        }
        Self {
            value,
            go_game: None,
            tree: None,
            has_variations: false,
            is_blank,
            is_looked_up: false,
            tags: None,
            imported: None,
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

    pub(crate) fn with_position(&self, value: Value) -> Self {
        let (options, warnings) = (self.options.clone(), self.warnings.clone());
        Self {
            value,
            go_game: None,
            tree: None,
            has_variations: false,
            is_blank: false,
            is_looked_up: false,
            tags: None,
            imported: None,
            options,
            warnings,
        }
    }

    /// The tree that was read under [`Options::variations`]. A burr has none.
    pub fn tree(&self) -> Option<&Tree> {
        self.tree.as_deref()
    }

    /// The item with another tree of its own, such as one that has been turned.
    #[must_use]
    pub fn with_tree(self, tree: Tree) -> Self {
        let value = if tree.is_go() { tree.named_node().value() } else { self.value };
        Self { value, go_game: None, tree: Some(Box::new(tree)), ..self }
    }

    pub(crate) fn imported_name(&self) -> Option<&str> {
        self.imported.as_ref()?.name.as_deref()
    }

    /// The tree, with its tags, that a catalogue gave with an item that is to be compared.
    #[doc(hidden)]
    pub fn imported_tree(&self) -> Option<&Tree> {
        self.imported.as_ref()?.tree.as_ref()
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
    pub(crate) fn has_unread_lines(&self) -> bool {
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
        self.go_game.is_some() || self.value.chess_game().is_some()
    }

    /// The canonical address of the value.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn address(&self) -> Result<String, Error> {
        // Room for nearly any position's, so that it is allocated once.
        let mut address = String::with_capacity(64);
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
