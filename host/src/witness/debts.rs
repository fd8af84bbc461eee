//! What one side must still take back before its men stand as at the start.

use super::pawns::Pawns;
use super::prices::Prices;
use super::routes::{LONGEST, Routes, Walls};
use crate::chess::backwards::{Bitboard, LIGHT, squares};
use crate::chess::{Colour, Piece, Placement, Position, Role, Square};

/// The kinds of piece that can fill each other's homes, with the squares that each can stand on.
const KINDS: [(Role, Bitboard); 6] = [
    (Role::King, !0),
    (Role::Queen, !0),
    (Role::Rook, !0),
    (Role::Knight, !0),
    (Role::Bishop, LIGHT),
    (Role::Bishop, !LIGHT),
];

#[derive(Default)]
pub(super) struct Debts {
    /// The price of all that does not depend on the other side's debts.
    pub(super) price: u32,
    /// The moves that bring the pieces home.
    pub(super) piece_moves: u32,
    pub(super) missing_pawns: u32,
    /// The missing pieces that can have left home, for a pawn to capture.
    pub(super) missing_pieces: u32,
    /// Where a missing man can have been captured, and still get home.
    pub(super) wanted_on: Bitboard,
}

/// One side of a position, as it is being priced.
pub(super) struct Army<'a> {
    pub(super) side: Colour,
    pub(super) walls: Walls,
    pub(super) pawns: Pawns,
    pub(super) prices: &'a Prices,
}

impl Army<'_> {
    /// `None` if this side plainly cannot get home.
    pub(super) fn debts(&self, board: &Placement, routes: &mut Routes) -> Option<Debts> {
        let Self { side, pawns, prices, .. } = *self;
        let (mut debts, mut promoted) = (Debts::default(), 0);
        for (role, shade) in KINDS {
            let piece = Piece { colour: side, role };
            let men = board.pieces(side, role) & shade;
            let homes = Position::START.placement().pieces(side, role) & shade;
            let (mut away, mut empty) = (men & !homes, homes & !men);
            while let Some((moves, man, home)) = self.nearest_pair(piece, away, empty, routes) {
                debts.piece_moves += moves;
                debts.price += moves * prices.move_of(role);
                away ^= man.bit();
                empty ^= home.bit();
            }
            for home in squares(empty) {
                self.add_missing(piece, home, routes, &mut debts);
            }
            for man in squares(away) {
                debts.price += self.unpromotion(piece, man, routes)?;
                promoted += 1;
            }
        }
        debts.missing_pawns = 8_u32.checked_sub(pawns.count + promoted)?;
        if debts.missing_pawns > 0 {
            debts.wanted_on |= pawns.vacancies();
        }
        debts.price += pawns.moves * prices.pawn_move
            + pawns.captures * prices.pawn_capture
            + pawns.passed * prices.passed_pawn
            + debts.missing_pawns * prices.missing[Role::Pawn as usize];
        Some(debts)
    }

    /// The shortest route from one of `men` to one of `homes`, with its two ends.
    fn nearest_pair(
        &self,
        piece: Piece,
        men: Bitboard,
        homes: Bitboard,
        routes: &mut Routes,
    ) -> Option<(u32, Square, Square)> {
        if men == 0 {
            return None;
        }
        let mut nearest: Option<(u32, Square, Square)> = None;
        for home in squares(homes) {
            let reach = routes.reach(piece, home.bit(), self.walls);
            for man in squares(men) {
                if let Some(moves) = reach.moves_to(man.bit())
                    && nearest.is_none_or(|(fewest, ..)| moves < fewest)
                {
                    nearest = Some((moves, man, home));
                }
            }
        }
        nearest
    }

    /// A missing piece is priced as if it stood in mid-board, so that its way home is kept open.
    fn add_missing(&self, piece: Piece, home: Square, routes: &mut Routes, debts: &mut Debts) {
        let reach = routes.reach(piece, home.bit(), self.walls);
        debts.wanted_on |= reach.all();
        debts.price += self.prices.missing[piece.role as usize];
        if let Some(moves) = reach.moves_to(self.side.rank(3)) {
            debts.price += moves * self.prices.move_of(piece.role);
            debts.missing_pieces += 1;
        } else {
            debts.price += self.prices.shut_out;
        }
    }

    /// The price of making a pawn again of a piece that has no home, on the file that suits best.
    fn unpromotion(&self, piece: Piece, man: Square, routes: &mut Routes) -> Option<u32> {
        if piece.role == Role::King {
            return None;
        }
        let Self { pawns, prices, .. } = self;
        let reach = routes.reach(piece, man.bit(), self.walls);
        let mut cheapest = u32::MAX;
        for square in squares(self.side.rank(7)) {
            let price = reach.moves_to(square.bit()).unwrap_or(LONGEST) * prices.promoted_move
                + pawns.captures_from(square)? * prices.pawn_capture
                + u32::from(pawns.is_beyond_enemy(square)) * prices.passed_pawn;
            cheapest = cheapest.min(price);
        }
        Some(prices.promotion + cheapest)
    }
}
