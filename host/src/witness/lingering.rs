//! A push for men that stand still while a try is stalled.

use super::estimate::at_home;
use crate::chess::backwards::squares;
use crate::chess::{Colour, Position, Square};

/// For how many stalled plies each side has had a man on each square, away from home. The price of
/// that grows until he moves, which frees a jam that the estimate does not see.
pub(super) struct Lingering([[u32; 64]; 2]);

impl Default for Lingering {
    fn default() -> Self {
        Self([[0; 64]; 2])
    }
}

impl Lingering {
    pub(super) fn note(&mut self, position: &Position) {
        for (side, square) in men_away(position) {
            self.0[side as usize][square.index()] += 1;
        }
    }

    pub(super) fn plies(&self, position: &Position) -> u32 {
        men_away(position).map(|(side, square)| self.0[side as usize][square.index()]).sum()
    }
}

fn men_away(position: &Position) -> impl Iterator<Item = (Colour, Square)> {
    let board = position.placement();
    let away = !at_home(&board);
    let men_of = |side| squares(board.side(side) & away).map(move |square| (side, square));
    men_of(Colour::White).chain(men_of(Colour::Black))
}
