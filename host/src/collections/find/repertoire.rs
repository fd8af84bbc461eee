//! A chess repertoire, and where a game leaves it.

use std::collections::HashMap;

use super::search::{Found, Search, next_moves, san};
use crate::chess::Position;
use crate::tree::Play;
use crate::{Error, Item, Options, Value};

/// The positions of some prepared lines, each with the moves that are prepared there.
///
/// ```
/// use posname::collections::Repertoire;
///
/// let (options, mut repertoire) = (Default::default(), Repertoire::default());
/// repertoire.add(&posname::parse("1. d4 d5 2. Nf3 Nf6", &options)?)?;
/// let left = repertoire.left_by(&posname::parse("1. Nf3 d5 2. d4 c5", &options)?).unwrap();
/// assert_eq!((left.spot.ply, left.next.as_deref()), (3, Some("c5")));
/// assert_eq!(left.variations, ["Nf6"]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Repertoire(HashMap<Position, Vec<Play>>);

impl Repertoire {
    /// The options under which to read a repertoire, given those of the games.
    pub fn options(of_games: &Options) -> Options {
        Options { variations: true, moves_only: true, ..Search::pattern_options(of_games) }
    }

    /// Whether it has no position.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds an item's positions, with those of its variations if they were read.
    ///
    /// # Errors
    /// If it is not of chess.
    pub fn add(&mut self, item: &Item) -> Result<(), Error> {
        let mut walk = item.positions();
        while let Some(stop) = walk.next() {
            let Value::ChessPosition(fen) = stop.value else {
                return Err(Error::malformed("a repertoire holds chess games", 0));
            };
            self.add_moves(fen.position, next_moves(&stop));
        }
        Ok(())
    }

    /// Adds the positions of another, such as one that another thread has filled.
    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(position, moves)| self.add_moves(position, moves));
    }

    fn add_moves(&mut self, position: Position, moves: Vec<Play>) {
        let known = self.0.entry(position).or_default();
        for play in moves {
            if !known.contains(&play) {
                known.push(play);
            }
        }
    }

    /// Where a game's main line leaves for good: at the last of its positions that the repertoire
    /// has. The variations are the repertoire's own moves there. A game that ends in the repertoire,
    /// or is never in it, gives `None`.
    pub fn left_by(&self, item: &Item) -> Option<Found> {
        let (mut walk, mut last) = (item.main_line(), None);
        while let Some(stop) = walk.next()
            && let Value::ChessPosition(fen) = stop.value
        {
            last =
                self.0.get_key_value(&fen.position).map(|it| (stop.spot, stop.next, it)).or(last);
        }
        let (spot, played, (position, prepared)) = last?;
        let variations = prepared.iter().map(|&play| san(position, play)).collect();
        Some(Found { spot, next: Some(san(position, played?)), variations, swaps_colours: false })
    }
}
