//! The constants and plain structs for Go.

use posname_core::go::{self, CellLayout, Colour, Goal, Move, Point, Position, Rules, Turn};

use crate::status::{Failure, Outcome};

/// The most rows or columns that a Go board can have.
pub const POSNAME_GO_MAX_LINES: u32 = 36;
/// Room for any Go code or address.
pub const POSNAME_GO_CODE_SIZE: usize = 512;
/// Room for any Go picture. One of 19 by 19 needs 1024 bytes.
pub const POSNAME_GO_PICTURE_SIZE: usize = 3072;
const _: () = assert!(POSNAME_GO_MAX_LINES as usize == go::MAX_SIZE);
const _: () = assert!(POSNAME_GO_CODE_SIZE > go::MAX_ADDRESS_LEN);

/// No side is a board edge: a shape in the open.
pub const POSNAME_GO_EDGES_NONE: u32 = 0;
/// The side of row 0 is an edge. Sides are joined with `|`.
pub const POSNAME_GO_EDGES_TOP: u32 = 1;
/// The side of the last column is an edge.
pub const POSNAME_GO_EDGES_RIGHT: u32 = 2;
/// The side of the last row is an edge.
pub const POSNAME_GO_EDGES_BOTTOM: u32 = 4;
/// The side of column 0 is an edge.
pub const POSNAME_GO_EDGES_LEFT: u32 = 8;
/// The whole board, which is what an engine's key needs.
pub const POSNAME_GO_EDGES_ALL: u32 = 15;
/// Of the sides given, keeps only those with a stone on their fourth line or nearer.
pub const POSNAME_GO_EDGES_IF_NEAR: u32 = 16;
/// A problem on a full board, so that its name does not depend on the board's size.
pub const POSNAME_GO_EDGES_PROBLEM: u32 = POSNAME_GO_EDGES_ALL | POSNAME_GO_EDGES_IF_NEAR;

/// The canonical code: stripped, and turned to be the smallest.
pub const POSNAME_GO_FORM_CANONICAL: u32 = 0;
/// The canonical code, shared with the twin whose colours are swapped.
pub const POSNAME_GO_FORM_ANY_COLOUR: u32 = 1;
/// Neither stripped nor turned. Fails if no code can hold the grid that way round.
pub const POSNAME_GO_FORM_AS_IT_LIES: u32 = 2;

/// Black is to move.
pub const POSNAME_GO_BLACK: u8 = 1;
/// White is to move.
pub const POSNAME_GO_WHITE: u8 = 2;

/// The goal `live`.
pub const POSNAME_GO_GOAL_LIVE: u8 = 1;
/// The goal `kill`.
pub const POSNAME_GO_GOAL_KILL: u8 = 2;
/// The goal `ko`.
pub const POSNAME_GO_GOAL_KO: u8 = 3;
/// The goal `seki`.
pub const POSNAME_GO_GOAL_SEKI: u8 = 4;
/// The goal `capture`.
pub const POSNAME_GO_GOAL_CAPTURE: u8 = 5;
/// The goal `escape`.
pub const POSNAME_GO_GOAL_ESCAPE: u8 = 6;
/// The goal `connect`.
pub const POSNAME_GO_GOAL_CONNECT: u8 = 7;
/// The goal `cut`.
pub const POSNAME_GO_GOAL_CUT: u8 = 8;
/// The goal `endgame`.
pub const POSNAME_GO_GOAL_ENDGAME: u8 = 9;
/// The goal `best`.
pub const POSNAME_GO_GOAL_BEST: u8 = 10;

/// The rules `japanese`.
pub const POSNAME_GO_RULES_JAPANESE: u8 = 1;
/// The rules `chinese`.
pub const POSNAME_GO_RULES_CHINESE: u8 = 2;
/// The rules `korean`.
pub const POSNAME_GO_RULES_KOREAN: u8 = 3;
/// The rules `aga`.
pub const POSNAME_GO_RULES_AGA: u8 = 4;
/// The rules `nz`.
pub const POSNAME_GO_RULES_NZ: u8 = 5;
/// The rules `ing`.
pub const POSNAME_GO_RULES_ING: u8 = 6;
/// The rules `tromp-taylor`.
pub const POSNAME_GO_RULES_TROMP_TAYLOR: u8 = 7;

/// As the row of a move, a pass.
pub const POSNAME_GO_PASS: i32 = -1000;

/// A point, counted from 0 at the top left.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct posname_go_point {
    /// Grows downwards.
    pub row: i32,
    /// Grows to the right.
    pub column: i32,
}

/// How a Go board lies in an array of bytes.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_go_layout {
    /// 1 to 36.
    pub rows: u32,
    /// 1 to 36.
    pub columns: u32,
    /// The bytes from the start of one row to the start of the next; at least `columns`.
    pub stride: u32,
    /// The value of an empty point.
    pub empty: u8,
    /// The value of a black stone.
    pub black: u8,
    /// The value of a white stone.
    pub white: u8,
}

/// The fields that may follow a Go code. 0 leaves one out. A goal or a ko needs `to_move`.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct posname_go_fields {
    /// `POSNAME_GO_BLACK` or `POSNAME_GO_WHITE`.
    pub to_move: u8,
    /// A `POSNAME_GO_GOAL_` value.
    pub goal: u8,
    /// A `POSNAME_GO_RULES_` value.
    pub rules: u8,
    /// 1 if a ko forbids the point `ko`.
    pub has_ko: u8,
    /// The empty point that the side to move may not play.
    pub ko: posname_go_point,
}

/// What a Go code holds besides its stones.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct posname_go_info {
    /// The rows of the stored grid.
    pub rows: u32,
    /// The columns of the stored grid.
    pub columns: u32,
    /// The `POSNAME_GO_EDGES_` bits of the sides that are board edges.
    pub edges: u32,
    /// The fields.
    pub fields: posname_go_fields,
}

const COLOURS: &[Colour] = &[Colour::Black, Colour::White];

impl From<Point> for posname_go_point {
    fn from(Point { row, column }: Point) -> Self {
        Self { row, column }
    }
}

impl From<posname_go_point> for Point {
    fn from(posname_go_point { row, column }: posname_go_point) -> Self {
        Self { row, column }
    }
}

impl From<posname_go_point> for Move {
    fn from(point: posname_go_point) -> Self {
        if point.row == POSNAME_GO_PASS { Self::Pass } else { Self::Stone(point.into()) }
    }
}

impl From<Move> for posname_go_point {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Stone(point) => point.into(),
            Move::Pass => Self { row: POSNAME_GO_PASS, column: 0 },
        }
    }
}

impl posname_go_layout {
    /// The core's layout, if an array of `size` bytes can hold it.
    pub(super) fn within(&self, size: usize) -> Outcome<CellLayout<u8>> {
        let Self { empty, black, white, .. } = *self;
        let [rows, columns, stride] = [self.rows, self.columns, self.stride].map(|n| n as usize);
        let layout = CellLayout { rows, columns, stride, empty, black, white };
        let needed = layout.span().ok_or(Failure::ARGUMENT)?;
        if needed <= size { Ok(layout) } else { Err(Failure::buffer(needed)) }
    }
}

impl posname_go_fields {
    #[inline(always)] // As for its one caller.
    pub(super) fn apply(&self, position: &mut Position) -> Outcome {
        let ko = numbered(self.has_ko, &[self.ko.into()])?;
        let goal = numbered(self.goal, Goal::ALL)?;
        position.rules = numbered(self.rules, Rules::ALL)?;
        position.turn = match numbered(self.to_move, COLOURS)? {
            None if ko.is_some() || goal.is_some() => return Err(Failure::ARGUMENT),
            colour => colour.map(|colour| Turn { colour, ko, goal }),
        };
        Ok(())
    }
}

impl From<&Position> for posname_go_info {
    fn from(Position { grid, turn, rules }: &Position) -> Self {
        let ko = turn.and_then(|turn| turn.ko);
        let fields = posname_go_fields {
            to_move: number(turn.map(|turn| turn.colour as u8)),
            goal: number(turn.and_then(|turn| turn.goal).map(|goal| goal as u8)),
            rules: number(rules.map(|rules| rules as u8)),
            has_ko: ko.is_some().into(),
            ko: ko.map(Into::into).unwrap_or_default(),
        };
        let (rows, columns) = (grid.rows() as u32, grid.columns() as u32);
        Self { rows, columns, edges: grid.edges().bits().into(), fields }
    }
}

/// The value with this number, counting from 1. 0 stands for none.
fn numbered<T: Copy>(number: u8, all: &[T]) -> Outcome<Option<T>> {
    let find = |index| all.get(usize::from(index)).copied().ok_or(Failure::ARGUMENT);
    number.checked_sub(1).map(find).transpose()
}

/// The inverse of `numbered`, given a variant's place in its enum.
fn number(place: Option<u8>) -> u8 {
    place.map_or(0, |place| place + 1)
}
