//! How far a position seems to be from the start.

use foldhash::HashMap;

use super::debts::Army;
use super::pawns::Pawns;
use super::prices::Prices;
use super::routes::{Routes, Walls};
use crate::chess::backwards::Bitboard;
use crate::chess::{Colour, Piece, Placement, Position, Role};

/// A captor who is further away counts as this far.
const FURTHEST_CAPTOR: u32 = 6;

/// Remembers what many positions of a try have in common.
pub(super) struct Estimator<'a> {
    prices: &'a Prices,
    routes: Routes,
    pawns: HashMap<[Bitboard; 2], [Pawns; 2]>,
}

impl<'a> Estimator<'a> {
    pub(super) fn new(prices: &'a Prices) -> Self {
        Self { prices, routes: Routes::default(), pawns: HashMap::default() }
    }

    /// The price of both sides' debts, or `None` if the position seems hopeless. That is no proof.
    pub(super) fn estimate(&mut self, position: &Position) -> Option<u32> {
        let (board, prices) = (position.placement(), self.prices);
        let armies = self.armies(position);
        let debts = [
            armies[0].debts(&board, &mut self.routes)?,
            armies[1].debts(&board, &mut self.routes)?,
        ];

        let mut total = 0;
        for (army, enemy) in [(&armies[0], &debts[1]), (&armies[1], &debts[0])] {
            let lacking_victims = army.pawns.captures.saturating_sub(enemy.missing_pieces);
            if lacking_victims > enemy.missing_pawns {
                return None;
            }
            total += enemy.price
                + lacking_victims * prices.lacking_victim
                + self.captor_moves(&board, army, enemy.wanted_on) * prices.captor_move;
        }

        // With every pawn home and no man missing, no side can lose a single move.
        let is_locked = armies.iter().all(|army| army.pawns.count == 8 && army.pawns.moves == 0)
            && debts.iter().all(|debts| debts.wanted_on == 0);
        let turn_if_direct = match (debts[0].piece_moves + debts[1].piece_moves) % 2 {
            0 => Colour::White,
            _ => Colour::Black,
        };
        (!is_locked || position.turn() == turn_if_direct).then_some(total)
    }

    /// White's and Black's.
    fn armies(&mut self, position: &Position) -> [Army<'a>; 2] {
        let board = position.placement();
        let sides = [Colour::White, Colour::Black];
        let [white, black] = sides.map(|side| board.pieces(side, Role::Pawn));
        let pawns = self.pawns.entry([white, black]).or_insert_with(|| {
            [Pawns::new(Colour::White, white, black), Pawns::new(Colour::Black, black, white)]
        });
        let at_home = at_home(&board);
        sides.map(|side| Army {
            side,
            walls: Walls::new(position, side, at_home),
            pawns: pawns[side as usize],
            prices: self.prices,
        })
    }

    /// The moves until one of `army` stands where he can take back the capture of a missing man.
    fn captor_moves(&mut self, board: &Placement, army: &Army<'_>, wanted_on: Bitboard) -> u32 {
        let targets = wanted_on & !army.walls.all();
        if wanted_on == 0 || targets & board.side(army.side) != 0 {
            return 0;
        }
        let mut fewest = FURTHEST_CAPTOR;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King] {
            let men = board.pieces(army.side, role) & !army.walls.fixed;
            let reach = self.routes.reach(Piece { colour: army.side, role }, men, army.walls);
            fewest = fewest.min(reach.moves_to(targets).unwrap_or(FURTHEST_CAPTOR));
        }
        fewest
    }
}

/// The men that stand where one of their kind begins.
pub(super) fn at_home(board: &Placement) -> Bitboard {
    let start = Position::START.placement();
    let mut at_home = 0;
    for side in [Colour::White, Colour::Black] {
        for role in Role::ALL {
            at_home |= board.pieces(side, role) & start.pieces(side, role);
        }
    }
    at_home
}
