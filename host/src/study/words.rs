//! What is said of the position that is shown, and of an item in a list.

use super::place::{Mode, Outcome, Study, Trial};
use crate::chess::Position;
use crate::draw::go_caption;
use crate::model::tags::known_tag;
use crate::tree::Verdict;
use crate::write::{Notation, counted};
use crate::{ChessGame, Value};

impl Study {
    /// One line: the verdict on a move that was tried, or else the last move or who is to play.
    pub fn status(&self) -> String {
        let node = self.node();
        let last = node.parent().map(|_| self.entry(node));
        match (&self.trial, node.value().fen(), last) {
            (Some(trial), ..) => format!("{} {}.", trial.point, self.judgement(trial)),
            (_, Some(fen), None) => chess_status(&fen.position),
            (_, Some(fen), Some(last)) => {
                format!("{} after {} {}", chess_status(&fen.position), last.number, last.name)
            }
            (_, None, Some(last)) if self.mode != Mode::Solving => {
                format!("Move {}: {}", last.spot.ply, last.name)
            }
            _ => self.go_task(),
        }
    }

    /// The comments on the position. After a move that was tried, they begin with those on that
    /// move, and name the reply.
    pub fn remarks(&self) -> Vec<String> {
        let (node, mut remarks) = (self.node(), Vec::new());
        if let Some(Trial { outcome: Outcome::Known(tried), .. }) = self.trial
            && tried != self.current
        {
            remarks.push(self.node_numbered(tried).prose());
            remarks.extend(node.move_name().map(|reply| format!("The reply is {reply}.")));
        }
        let before = node.prose_before();
        if !before.is_empty() {
            let entry = self.entry(node);
            remarks.push(format!("{before} {} {}", entry.number, entry.name));
        }
        remarks.push(node.prose_after());
        remarks.retain(|remark| !remark.is_empty());
        remarks
    }

    /// For a Go game, a line for each side with the stones that it has taken so far, and one for
    /// the komi and any handicap.
    ///
    /// ```
    /// let game = posname::Tree::parse("(;PB[Ann]BR[2k]KM[6.5];B[ba];W[aa];B[ab])")?;
    /// let sides = posname::study::Study::new(game, None, false)?.go_sides();
    /// assert_eq!(sides, ["Black: Ann (2k), 1 capture", "White: 0 captures", "Komi 6.5"]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn go_sides(&self) -> Vec<String> {
        let Some(captures) = self.node().go_captures().filter(|_| !self.tree.is_go_problem())
        else {
            return Vec::new();
        };
        let tag = |name| known_tag(self.tree.tags(), name);
        let mut lines = Vec::new();
        for ((side, rank), captures) in [("Black", "BR"), ("White", "WR")].into_iter().zip(captures)
        {
            let player = match (tag(side), tag(rank)) {
                (Some(name), Some(rank)) => format!("{name} ({rank}), "),
                (Some(only), None) | (None, Some(only)) => format!("{only}, "),
                (None, None) => String::new(),
            };
            lines.push(format!("{side}: {player}{}", counted(captures, "capture")));
        }
        let komi = tag("KM").map(|komi| format!("Komi {komi}"));
        let handicap = tag("HA").filter(|&it| it != "0").map(|it| format!("Handicap {it}"));
        let terms: Vec<_> = komi.into_iter().chain(handicap).collect();
        lines.extend((!terms.is_empty()).then(|| terms.join(" · ")));
        lines
    }

    fn judgement(&self, trial: &Trial) -> String {
        let is_over = self.node().next_positions().next().is_none();
        match (&trial.outcome, self.verdict()) {
            (Outcome::Illegal(error), _) => format!("cannot be played: {}", error.message()),
            (Outcome::Unknown(_), _) => "is not in the solution".into(),
            (_, Some(Verdict::Wrong)) => "is wrong".into(),
            (_, Some(Verdict::Right)) if is_over => "is right. Solved".into(),
            (_, Some(Verdict::Right)) => "is right".into(),
            _ => "is in the file, which does not say if it is right".into(),
        }
    }

    /// Who plays, and to what end.
    fn go_task(&self) -> String {
        let (Value::Go(mut position), Some(mover)) = (self.node().value(), self.node().go_mover())
        else {
            return "Either side may be to play".into();
        };
        position.turn = position.turn.filter(|it| it.colour == mover).or(Some(mover.into()));
        go_caption(&position).join(". ")
    }
}

/// Whose move it is, or how the game ended.
fn chess_status(position: &Position) -> String {
    let turn = position.turn();
    match (position.legal_moves().next().is_none(), position.is_check()) {
        (true, true) => format!("{turn} is checkmated"),
        (true, false) => format!("{turn} is stalemated"),
        (false, true) => format!("{turn} to move, in check"),
        (false, false) => format!("{turn} to move"),
    }
}

/// A few words that tell a value from others in a list. They never give a solution away.
///
/// ```
/// let summary = |address| Ok::<_, posname::Error>(posname::study::summary(&posname::Value::parse(address)?));
/// assert_eq!(summary("chess/e4/e5/Nf3")?, "1. e4 e5 2. Nf3");
/// assert_eq!(summary("go/131W")?, "a Go position of 3 stones");
/// # Ok::<(), posname::Error>(())
/// ```
pub fn summary(value: &Value) -> String {
    match (value, value.to_game()) {
        (Value::Go(position), _) => {
            format!("a Go position of {}", counted(position.grid.stones().count(), "stone"))
        }
        (_, Some(game)) if game.start().position == Position::START => first_moves(&game),
        (_, Some(game)) => {
            let start = game.start().position;
            let men = start.placement().to_bitboards().1.map(u64::count_ones);
            format!("a chess position of {} men, {} to move", men[0] + men[1], start.turn())
        }
        (Value::Pieces(pieces), _) => format!("the burr pieces {pieces}"),
        _ => "a six-piece burr".into(),
    }
}

fn first_moves(game: &ChessGame) -> String {
    const PLIES: usize = 8;
    let mut opening = game.clone();
    opening.truncate(PLIES);
    let names = Notation::San.names(&opening);
    let numbered = |(number, pair): (usize, &[String])| format!("{number}. {}", pair.join(" "));
    let mut words: Vec<_> = (1..).zip(names.chunks(2)).map(numbered).collect();
    words.extend((game.steps().len() > PLIES).then(|| "…".into()));
    if words.is_empty() { "the start of a chess game".into() } else { words.join(" ") }
}
