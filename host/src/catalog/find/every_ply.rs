//! The verdict on each position of a game, in one pass.

use std::ops::Range;

use super::pattern::Pattern;
use crate::catalog::Catalog;
use crate::catalog::store::db::Db;
use crate::catalog::store::fault;
use crate::chess::{Position, Reason, Step};
use crate::witness::{self, Effort, Verdict};
use crate::{ChessGame, Error, Value};

/// The verdicts on a game's positions. Most witnesses are the one before and one more move, so
/// they are kept as the first bytes of one address.
#[derive(Clone, Debug, Default)]
pub struct PlyVerdicts {
    /// The given or stored witness of the last position.
    pub(super) witness: Option<ChessGame>,
    addresses: Addresses,
    plies: Vec<Ply>,
}

#[derive(Clone, Debug)]
struct Ply {
    /// The move that led here.
    step: Option<Step>,
    position: Position,
    verdict: PlyVerdict<Range<usize>>,
}

/// Addresses of witnesses, end to end. Only the last can grow.
#[derive(Clone, Debug, Default)]
struct Addresses {
    text: String,
    last_start: usize,
}

impl Addresses {
    fn add(&mut self, witness: &ChessGame) -> Range<usize> {
        self.last_start = self.text.len();
        witness.push_address(&mut self.text);
        self.last_start..self.text.len()
    }

    fn extend_last(&mut self, step: Step) -> Range<usize> {
        self.text += &format!("/{}", step.index);
        self.last_start..self.text.len()
    }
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
    /// It makes no search: [`PlyVerdicts::search`] does, and needs no catalogue.
    ///
    /// # Errors
    /// If the catalogue cannot be read.
    pub fn check_plies(&self, game: &ChessGame, first: usize) -> Result<PlyVerdicts, Error> {
        let mut verdicts = PlyVerdicts::default();
        let PlyVerdicts { witness, addresses, plies } = &mut verdicts;
        for (ply, state) in game.states().enumerate() {
            let position = state.position();
            let step = ply.checked_sub(1).map(|before| game.steps()[before]);
            let verdict = if let (Some(witness), Some(step)) = (&mut *witness, step) {
                witness.play(step.mv)?;
                PlyVerdict::Reachable(addresses.extend_last(step))
            } else if let Some(reason) = position.unreachable() {
                PlyVerdict::Unreachable(reason)
            } else if let Some(found) = self.store.read(|db| db.witness(position))? {
                PlyVerdict::Reachable(addresses.add(witness.insert(found)))
            } else {
                PlyVerdict::Unknown
            };
            if ply >= first {
                plies.push(Ply { step, position: *position, verdict });
            }
        }
        Ok(verdicts)
    }
}

impl PlyVerdicts {
    /// Searches for each position that is unknown. Once one has a witness, the game's own moves
    /// lead from it to the rest.
    pub fn search(&mut self, effort: Effort) {
        let mut is_found = false;
        for ply in &mut self.plies {
            if !matches!(ply.verdict, PlyVerdict::Unknown) {
                continue;
            }
            if is_found && let Some(step) = ply.step {
                ply.verdict = PlyVerdict::Reachable(self.addresses.extend_last(step));
                continue;
            }
            match witness::check(&ply.position, effort) {
                Verdict::Reachable(game) => {
                    ply.verdict = PlyVerdict::Reachable(self.addresses.add(&game));
                    is_found = true;
                }
                Verdict::Unreachable(reason) => ply.verdict = PlyVerdict::Unreachable(reason),
                Verdict::Unknown => {}
            }
        }
    }

    /// Each position that was judged, with its verdict.
    pub fn iter(&self) -> impl Iterator<Item = (&Position, PlyVerdict<&str>)> {
        self.plies.iter().map(|Ply { position, verdict, .. }| {
            let verdict = match *verdict {
                PlyVerdict::Reachable(ref at) => {
                    PlyVerdict::Reachable(&self.addresses.text[at.clone()])
                }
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
