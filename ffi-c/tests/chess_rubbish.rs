//! A position full of rubbish causes no panic, even with the overflow checks of a test build.
#![cfg(all(feature = "chess960", feature = "polyglot"))]

use std::mem::MaybeUninit;
use std::ptr::null_mut;

use posname_c::chess::*;
use posname_c::status::{POSNAME_ERROR_ARGUMENT, POSNAME_OK};

fn out<T>() -> MaybeUninit<T> {
    MaybeUninit::uninit()
}

/// Replaces some words of the usual start with random ones, unless that gets it refused at once.
fn rubbish(random: &mut impl FnMut() -> u64) -> posname_chess_position {
    let mut start = out();
    assert_eq!(posname_chess_start(Some(&mut start)), POSNAME_OK);
    // SAFETY: the call succeeded.
    let mut position = unsafe { start.assume_init() };
    for index in 0..position.opaque.len() {
        position.opaque[index] = match random() % 4 {
            0 => continue,
            1 => random(),
            _ => random() & random() & random(),
        };
        if posname_chess960_castling(Some(&position), Some(&mut out())) == POSNAME_ERROR_ARGUMENT {
            position.opaque[index] &= 0x0101_FFFF_FFFF_FFFF;
        }
    }
    position
}

/// Calls everything that takes a position, and says whether a move could be played.
fn use_fully(mut position: posname_chess_position, index: u32) -> bool {
    let given = Some(&position);
    let mut found = MaybeUninit::new(posname_chess_move { from: 4, to: 7, promotion: 0 });
    posname_chess_move_at(given, index, Some(&mut found));
    // SAFETY: it was filled above.
    let mv = unsafe { found.assume_init() };
    posname_chess_inspect(given, Some(&mut out()));
    posname_chess_key64(given, Some(&mut out()));
    posname_chess_pack(given, Some(&mut out()), None);
    posname_chess_move_index(given, mv, Some(&mut out()));
    posname_chess_polyglot_key(given, Some(&mut out()));
    posname_chess_polyglot_write_move(given, mv, Some(&mut out()));
    posname_chess_polyglot_read_move(given, index as u16, Some(&mut out()));
    let mut moves = [mv; POSNAME_CHESS_MAX_MOVES];
    // SAFETY: each pointer is null, or comes with its size.
    unsafe {
        posname_chess_legal_moves(given, moves.as_mut_ptr(), moves.len(), Some(&mut out()), None);
        posname_chess_fen(given, null_mut(), 0, None);
        posname_chess_draw(given, null_mut(), 0, None);
        posname_chess_unreachable(given, null_mut(), 0, None);
        posname_chess_san(given, mv, null_mut(), 0, None);
        posname_chess_descriptive(given, mv, null_mut(), 0, None);
        for name in ["O-O", "QRxPch", "e1h1", "Nf3"] {
            let (text, len) = (name.as_ptr().cast(), name.len());
            posname_chess_read_move(given, text, len, Some(&mut out()), None);
            posname_chess_play_algebraic(Some(&mut { position }), text, len, None, None);
        }
    }
    posname_chess960_set_castling(Some(&mut { position }), index.into(), None);
    posname_chess_polyglot_play(Some(&mut { position }), mv, Some(&mut 0));
    posname_chess_play(Some(&mut position), mv, Some(&mut out())) == POSNAME_OK
}

#[test]
fn rubbish_causes_no_panic() {
    let mut state = 2001_u64;
    let mut random = || {
        state ^= state << 13;
        state ^= state >> 7;
        state ^= state << 17;
        state
    };
    let played = (0..3000).filter(|round| use_fully(rubbish(&mut random), round % 40)).count();
    assert!(played > 300, "only {played} got as far as a move");
}
