//! Whether a chess position can arise, with witnesses from the catalogue.

use crate::catalog::store::db::Db;
use crate::catalog::store::fault::Result;
use crate::catalog::{Catalog, Pattern};
use crate::chess::Position;
use crate::witness::{self, Effort, Verdict};
use crate::{Error, ErrorKind, Value};

impl Catalog {
    /// Judges a chess position, or the last position of a game. A game from the usual start is
    /// its own witness. Failing that and a stored game, one is [searched for](crate::witness).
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
        self.check_with_effort(value, Effort::DEFAULT)
    }

    /// As [`Self::check`], with another bound on the search.
    ///
    /// # Errors
    /// If the value is not chess.
    pub fn check_with_effort(
        &self,
        value: &Value,
        effort: Effort,
    ) -> std::result::Result<Verdict, Error> {
        let Some(game) = value.to_game() else {
            return Err(Error::malformed("only a chess position can be checked", 0));
        };
        let mut verdicts = self.check_plies(&game, game.steps().len())?;
        if let Some(given_or_stored) = verdicts.witness.take() {
            return Ok(Verdict::Reachable(given_or_stored));
        }
        Ok(witness::check(game.end().position(), effort))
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
