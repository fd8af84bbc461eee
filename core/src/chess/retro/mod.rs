//! Proofs that a position cannot arise in a game from the usual start.

pub mod backwards;
mod material;
mod retract;

use core::fmt;

use self::material::has_fair_material;
use super::{Colour, Position};

/// Why no game from the usual start can reach a position. `Display` gives it in words.
///
/// ```
/// use posname_core::chess::Reason;
///
/// assert_eq!(Reason::NoLastMove.to_string(), "there is no possible last move");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// This side has more pawns and promoted pieces than its eight pawns and the captures allow.
    /// Bishops are counted by the colour of their squares.
    Promotions(Colour),
    /// This side's pawns cannot have reached their files with the men that it has captured.
    PawnFiles(Colour),
    /// Too few men are missing for so many pawns to have got past each other.
    PassedPawns,
    /// No move can have given the check.
    Check,
    /// No move can have been the last.
    NoLastMove,
    /// Each possible last move starts from a position that has no possible last move.
    NoEarlierMove,
    /// Moves can be taken back, but every way of doing so ends short of the start. Only a search
    /// shows this, so [`Position::unreachable`] never gives it.
    DeadEnd,
    /// It has a castling right that only Chess960 allows.
    #[cfg(feature = "chess960")]
    Chess960,
}

impl Position {
    /// A proof that no game from the usual start reaches this position, if one is found.
    ///
    /// `None` means that it is not known, and not that the position can be reached.
    ///
    /// ```
    /// use posname_core::chess::{Fen, Reason};
    ///
    /// let two_knights_check = Fen::parse("4k3/2N3N1/8/8/8/8/8/4K3 b - -")?.position;
    /// assert_eq!(two_knights_check.unreachable(), Some(Reason::Check));
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn unreachable(&self) -> Option<Reason> {
        #[cfg(feature = "chess960")]
        if self.is_chess960() {
            return Some(Reason::Chess960);
        }
        if let Some(reason) = material::disprove(&self.placement()) {
            return Some(reason);
        }
        let mut has_last_move = false;
        let has_two = retract::any_before(self, retract::EnPassant::Known, &mut |_, before| {
            if !has_fair_material(before) {
                return false;
            }
            has_last_move = true;
            retract::any_before(before, retract::EnPassant::Open, &mut |_, earlier| {
                has_fair_material(earlier)
            })
        });
        match (has_two, has_last_move, self.in_check) {
            (true, ..) => None,
            (_, true, _) => Some(Reason::NoEarlierMove),
            (.., true) => Some(Reason::Check),
            _ => Some(Reason::NoLastMove),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, text) = match *self {
            Self::Promotions(side) => (
                side.as_str(),
                " has more pawns and promoted pieces than eight pawns and the captures allow",
            ),
            Self::PawnFiles(side) => {
                (side.as_str(), "'s pawns cannot have reached their files by the captures made")
            }
            Self::PassedPawns => {
                ("", "too few men are missing for the pawns to have passed each other")
            }
            Self::Check => ("", "no move can have given this check"),
            Self::NoLastMove => ("", "there is no possible last move"),
            Self::NoEarlierMove => ("", "there is no possible move before the last"),
            Self::DeadEnd => ("", "no way of taking moves back leads to the start"),
            #[cfg(feature = "chess960")]
            Self::Chess960 => ("", "it has a castling right that only Chess960 allows"),
        };
        f.write_str(side)?;
        f.write_str(text)
    }
}
