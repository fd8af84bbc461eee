//! Whether a chess position can arise: a game that reaches it, or a proof that none does.
//!
//! ```
//! use posname::chess::Position;
//! use posname::witness::{self, Effort, Verdict};
//!
//! let position = Position::parse("4k51R3K3D")?;
//! let Verdict::Reachable(game) = witness::check(&position, Effort::DEFAULT) else { panic!() };
//! assert_eq!(*game.end().position(), position);
//! # Ok::<(), posname::CoreError>(())
//! ```

// `search` takes moves back, led by the `estimate` of what each side still owes: its `debts`,
// measured along `routes` and summed at `prices`. `replay` makes a game of what it finds.
mod dead_end;
mod debts;
mod dice;
mod estimate;
mod lingering;
mod pawns;
mod prices;
mod replay;
mod routes;
mod search;

use std::convert::Infallible;

use self::search::Search;
use crate::ChessGame;
use crate::chess::{Position, Reason};

/// Whether a position can be reached from the usual start. No answer is a guess.
///
/// ```
/// use posname::witness::{self, Effort};
///
/// let two_checks = posname::chess::Fen::parse("4k3/2N3N1/8/8/8/8/8/4K3 b - -")?.position;
/// assert_eq!(witness::check(&two_checks, Effort::DEFAULT).as_str(), "unreachable");
/// # Ok::<(), posname::CoreError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one verdict is held at a time")]
pub enum Verdict {
    /// This game from the usual start ends in it.
    Reachable(ChessGame),
    /// No game can reach it, for this reason.
    Unreachable(Reason),
    /// There is neither a witness nor a proof.
    Unknown,
}

impl Verdict {
    /// `reachable`, `unreachable` or `unknown`.
    pub const fn as_str(&self) -> &'static str {
        match self {
            Self::Reachable(_) => "reachable",
            Self::Unreachable(_) => "unreachable",
            Self::Unknown => "unknown",
        }
    }
}

/// A bound on the work of a search, which grows in proportion to it.
///
/// It counts positions and not time, so a verdict is the same on any machine. More effort never
/// changes a witness that less effort finds.
///
/// ```
/// use posname::witness::{self, Effort, Verdict};
///
/// let position = posname::chess::Position::parse("4k51R3K3D")?;
/// assert_eq!(witness::check(&position, Effort::NONE), Verdict::Unknown);
/// assert_eq!(witness::check(&position, Effort(500)).as_str(), "reachable");
/// # Ok::<(), posname::CoreError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub u32);

impl Effort {
    /// No search.
    pub const NONE: Self = Self(0);
    /// Enough for nearly every position of a real game.
    pub const DEFAULT: Self = Self(100);

    fn positions(self) -> u64 {
        const POSITIONS_PER_UNIT: u64 = 15_000;
        u64::from(self.0) * POSITIONS_PER_UNIT
    }
}

impl Default for Effort {
    fn default() -> Self {
        Self::DEFAULT
    }
}

/// Judges a position with no catalogue. The witness that it finds is seldom the shortest.
///
/// ```
/// use posname::witness::{self, Effort, Verdict};
///
/// let game = posname::ChessGame::parse("chess/e4/e5")?;
/// assert_eq!(witness::check(game.end().position(), Effort::DEFAULT), Verdict::Reachable(game));
/// # Ok::<(), posname::Error>(())
/// ```
pub fn check(position: &Position, effort: Effort) -> Verdict {
    let Ok(verdict) = check_with(position, effort, || Ok::<(), Infallible>(()));
    verdict
}

/// As [`check`], for a caller that may want to stop it. `go_on` is asked before each short try.
///
/// # Errors
/// The first error of `go_on`.
pub fn check_with<E>(
    position: &Position,
    effort: Effort,
    mut go_on: impl FnMut() -> Result<(), E>,
) -> Result<Verdict, E> {
    if *position == Position::START {
        return Ok(Verdict::Reachable(ChessGame::default()));
    }
    if let Some(reason) = position.unreachable() {
        return Ok(Verdict::Unreachable(reason));
    }
    if effort == Effort::NONE {
        return Ok(Verdict::Unknown);
    }
    if dead_end::is_dead_end(position) {
        return Ok(Verdict::Unreachable(Reason::DeadEnd));
    }
    let mut search = Search::new(position, effort.positions());
    while search.has_work_left() {
        go_on()?;
        if let Some(moves) = search.try_again()
            && let Some(game) = replay::game_to(position, &moves)
        {
            return Ok(Verdict::Reachable(game));
        }
    }
    Ok(Verdict::Unknown)
}
