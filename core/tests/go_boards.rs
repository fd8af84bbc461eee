//! Moves by the rules, problems laid on boards, and boards of wide cells.
#![cfg(feature = "go")]

mod common;

use posname_core::go::{CellLayout, Colour, Colours, Edges, Grid, Move, Point, Position};
use posname_core::{Error, ErrorKind};
use proptest::prelude::*;

/// The code after these moves, where row -1 is a pass. A refused move must change nothing.
fn after(code: &str, moves: &[(i32, i32)]) -> Result<String, String> {
    let mut position = Position::parse(code).unwrap();
    for &(row, column) in moves {
        let before = position.clone();
        let mv = if row < 0 { Move::Pass } else { Move::Stone(Point::new(row, column)) };
        if let Err(error) = position.play(mv) {
            assert_eq!((&position, error.kind()), (&before, ErrorKind::Illegal));
            return Err(error.to_string());
        }
    }
    Ok(position.stored_code().unwrap().to_string())
}

#[test]
fn a_ko_lasts_one_move() {
    assert_eq!(after("246EEF.b.kill", &[(1, 2)]).unwrap(), "246ECO.w.x22");
    assert_eq!(after("246EEF.b", &[(1, 2), (1, 1)]).unwrap_err(), "a ko forbids the point");
    assert_eq!(after("246EEF.b", &[(1, 2), (-1, 0), (-1, 0), (1, 1)]).unwrap(), "246EEF.b.x23");
}

#[test]
fn suicide_depends_on_the_rules() {
    let suicide = Err("the move is suicide".to_owned());
    assert_eq!(after("226H-.b", &[(0, 0)]), suicide);
    assert_eq!(after("226H-.b.nz", &[(0, 0)]), suicide);
    assert_eq!(after("236EX.b", &[(0, 0)]), suicide);
    assert_eq!(after("236EX.b.japanese", &[(0, 0)]), suicide);
    assert_eq!(after("236EX.b.tromp-taylor", &[(0, 0)]).unwrap(), "236BX.w.tromp-taylor");
    assert_eq!(after("220H-.b", &[(0, 0)]).unwrap(), "220Q-.w", "open sides are liberties");
}

#[test]
fn a_move_needs_a_side_and_an_empty_point() {
    assert_eq!(after("226H-", &[(1, 1)]).unwrap_err(), "no side is to move");
    assert_eq!(after("226H-.w", &[(0, 1)]).unwrap_err(), "the point is not empty");
    assert_eq!(after("226H-.w", &[(i32::MAX, 2)]).unwrap_err(), "the point is off the board");
}

fn name_on_board(code: &str, size: usize) -> Result<String, Error> {
    let problem = Position::parse(code)?;
    let (mut board, map) = problem.on_board(size, size)?;
    assert_eq!(board.grid.edges(), Edges::ALL);
    for point in problem.grid.points() {
        assert_eq!(board.grid.get(map.to_input(point)), problem.grid.get(point));
    }
    board.grid.set_edges(board.grid.near_edges());
    Ok(board.canonical(Colours::AsGiven)?.to_string())
}

#[test]
fn a_problem_keeps_its_name_on_any_board_with_room() {
    for (code, least) in [("132P", 11), ("130P", 11), ("461GA-YZMMI.b.kill", 10), ("131L.w.x13", 6)]
    {
        let name = Position::parse(code).unwrap().canonical(Colours::AsGiven).unwrap().to_string();
        for size in 1..=36 {
            let found = name_on_board(code, size).map_err(|error| error.kind());
            assert_eq!(
                found,
                if size < least { Err(ErrorKind::Impossible) } else { Ok(name.clone()) }
            );
        }
    }
    assert_eq!(name_on_board("336---", 3).unwrap(), "336---");
    assert!(name_on_board("336---", 9).is_err() && name_on_board("132P", 37).is_err());
    assert!(name_on_board("161-A", 19).is_err(), "no stone is near the left edge");
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn codes_bytes_and_cells_hold_the_same_stones(
        (rows, wider_by, gap) in (1..=36_usize, 0..36_usize, 0..3_usize),
        digits in prop::collection::vec(0..3_usize, 36 * 36),
    ) {
        let columns = (rows + wider_by).min(36);
        let mut grid = Grid::new(rows, columns, Edges::ALL).unwrap();
        let stride = columns + gap;
        let (mut bytes, mut cells) = (vec![9; rows * stride], vec![9; rows * stride]);
        let (mut wanted_bytes, mut wanted_cells) = (bytes.clone(), cells.clone());
        for (point, digit) in grid.points().zip(digits) {
            grid.set(point, [None, Some(Colour::Black), Some(Colour::White)][digit]).unwrap();
            let index = point.row as usize * stride + point.column as usize;
            wanted_bytes[index] = b".XO"[digit];
            wanted_cells[index] = [256, 512, -1][digit];
        }
        let position = Position::from(grid.clone());
        let code = position.stored_code().unwrap().to_string();
        prop_assert_eq!(&Position::parse(code.to_lowercase()).unwrap(), &position);

        let layout = CellLayout { rows, columns, stride, empty: b'.', black: b'X', white: b'O' };
        grid.write_bytes(layout, &mut bytes).unwrap();
        prop_assert_eq!(bytes, wanted_bytes);

        let layout = CellLayout { rows, columns, stride, empty: 256, black: 512, white: -1 };
        grid.write_cells(layout, &mut cells).unwrap();
        prop_assert_eq!(&cells, &wanted_cells);
        let mut read = Grid::default();
        read.read_cells(&cells, layout, Edges::ALL).unwrap();
        prop_assert_eq!(&read, &grid);
        cells[columns - 1] = 0;
        prop_assert_eq!(read.read_cells(&cells, layout, Edges::ALL).unwrap_err().offset(), columns - 1);
    }
}
