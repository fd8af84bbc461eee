//! The canonical code of a whole board, from an engine's array of bytes.

use std::cell::RefCell;
use std::hint::black_box;

use posname_core::go::{CellLayout, Code, Colour, Colours, Edges, Grid, Point, Position};

use crate::row::{Race, Row, Target};

pub const ROWS: &[Row] = &[
    Row {
        name: "go-board-to-code",
        unit: "19×19 board",
        peer: "all 8 images, encoded plainly",
        target: Target::Speedup(8.0),
        prepare: || board_to_code(|board| plainly(board, black_box(SIZE))),
    },
    Row {
        name: "go-against-fixed-size",
        unit: "19×19 board",
        peer: "the same, compiled for 19×19 only",
        target: Target::None,
        prepare: || board_to_code(|board| plainly(board, SIZE)),
    },
];

const SIZE: usize = 19;
const LAYOUT: CellLayout<u8> = CellLayout::packed(SIZE, SIZE);
const CODE_LEN: usize = 3 + (SIZE * SIZE).div_ceil(3);
type Board = [u8; SIZE * SIZE];

/// Every position of some seeded games. As in real play, the opening keeps off the first two
/// lines, and the first line is played last, so the images tie for as long as they really do.
fn boards() -> Vec<Board> {
    let mut state = 2001_u64;
    let mut random = |below: usize| {
        state =
            state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % below
    };
    let mut boards = Vec::new();
    for _ in 0..20 {
        let mut grid = Grid::new(SIZE, SIZE, Edges::ALL).unwrap();
        for turn in 0..220 {
            let margin = [20, 70].iter().filter(|&&until| turn < until).count();
            let mut coordinate = || (margin + random(SIZE - 2 * margin)) as i32;
            let colour = [Colour::Black, Colour::White][turn % 2];
            while grid.play(Point::new(coordinate(), coordinate()), colour).is_err() {}
            let mut board = [0; SIZE * SIZE];
            grid.write_bytes(LAYOUT, &mut board).unwrap();
            boards.push(board);
        }
    }
    boards
}

#[inline(always)]
fn plainly(board: &Board, size: usize) -> [u8; CODE_LEN] {
    let mut least = [u8::MAX; CODE_LEN];
    for image in 0..8 {
        let mut points = [0; (SIZE * SIZE).next_multiple_of(3)];
        for row in 0..size {
            for column in 0..size {
                let (r, c) = if image & 4 == 0 { (row, column) } else { (column, row) };
                let r = if image & 2 == 0 { r } else { size - 1 - r };
                let c = if image & 1 == 0 { c } else { size - 1 - c };
                points[row * size + column] = board[r * size + c];
            }
        }
        let mut code = [0; CODE_LEN];
        code[..3].copy_from_slice(b"JJ6");
        for (letter, [a, b, c]) in code[3..].iter_mut().zip(points.as_chunks().0) {
            *letter = b"-ABCDEFGHIJKLMNOPQRSTUVWXYZ"[usize::from(9 * a + 3 * b + c)];
        }
        least = least.min(code);
    }
    least
}

fn board_to_code(plainly: fn(&Board) -> [u8; CODE_LEN]) -> Option<Race> {
    let scratch = RefCell::new((Position::default(), [0; Code::MAX_LEN]));
    let ours = move |board: &Board, answer: &dyn Fn(&[u8]) -> u64| {
        let (position, buffer) = &mut *scratch.borrow_mut();
        position.grid.read_bytes(board, black_box(LAYOUT), Edges::ALL).unwrap();
        answer(position.canonical(Colours::AsGiven).unwrap().write(buffer).unwrap().as_bytes())
    };
    let boards = boards();
    assert!(boards.iter().all(|board| ours(board, &|code| (code == plainly(board)).into()) == 1));
    let middle = |code: &[u8]| black_box(code)[CODE_LEN / 2].into();
    Some(Race::over(
        (boards.clone(), move |board| ours(board, &middle)),
        (boards, move |board| middle(&plainly(board))),
    ))
}
