//! A tree as the positions that one can step between, and as paragraphs of moves.

use std::collections::HashMap;
use std::convert::Infallible;

use posname::chess::{Colour, chess960::Fen};
use posname::svg::prose;
use posname::tree::{Node, Play, Verdict};
use posname::{Spot, Tree};

/// The index of the position before the first move.
pub(super) const START: usize = 0;

/// The positions of a tree. Each comes after the one that leads to it.
pub(super) struct Score {
    pub(super) stops: Vec<Stop>,
}

pub(super) struct Stop {
    pub(super) spot: Spot,
    pub(super) node: usize,
    pub(super) play: Option<Play>,
    pub(super) previous: Option<usize>,
    /// The main line first.
    pub(super) next: Vec<usize>,
    /// `12.`, or `12…` for a chess move of Black's.
    pub(super) number: String,
    /// `Nf3!` or `B D16`.
    pub(super) name: String,
    pub(super) comment: String,
    /// The best that any line through it comes to.
    pub(super) verdict: Verdict,
    pub(super) fen: Option<Fen>,
}

/// Moves that follow one another, within so many variations.
pub(super) struct Paragraph {
    pub(super) depth: usize,
    pub(super) stops: Vec<usize>,
}

impl Score {
    pub(super) fn new(tree: &Tree) -> Self {
        let mut score = Self { stops: Vec::new() };
        let mut stop_of = HashMap::new();
        let Ok(()) = tree.for_each_position(|spot, node, value| {
            let mut ancestors = std::iter::successors(node.parent(), |it| it.parent());
            let previous = ancestors.find_map(|it| stop_of.get(&it.number()).copied());
            stop_of.insert(node.number(), score.stops.len());
            score.add(spot, node, previous, value.any_fen());
            Ok::<_, Infallible>(())
        });
        for node in tree.nodes() {
            // A Go node with no move belongs to the position before it.
            let inherited = node.parent().map_or(START, |parent| stop_of[&parent.number()]);
            let stop = &mut score.stops[*stop_of.entry(node.number()).or_insert(inherited)];
            for comment in [node.comment_before(), node.comment()].map(prose) {
                if !stop.comment.is_empty() && !comment.is_empty() {
                    stop.comment.push('\n');
                }
                stop.comment += &comment;
            }
        }
        for line in tree.lines() {
            score.judge(stop_of[&line.end.number()], line.verdict);
        }
        score
    }

    fn add(&mut self, spot: Spot, node: Node<'_>, previous: Option<usize>, fen: Option<Fen>) {
        let (number, name) = match previous.and_then(|previous| self.stops[previous].fen) {
            Some(before) => chess_move(node, &before),
            None => (format!("{}.", spot.ply), node.move_name().unwrap_or_else(|| "set-up".into())),
        };
        let index = self.stops.len();
        if let Some(previous) = previous {
            self.stops[previous].next.push(index);
        }
        self.stops.push(Stop {
            spot,
            node: node.number(),
            play: node.play(),
            previous,
            next: Vec::new(),
            number,
            name,
            comment: String::new(),
            verdict: Verdict::Wrong,
            fen,
        });
    }

    /// Passes a line's verdict back towards the start, as far as it is the best.
    fn judge(&mut self, end: usize, verdict: Verdict) {
        let mut stop = Some(end);
        while let Some(index) = stop
            && merit(verdict) > merit(self.stops[index].verdict)
        {
            self.stops[index].verdict = verdict;
            stop = self.stops[index].previous;
        }
    }

    /// Of the moves after a stop, the first with the best verdict.
    pub(super) fn best_after(&self, stop: usize) -> Option<usize> {
        let Stop { next, verdict, .. } = &self.stops[stop];
        next.iter()
            .copied()
            .find(|&it| self.stops[it].verdict == *verdict)
            .or(next.first().copied())
    }

    /// The end of the line that goes on from a stop by the first move at each fork.
    pub(super) fn end_after(&self, mut stop: usize) -> usize {
        while let Some(&next) = self.stops[stop].next.first() {
            stop = next;
        }
        stop
    }

    /// The end of the best line from a stop.
    pub(super) fn best_end_after(&self, mut stop: usize) -> usize {
        while let Some(next) = self.best_after(stop) {
            stop = next;
        }
        stop
    }

    /// The moves that lead to a stop, its own included.
    pub(super) fn path(&self, stop: usize) -> Vec<usize> {
        let back = std::iter::successors(Some(stop), |&it| self.stops[it].previous);
        let mut path: Vec<_> = back.filter(|&it| it != START).collect();
        path.reverse();
        path
    }

    /// Every move, in the order of a book: each variation after the move that it replaces.
    pub(super) fn paragraphs(&self) -> Vec<Paragraph> {
        let mut paragraphs = Vec::new();
        let mut waiting = Vec::from_iter(self.stops[START].next.first().map(|&first| (first, 0)));
        while let Some((first, depth)) = waiting.pop() {
            let mut stops = Vec::new();
            let mut next = Some(first);
            while let Some(stop) = next {
                stops.push(stop);
                next = self.stops[stop].next.first().copied();
                let choices = &self.stops[self.stops[stop].previous.unwrap_or(START)].next;
                if choices.len() > 1 && choices[0] == stop {
                    waiting.extend(next.take().map(|next| (next, depth)));
                    waiting.extend(choices[1..].iter().rev().map(|&other| (other, depth + 1)));
                }
            }
            paragraphs.push(Paragraph { depth, stops });
        }
        paragraphs
    }
}

fn merit(verdict: Verdict) -> u8 {
    match verdict {
        Verdict::Right => 2,
        Verdict::Wrong => 0,
        _ => 1,
    }
}

/// `Node::move_name` would replay the whole line for each move.
fn chess_move(node: Node<'_>, before: &Fen) -> (String, String) {
    const SIGNS: [&str; 7] = ["", "!", "?", "!!", "??", "!?", "?!"];
    let mut name = match node.play() {
        Some(Play::Chess(mv)) if let Ok(san) = before.position.san(mv) => san.to_string(),
        _ => "--".into(),
    };
    name.extend(node.marks().iter().filter_map(|&mark| SIGNS.get(usize::from(mark)).copied()));
    let dots = if before.position.turn() == Colour::White { "." } else { "…" };
    (format!("{}{dots}", before.fullmove_number), name)
}
