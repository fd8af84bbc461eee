//! What a name in descriptive notation says, and which moves fit it.

mod read;

use super::signs::Marks;
use super::wings::{Wing, Wings};
use super::{Candidates, Pattern};
use crate::chess::bitboard::{ALL, Bitboard};
use crate::chess::{Colour, Position, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Descriptive {
    action: Action,
    promotion: Option<Role>,
    marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Castles(Option<Wing>),
    Goes(Man, Place),
    Takes(Man, Man),
}

/// A man, as `P`, `KBP`, `QR` or `R(Q2)` describes one. The victim of `QxR5` has no role.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Man {
    role: Option<Role>,
    /// For a piece, as in `QR`.
    wing: Option<Wing>,
    /// For a pawn, as in `KBP`.
    file: Option<File>,
    place: Place,
}

/// A file such as `QB`, or a pair of files such as `B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct File {
    wing: Option<Wing>,
    from_edge: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Place {
    file: Option<File>,
    /// From 0, on the side of the player who moves.
    rank: Option<u8>,
}

impl File {
    fn squares(self) -> Bitboard {
        let on = |wing: Wing| wing.file(self.from_edge);
        self.wing.map_or(on(Wing::Queen) | on(Wing::King), on)
    }
}

impl Place {
    fn squares(self, mover: Colour) -> Bitboard {
        self.file.map_or(ALL, File::squares) & self.rank.map_or(ALL, |rank| mover.rank(rank))
    }
}

impl Man {
    /// The men of `side` that fit.
    fn squares(self, position: &Position, side: Colour, wings: Wings) -> Bitboard {
        let board = position.placement();
        let men = match (self.role, self.wing) {
            (Some(role), Some(wing)) => wings.select(&board, side, role, wing),
            (Some(role), None) => board.pieces(side, role),
            (None, _) => board.side(side),
        };
        let men = men & self.whereabouts(position.turn);
        // `R(Kt)` is the rook on the first rank if one is there, and else any on the file.
        let at_home = men & position.turn.rank(0);
        if self.place.file.is_some() && self.place.rank.is_none() && at_home != 0 {
            return at_home;
        }
        men
    }

    fn whereabouts(self, mover: Colour) -> Bitboard {
        self.file.map_or(ALL, File::squares) & self.place.squares(mover)
    }

    /// The en passant square, if this victim is the pawn to be taken there. Books place it both
    /// where it stands and where it is taken.
    fn passed_square(self, position: &Position) -> Bitboard {
        let Position { en_passant, turn, .. } = *position;
        let either = en_passant | (!turn).forward(en_passant);
        let named = if self.role.is_some() { either } else { en_passant };
        let is_pawn = self.role.is_none_or(|role| role == Role::Pawn);
        if is_pawn && named & self.whereabouts(turn) != 0 { en_passant } else { 0 }
    }
}

impl Descriptive {
    pub(super) fn candidates<'a>(&self, position: &'a Position, wings: Wings) -> Candidates<'a> {
        let mut pattern = self.pattern(position, wings);
        // If the piece now nearer a wing cannot make the move, the name means the one born there.
        if let Action::Goes(mover, _) | Action::Takes(mover, _) = self.action
            && let (Some(role), Some(wing)) = (mover.role, mover.wing)
            && pattern.candidates(position).next().is_none()
        {
            let born_there = wings.began_on(wing) & position.men.of(role);
            pattern.from = born_there & mover.whereabouts(position.turn);
        }
        pattern.candidates(position).preferring(self.marks.check)
    }

    /// The moves that fit for a reader who knows no earlier move and draws nothing from a
    /// missing `ch`. Books write for such a reader.
    pub(super) fn plain_candidates<'a>(&self, position: &'a Position) -> Candidates<'a> {
        let all = self.pattern(position, Wings::default()).candidates(position);
        if self.marks.check { all.preferring(true) } else { all }
    }

    fn pattern(&self, position: &Position, wings: Wings) -> Pattern {
        let turn = position.turn;
        let passed_square = |mover: Man, set| if mover.role == Some(Role::Pawn) { set } else { 0 };
        let (mover, mut to) = match self.action {
            Action::Castles(wing) => {
                let files = wing.map_or(ALL, |wing| wing.file(1) | wing.file(2));
                return Pattern::castling(position, files);
            }
            Action::Goes(mover, place) => {
                let captures = position.them | passed_square(mover, position.en_passant);
                (mover, place.squares(turn) & !captures)
            }
            Action::Takes(mover, victim) => {
                let passed = passed_square(mover, victim.passed_square(position));
                (mover, victim.squares(position, !turn, wings) | passed)
            }
        };
        if self.marks.en_passant {
            to &= passed_square(mover, position.en_passant);
        }
        if mover.role == Some(Role::King) {
            // `K-N1` is never castling.
            to &= crate::chess::attacks::king(position.king);
        }
        Pattern { from: mover.squares(position, turn, wings), to, promotion: self.promotion }
    }
}
