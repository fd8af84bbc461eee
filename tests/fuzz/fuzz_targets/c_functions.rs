//! Gives the C functions the input as text, as a board and as the contents of their structs.

#![no_main]
#![allow(unsafe_op_in_unsafe_fn, reason = "nearly every line calls the C library")]

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;

use posname_c::{address::*, burr::*, chess::*, deck::*, go::*, status::*};

type Details<'a> = Option<&'a mut MaybeUninit<posname_error>>;

const UNTOUCHED: u8 = 0x5A;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let mut workspace = [UNTOUCHED; POSNAME_WORKSPACE_SIZE];
    // SAFETY: every pointer below is passed with the size of the memory that it points to.
    unsafe {
        address(input, &mut workspace);
        go_code(input);
        go_board(input);
        go_cells(input);
        chess(input);
        decks(input);
        burr(input, &mut workspace);
    }
});

/// Runs a function that writes text, with a buffer one byte short and then with one that fits.
fn text(mut write: impl FnMut(*mut c_char, usize, Details) -> posname_status) -> Option<Vec<u8>> {
    let mut error = MaybeUninit::new(posname_error::default());
    let status = write(std::ptr::null_mut(), 0, Some(&mut error));
    // SAFETY: it began initialised.
    let error = unsafe { error.assume_init() };
    assert!(status != POSNAME_OK && error.status == status);
    let needed = (status == POSNAME_ERROR_BUFFER).then_some(error.needed as usize)?;

    let mut buffer = vec![UNTOUCHED; needed + 8];
    assert_eq!(write(buffer.as_mut_ptr().cast(), needed - 1, None), POSNAME_ERROR_BUFFER);
    assert!(buffer.iter().all(|&byte| byte == UNTOUCHED));
    assert_eq!(write(buffer.as_mut_ptr().cast(), needed, None), POSNAME_OK);
    assert_eq!(buffer[needed..], [UNTOUCHED; 8]);
    Some(CStr::from_bytes_with_nul(&buffer[..needed]).unwrap().to_bytes().to_vec())
}

fn value<T>(call: impl FnOnce(Option<&mut MaybeUninit<T>>) -> posname_status) -> Option<T> {
    let mut out = MaybeUninit::uninit();
    // SAFETY: a call that succeeds has written its output.
    (call(Some(&mut out)) == POSNAME_OK).then(|| unsafe { out.assume_init() })
}

/// Takes a struct's bytes from the front of the input, padded with zeros.
///
/// # Safety
/// Every bit pattern must be a valid `T`, as it is for the library's structs.
unsafe fn take<T>(input: &mut &[u8]) -> T {
    let mut bytes = input.split_off(..size_of::<T>().min(input.len())).unwrap().to_vec();
    bytes.resize(size_of::<T>(), 0);
    // SAFETY: the vector has the size of a `T`, and the caller vouches for the contents.
    unsafe { bytes.as_ptr().cast::<T>().read_unaligned() }
}

/// Calls a function with text as its first two arguments.
macro_rules! on {
    ($function:ident($text:expr $(, $rest:expr)*)) => {
        $function($text.as_ptr().cast(), $text.len() $(, $rest)*)
    };
}

unsafe fn address(input: &[u8], workspace: &mut [u8]) {
    let (space, room) = (workspace.as_mut_ptr().cast(), workspace.len());
    let canonical = |given: &[u8]| {
        text(|out, size, error| {
            on!(posname_address_canonicalise(given, space, room, out, size, error))
        })
    };
    let why =
        text(|out, size, error| on!(posname_address_explain(input, space, room, out, size, error)));
    let name = canonical(input);
    assert_eq!(why.unwrap().is_empty(), name.is_some());
    assert!(name.is_none_or(|name| canonical(&name) == Some(name)));
    value(|key| on!(posname_address_key64(input, key))).unwrap();
    value(|key| on!(posname_address_key128(input, key))).unwrap();
}

unsafe fn go_code(code: &[u8]) {
    let picture = text(|out, size, error| on!(posname_go_draw(code, out, size, error)));
    let Some(info) = value(|info| on!(posname_go_inspect(code, info, None))) else { return };
    assert!(picture.unwrap().len() < POSNAME_GO_PICTURE_SIZE);

    let posname_go_info { rows, columns, edges, fields } = info;
    let layout = posname_go_layout { rows, columns, stride: 40, empty: 7, black: 0, white: 255 };
    let mut board = vec![UNTOUCHED; (40 * (rows - 1) + columns) as usize];
    let (points, len) = (board.as_mut_ptr().cast(), board.len());
    assert_eq!(on!(posname_go_decode(code, Some(&layout), points, len, None)), POSNAME_OK);
    for form in 0..3 {
        let of_code =
            text(|out, size, error| on!(posname_go_recode(code, form, out, size, None, error)));
        let of_board = text(|out, size, error| {
            on!(posname_go_encode(
                board,
                Some(&layout),
                edges,
                Some(&fields),
                form,
                out,
                size,
                None,
                error
            ))
        });
        assert_eq!(of_code.unwrap(), of_board.unwrap());
    }
}

/// Any layout, fields and move, on a board of the rest of the input.
unsafe fn go_cells(mut input: &[u8]) {
    let [rows, columns, stride, cell_size, edges] = take::<[u8; 5]>(&mut input).map(u32::from);
    let [empty, black, white] = take(&mut input);
    let layout = posname_go_cells { rows, columns, stride, cell_size, empty, black, white };
    let (layout, mut fields, point) = (Some(&layout), take(&mut input), take(&mut input));
    let mut board = input.to_vec();
    let (cells, size) = (board.as_mut_ptr().cast(), board.len());
    if posname_go_play(cells, size, layout, edges, Some(&mut fields), point, None, None)
        != POSNAME_OK
    {
        assert_eq!(board, input);
    }
    let fields = Some(&fields);
    let mut map = MaybeUninit::uninit();
    let key = value(|out| {
        posname_go_key64_cells(cells, size, layout, edges, fields, 0, out, Some(&mut map), None)
    });
    let canonical = |at| {
        value(|out| {
            posname_go_canonical_point(cells, size, layout, edges, fields, 0, at, out, None)
        })
    };
    assert_eq!(key.is_some(), canonical(point).is_some());
    if let Some(first) = canonical(point)
        .filter(|_| point.row.unsigned_abs() < 99 && point.column.unsigned_abs() < 99)
    {
        let back = value(|out| posname_go_map_to_board(Some(map.assume_init_ref()), first, out));
        let again = canonical(back.unwrap()).unwrap();
        assert_eq!((again.row, again.column), (first.row, first.column));
    }
    on!(posname_go_decode_cells(input, layout, cells, size, None));

    let mut board = [UNTOUCHED; 8192];
    let (cells, size) = (board.as_mut_ptr().cast(), board.len());
    if let Some(fields) =
        value(|out| on!(posname_go_lay(input, layout, cells, size, out, None, None)))
    {
        let (edges, fields) = (POSNAME_GO_EDGES_PROBLEM, Some(&fields));
        let of_board = text(|out, room, error| {
            posname_go_encode_cells(cells, size, layout, edges, fields, 0, out, room, None, error)
        });
        let of_code =
            text(|out, room, error| on!(posname_go_recode(input, 0, out, room, None, error)));
        assert_eq!(of_board.unwrap(), of_code.unwrap());
    }
}

unsafe fn go_board(mut board: &[u8]) {
    let [edges, form] = take::<[u8; 2]>(&mut board).map(u32::from);
    let (layout, fields) = (take(&mut board), take(&mut board));
    let (layout, fields) = (Some(&layout), Some(&fields));
    let key =
        value(|key| on!(posname_go_key64(board, layout, edges, fields, form, key, None, None)));
    if key.is_some() {
        let code = text(|out, size, error| {
            on!(posname_go_encode(board, layout, edges, fields, form, out, size, None, error))
        });
        let address = [b"go/".to_vec(), code.unwrap()].concat();
        assert_eq!(value(|key| on!(posname_address_key64(address, key))), key);
        go_code(&address[3..]);
    }

    let (map, point): (posname_go_map, posname_go_point) = (take(&mut board), take(&mut board));
    let there = value(|out| posname_go_map_to_code(Some(&map), point, out));
    // A wild map can take a point to the row that stands for a pass.
    if let Some(there) = there.filter(|there| there.row != POSNAME_GO_PASS) {
        let back = value(|out| posname_go_map_to_board(Some(&map), there, out)).unwrap();
        assert_eq!((back.row, back.column), (point.row, point.column));
    }
}

unsafe fn chess(input: &[u8]) {
    let mut rest = input;
    let (state, bitboards): (_, posname_chess_bitboards) = (take(&mut rest), take(&mut rest));
    let (state, mut rest) = (Some(&state), input);
    let (codes, squares) = (take::<[u8; 13]>(&mut rest), take::<[u8; 64]>(&mut rest));
    let (codes, squares) = (codes.as_ptr().cast(), squares.as_ptr().cast());
    let positions = [
        value(|out| on!(posname_chess_from_name(input, out, None))),
        value(|out| on!(posname_chess_from_fen(input, out, None))),
        value(|out| on!(posname_chess_from_address(input, out, None))),
        value(|out| posname_chess_from_bitboards(Some(&bitboards), state, out, None)),
        value(|out| posname_chess_from_mailbox(squares, codes, state, out, None)),
    ];
    let why = text(|out, size, error| on!(posname_chess_explain_fen(input, out, size, error)));
    assert_eq!(why.unwrap().is_empty(), positions[1].is_some());
    for position in positions.iter().flatten() {
        assert_eq!(round_trips(position, input), Some(true));
    }

    let mut rest = input;
    round_trips(&take(&mut rest), rest);

    let mut rest = input;
    let (packed, rooks) = (take(&mut rest), take(&mut rest));
    let [a1, rank_step, cell_size] = take::<[i8; 3]>(&mut rest).map(i32::from);
    let layout = posname_chess_layout { a1: a1 as u32, rank_step, cell_size: cell_size as u32 };
    let (codes, cells) = (take::<[i32; 13]>(&mut rest), take::<[i32; 128]>(&mut rest));
    let (codes, size, cells) = (codes.as_ptr().cast(), size_of_val(&cells), cells.as_ptr().cast());
    let with_rooks = |mut position| {
        (posname_chess960_set_castling(Some(&mut position), rooks, None) == POSNAME_OK)
            .then_some(position)
    };
    let of_either_game = [
        value(|out| on!(posname_chess960_from_fen(input, out, None))),
        value(|out| on!(posname_chess960_from_name(input, out, None))),
        value(|out| on!(posname_chess960_from_address(input, out, None))),
        value(|out| posname_chess960_unpack(Some(&packed), out, None)),
        value(|out| posname_chess_unpack(Some(&packed), out, None)),
        value(|out| posname_chess_from_cells(cells, size, Some(&layout), codes, state, out, None)),
        value(|out| posname_chess_start(out)).and_then(with_rooks),
        positions[1].and_then(with_rooks),
    ];
    let why = text(|out, size, error| on!(posname_chess960_explain_fen(input, out, size, error)));
    assert_eq!(why.unwrap().is_empty(), of_either_game[0].is_some());
    for position in positions.iter().chain(&of_either_game).flatten() {
        engine_round_trips(position, input);
    }
}

/// A position of either game comes back from its address and its packed bytes, and a move from
/// SAN and from a Polyglot book.
unsafe fn engine_round_trips(given: &posname_chess_position, input: &[u8]) {
    let position = Some(given);
    let key = |position| value(|key| posname_chess_key64(Some(&position), key));
    let address =
        text(|out, size, error| posname_chess_address(position, out, size, error)).unwrap();
    assert_eq!(
        value(|out| on!(posname_chess960_from_address(address, out, None))).and_then(key),
        key(*given)
    );
    if let Some(packed) = value(|out| posname_chess_pack(position, out, None)) {
        let unpacked = value(|out| posname_chess960_unpack(Some(&packed), out, None)).unwrap();
        let rooks = |position| value(|out| posname_chess960_castling(position, out));
        assert_eq!((key(unpacked), rooks(Some(&unpacked))), (key(*given), rooks(position)));
    }
    let (typed, length) = (input.as_ptr().cast(), input.len());
    let read = value(|out| posname_chess_read_algebraic(position, typed, length, out, None));
    let played =
        value(|out| posname_chess_play_algebraic(Some(&mut { *given }), typed, length, out, None));
    assert_eq!(read.is_some(), played.is_some());
    value(|out| posname_chess_polyglot_read_move(position, take(&mut { input }), out));

    let Some(mv) = value(|out| posname_chess_move_at(position, length as u32 % 32, out)) else {
        return;
    };
    let bits = value(|out| posname_chess_polyglot_write_move(position, mv, out)).unwrap();
    let from_book = value(|out| posname_chess_polyglot_read_move(position, bits, out)).unwrap();
    let (mut after, mut book_key) =
        (*given, value(|out| posname_chess_polyglot_key(position, out)).unwrap());
    assert_eq!(
        posname_chess_polyglot_play(Some(&mut after), from_book, Some(&mut book_key)),
        POSNAME_OK
    );
    assert_eq!(value(|out| posname_chess_polyglot_key(Some(&after), out)), Some(book_key));

    let san = text(|out, size, error| posname_chess_san(position, mv, out, size, error)).unwrap();
    let mut by_san = *given;
    value(|out| {
        posname_chess_play_algebraic(Some(&mut by_san), san.as_ptr().cast(), san.len(), out, None)
    })
    .unwrap();
    assert_eq!(key(by_san), key(after));
    let game =
        text(|out, size, error| posname_chess_game_address(position, &mv, 1, out, size, error))
            .unwrap();
    let plies = value(|out| on!(posname_chess960_read_game(game, None, &mut { mv }, 1, out, None)));
    assert_eq!(plies, Some(1));
}

/// Plays a puzzle of the sample deck with any seed and move, and resumes it and any other bytes.
macro_rules! play_and_resume {
    ($input:ident, $open:ident, $vary:ident, $defences:ident, $play:ident, $save:ident, $resume:ident) => {{
        let number = take::<u8>(&mut $input) % 8;
        value(|out| on!($resume(SAMPLE, Some(&take(&mut { $input })), out, None, None)));
        value(|out| on!($open(SAMPLE, number.into(), out, None))).map(|mut puzzle| {
            assert_eq!($vary(Some(&mut puzzle), take(&mut $input)), POSNAME_OK);
            assert!(value(|out| $defences(Some(&puzzle), out)).unwrap() > 0);
            value(|out| $play(Some(&mut puzzle), take(&mut $input), out));
            let saved = value(|out| $save(Some(&puzzle), out)).unwrap();
            let info = value(|out| on!(posname_progress_inspect(SAMPLE, Some(&saved), out, None)));
            assert_eq!(info.unwrap().number, number.into());
            value(|out| on!($resume(SAMPLE, Some(&saved), out, None, None))).unwrap()
        })
    }};
}

/// The calls for progress and for touch screens. The target `deck` damages the deck itself.
unsafe fn decks(mut input: &[u8]) {
    const SAMPLE: &[u8] = include_bytes!("../../vectors/sample.deck");
    value(|out| on!(posname_deck_identity(input, out, None)));
    value(|out| on!(posname_deck_find_rating(input, input.len() as u16, out, None)));
    let code = input;
    let go = play_and_resume!(
        input,
        posname_go_puzzle_open,
        posname_go_puzzle_vary,
        posname_go_puzzle_defences,
        posname_go_puzzle_play,
        posname_go_puzzle_save,
        posname_go_puzzle_resume
    );
    let chess = play_and_resume!(
        input,
        posname_chess_puzzle_open,
        posname_chess_puzzle_vary,
        posname_chess_puzzle_defences,
        posname_chess_puzzle_play,
        posname_chess_puzzle_save,
        posname_chess_puzzle_resume
    );
    let burr = value(|out| on!(posname_burr_puzzle_open(SAMPLE, 2, out, None)));
    let saved = value(|out| posname_burr_puzzle_save(burr.as_ref(), out));
    value(|out| on!(posname_burr_puzzle_resume(SAMPLE, saved.as_ref(), out, None))).unwrap();

    let (screen, cursor, marks) = (take(&mut input), take(&mut input), take(&mut input));
    let (screen, cursor, [x, y]) = (Some(&screen), Some(&cursor), take(&mut input));
    value(|out| posname_go_puzzle_point_at(go.as_ref(), cursor, screen, x, y, out));
    value(|out| on!(posname_go_point_at(code, cursor, screen, x, y, out, None)));
    let squares = [
        value(|out| posname_chess_puzzle_square_at(chess.as_ref(), screen, x, y, out)),
        value(|out| posname_chess_square_at(Some(&marks), screen, x, y, out)),
    ];
    assert!(squares.into_iter().flatten().all(|square| square < 64));
    let mut band = [0_u8; 128];
    let (pixels, size) = (band.as_mut_ptr().cast(), band.len());
    posname_go_puzzle_paint(go.as_ref(), cursor, screen, y, pixels, size);
    posname_chess_puzzle_paint(
        chess.as_ref(),
        marks.cursor,
        marks.selected,
        screen,
        y,
        pixels,
        size,
    );
}

/// Whether a position and one of its moves come back from each of their names. With rubbish for
/// a position, any answer will do.
unsafe fn round_trips(given: &posname_chess_position, input: &[u8]) -> Option<bool> {
    let position = Some(given);
    text(|out, size, error| posname_chess_draw(position, out, size, error))?;
    text(|out, size, error| posname_chess_unreachable(position, out, size, error))?;
    value(|out| posname_chess_read_move(position, input.as_ptr().cast(), input.len(), out, None));
    let key = |position| value(|key| posname_chess_key64(Some(&position), key));
    let name = text(|out, size, error| posname_chess_name(position, out, size, error))?;
    let fen = text(|out, size, error| posname_chess_fen(position, out, size, error))?;
    let copies = [
        value(|out| on!(posname_chess_from_name(name, out, None))),
        value(|out| on!(posname_chess_from_fen(fen, out, None))),
    ];
    let mut same = copies.into_iter().all(|copy| copy.and_then(key) == key(*given));

    let count = value(|info| posname_chess_inspect(position, info))?.move_count.into();
    let mut moves = vec![posname_chess_move { from: 0, to: 0, promotion: 0 }; count];
    value(|found| posname_chess_legal_moves(position, moves.as_mut_ptr(), count, found, None))?;
    let Some(index) = input.len().checked_rem(count) else { return Some(same) };
    let mv = value(|out| posname_chess_move_at(position, index as u32, out))?;
    let names = [
        text(|out, size, error| posname_chess_uci(moves[index], out, size, error)),
        text(|out, size, error| posname_chess_san(position, mv, out, size, error)),
        text(|out, size, error| posname_chess_descriptive(position, mv, out, size, error)),
    ];
    for name in names.into_iter().map(Option::unwrap_or_default) {
        let read = value(|out| {
            posname_chess_read_move(position, name.as_ptr().cast(), name.len(), out, None)
        });
        let found =
            read.and_then(|read| value(|out| posname_chess_move_index(position, read, out)));
        same &= found == Some(index as u16);
    }

    let mut after = *given;
    same &= value(|out| posname_chess_play(Some(&mut after), mv, out)) == Some(index as u16);
    let game =
        text(|out, size, error| posname_chess_game_address(position, &mv, 1, out, size, error))?;
    let end = value(|out| on!(posname_chess_from_address(game, out, None)));
    let plies =
        value(|out| on!(posname_chess_read_game(game, None, moves.as_mut_ptr(), 1, out, None)));
    Some(same && plies == Some(1) && end.and_then(key) == key(after))
}

unsafe fn burr(input: &[u8], workspace: &mut [u8]) {
    let (space, room) = (workspace.as_mut_ptr().cast(), workspace.len());
    let mut rest = input;
    let (numbers, length) = (take::<[u16; 6]>(&mut rest), take::<u8>(&mut rest).into());
    let set = text(|out, size, error| {
        posname_burr_pieces_name(numbers.as_ptr(), length, out, size, error)
    });
    let set = set.unwrap_or_else(|| input.to_vec());
    let picture = text(|out, size, error| on!(posname_burr_pieces_draw(set, out, size, error)));
    assert!(picture.is_none_or(|picture| picture.len() < POSNAME_BURR_PICTURE_SIZE));
    let built =
        text(|out, size, error| on!(posname_burr_pieces_assemble(set, 0, out, size, error)));

    let ll = built.as_deref().unwrap_or(input);
    let Some(level) = value(|out| on!(posname_burr_level(ll, space, room, out, None))) else {
        return assert!(built.is_none());
    };
    let cramped =
        value(|out| on!(posname_burr_level(ll, space.byte_add(1), input.len().min(99), out, None)));
    assert!(cramped.is_none_or(|cramped| cramped == level));
    let steps = value(|out| on!(posname_burr_disassemble(ll, space, room, out, None))).unwrap();
    assert_eq!(u32::from(steps.level), level);
    let words =
        text(|out, size, error| on!(posname_burr_draw_steps(ll, space, room, out, size, error)));
    assert!(words.unwrap().len() < POSNAME_BURR_STEPS_SIZE);
    text(|out, size, error| on!(posname_burr_draw(ll, out, size, error))).unwrap();
    text(|out, size, error| on!(posname_burr_apart_code(ll, space, room, out, size, error)))
        .unwrap();

    let name = text(|out, size, error| {
        on!(posname_burr_standardise(ll, space, room, out, size, None, error))
    });
    let name = name.unwrap();
    let holes = |ll: &[u8]| value(|out| on!(posname_burr_inspect(ll, out, None))).unwrap().holes;
    assert_eq!(holes(&name), holes(ll));
    // With more holes, solving every assembly of the pieces is too slow to fuzz.
    if holes(ll) <= 8 {
        let line =
            text(|out, size, error| on!(posname_burr_af_line(ll, space, room, out, size, error)));
        assert!(line.unwrap().starts_with(&name));
        let counts = value(|out| on!(posname_burr_pieces_solve(set, space, room, out, None)));
        assert!(built.is_none() || counts.unwrap().assemblies > 0);
    }
}
