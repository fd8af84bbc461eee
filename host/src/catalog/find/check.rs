//! Whether a chess position can arise, with witnesses from the catalogue.

use super::every_ply::PlyVerdict;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, Pattern};
use crate::chess::{self, Position};
use crate::{ChessGame, Error, ErrorKind, Value};

/// Whether a position can be reached from the usual start. No answer is a guess.
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(clippy::large_enum_variant, reason = "one verdict is held at a time")]
pub enum Verdict {
    /// This game from the usual start ends in it.
    Reachable(ChessGame),
    /// No game can reach it, for this reason.
    Unreachable(chess::Reason),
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

impl Catalog {
    /// Judges a chess position, or the last position of a game. A game from the usual start is
    /// its own witness.
    ///
    /// ```
    /// use posname::{Options, catalog::{Catalog, Verdict}};
    ///
    /// let fen = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq -";
    /// let verdict = Catalog::in_memory().check(posname::parse(fen, &Options::default())?.value())?;
    /// assert!(matches!(verdict, Verdict::Reachable(game) if game.address() == "chess/8/13"));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the value is not chess.
    pub fn check(&self, value: &Value) -> std::result::Result<Verdict, Error> {
        let Some(game) = value.to_game() else {
            return Err(Error::malformed("only a chess position can be checked", 0));
        };
        let mut verdicts = self.check_plies(&game, game.steps().len())?;
        Ok(match (verdicts.witness.take(), verdicts.iter().next()) {
            (Some(witness), _) => Verdict::Reachable(witness),
            (None, Some((_, PlyVerdict::Unreachable(reason)))) => Verdict::Unreachable(reason),
            _ => Verdict::Unknown,
        })
    }

    /// Ritchford's policy: a chess position, or one from which a game starts, is accepted only if
    /// the catalogue holds it. The usual start, Go positions and burrs always are.
    ///
    /// # Errors
    /// [`ErrorKind::UnknownName`] if it is not accepted.
    pub fn require_known(&self, value: &Value) -> std::result::Result<(), Error> {
        self.store.read(|db| db.require_known(value))
    }
}

impl Db<'_> {
    pub(crate) fn require_known(self, value: &Value) -> Result<()> {
        let Some(start) = value.to_game().map(|game| *game.start()) else { return Ok(()) };
        let is_held = start.position == Position::START
            || !self.find(&Pattern::new(&start.into())?, 1)?.is_empty();
        let unknown =
            || Error::new(ErrorKind::UnknownName, "the catalogue does not hold this position");
        if is_held { Ok(()) } else { Err(unknown().into()) }
    }
}
