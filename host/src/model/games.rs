//! Which games some items are of, and so which options did nothing.

use std::ops::BitOrAssign;

use crate::{Options, Plies, Value};

/// A set of the three games. Join sets with `|=`.
///
/// ```
/// let mut options = posname::Options::default();
/// options.to_move = true;
/// let games = posname::Games::of(&posname::Value::parse("chess/8")?);
/// assert_eq!(games.idle_options(&options), ["to_move"]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Games(u8);

const GO: u8 = 1;
const CHESS: u8 = 2;
const BURRS: u8 = 4;

impl Games {
    pub(crate) const CHESS: Self = Self(CHESS);

    /// The game of a value.
    pub fn of(value: &Value) -> Self {
        Self(match value {
            Value::Go(_) => GO,
            Value::Assembly(_) | Value::Pieces(_) => BURRS,
            Value::ChessPosition(_) | Value::ChessGame(_) => CHESS,
        })
    }

    /// Whether it has no game.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The options that are set and mean nothing in any of these games, by their names as keywords.
    /// An empty set has none, as nothing was read.
    pub fn idle_options(self, options: &Options) -> Vec<&'static str> {
        let usual = Options::default();
        let all = [
            ("any_colour", GO, options.colours != usual.colours),
            ("to_move", GO, options.to_move),
            ("goal", GO, options.goal.is_some()),
            ("rules", GO, options.rules.is_some()),
            ("kind", GO, options.go_kind.is_some()),
            ("edges", GO, options.edges.is_some()),
            ("final", GO | CHESS, options.plies == Plies::Final),
            ("max_ply", GO | CHESS, options.max_ply.is_some()),
            ("chess960", CHESS, options.chess960),
            ("piece_letters", CHESS, options.piece_letters.is_some()),
            ("length", BURRS, options.length != usual.length),
        ];
        let is_idle = |games: u8| !self.is_empty() && self.0 & games == 0;
        let idle = all.into_iter().filter(|&(_, games, is_set)| is_set && is_idle(games));
        idle.map(|(name, ..)| name).collect()
    }
}

impl BitOrAssign for Games {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}
