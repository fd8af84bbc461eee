//! A chess or Go item at the position that a URL asks for.

use axum::http::StatusCode;
use posname::go::{self, Edges};
use posname::svg::{Mark, Picture};
use posname::tree::{Node, Play, Verdict};
use posname::{Chess960Game, Tree, Value};

use super::refusal::Refusal;
use super::score::{START, Score, Stop};
use super::view::View;

pub(super) struct Study {
    pub(super) tree: Tree,
    pub(super) score: Score,
    /// The stop that is shown.
    pub(super) current: usize,
    pub(super) mode: Mode,
    pub(super) trial: Option<Trial>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// Stepping through a game, or looking at a position.
    Game,
    /// A Go problem whose solution is hidden.
    Solving,
    Solution,
}

/// A move that the user has tried in a problem.
pub(super) struct Trial {
    pub(super) point: String,
    /// The stop from which it was tried.
    pub(super) from: usize,
    pub(super) outcome: Outcome,
}

pub(super) enum Outcome {
    /// The file has the move, and perhaps an answer to it.
    Known {
        verdict: Verdict,
        reply: Option<usize>,
    },
    Unknown(go::Point),
    Illegal(String),
}

impl Study {
    pub(super) fn new(tree: Tree, view: &View) -> Result<Self, Refusal> {
        let score = Score::new(&tree);
        let mode = match tree.is_go_problem() && score.stops.len() > 1 {
            false => Mode::Game,
            true if view.shows_solution => Mode::Solution,
            true => Mode::Solving,
        };
        let current = match (view.at, mode) {
            (Some(at), _) => {
                score.stops.iter().position(|stop| stop.spot == at).ok_or_else(|| {
                    Refusal::new(
                        StatusCode::NOT_FOUND,
                        format_args!("this item has no position {at}"),
                    )
                })?
            }
            (None, Mode::Game) => score.end_after(START),
            (None, Mode::Solving) => START,
            (None, Mode::Solution) => score.best_end_after(START),
        };
        let mut study = Self { tree, score, current, mode, trial: None };
        if let Some(point) = view.tried.as_ref().filter(|_| mode == Mode::Solving) {
            let outcome = study.play(point)?;
            study.trial = Some(Trial { point: point.clone(), from: current, outcome });
        }
        Ok(study)
    }

    pub(super) fn stop(&self) -> &Stop {
        &self.score.stops[self.current]
    }

    pub(super) fn node(&self) -> Node<'_> {
        self.tree.node(self.stop().node).expect("a stop is at a node of its tree")
    }

    /// Goes on by the user's move and the file's answer to it, if the file has that move.
    fn play(&mut self, name: &str) -> Result<Outcome, Refusal> {
        let point = Picture::of_node(&self.tree, self.node()).point(name);
        let point =
            point.ok_or_else(|| Refusal::bad("'try' is a point of this board, such as D16"))?;
        let (stops, mv) = (&self.score.stops, go::Move::Stone(point));
        let mover = self.go_mover();
        let tried = mover.map(|mover| Play::Go(mover, mv));
        let Some(known) = self.stop().next.iter().copied().find(|&it| stops[it].play == tried)
        else {
            return Ok(match self.refusal_of(mv) {
                Some(reason) => Outcome::Illegal(reason),
                None => Outcome::Unknown(point),
            });
        };
        let is_answer = |&next: &usize| colour_of(&stops[next]) != mover;
        let reply = self.score.best_after(known).filter(is_answer);
        self.current = reply.unwrap_or(known);
        Ok(Outcome::Known { verdict: stops[known].verdict, reply })
    }

    fn refusal_of(&self, mv: go::Move) -> Option<String> {
        let Value::Go(mut position) = self.node().value() else { return None };
        position.grid.set_edges(Edges::ALL);
        position.turn = position.turn.or(self.go_mover().map(Into::into));
        position.play(mv).err().map(|error| error.to_string())
    }

    /// Whose move it is in Go, if that is known.
    pub(super) fn go_mover(&self) -> Option<go::Colour> {
        let next = self.score.best_after(self.current);
        if let Some(colour) = next.and_then(|next| colour_of(&self.score.stops[next])) {
            return Some(colour);
        }
        let Value::Go(position) = self.node().value() else { return None };
        position.turn.map(|turn| turn.colour)
    }

    /// The chess game up to the current stop. After a null move, it begins anew.
    pub(super) fn chess_game(&self) -> Result<Option<Chess960Game>, Refusal> {
        let Some(start) = self.score.stops[START].fen else { return Ok(None) };
        let mut game = Chess960Game::new(start);
        for index in self.score.path(self.current) {
            match self.score.stops[index] {
                Stop { play: Some(Play::Chess(mv)), .. } => game.play(mv)?,
                Stop { fen, .. } => game = Chess960Game::new(fen.unwrap_or(start)),
            }
        }
        Ok(Some(game))
    }

    pub(super) fn picture(&self, is_numbered: bool) -> Picture {
        let mut picture = match is_numbered {
            true => Picture::of_line(&self.tree, self.node()),
            false => Picture::of_node(&self.tree, self.node()),
        };
        if let Some(Trial { outcome: Outcome::Unknown(point), .. }) = self.trial {
            picture.mark_point(point, Mark::Cross);
        }
        picture
    }
}

fn colour_of(stop: &Stop) -> Option<go::Colour> {
    if let Some(Play::Go(colour, _)) = stop.play { Some(colour) } else { None }
}
