//! Which kind of man stands on each square, whatever its colour.

use super::bitboard::Bitboard;
use super::{Colour, Role, Square, attacks};
use crate::cpu::shared_if_narrow;

/// A queen is in both sets of sliders, which is how move generation wants her.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Men {
    pub(super) pawns: Bitboard,
    pub(super) knights: Bitboard,
    pub(super) diagonal: Bitboard,
    pub(super) straight: Bitboard,
    pub(super) kings: Bitboard,
}

impl Men {
    /// From disjoint sets in the order of [`Role::ALL`].
    pub(super) const fn new([pawns, knights, bishops, rooks, queens, kings]: [u64; 6]) -> Self {
        Self { pawns, knights, diagonal: bishops | queens, straight: rooks | queens, kings }
    }

    shared_if_narrow! {
        pub(super) fn of(&self, role: Role) -> Bitboard {
            match role {
                Role::Pawn => self.pawns,
                Role::Knight => self.knights,
                Role::Bishop => self.diagonal & !self.straight,
                Role::Rook => self.straight & !self.diagonal,
                Role::Queen => self.diagonal & self.straight,
                Role::King => self.kings,
            }
        }
    }

    pub(super) fn role_at(&self, square: Square) -> Option<Role> {
        let bit = square.bit();
        match (self.diagonal & bit != 0, self.straight & bit != 0) {
            (true, true) => Some(Role::Queen),
            (true, false) => Some(Role::Bishop),
            (false, true) => Some(Role::Rook),
            _ if self.pawns & bit != 0 => Some(Role::Pawn),
            _ if self.knights & bit != 0 => Some(Role::Knight),
            _ => (self.kings & bit != 0).then_some(Role::King),
        }
    }

    /// Puts men on squares that are empty.
    pub(super) fn add(&mut self, role: Role, set: Bitboard) {
        match role {
            Role::Pawn => self.pawns |= set,
            Role::Knight => self.knights |= set,
            Role::Bishop => self.diagonal |= set,
            Role::Rook => self.straight |= set,
            Role::Queen => {
                self.diagonal |= set;
                self.straight |= set;
            }
            Role::King => self.kings |= set,
        }
    }

    #[inline]
    pub(super) fn remove(&mut self, set: Bitboard) {
        self.pawns &= !set;
        self.knights &= !set;
        self.diagonal &= !set;
        self.straight &= !set;
        self.kings &= !set;
    }

    /// The men that would attack `target` if they were all of colour `by`.
    #[inline(never)]
    pub(super) fn attackers(&self, target: Square, by: Colour, occupied: Bitboard) -> Bitboard {
        attacks::pawn(!by, target) & self.pawns
            | attacks::knight(target) & self.knights
            | attacks::bishop(target, occupied) & self.diagonal
            | attacks::rook(target, occupied) & self.straight
            | attacks::king(target) & self.kings
    }
}
