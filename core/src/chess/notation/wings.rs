//! Telling the queen's rook, knight or bishop from the king's.

use crate::chess::bitboard::{self, Bitboard, LIGHT};
use crate::chess::{Colour, Placement, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wing {
    Queen,
    King,
}

impl Wing {
    pub(super) fn of(role: Role) -> Option<Self> {
        match role {
            Role::Queen => Some(Self::Queen),
            Role::King => Some(Self::King),
            _ => None,
        }
    }

    /// The file that lies this far in from the wing's edge of the board.
    pub(super) fn file(self, from_edge: u8) -> Bitboard {
        bitboard::file(if self == Self::Queen { from_edge } else { !from_edge })
    }
}

/// The rooks and knights known to have begun on the queen's wing, and on the king's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::chess) struct Wings(pub(in crate::chess) [Bitboard; 2]);

impl Wings {
    /// Takes each rook or knight on one of its usual first squares to have begun there.
    pub(in crate::chess) fn at_home(position: &Position) -> Self {
        let Position { men, us, them, turn, .. } = position;
        let home = us & turn.rank(0) | them & turn.rank(7);
        let on = |wing: Wing| men.of(Role::Rook) & wing.file(0) | men.knights & wing.file(1);
        Self([home & on(Wing::Queen), home & on(Wing::King)])
    }

    /// Follows a man along `path`, in a move that captures whatever was on `to`.
    #[inline]
    pub(in crate::chess) fn follow(&mut self, path: Bitboard, to: Bitboard) {
        for began in &mut self.0 {
            *began &= !to;
            if *began & path != 0 {
                *began ^= path;
            }
        }
    }

    /// The pieces that a name such as `QR` or `KB` could mean.
    pub(super) fn select(self, board: &Placement, side: Colour, role: Role, wing: Wing) -> u64 {
        let pieces = board.pieces(side, role);
        if role == Role::Bishop {
            let is_light = (side == Colour::White) == (wing == Wing::King);
            return pieces & if is_light { LIGHT } else { !LIGHT };
        }
        let mut files = (0..8).map(|from_edge| pieces & wing.file(from_edge));
        let nearest = files.find(|&on_file| on_file != 0).unwrap_or(0);
        // Of several on one file, prefer one that began on this wing, or not on the other.
        let other = if wing == Wing::Queen { Wing::King } else { Wing::Queen };
        for preferred in [self.began_on(wing), !self.began_on(other)] {
            if nearest & preferred != 0 {
                return nearest & preferred;
            }
        }
        nearest
    }

    pub(super) fn began_on(self, wing: Wing) -> Bitboard {
        self.0[wing as usize]
    }
}
