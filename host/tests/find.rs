//! Finding positions and Go patterns in items.

use posname::Options;
use posname::Stop;
use posname::Value;
use posname::collections::{Continuations, Search};
use posname::go::{Colour, Colours, Edges, Grid, Point, Position};
use posname::read::Reader;
use proptest::prelude::*;

const CORNER: &str = "$$ +--------\n$$ | . . . . . . .\n$$ | . . . . . . .\n$$ | . . . . . O .
$$ | . . . X . . .\n$$ | . . . . . . .\n$$ | . . . . . . .\n$$ | . . . . . . .";

fn options(change: impl FnOnce(&mut Options)) -> Options {
    let mut options = Options::default();
    change(&mut options);
    options
}

/// `SPOT NEXT` for the first match.
fn find_with(pattern: &str, item: &str, options: &Options) -> Option<String> {
    let search = Search::parse(pattern, options).unwrap();
    let found = search.find(&posname::parse(item, options).unwrap())?;
    Some(format!("{} {}", found.spot, found.next.as_deref().unwrap_or("end")))
}

fn find(pattern: &str, item: &str) -> Option<String> {
    find_with(pattern, item, &Options::default())
}

fn table(pattern: &str, items: &str, options: &Options) -> Vec<String> {
    let (search, mut table) = (Search::parse(pattern, options).unwrap(), Continuations::default());
    for record in Reader::from_text(items, None).map(Result::unwrap) {
        let mut one = Continuations::default();
        if let Some(found) = search.find(&record.read(options).unwrap()) {
            one.add(&found, &record.tags());
        }
        table.merge(one);
    }
    let rows = table.rows().into_iter();
    rows.map(|it| {
        let next = it.next.as_deref().unwrap_or("end");
        format!("{next} {} {} {} {}", it.games, it.white, it.draws, it.black)
    })
    .collect()
}

#[test]
fn a_chess_position_needs_its_rights_and_a_placement_does_not() {
    let game = "1. e4 e5 2. Ke2 Ke7 3. Ke1 Ke8 4. d4";
    let men = "rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR";
    assert_eq!(find(men, game).unwrap(), "2 Ke2");
    assert_eq!(find(&format!("{men} w - -"), game).unwrap(), "6 d4");
    assert_eq!(find(&format!("{men} b - -"), game), None);
    assert_eq!(find(game, game).unwrap(), "7 end");
    assert_eq!(find(game, "(;B[dd])"), None);
}

#[test]
fn a_go_move_is_given_as_the_pattern_lies() {
    assert_eq!(find(CORNER, "(;B[dd];W[fc];B[cf])").unwrap(), "2 B C14");
    assert_eq!(find(CORNER, "(;B[pp];W[qn];B[nq])").unwrap(), "2 B C14");
    assert_eq!(find(CORNER, "(;B[pp];W[qn];B[dd])").unwrap(), "2 elsewhere");
    assert_eq!(find(CORNER, "(;B[pp];W[qn];B[])").unwrap(), "2 pass");
    assert_eq!(find("(;AB[pp]AW[qn])", "(;B[dd];W[fc];B[ec])").unwrap(), "2 B R5");
}

#[test]
fn empty_lines_and_drawn_edges_count() {
    let crowded = "(;B[gg];W[fc];B[dd])";
    assert_eq!(find(CORNER, crowded), None);
    assert_eq!(find("(;SZ[19]AB[dd]AW[fc])", crowded).unwrap(), "3 end");
    // A name would drop this edge, since no stone is near it.
    let far = "$$ ---\n$$ . .\n$$ . .\n$$ . .\n$$ . .\n$$ X .";
    assert_eq!(find(far, "(;B[jj];W[aa];B[je])").unwrap(), "3 end");
}

#[test]
fn colours_are_swapped_only_on_request_and_results_with_them() {
    let games = "(;RE[W+R];B[jj];W[dd];B[fc];W[cf])(;RE[B+1];B[dd];W[fc];B[cf])";
    assert_eq!(table(CORNER, games, &Options::default()), ["B C14 1 0 0 1"]);
    let either = options(|it| it.colours = Colours::Any);
    assert_eq!(table(CORNER, games, &either), ["B C14 2 0 0 2"]);
}

#[test]
fn moves_that_a_symmetric_pattern_makes_alike_are_one_row() {
    let games = "(;B[dd];W[cc];B[cd])(;B[dd];W[cc];B[dc])";
    assert_eq!(table("(;AB[dd]AW[cc])", games, &Options::default()), ["B D17 2 0 0 0"]);
}

#[test]
fn variations_are_searched_on_request_and_have_no_results() {
    let game = r#"[Result "1-0"] 1. e4 e5 (1... c5 2. Nf3 (2. c3)) 2. f4 1-0"#;
    let all = options(|it| it.variations = true);
    assert_eq!(find("1. e4 c5", game), None);
    assert_eq!(find_with("1. e4 c5", game, &all).unwrap(), "2.1 Nf3");
    assert_eq!(table("1. e4", game, &all), ["e5 1 1 0 0", "c5 1 0 0 0"]);
    let problem = "(;AB[dd]AW[fc];C[Black to play](;B[cf])(;B[ec]))";
    assert_eq!(table(CORNER, problem, &all), ["B C14 1 0 0 0", "B E17 1 0 0 0"]);
}

#[test]
fn a_problem_is_searched_on_its_board() {
    assert_eq!(find(CORNER, "(;AB[pp]AW[qn])").unwrap(), "0 end");
    assert_eq!(find(CORNER, &posname::name("(;AB[pp]AW[qn])").unwrap()).unwrap(), "0 end");
    assert_eq!(find(CORNER, "(;AB[pp]AW[qn][oo])"), None);
}

#[test]
fn a_burr_is_no_pattern() {
    let error = Search::parse("1 256 824 928 975 1024", &Options::default()).unwrap_err();
    assert!(error.message().contains("not a burr"), "{error}");
}

/// The definition, point by point.
fn holds(board: &Grid, pattern: &Grid) -> bool {
    let last = board.rows() as i32 - 1;
    let (height, width) = (pattern.rows() as i32, pattern.columns() as i32);
    let at = |symmetry: u8, row: i32, column: i32| {
        let row = if symmetry & 1 == 0 { row } else { last - row };
        let column = if symmetry & 2 == 0 { column } else { last - column };
        board.get(if symmetry & 4 == 0 { Point::new(row, column) } else { Point::new(column, row) })
    };
    board.points().any(|Point { row, column }| {
        let sides = [
            (Edges::TOP, row),
            (Edges::LEFT, column),
            (Edges::BOTTOM, last + 1 - row - height),
            (Edges::RIGHT, last + 1 - column - width),
        ];
        let fits = |(side, gap)| gap >= 0 && (gap == 0) == pattern.edges().contains(side);
        let is_same = |way| {
            pattern.points().all(|it| pattern.get(it) == at(way, row + it.row, column + it.column))
        };
        sides.into_iter().all(fits) && (0..8).any(is_same)
    })
}

proptest! {
    /// A small board sees many captures, suicides and moves on top of stones.
    #[test]
    fn the_first_match_is_the_one_that_the_definition_gives(
        moves in prop::collection::vec("[a-e]{2}", 1..80),
        (rows, columns, edges) in (1..4_usize, 1..4_usize, prop::sample::select(&[0, 0, 1, 2, 4, 8, 3, 6, 9, 12][..])),
        stones in prop::array::uniform9(prop::option::weighted(0.6, any::<bool>())),
    ) {
        let mut pattern = Grid::new(rows, columns, Edges::from_bits(edges).unwrap()).unwrap();
        for (point, stone) in pattern.points().zip(stones) {
            pattern.set(point, stone.map(|it| if it { Colour::Black } else { Colour::White })).unwrap();
        }
        let nodes = moves.iter().zip(["B", "W"].iter().cycle());
        let nodes: String = nodes.map(|(point, colour)| format!(";{colour}[{point}]")).collect();
        let item = posname::parse(&format!("(;SZ[5]{nodes})"), &Options::default()).unwrap();
        let (mut expected, mut walk) = (None, item.positions());
        while let Some(Stop { spot, value: Value::Go(position), .. }) = walk.next() {
            expected = expected.or(holds(&position.grid, &pattern).then_some(spot.ply));
        }
        let value = Value::Go(Box::new(Position::from(pattern)));
        let found = Search::new(&value, Colours::AsGiven).unwrap().find(&item);
        prop_assert_eq!(found.map(|it| it.spot.ply), expected);
    }
}
