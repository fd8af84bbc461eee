//! Chess puzzles in a deck.

pub mod model;

use super::decoder::Decoder;
use super::format::MoveCode;
use super::puzzle::Board;
use super::{Game, Playable, Verdict};
use crate::chess::{Castling, Colour, Move, Piece, Placement, Position, Role, Setup, Square};

impl Playable for Position {
    type Move = Move;
}

impl Board<Move> for Position {
    const GAME: Game = Game::Chess;

    #[inline(never)]
    fn read(&mut self, decoder: &mut Decoder<'_>) -> Option<()> {
        let turn = if decoder.flag(model::IS_BLACK) { Colour::Black } else { Colour::White };
        let castling = Castling::from_bits(decoder.number(model::CASTLING) as u8)?;
        let mut setup = Setup { turn, castling, ..Setup::default() };
        if let Some(file) = decoder.number(model::EN_PASSANT).checked_sub(1) {
            setup.en_passant = model::square(8 * model::EN_PASSANT_RANK + file as u8, turn);
        }
        read_men(decoder, turn, &mut setup.placement)?;
        *self = setup.position().ok()?;
        Some(())
    }

    fn stored_move(&self, code: MoveCode, _: Option<Move>) -> Option<Move> {
        model::stored_move(self, code)
    }

    fn follow(&mut self, mv: Move) -> Option<()> {
        self.play(mv).ok()
    }

    fn stray(&mut self, mv: Move) -> Verdict {
        // The tree has castling only as the king's two-square move.
        if self.reaches_own_man(mv) {
            return Verdict::Illegal;
        }
        match self.play(mv) {
            Err(_) => Verdict::Illegal,
            Ok(()) if self.is_won() => Verdict::Solved,
            Ok(()) => Verdict::Wrong,
        }
    }

    #[inline(never)]
    fn is_won(&self) -> bool {
        self.is_checkmate()
    }

    fn move_to_bits(mv: Move) -> u16 {
        let promotion = mv.promotion().map_or(0, |role| role as usize);
        (mv.from().index() | mv.to().index() << 6 | promotion << 12) as u16
    }

    fn move_from_bits(bits: u16) -> Option<Move> {
        let bits = usize::from(bits);
        let promotion = match bits >> 12 {
            0 => None,
            role => Some(*Role::ALL.get(role)?),
        };
        let (from, to) = (Square::from_index(bits & 63)?, Square::from_index(bits >> 6 & 63)?);
        Some(Move::new(from, to, promotion))
    }
}

fn read_men(decoder: &mut Decoder<'_>, turn: Colour, placement: &mut Placement) -> Option<()> {
    let mut kings = [0; 2];
    for (side, king) in kings.iter_mut().enumerate() {
        let file = decoder.number(model::king_file(side));
        *king = (file + 8 * decoder.number(model::king_rank(side))) as u8;
    }
    for place in 0..64 {
        let (side, role) = match kings.iter().position(|&king| king == place) {
            Some(side) => (side, Role::King),
            None => {
                let owner = usize::from(decoder.number(model::owner(place)));
                let Some(side) = owner.checked_sub(1) else { continue };
                (side, *Role::ALL.get(usize::from(decoder.number(model::role(place, side))))?)
            }
        };
        let colour = if side == 0 { turn } else { !turn };
        placement.set(model::square(place, turn)?, Some(Piece { colour, role }));
    }
    Some(())
}
