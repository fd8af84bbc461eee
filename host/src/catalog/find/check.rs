//! Whether a chess position can arise, with witnesses from the catalogue.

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
        let game = match value {
            Value::ChessGame(game) => game.clone(),
            Value::ChessPosition(fen) => ChessGame::new(*fen),
            Value::Chess960Position(_) | Value::Chess960Game(_) => {
                return match value.any_fen().and_then(|end| end.standard()) {
                    Some(end) => self.check(&Value::ChessPosition(end)),
                    None => Ok(Verdict::Unreachable(chess::Reason::Chess960)),
                };
            }
            _ => return Err(Error::malformed("only a chess position can be checked", 0)),
        };
        if game.start().position == Position::START {
            return Ok(Verdict::Reachable(game));
        }
        if let Some(reason) = game.end().position().unreachable() {
            return Ok(Verdict::Unreachable(reason));
        }
        self.store.read(|db| {
            // A witness for any position of the game leads on to its end.
            for (ply, state) in game.states().enumerate() {
                if let Some(mut witness) = db.witness(state.position())? {
                    game.steps()[ply..].iter().try_for_each(|step| witness.play(step.mv))?;
                    return Ok(Verdict::Reachable(witness));
                }
            }
            Ok(Verdict::Unknown)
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
        let Some(start) = value.any_game().map(|game| *game.start()) else { return Ok(()) };
        let mut is_held = start.position == Position::START.into();
        if !is_held {
            self.holders(&Pattern::new(&start.into())?, |_, _, _| {
                is_held = true;
                Ok(false)
            })?;
        }
        let unknown =
            || Error::new(ErrorKind::UnknownName, "the catalogue does not hold this position");
        if is_held { Ok(()) } else { Err(unknown().into()) }
    }

    pub(super) fn witness(self, position: &Position) -> Result<Option<ChessGame>> {
        if *position == Position::START {
            return Ok(Some(ChessGame::default()));
        }
        let mut witness = None;
        self.holders(
            &Pattern::new(&Value::ChessPosition((*position).into()))?,
            |_, entry, ply| {
                if let Value::ChessGame(mut game) = entry.item.into_value()
                    && game.start().position == Position::START
                {
                    game.truncate(ply as usize);
                    witness = Some(game);
                }
                Ok(witness.is_none())
            },
        )?;
        Ok(witness)
    }
}
