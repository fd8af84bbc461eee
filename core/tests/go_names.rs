//! Go codes against the vectors, and against a plain model of the format.
#![cfg(feature = "go")]

mod common;

use std::collections::HashMap;

use posname_core::ErrorKind;
use posname_core::go::{
    CellLayout, Code, Colour, Colours, Edges, Grid, Point, PointMap, Position, Turn,
};
use proptest::prelude::*;

const STONES: [Option<Colour>; 3] = [None, Some(Colour::Black), Some(Colour::White)];
const SIDES: [Edges; 4] = [Edges::TOP, Edges::RIGHT, Edges::BOTTOM, Edges::LEFT];

fn grid(
    rows: usize,
    columns: usize,
    edges: Edges,
    digits: impl IntoIterator<Item = usize>,
) -> Grid {
    let mut grid = Grid::new(rows, columns, edges).unwrap();
    for (point, digit) in grid.points().zip(digits) {
        grid.set(point, STONES[digit]).unwrap();
    }
    grid
}

fn name(position: &Position, colours: Colours) -> String {
    position.canonical(colours).unwrap().to_string()
}

/// The position reflected in its diagonal, or else from left to right.
fn reflected(position: &Position, in_diagonal: bool) -> Position {
    let old = &position.grid;
    let (rows, columns) =
        if in_diagonal { (old.columns(), old.rows()) } else { (old.rows(), old.columns()) };
    let moved = |Point { row, column }| match in_diagonal {
        true => Point::new(column, row),
        false => Point::new(row, columns as i32 - 1 - column),
    };
    let order = if in_diagonal { [3, 2, 1, 0] } else { [0, 3, 2, 1] };
    let kept = (0..4).filter(|&side| old.edges().contains(SIDES[side]));
    let mut grid =
        Grid::new(rows, columns, kept.fold(Edges::NONE, |all, side| all | SIDES[order[side]]))
            .unwrap();
    old.stones().for_each(|(point, colour)| grid.set(moved(point), Some(colour)).unwrap());
    let turn = position.turn.map(|turn| Turn { ko: turn.ko.map(moved), ..turn });
    Position { grid, turn, rules: position.rules }
}

fn images(position: &Position) -> Vec<Position> {
    let mut images = vec![position.clone()];
    for step in 0..7 {
        images.push(reflected(&images[step], step % 2 == 0));
    }
    images
}

fn positions() -> impl Strategy<Value = Position> {
    let size = || prop_oneof![3 => 1..6_usize, 1 => 1..=36_usize];
    let digits = prop::collection::vec(0..12_usize, 36 * 36);
    let turn = prop::option::of((any::<bool>(), prop::option::of(any::<prop::sample::Index>())));
    (size(), size(), 0..16_u8, digits, 3..400_usize, turn).prop_map(
        |(rows, columns, edges, digits, spread, turn)| {
            let sparse = digits
                .into_iter()
                .enumerate()
                .map(|(at, digit)| if spread < 200 || at % 7 == 0 { digit % 3 } else { 0 });
            let grid = grid(rows, columns, Edges::from_bits(edges).unwrap(), sparse);
            let empty: Vec<_> = grid.points().filter(|&point| grid.get(point).is_none()).collect();
            let turn = turn.map(|(is_black, ko)| Turn {
                colour: if is_black { Colour::Black } else { Colour::White },
                ko: ko.filter(|_| !empty.is_empty()).map(|index| *index.get(&empty)),
                goal: None,
            });
            Position { grid, turn, rules: None }
        },
    )
}

#[test]
fn canonical_vectors() {
    for row in common::vectors("go_canonical.tsv") {
        let lines: Vec<_> = row[0].split('/').collect();
        let edges = row[1]
            .chars()
            .filter_map(|side| "TRBL".find(side))
            .fold(Edges::NONE, |all, side| all | SIDES[side]);
        let digits = row[0].chars().filter_map(|point| ".BW".find(point));
        let position = grid(lines.len(), lines[0].len(), edges, digits).into();
        assert_eq!([name(&position, Colours::AsGiven), name(&position, Colours::Any)], row[2..]);
    }
}

#[test]
fn reading_vectors() {
    for row in common::vectors("go_read.tsv") {
        let stored =
            Position::parse(&row[0]).map(|position| position.stored_code().unwrap().to_string());
        assert_eq!(stored.as_deref().unwrap_or("error"), row[1], "{}", row[0]);
    }
}

#[test]
fn errors_say_where_and_why() {
    for (code, offset, cause) in [
        ("336–-", 3, "word processor"),
        ("461GA-YZMM", 10, "needs 8 point characters, not 7"),
        ("461GA-YZMMI.kill", 12, "needs the side"),
        ("461GA-YZMMI.b.x12", 14, "not empty"),
    ] {
        let error = Position::parse(code).unwrap_err();
        assert_eq!(error.offset(), offset, "{code}");
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn the_longest_code_fills_its_buffer() {
    let text = format!("006{}.b.x11.endgame.tromp-taylor", "-".repeat(432));
    let position = Position::parse(&text).unwrap();
    let code = position.stored_code().unwrap();
    assert_eq!(code.write(&mut [0; Code::MAX_LEN]), Ok(&*text));
    assert_eq!(code.write(&mut [0; Code::MAX_LEN - 1]).unwrap_err().needed(), Some(Code::MAX_LEN));
}

#[test]
fn grids_up_to_3_by_3_share_a_name_only_with_their_images() {
    let mut first_with_name = HashMap::new();
    for (rows, columns, edges) in (0..9 * 16).map(|n| (n % 3 + 1, n / 3 % 3 + 1, n / 9)) {
        for number in 0..3_usize.pow((rows * columns) as u32) {
            let digits = (0..9).map(|place| number / 3_usize.pow(place) % 3);
            let position =
                Position::from(grid(rows, columns, Edges::from_bits(edges as u8).unwrap(), digits));
            let stripped = position.stripped(0);
            let class = first_with_name
                .entry(name(&position, Colours::AsGiven))
                .or_insert_with(|| images(&stripped));
            assert!(class.contains(&stripped), "{position:?}");
        }
    }
    for (expected, class) in first_with_name {
        assert!(class.iter().all(|image| name(image, Colours::AsGiven) == expected));
    }
}

#[test]
fn moves_capture_and_make_kos() {
    let play = |code: &str, row, column| {
        let mut position = Position::parse(code).unwrap();
        let played = position.grid.play(Point::new(row, column), Colour::Black)?;
        Ok((position.stored_code()?.to_string(), played.captured, played.ko))
    };
    assert_eq!(play("236EI", 0, 0), Ok(("236NI".into(), 0, None)));
    assert_eq!(play("236SO", 0, 1), Ok(("236DO".into(), 1, None)));
    assert_eq!(play("236TO", 0, 1), Ok(("236EO".into(), 1, Some(Point::new(0, 0)))));
    assert_eq!(play("226H-", 0, 0), Ok(("226H-".into(), 0, None)), "suicide");
    assert_eq!(play("220H-", 0, 0), Ok(("220Q-".into(), 0, None)), "open sides are liberties");
    assert_eq!(
        play("226H-", 0, 1).map_err(|error: posname_core::Error| error.kind()),
        Err(ErrorKind::Illegal)
    );
}

/// The group at `start`, if it has no liberty.
fn dead_group(grid: &Grid, start: Point) -> Vec<Point> {
    let (mut group, mut next) = (vec![start], 0);
    while let Some(&Point { row, column }) = group.get(next) {
        let around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)];
        for point in around.map(|(row, column)| Point::new(row, column)) {
            if grid.contains(point) && grid.get(point).is_none() {
                return Vec::new();
            } else if grid.get(point) == grid.get(start) && !group.contains(&point) {
                group.push(point);
            }
        }
        next += 1;
    }
    group
}

proptest! {
    #![proptest_config(common::seeded(400))]

    #[test]
    fn the_name_is_the_smallest_stored_image(position in positions()) {
        let stored = |image: &Position| image.stripped(0).stored_code().ok().map(|code| code.to_string());
        let smallest = images(&position).iter().filter_map(stored).min().unwrap();
        for image in images(&position) {
            prop_assert_eq!(&name(&image, Colours::AsGiven), &smallest);
        }
    }

    #[test]
    fn a_large_board_with_few_stones_gets_its_smallest_image(
        (rows, wider_by) in (13..=33_usize, prop_oneof![Just(0), 0..3_usize]),
        stones in prop::collection::vec((0..3, 0..3, 0..8_usize, 1..3_usize), 1..5),
        edges in prop_oneof![Just(15), 0..16_u8],
    ) {
        // Stones near the corners often tie for first place.
        let mut position = Position::from(grid(rows, rows + wider_by, Edges::ALL, []));
        for (row, column, image, digit) in stones {
            position = images(&position).swap_remove(image);
            position.grid.set(Point::new(row, column), STONES[digit]).unwrap();
        }
        position.grid.set_edges(Edges::from_bits(edges).unwrap());
        let stored = |image: &Position| image.stripped(0).stored_code().ok().map(|code| code.to_string());
        let smallest = images(&position).iter().filter_map(stored).min().unwrap();
        for image in images(&position) {
            prop_assert_eq!(&name(&image, Colours::AsGiven), &smallest);
        }
        prop_assert_eq!(Position::parse(&smallest).unwrap().grid.stones().count(), position.grid.stones().count());
    }

    #[test]
    fn a_name_reads_back_through_its_map(position in positions(), any_colour: bool) {
        let colours = if any_colour { Colours::Any } else { Colours::AsGiven };
        let code = position.canonical(colours).unwrap();
        let (stored, map) = (Position::parse(code.to_string()).unwrap(), code.map());
        prop_assert_eq!(name(&stored, colours), code.to_string());
        for point in position.grid.points() {
            let stone = position.grid.get(point).map(|colour| if map.swaps_colours() { !colour } else { colour });
            prop_assert_eq!(stored.grid.get(map.to_code(point)), stone);
            prop_assert_eq!(map.to_input(map.to_code(point)), point);
        }
    }

    #[test]
    fn byte_arrays_read_back(position in positions(), gap in prop_oneof![0..3_usize, 0..500_usize]) {
        let grid = position.grid;
        let packed = CellLayout::packed(grid.rows(), grid.columns());
        let layout = CellLayout { stride: grid.columns() + gap, empty: 255, black: 0, white: 128, ..packed };
        let mut bytes = vec![7; layout.span().unwrap()];
        grid.write_bytes(layout, &mut bytes).unwrap();
        let mut read = Grid::default();
        read.read_bytes(&bytes, layout, grid.edges()).unwrap();
        prop_assert_eq!(&read, &grid);

        let last = bytes.len() - 1;
        bytes[last] = 7;
        prop_assert_eq!(read.read_bytes(&bytes, layout, Edges::ALL).unwrap_err().offset(), last);
    }

    #[test]
    fn captures_agree_with_a_plain_flood_fill(moves in prop::collection::vec((0..6, 0..7), 200)) {
        let mut grid = Grid::new(6, 7, Edges::ALL).unwrap();
        for (&colour, (row, column)) in [Colour::Black, Colour::White].iter().cycle().zip(moves) {
            let (point, mut expected) = (Point::new(row, column), grid.clone());
            if grid.play(point, colour).is_ok() {
                expected.set(point, Some(colour)).unwrap();
                for side in [!colour, colour] {
                    let stones = expected.stones().filter(|stone| stone.1 == side);
                    let dead: Vec<_> = stones.flat_map(|stone| dead_group(&expected, stone.0)).collect();
                    dead.into_iter().for_each(|point| expected.set(point, None).unwrap());
                }
            }
            prop_assert_eq!(&grid, &expected);
        }
    }
}

proptest! {
    #![proptest_config(common::seeded(500))]

    #[test]
    fn a_map_turns_a_position_as_its_code_does(position in positions()) {
        let code = position.canonical(Colours::Any).unwrap();
        prop_assert_eq!(code.position(), Position::parse(code.to_string()));

        let (map, point) = (code.map(), Point::new(3, 7));
        prop_assert_eq!(map.inverse().to_code(point), map.to_input(point));
        for next in PointMap::symmetries(Colours::Any).map(|it| it.with_origin(Point::new(1, 5))) {
            prop_assert_eq!(map.then(next).to_code(point), next.to_code(map.to_code(point)));
            prop_assert_eq!(map.then(next).swaps_colours(), map.swaps_colours() != next.swaps_colours());
        }
    }

    #[test]
    fn a_position_keeps_its_name_on_the_usual_board(position in positions()) {
        let (mut board, _) = position.stripped(0).on_usual_board().unwrap();
        board.grid.set_edges(position.grid.edges());
        prop_assert_eq!(name(&board, Colours::AsGiven), name(&position, Colours::AsGiven));
    }
}

#[test]
fn equivalent_moves_and_no_others_share_a_canonical_point() {
    let boards = [(2, 2), (2, 3), (3, 3)]
        .into_iter()
        .flat_map(|size| (0..16).map(move |edges| (size, edges)));
    for ((rows, columns), edges) in boards {
        for number in
            (0..3_usize.pow((rows * columns) as u32)).step_by(if rows == 3 { 41 } else { 1 })
        {
            let digits = (0..9).map(|place| number / 3_usize.pow(place) % 3);
            let mut position =
                Position::from(grid(rows, columns, Edges::from_bits(edges).unwrap(), digits));
            let ko = position.grid.points().find(|&point| position.grid.get(point).is_none());
            position.turn = Some(Turn {
                colour: Colour::White,
                ko: ko.filter(|_| number % 4 == 1),
                goal: None,
            });
            for colours in [Colours::AsGiven, Colours::Any] {
                check_canonical_points(&position, colours);
            }
        }
    }
}

fn check_canonical_points(position: &Position, colours: Colours) {
    let code = position.canonical(colours).unwrap();
    let stripped = code.position().unwrap();
    let (rows, columns) = (stripped.grid.rows(), stripped.grid.columns());
    let keeps = |map: &PointMap| {
        let (rows, columns) = map.turn_size(rows, columns);
        stripped.mapped(*map, rows, columns).unwrap() == stripped
    };
    let symmetries: Vec<_> = PointMap::symmetries(Colours::AsGiven)
        .map(|map| map.within(&stripped.grid))
        .filter(keeps)
        .collect();
    for point in position.grid.points() {
        let images = symmetries.iter().map(|map| map.to_code(code.map().to_code(point)));
        let first = images.min_by_key(|image| (image.row, image.column));
        assert_eq!(Some(code.canonical_point(point)), first, "{point:?} of {position:?}");
    }
}
