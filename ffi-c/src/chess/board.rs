//! Positions as engines hold them. Square 0 is a1, 1 is b1 and 63 is h8.

use core::mem::MaybeUninit;

use posname_core::chess::{Castling, Colour, Fen, Mailbox, Placement, Setup, Square};

use super::opaque::{begin, game};
use super::posname_chess_position;
use super::rule::{Refusal, report_rule};
use crate::status::{
    Failure, Outcome, posname_error, posname_status, report, required, write_required,
};

/// White may castle on the king's side. Rights are joined with `|`.
pub const POSNAME_CHESS_WHITE_KING_SIDE: u8 = 1;
/// White may castle on the queen's side.
pub const POSNAME_CHESS_WHITE_QUEEN_SIDE: u8 = 2;
/// Black may castle on the king's side.
pub const POSNAME_CHESS_BLACK_KING_SIDE: u8 = 4;
/// Black may castle on the queen's side.
pub const POSNAME_CHESS_BLACK_QUEEN_SIDE: u8 = 8;

/// The pieces as sets of squares. Bit 0 is a1, bit 1 is b1 and bit 63 is h8.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_bitboards {
    /// Pawns, knights, bishops, rooks, queens and kings, of both colours.
    pub roles: [u64; 6],
    /// White's pieces, and then Black's.
    pub colours: [u64; 2],
}

/// The rest of a position. All zeros mean White to move, with no rights, at move 1.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_state {
    /// 0 if White is to move, and 1 if Black is.
    pub black_to_move: u8,
    /// The castling rights.
    pub castling: u8,
    /// The square that a pawn has just passed over, or 0. It is kept only if a capture is legal.
    pub en_passant: u8,
    /// The plies since the last capture or pawn's move. It is no part of a name.
    pub halfmove_clock: u32,
    /// The number of the move, from 1. It is no part of a name.
    pub fullmove_number: u32,
}

/// All that a position holds.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_chess_info {
    /// The pieces.
    pub bitboards: posname_chess_bitboards,
    /// The side to move, rights and counters.
    pub state: posname_chess_state,
    /// The number of legal moves. With none, the game has ended in mate or stalemate.
    pub move_count: u16,
    /// 1 if the side to move is in check, and otherwise 0.
    pub in_check: u8,
}

/// Makes a position from an engine's bitboards.
///
/// If the board breaks a rule, `error->rule` says which, and `error->offset` is the square.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_from_bitboards(
    bitboards: Option<&posname_chess_bitboards>,
    state: Option<&posname_chess_state>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report_rule(error, || {
        let &posname_chess_bitboards { roles, colours } = required(bitboards)?;
        let placement = Placement::from_bitboards(roles, colours)?;
        set_up(&placement, required(state)?, Mailbox::A1_FIRST, position)
    })
}

/// Gives a position's bitboards and state, and whether it is check, mate or stalemate.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_inspect(
    position: Option<&posname_chess_position>,
    info: Option<&mut MaybeUninit<posname_chess_info>>,
) -> posname_status {
    report(None, || {
        let Fen { position, halfmove_clock, fullmove_number } = &game(position)?.fen();
        let (roles, colours) = position.placement().to_bitboards();
        let state = posname_chess_state {
            black_to_move: (position.turn() == Colour::Black).into(),
            castling: position.castling().bits(),
            en_passant: position.en_passant().map_or(0, number_of),
            halfmove_clock: *halfmove_clock,
            fullmove_number: *fullmove_number,
        };
        let bitboards = posname_chess_bitboards { roles, colours };
        let (move_count, in_check) = (position.move_count(), position.is_check().into());
        write_required(info, posname_chess_info { bitboards, state, move_count, in_check })
    })
}

#[inline(never)]
pub(super) fn set_up(
    placement: &Placement,
    state: &posname_chess_state,
    layout: Mailbox,
    out: Option<&mut MaybeUninit<posname_chess_position>>,
) -> Result<(), Refusal> {
    let turn = match state.black_to_move {
        0 => Colour::White,
        1 => Colour::Black,
        _ => return Err(Failure::ARGUMENT.into()),
    };
    let castling = Castling::from_bits(state.castling).ok_or(Failure::ARGUMENT)?;
    let en_passant = if state.en_passant == 0 { None } else { Some(square(state.en_passant)?) };
    let setup = Setup { placement: *placement, turn, castling, en_passant };
    let start = Fen {
        position: setup.position().map_err(|error| Refusal::of_board(error, layout))?,
        halfmove_clock: state.halfmove_clock,
        fullmove_number: state.fullmove_number.max(1),
    };
    Ok(begin(&start, out)?)
}

// The core numbers squares from a8, and C from a1. To flip three bits turns the ranks over.
pub(super) const OTHER_END: u8 = 56;

#[inline]
pub(crate) fn square(number: u8) -> Outcome<Square> {
    Square::from_index((number ^ OTHER_END).into()).ok_or(Failure::ARGUMENT)
}

#[inline]
pub(crate) fn number_of(square: Square) -> u8 {
    square.index() as u8 ^ OTHER_END
}
