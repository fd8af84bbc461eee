//! What a Go file says, and how the options turn that into a position.

use crate::go::{Colour, Edges, Grid, Point, Position, Rules, Turn};
use crate::{Error, ErrorKind, GoKind, Options, RulesFrom};

/// One change to the board on a game's main line.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Action {
    Setup(Point, Option<Colour>),
    /// A move, or with no point a pass.
    Move(Colour, Option<Point>),
}

/// A Go item as its file gives it, whatever the format.
#[derive(Clone, Debug)]
pub(crate) struct GoRecord {
    /// The stones before the first move, the input's edges, and the fields that the file gives.
    pub(crate) start: Position,
    pub(crate) kind: GoKind,
    /// Whether the file gives the edges outright.
    pub(crate) keeps_edges: bool,
    /// The main line, which begins with a move. Its points are on the board.
    pub(crate) actions: Vec<Action>,
}

impl GoRecord {
    #[inline]
    pub(crate) fn new(grid: Grid, kind: GoKind) -> Self {
        Self { start: grid.into(), kind, keeps_edges: false, actions: Vec::new() }
    }

    /// The position before the first move, and then the one after each move with any later setup.
    /// Each is lent to `visit`, with its ply, until that says to stop.
    pub(crate) fn replay(&self, options: &Options, mut visit: impl FnMut(u32, &Position) -> bool) {
        let mut position = self.start.clone();
        let given_edges = position.grid.edges();
        position.grid.set_edges(Edges::ALL);
        let edges =
            options.edges.unwrap_or(if self.keeps_edges { given_edges } else { Edges::ALL });
        let mut show = |ply, position: &mut Position| {
            position.grid.set_edges(edges);
            let wants_more = visit(ply, position);
            position.grid.set_edges(Edges::ALL);
            wants_more && options.max_ply != Some(ply)
        };

        let mut ply = 0;
        for &action in &self.actions {
            if matches!(action, Action::Move(..)) {
                if !show(ply, &mut position) {
                    return;
                }
                ply += 1;
            }
            apply(action, &mut position);
        }
        show(ply, &mut position);
    }

    /// The position that names the item.
    pub(crate) fn position(&self, options: &Options) -> Box<Position> {
        let mut position = Box::new(self.start.clone());
        if self.kind == GoKind::Problem {
            let grid = &mut position.grid;
            let chosen = if self.keeps_edges { grid.edges() } else { grid.near_edges() };
            grid.set_edges(options.edges.unwrap_or(chosen));
        } else {
            let moves = self.actions.iter().filter(|action| matches!(action, Action::Move(..)));
            let last = (moves.count() as u32).min(options.max_ply.unwrap_or(u32::MAX));
            self.replay(options, |ply, reached| {
                if ply == last {
                    (*position).clone_from(reached);
                }
                true
            });
        }
        choose_fields(&mut position, options);
        position
    }
}

fn apply(action: Action, position: &mut Position) {
    let grid = &mut position.grid;
    match action {
        Action::Setup(point, stone) => {
            grid.set(point, stone).expect("the reader checked the point");
            position.turn = position.turn.map(|turn| turn.colour.into());
        }
        Action::Move(colour, point) => {
            // SGF defines a move as replacing whatever stands on its point.
            let played = point.and_then(|point| {
                grid.play(point, colour)
                    .or_else(|_| grid.set(point, None).and_then(|()| grid.play(point, colour)))
                    .ok()
            });
            position.turn =
                Some(Turn { ko: played.and_then(|played| played.ko), ..(!colour).into() });
        }
    }
}

/// Drops the fields of a file that the options do not ask for, and adds those that they give.
pub(crate) fn choose_fields(position: &mut Position, options: &Options) {
    position.turn = position.turn.filter(|_| options.to_move || options.goal.is_some());
    position.rules = position.rules.filter(|_| options.rules == Some(RulesFrom::File));
    add_given_fields(position, options);
}

/// Fills the fields that the position lacks from the options.
pub(crate) fn add_given_fields(position: &mut Position, options: &Options) {
    if let Some(turn) = &mut position.turn {
        turn.goal = turn.goal.or(options.goal);
    }
    if let Some(RulesFrom::Given(rules)) = options.rules {
        position.rules.get_or_insert(rules);
    }
}

/// The warning for a goal that the position cannot take.
pub(crate) fn goal_left_out(position: &Position, options: &Options) -> Option<Error> {
    let message = "the goal is left out, because the side to move is not known";
    (options.goal.is_some() && position.turn.is_none())
        .then(|| Error::new(ErrorKind::Malformed, message))
}

/// The rules that SGF's `RU` names, as servers and editors spell them.
pub(crate) fn rules_named(text: &[u8]) -> Option<Rules> {
    let letters = text.iter().filter(|byte| byte.is_ascii_alphabetic());
    let letters: Vec<u8> = letters.map(u8::to_ascii_lowercase).collect();
    match letters.strip_suffix(b"rules").unwrap_or(&letters) {
        b"jp" | b"japan" => Some(Rules::Japanese),
        b"cn" | b"china" => Some(Rules::Chinese),
        b"kr" | b"korea" => Some(Rules::Korean),
        b"newzealand" => Some(Rules::Nz),
        b"goe" | b"inggoe" => Some(Rules::Ing),
        b"tromptaylor" => Some(Rules::TrompTaylor),
        word => Rules::parse(word).ok(),
    }
}
