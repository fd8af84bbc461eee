//! Boards in pixels.
#![cfg(all(feature = "deck", feature = "go", feature = "chess"))]

mod common;

use posname_core::screen::{Area, Band, ChessMarks, GoMarks, Order, Rotation, Screen};
use posname_core::{Error, chess, go};
use proptest::prelude::*;

type Painter<'a> = &'a dyn Fn(&mut Band) -> Result<(), Error>;

/// The display as text, painted `rows` rows at a time onto pixels that are all `#`.
fn picture(screen: Screen, height: usize, rows: usize, paint: Painter) -> Vec<String> {
    let width = usize::from(screen.width);
    let stride = width.div_ceil(8);
    let band_len = if screen.order == Order::Pages { width * rows / 8 } else { stride * rows };
    let mut frame =
        vec![if screen.black_is_one { 0xFF } else { 0 }; band_len * height.div_ceil(rows)];
    for (top, bytes) in (0..).step_by(rows).zip(frame.chunks_mut(band_len)) {
        paint(&mut Band::new(screen, top, bytes).unwrap()).unwrap();
    }
    let pixel = |x: usize, y: usize| {
        let bit = match screen.order {
            Order::Pages => frame[y / 8 * width + x] >> (y % 8),
            Order::Rows => frame[y * stride + x / 8] >> (7 - x % 8),
            _ => frame[y * stride + x / 8] >> (x % 8),
        };
        if (bit & 1 == 1) == screen.black_is_one { '#' } else { '.' }
    };
    (0..height).map(|y| (0..width).map(|x| pixel(x, y)).collect()).collect()
}

fn go_marks(cursor: (i32, i32), last_move: (i32, i32)) -> GoMarks {
    let mut marks = GoMarks::default();
    marks.cursor = Some(go::Point::new(cursor.0, cursor.1));
    marks.last_move = Some(go::Point::new(last_move.0, last_move.1));
    marks
}

#[test]
fn go_has_stones_edges_a_cursor_and_a_last_move() {
    let grid = go::Position::parse("231E-").unwrap().grid;
    let paint = |band: &mut Band| band.paint_go(&grid, go_marks((1, 2), (0, 1)));
    let wanted = [
        ".........###....###..",
        "........#####..#...#.",
        ".......########.....#",
        "...#######.####.....#",
        "...#...########.....#",
        "...#....#####..#...#.",
        "...#.....###.########",
        "...#.........########",
        "...#......#..##..#..#",
        "...#.........##.....#",
        "...#.#..#.#.####.#.##",
        "...#.........##.....#",
        "...#......#..##..#..#",
        "...#.........########",
    ];
    assert_eq!(picture(Screen::new(21, 14, Order::Rows), 14, 14, &paint), wanted);
}

#[test]
fn every_order_and_band_gives_one_picture_and_keeps_to_its_area() {
    let grid = go::Position::parse("461GA-YZMMI").unwrap().grid;
    let men = chess::Position::START.placement();
    let painters: [Painter; 2] =
        [&|band| band.paint_go(&grid, go_marks((0, 0), (0, 1))), &|band| {
            band.paint_chess(&men, ChessMarks::default())
        }];
    for paint in painters {
        let alone = picture(Screen::new(70, 67, Order::Rows), 67, 67, paint);
        let mut wanted = vec!["#".repeat(83); 80];
        for (line, board) in wanted[5..].iter_mut().zip(alone) {
            line.replace_range(3..73, &board);
        }
        for order in [Order::Pages, Order::Rows, Order::RowsLowBitFirst] {
            for (rows, black_is_one) in [(80, false), (8, true), (24, false)] {
                let mut screen = Screen::new(83, 80, order);
                screen.area = Area { left: 3, top: 5, width: 70, height: 67 };
                screen.black_is_one = black_is_one;
                assert_eq!(picture(screen, 80, rows, paint), wanted, "{order:?}, {rows} rows");
            }
        }
    }
}

const ROTATIONS: [Rotation; 4] = [Rotation::None, Rotation::Right, Rotation::Half, Rotation::Left];

fn turned_clockwise(lines: &[String]) -> Vec<String> {
    let column = |x| lines.iter().rev().map(|line| char::from(line.as_bytes()[x])).collect();
    (0..lines[0].len()).map(column).collect()
}

/// The display's pixels at which two pictures differ.
fn changes(screen: Screen, one: Painter, other: Painter) -> Vec<(u16, u16)> {
    let height = screen.area.top + screen.area.height;
    let [one, other] =
        [one, other].map(|paint| picture(screen, height.into(), height.into(), paint));
    let pixel =
        |lines: &[String], (x, y): (u16, u16)| lines[usize::from(y)].as_bytes()[usize::from(x)];
    let pixels = (0..height).flat_map(|y| (0..screen.width).map(move |x| (x, y)));
    pixels.filter(|&at| pixel(&one, at) != pixel(&other, at)).collect()
}

fn screens() -> impl Strategy<Value = Screen> {
    (0..9_u16, 0..9_u16, 64..130_u16, 64..130_u16, 0..4_usize).prop_map(
        |(left, top, width, height, turns)| {
            let mut screen = Screen::new(left + width + 2, 0, Order::Rows);
            (screen.area, screen.rotation) = (Area { left, top, width, height }, ROTATIONS[turns]);
            screen
        },
    )
}

proptest! {
    #![proptest_config(common::seeded(24))]

    #[test]
    fn a_rotation_turns_the_picture(width in 64..100_u16, height in 64..100_u16, lines in 1..20_usize) {
        let mut grid = go::Grid::new(lines, 12, go::Edges::TOP | go::Edges::LEFT).unwrap();
        grid.set(go::Point::new(0, 1), Some(go::Colour::White)).unwrap();
        let men = chess::Position::START.placement();
        let painters: [Painter; 2] = [
            &|band| band.paint_go(&grid, go_marks((0, 2), (0, 1))),
            &|band| band.paint_chess(&men, ChessMarks::default()),
        ];
        for paint in painters {
            let mut wanted = picture(Screen::new(width, height, Order::Rows), height.into(), 8, paint);
            for rotation in ROTATIONS {
                let mut screen = Screen::new(wanted[0].len() as u16, wanted.len() as u16, Order::Pages);
                screen.rotation = rotation;
                prop_assert_eq!(&picture(screen, wanted.len(), 8, paint), &wanted);
                wanted = turned_clockwise(&wanted);
            }
        }
    }

    /// A stone under the cursor is always seen, however large the board, and touching it finds it.
    #[test]
    fn a_touch_finds_the_stone_that_is_drawn(
        screen in screens(),
        (rows, columns) in (1..37_usize, 1..37_usize),
        place in any::<prop::sample::Index>(),
    ) {
        let empty = go::Grid::new(rows, columns, go::Edges::ALL).unwrap();
        let point = *place.get(&empty.points().collect::<Vec<_>>());
        let (mut grid, mut marks) = (empty.clone(), GoMarks::default());
        grid.set(point, Some(go::Colour::Black)).unwrap();
        marks.cursor = Some(point);
        let stone = changes(screen, &|band| band.paint_go(&empty, marks), &|band| band.paint_go(&grid, marks));
        prop_assert!(stone.len() >= 16);
        for (x, y) in stone {
            prop_assert_eq!(screen.go_point_at(&grid, marks.cursor, x, y), Some(point));
        }
        prop_assert_eq!(screen.go_point_at(&grid, marks.cursor, screen.width - 1, 30), None);
    }

    #[test]
    fn a_touch_finds_the_man_that_is_drawn(screen in screens(), index in 0..64_usize, is_flipped in any::<bool>()) {
        let (empty, square) = (chess::Placement::default(), chess::Square::from_index(index).unwrap());
        let (mut men, mut marks) = (empty, ChessMarks::default());
        men.set(square, chess::Piece::from_letter('q'));
        marks.bottom = if is_flipped { chess::Colour::Black } else { chess::Colour::White };
        let man = changes(screen, &|band| band.paint_chess(&empty, marks), &|band| band.paint_chess(&men, marks));
        prop_assert!(man.len() >= 16);
        for (x, y) in man {
            prop_assert_eq!(screen.chess_square_at(marks.bottom, x, y), Some(square));
        }
        prop_assert_eq!(screen.chess_square_at(marks.bottom, screen.width - 1, 30), None);
    }
}

#[test]
fn a_scrolled_go_board_is_dashed_where_there_is_more() {
    let grid = go::Grid::new(19, 9, go::Edges::ALL).unwrap();
    for (row, wanted) in [(0, [false, true]), (9, [true, true]), (18, [true, false])] {
        let paint = |band: &mut Band| band.paint_go(&grid, go_marks((row, 4), (row, 4)));
        let lines = picture(Screen::new(65, 65, Order::Rows), 65, 65, &paint);
        assert_eq!([0, 64].map(|y| lines[y].starts_with("##..##..##..")), wanted);
    }
}

#[test]
fn a_chess_board_has_a_border_at_every_size() {
    let men = chess::Position::START.placement();
    for size in 64..=130 {
        let paint = |band: &mut Band| band.paint_chess(&men, ChessMarks::default());
        let mut lines =
            picture(Screen::new(size, size, Order::Rows), size.into(), size.into(), &paint);
        for _ in 0..4 {
            let top = lines.iter().find(|line| line.contains('#')).unwrap().trim_matches('.');
            assert!(top.len() >= usize::from(size / 8 * 8) && !top.contains('.'), "{size}");
            lines = turned_clockwise(&lines);
        }
    }
}

#[test]
fn a_selected_man_keeps_his_colour() {
    let square = "d4".parse().unwrap();
    for (size, letter) in [64, 96, 122, 200]
        .into_iter()
        .flat_map(|size| "PNBRQKpnbrqk".chars().map(move |it| (size, it)))
    {
        let (screen, mut marks) = (Screen::new(size, size, Order::Rows), ChessMarks::default());
        let [white, black, own] =
            [letter.to_ascii_uppercase(), letter.to_ascii_lowercase(), letter].map(|letter| {
                let mut men = chess::Placement::default();
                men.set(square, chess::Piece::from_letter(letter));
                men
            });
        let body = changes(screen, &|band| band.paint_chess(&white, marks), &|band| {
            band.paint_chess(&black, marks)
        });
        marks.selected = Some(square);
        let lines =
            picture(screen, size.into(), size.into(), &|band| band.paint_chess(&own, marks));
        let is_black =
            |&(x, y): &(u16, u16)| lines[usize::from(y)].as_bytes()[usize::from(x)] == b'#';
        assert!(
            !body.is_empty() && body.iter().all(|at| is_black(at) == letter.is_lowercase()),
            "{letter} at {size}"
        );
    }
}

#[test]
fn every_piece_and_mark_looks_different() {
    for size in [64, 96, 122, 200] {
        let mut pictures = std::collections::HashSet::new();
        let mut is_new = |men: &chess::Placement, marks| {
            let paint = |band: &mut Band| band.paint_chess(men, marks);
            pictures.insert(picture(Screen::new(size, size, Order::Rows), size.into(), 8, &paint))
        };
        let (mut men, square) = (chess::Placement::default(), "c3".parse().unwrap());
        for letter in ".PNBRQKpnbrqk".chars() {
            men.set(square, chess::Piece::from_letter(letter));
            let mut marks = [ChessMarks::default(); 5];
            marks[1].cursor = Some(square);
            marks[2].selected = Some(square);
            marks[3].last_move = Some(chess::Move::new(square, "c4".parse().unwrap(), None));
            (marks[4].bottom, marks[4].cursor) = (chess::Colour::Black, Some(square));
            assert!(marks.into_iter().all(|marks| is_new(&men, marks)), "{letter} at {size}");
        }
    }
}

#[test]
fn a_buffer_or_area_that_does_not_fit_is_refused() {
    let oled = Screen::new(128, 64, Order::Pages);
    let mut wide = oled;
    wide.area.left = 1;
    for (screen, top, len) in [(oled, 0, 0), (oled, 0, 129), (oled, 4, 128), (wide, 0, 128)] {
        assert!(Band::new(screen, top, &mut vec![0; len]).is_err());
    }
    assert!(Band::new(Screen::new(0, 0, Order::Rows), 0, &mut [0]).is_err());
    let mut bytes = [0; 8];
    let mut band = Band::new(Screen::new(64, 2, Order::Rows), 0, &mut bytes).unwrap();
    assert!(band.paint_go(&go::Grid::default(), GoMarks::default()).is_err());
    assert!(band.paint_chess(&chess::Placement::default(), ChessMarks::default()).is_err());
}
