//! A chess position to look for.

use crate::chess::{Placement, Position};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Position(Position),
    /// The men alone, whatever the side to move and the rights.
    Placement(Placement),
}

impl Wanted {
    pub(super) fn matches(&self, position: &Position) -> bool {
        match self {
            Self::Position(wanted) => position == wanted,
            Self::Placement(wanted) => position.placement() == *wanted,
        }
    }
}

/// A placement with nothing after it: a name, an address or the first field of a FEN.
pub(crate) fn parse_placement(text: &str) -> Option<Placement> {
    let text = text.trim();
    let named = Placement::parse(text.strip_prefix("chess/").unwrap_or(text));
    named.or_else(|_| Placement::parse_fen(text)).ok()
}
