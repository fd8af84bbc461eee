//! An opening tree as a Polyglot book.

use std::cmp::Reverse;

use super::tree::OpeningTree;
use crate::Error;
use crate::tree::Play;

impl OpeningTree {
    /// The counted moves as a Polyglot book. A move's weight is its number of games. Where that would
    /// pass 65,535, all the weights of its position are scaled down.
    ///
    /// # Errors
    /// If the tree is of Go.
    pub fn polyglot(&self) -> Result<Vec<u8>, Error> {
        if self.tree.is_go() {
            return Err(Error::malformed("a Polyglot book is for chess", 0));
        }
        let mut entries = Vec::new();
        for (&node, branches) in &self.branches {
            let Some(game) = self.tree.node(node).and_then(|node| node.game()) else { continue };
            let most = branches.iter().map(|it| it.tally.games).max().unwrap_or(0);
            let scale = most.div_ceil(u16::MAX.into());
            for branch in branches {
                let play = branch.next.as_ref().and_then(|(_, node)| self.tree.node(*node)?.play());
                let Some(Play::Chess(mv)) = play else { continue };
                let (position, weight) =
                    (game.position(), branch.tally.games.div_ceil(scale) as u16);
                entries.push((
                    position.polyglot_key(),
                    Reverse(weight),
                    position.polyglot_move(mv)?,
                ));
            }
        }
        entries.sort_unstable();
        let mut book = Vec::new();
        for (key, Reverse(weight), mv) in entries {
            book.extend(key.to_be_bytes());
            // The last four bytes are for an engine to learn in.
            book.extend([mv, weight, 0, 0].map(u16::to_be_bytes).as_flattened());
        }
        Ok(book)
    }
}
