//! The verdict on each position of a game, in one pass.

use super::pattern::Pattern;
use crate::catalog::Catalog;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault;
use crate::chess::{Position, Reason};
use crate::{ChessGame, Error, Value};

/// The verdicts on a game's positions. Each witness is the one before it and one more move, so all
/// are kept as the first bytes of one address.
#[derive(Clone, Debug, Default)]
pub struct PlyVerdicts {
    /// The witness of the last position.
    pub(super) witness: Option<ChessGame>,
    address: String,
    plies: Vec<(Position, PlyVerdict<usize>)>,
}

/// As a [`Verdict`](crate::catalog::Verdict), with the witness as an address.
#[derive(Clone, Copy, Debug)]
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
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn check_plies(&self, game: &ChessGame, first: usize) -> Result<PlyVerdicts, Error> {
        let mut verdicts = PlyVerdicts::default();
        let PlyVerdicts { witness, address, plies } = &mut verdicts;
        for (ply, state) in game.states().enumerate() {
            let position = state.position();
            let verdict = if let Some(witness) = witness {
                let step = game.steps()[ply - 1];
                witness.play(step.mv)?;
                *address += &format!("/{}", step.index);
                PlyVerdict::Reachable(address.len())
            } else if let Some(reason) = position.unreachable() {
                PlyVerdict::Unreachable(reason)
            } else if let Some(found) = self.store.read(|db| db.witness(position))? {
                *address = witness.insert(found).address();
                PlyVerdict::Reachable(address.len())
            } else {
                PlyVerdict::Unknown
            };
            if ply >= first {
                plies.push((*position, verdict));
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
                PlyVerdict::Reachable(len) => PlyVerdict::Reachable(&self.address[..len]),
                PlyVerdict::Unreachable(reason) => PlyVerdict::Unreachable(reason),
                PlyVerdict::Unknown => PlyVerdict::Unknown,
            };
            (position, verdict)
        })
    }
}

impl Db<'_> {
    /// A stored game from the usual start, cut short where it has the position.
    fn witness(self, position: &Position) -> fault::Result<Option<ChessGame>> {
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
