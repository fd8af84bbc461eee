//! The verdict on each position of a game, in one pass.

use super::holders::Pattern;
use crate::catalog::Catalog;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault;
use crate::chess::chess960::Position;
use crate::chess::{self, Reason};
use crate::{Chess960Game, ChessGame, Error, Value};

/// The verdicts on a game's positions. Each witness is the one before it and one more move, so all
/// are kept as the first bytes of one address.
pub struct PlyVerdicts {
    witness: String,
    plies: Vec<(Position, PlyVerdict<usize>)>,
}

/// As a [`Verdict`](crate::catalog::Verdict), with the witness as an address.
#[derive(Clone, Copy)]
pub enum PlyVerdict<W> {
    /// This game from the usual start ends in it.
    Reachable(W),
    /// No game can reach it.
    Unreachable(Reason),
    /// There is neither a witness nor a proof.
    Unknown,
}

impl Catalog {
    /// Judges a game as [`Self::check`] would, if it were cut short at each ply from `first` on.
    #[doc(hidden)]
    pub fn check_plies(&self, game: &Chess960Game, first: usize) -> Result<PlyVerdicts, Error> {
        let mut verdicts = PlyVerdicts { witness: String::new(), plies: Vec::new() };
        let witness = &mut verdicts.witness;
        for (ply, state) in game.states().enumerate() {
            let position = state.position();
            let mut reason = None;
            if !witness.is_empty() {
                *witness += &format!("/{}", game.steps()[ply - 1].index);
            } else if *position == Position::START {
                *witness = Chess960Game::default().address();
            } else {
                reason = position.unreachable();
                if let (None, Some(standard)) = (reason, position.standard())
                    && let Some(found) = self.store.read(|db| db.witness(standard))?
                {
                    *witness = found.address();
                }
            }
            let verdict = match reason {
                Some(reason) => PlyVerdict::Unreachable(reason),
                None if witness.is_empty() => PlyVerdict::Unknown,
                None => PlyVerdict::Reachable(witness.len()),
            };
            if ply >= first {
                verdicts.plies.push((*position, verdict));
            }
        }
        Ok(verdicts)
    }
}

impl PlyVerdicts {
    /// Each position that was judged, with its verdict.
    pub fn iter(&self) -> impl Iterator<Item = (&Position, PlyVerdict<&str>)> {
        self.plies.iter().map(|(position, verdict)| {
            let verdict = match *verdict {
                PlyVerdict::Reachable(len) => PlyVerdict::Reachable(&self.witness[..len]),
                PlyVerdict::Unreachable(reason) => PlyVerdict::Unreachable(reason),
                PlyVerdict::Unknown => PlyVerdict::Unknown,
            };
            (position, verdict)
        })
    }
}

impl Db<'_> {
    /// A stored game from the usual start, cut short where it has the position.
    fn witness(self, position: &chess::Position) -> fault::Result<Option<ChessGame>> {
        let mut witness = None;
        self.holders(
            &Pattern::new(&Value::ChessPosition((*position).into()))?,
            |_, entry, ply| {
                if let Value::ChessGame(mut game) = entry.item.into_value()
                    && game.start().position == chess::Position::START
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
