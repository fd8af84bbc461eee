//! Editable positions, and the checks that make a [`Position`] of one.

use super::bitboard::{BACK_RANKS, Bitboard, has_several};
use super::castling::KING_HOMES;
use super::fault::Flaw;
use super::{Castling, Colour, Placement, Position, Role, Square};
use crate::Error;

/// The parts of a position, unchecked. The default is an empty board with White to move.
///
/// ```
/// use posname_core::chess::{Castling, Placement, Setup};
///
/// let placement = Placement::parse("4k51R3K3")?;
/// let mut setup = Setup { placement, castling: Castling::ALL, ..Setup::default() };
/// assert!(setup.position().is_err());
/// assert!(setup.drop_impossible_rights());
/// assert_eq!(setup.position()?.to_string(), "4k51R3K3D");
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The pieces.
    pub placement: Placement,
    /// The side to move.
    pub turn: Colour,
    /// The castling rights.
    pub castling: Castling,
    /// The square that a pawn has just passed over, whether or not it can be taken there.
    pub en_passant: Option<Square>,
}

/// Where the rights stand in the text that a setup was read from, for errors.
#[derive(Clone, Copy, Default)]
pub(super) struct Offsets {
    pub(super) castling: usize,
    pub(super) en_passant: usize,
}

impl Setup {
    /// Checks the setup. An en passant square is kept only if a capture there is legal.
    ///
    /// ```
    /// use posname_core::chess::Setup;
    ///
    /// let error = Setup::default().position().unwrap_err();
    /// assert_eq!(error.to_string(), "White has 0 kings, not one");
    /// ```
    ///
    /// # Errors
    /// [`Impossible`](crate::ErrorKind::Impossible), unless each side has one king, no pawn is on
    /// the first or last rank, the side not to move is not in check, king and rook are at home
    /// for each castling right, and a pawn can just have passed over the en passant square.
    pub fn position(&self) -> Result<Position, Error> {
        self.check(Offsets::default())
    }

    /// Drops castling rights and an en passant square that the pieces rule out, as board editors
    /// often leave. Says whether there were any.
    pub fn drop_impossible_rights(&mut self) -> bool {
        let given = (self.castling, self.en_passant);
        self.castling = Castling::of_rooks(self.castling.rooks() & self.rooks_at_home());
        self.en_passant = self.en_passant.filter(|&square| self.was_passed_over(square));
        given != (self.castling, self.en_passant)
    }

    pub(super) fn check(&self, offsets: Offsets) -> Result<Position, Error> {
        let Self { placement, turn, .. } = self;
        for colour in [Colour::White, Colour::Black] {
            let kings = placement.pieces(colour, Role::King);
            if kings == 0 || has_several(kings) {
                return Err(
                    Flaw::Kings(colour, kings.count_ones() as u8, Square::first_of(kings)).at(0)
                );
            }
        }
        let stranded = placement.men.pawns & BACK_RANKS;
        if stranded != 0 {
            return Err(Flaw::PawnOnBackRank(Square::first_of(stranded)).at(0));
        }
        let waiting_king = Square::first_of(placement.pieces(!*turn, Role::King));
        let attackers = placement.men.attackers(waiting_king, *turn, placement.occupied());
        if attackers & placement.side(*turn) != 0 {
            return Err(Flaw::WaitingInCheck(!*turn, waiting_king).at(0));
        }
        let castling_rooks = self.castling.rooks();
        let away = castling_rooks & !self.rooks_at_home();
        if away != 0 {
            return Err(Flaw::CastlingRight(Square::first_of(away)).at(offsets.castling));
        }
        if let Some(square) = self.en_passant.filter(|&square| !self.was_passed_over(square)) {
            return Err(Flaw::NoDoubleStep(square).at(offsets.en_passant));
        }
        Ok(Position::new(placement, *turn, castling_rooks, self.en_passant.map_or(0, Square::bit)))
    }

    /// The rooks on the first rank of a king that is at home.
    fn rooks_at_home(&self) -> Bitboard {
        let of = |colour: Colour| {
            let at_home = |role| self.placement.pieces(colour, role) & colour.rank(0);
            if at_home(Role::King) & KING_HOMES != 0 { at_home(Role::Rook) } else { 0 }
        };
        of(Colour::White) | of(Colour::Black)
    }

    fn was_passed_over(&self, square: Square) -> bool {
        let (mover, passed) = (!self.turn, square.bit());
        square.is_in(mover.rank(2))
            && mover.forward(passed) & self.placement.pieces(mover, Role::Pawn) != 0
            && (passed | self.turn.forward(passed)) & self.placement.occupied() == 0
    }
}

impl TryFrom<Setup> for Position {
    type Error = Error;

    fn try_from(setup: Setup) -> Result<Self, Error> {
        setup.position()
    }
}

/// A setup knows on which sides a king may castle, but not with which rooks, as Chess960 needs.
impl From<Position> for Setup {
    fn from(position: Position) -> Self {
        Self {
            placement: position.placement(),
            turn: position.turn(),
            castling: position.castling(),
            en_passant: position.en_passant(),
        }
    }
}
