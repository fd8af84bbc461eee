//! Positions as engines hold them. Square 0 is a1, 1 is b1 and 63 is h8.

use core::ffi::c_void;
use core::mem::MaybeUninit;

use posname_core::chess::{Castling, Colour, Fen, Placement, Setup, Square};

use super::{begin, load, posname_chess_position};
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
/// Fails unless each occupied square has one role and one colour, and the position is possible.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_from_bitboards(
    bitboards: Option<&posname_chess_bitboards>,
    state: Option<&posname_chess_state>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        let &posname_chess_bitboards { roles, colours } = required(bitboards)?;
        let placement = Placement::from_bitboards(roles, colours).map_err(Failure::argument)?;
        set_up(&placement, required(state)?, position)
    })
}

/// Makes a position from an engine's array of 64 bytes, in which a1 is 0, b1 is 1 and h8 is 63.
///
/// `codes` is 13 bytes: the engine's values for an empty square and then for `PNBRQKpnbrqk`. Fails
/// if a square holds none of them (`error->offset` is the square), or the position is impossible.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn posname_chess_from_mailbox(
    squares: *const c_void,
    codes: *const c_void,
    state: Option<&posname_chess_state>,
    position: Option<&mut MaybeUninit<posname_chess_position>>,
    error: Option<&mut MaybeUninit<posname_error>>,
) -> posname_status {
    report(error, || {
        // SAFETY: the crate's contract.
        let (squares, codes) =
            unsafe { (squares.cast::<[u8; 64]>().as_ref(), codes.cast::<[u8; 13]>().as_ref()) };
        let placement = Placement::from_mailbox(required(squares)?, required(codes)?);
        set_up(&placement.map_err(Failure::argument)?, required(state)?, position)
    })
}

/// Gives a position's bitboards and state, and whether it is check, mate or stalemate.
#[unsafe(no_mangle)]
pub extern "C" fn posname_chess_inspect(
    position: Option<&posname_chess_position>,
    info: Option<&mut MaybeUninit<posname_chess_info>>,
) -> posname_status {
    report(None, || {
        let Fen { position, halfmove_clock, fullmove_number } = &load(required(position)?).fen();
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
fn set_up(
    placement: &Placement,
    state: &posname_chess_state,
    out: Option<&mut MaybeUninit<posname_chess_position>>,
) -> Outcome {
    let turn = [Colour::White, Colour::Black].get(usize::from(state.black_to_move));
    let setup = Setup {
        placement: *placement,
        turn: *turn.ok_or(Failure::ARGUMENT)?,
        castling: Castling::from_bits(state.castling).ok_or(Failure::ARGUMENT)?,
        en_passant: (state.en_passant != 0).then(|| square(state.en_passant)).transpose()?,
    };
    let (halfmove_clock, fullmove_number) = (state.halfmove_clock, state.fullmove_number.max(1));
    begin(&Fen { position: setup.position()?, halfmove_clock, fullmove_number }, out)
}

pub(super) fn square(number: u8) -> Outcome<Square> {
    Square::new(number % 8, number / 8).ok_or(Failure::ARGUMENT)
}

pub(super) fn number_of(square: Square) -> u8 {
    square.rank() * 8 + square.file()
}
