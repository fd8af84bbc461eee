//! Boards in pixels.
#![cfg(all(feature = "deck", feature = "go", feature = "chess"))]

use posname_core::screen::{Area, Band, ChessMarks, GoMarks, Order, Screen};
use posname_core::{Error, chess, go};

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
        "...#.....###....###..",
        "...#..........#######",
        "...#......#...#..#..#",
        "...#..........#.....#",
        "...#.#..#.#.#.##.#.##",
        "...#..........#.....#",
        "...#......#...#..#..#",
        "...#..........#######",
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

#[test]
fn a_large_go_board_scrolls_to_its_cursor() {
    let grid = go::Grid::new(36, 36, go::Edges::ALL).unwrap();
    for cursor in [(0, 0), (20, 20), (35, 35)] {
        let mut grid = grid.clone();
        grid.set(go::Point::new(cursor.0, cursor.1), Some(go::Colour::Black)).unwrap();
        let paint = |band: &mut Band| band.paint_go(&grid, go_marks(cursor, cursor));
        let lines = picture(Screen::new(64, 64, Order::Pages), 64, 8, &paint);
        let is_at =
            |rows: &[String], x| (0..3).all(|y| rows[y][x..x + 3] == *[".#.", "###", ".#."][y]);
        assert!(lines.windows(3).any(|rows| (0..62).any(|x| is_at(rows, x))), "{cursor:?}");
    }
}

#[test]
fn every_piece_and_mark_looks_different() {
    for size in [64, 128, 200] {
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
