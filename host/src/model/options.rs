//! Choices about how items are read and named.

use super::piece_letters::PieceLetters;
use crate::go::{Colours, Edges, Goal, Position, Rules};
use posname_core::burr::Length;

/// How items are read and named. Start from the default and change fields.
///
/// ```
/// let mut options = posname::Options::default();
/// options.max_ply = Some(1);
/// assert_eq!(posname::parse("1. e4 e5", &options)?.address()?, "chess/8");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// Go: whether colours may be swapped.
    pub colours: Colours,
    /// Go: add the side to move where the file gives it, and a game's ko point.
    pub to_move: bool,
    /// Go: add this goal. It implies `to_move`.
    pub goal: Option<Goal>,
    /// Go: add rules.
    pub rules: Option<RulesFrom>,
    /// Go: read every item as this, instead of telling from its stones and moves.
    pub go_kind: Option<GoKind>,
    /// Go: these edges, not the near ones. A code keeps its own.
    pub edges: Option<Edges>,
    /// Games: which positions are named.
    pub plies: Plies,
    /// Games: stop after this many plies.
    pub max_ply: Option<u32>,
    /// Read each item's whole [`Tree`](crate::Tree). Under [`Plies::Every`], that names the positions
    /// of variations and of a problem's solution too.
    pub variations: bool,
    /// Lets [`Item::tree`](crate::Item::tree) lack a PGN game's comments, marks and tags. That is
    /// quicker where only its positions are wanted.
    pub moves_only: bool,
    /// Chess: keep castling rights that only Chess960 allows, even where nothing says that it is that.
    pub chess960: bool,
    /// Chess: moves have these letters for the pieces, not the English ones.
    pub piece_letters: Option<PieceLetters>,
    /// Burrs: the length of a bare LL string or of six bare numbers.
    pub length: Length,
}

impl Options {
    /// Those that keep all that a file says of a Go position.
    pub(crate) fn every_field() -> Self {
        Self { to_move: true, rules: Some(RulesFrom::File), ..Self::default() }
    }

    /// Drops the fields of a file that are not asked for, and adds those that are given.
    pub(crate) fn choose_fields(&self, position: &mut Position) {
        if !self.to_move && self.goal.is_none() {
            position.turn = None;
        }
        if self.rules != Some(RulesFrom::File) {
            position.rules = None;
        }
        self.add_given_fields(position);
    }

    /// Fills the fields that the position lacks.
    pub(crate) fn add_given_fields(&self, position: &mut Position) {
        if let Some(turn) = &mut position.turn {
            turn.goal = turn.goal.or(self.goal);
        }
        if let Some(RulesFrom::Given(rules)) = self.rules {
            position.rules.get_or_insert(rules);
        }
    }
}

/// Where the rules field of a Go name comes from.
///
/// ```
/// let mut options = posname::Options::default();
/// options.rules = Some(posname::RulesFrom::File);
/// assert!(posname::parse("(;RU[Chinese]AB[cc])", &options)?.address()?.ends_with(".chinese"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesFrom {
    /// These rules.
    Given(Rules),
    /// SGF's `RU` property.
    File,
}

/// The two ways to read a Go item.
///
/// ```
/// let mut options = posname::Options::default();
/// options.go_kind = Some(posname::GoKind::Game);
/// assert!(posname::parse("(;AB[cc]AW[dd];B[cd])", &options)?.is_game());
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GoKind {
    /// The position at the end of the main line, on the whole board.
    Game,
    /// The setup stones, with the edges near them.
    Problem,
}

/// What is named of a game.
///
/// ```
/// let mut options = posname::Options::default();
/// options.plies = posname::Plies::Every;
/// let game = posname::parse("1. e4 e5", &options)?;
/// assert_eq!(game.stops().next().unwrap().spot_in_item(), Some(posname::Spot::new(0, 0)));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plies {
    /// A chess game's moves, or a Go game's last position.
    #[default]
    Whole,
    /// The last position.
    Final,
    /// Each position, the start included.
    Every,
}
