//! What each debt adds to the estimate. Each try has prices of its own.

use super::dice::Dice;
use crate::chess::Role;

/// In hundredths of a move. They decide how soon a game is found, and never whether it is right.
pub(super) struct Prices {
    piece_move: u32,
    /// Rooks are the first to be shut out, so they go home first.
    rook_move: u32,
    pub(super) pawn_move: u32,
    /// By role. As these vary, each try keeps other men back for the pawns to have captured.
    pub(super) missing: [u32; 6],
    /// For a missing piece whose way home is shut.
    pub(super) shut_out: u32,
    /// For each move until an enemy stands where a missing man is wanted.
    pub(super) captor_move: u32,
    pub(super) pawn_capture: u32,
    /// For each capture that pawns need beyond the missing pieces, since only a pawn is left for it.
    pub(super) lacking_victim: u32,
    pub(super) passed_pawn: u32,
    pub(super) promotion: u32,
    /// For each move of a promoted piece to the last rank.
    pub(super) promoted_move: u32,
    /// For each ply without progress that a man has stood on his square.
    pub(super) lingering: u32,
    /// The most that chance adds to an estimate.
    pub(super) noise: u32,
}

impl Prices {
    /// The usual prices, each changed by up to `spread` percent either way.
    pub(super) fn varied(spread: u32, dice: &mut Dice) -> Self {
        let mut about = |price: u32| price * (100 - spread + dice.up_to(2 * spread)) / 100;
        Self {
            piece_move: 100,
            rook_move: about(280),
            pawn_move: about(65),
            missing: [900, 550, 550, 550, 550, 0].map(&mut about),
            shut_out: about(1300),
            captor_move: about(140),
            pawn_capture: about(1100),
            lacking_victim: about(1000),
            passed_pawn: about(1800),
            promotion: about(2600),
            promoted_move: about(280),
            lingering: about(7),
            noise: about(35),
        }
    }

    pub(super) fn move_of(&self, role: Role) -> u32 {
        if role == Role::Rook { self.rook_move } else { self.piece_move }
    }
}
