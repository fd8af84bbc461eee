//! Whether two problems that lie on each other are probably one.

use super::align::{Alignment, SIDES};
use super::difference::Difference;
use super::inside::Shared;
use super::stones::{MOST_PLAYED, Problem};
use crate::collections::near::likeness::Likeness;
use crate::write::counted;

/// The best case for the pair: as they stand, or with the first moves of either played.
pub(super) fn judge(first: &Problem, second: &Problem, alignment: Alignment) -> Option<Likeness> {
    let weigh = |first: &Problem, second: &Problem, played| {
        Evidence::new(first, second, alignment, played).filter(Evidence::is_enough)
    };
    let mut cases: Vec<_> = weigh(first, second, None).into_iter().collect();
    for moves in 1..=MOST_PLAYED {
        // Only a copy that has the last of these moves on its board is worth replaying them for.
        let last = |problem: &Problem| Some(problem.lines.first()?.get(moves - 1)?.0);
        if last(first).is_some_and(|it| second.board.get(alignment.0.to_input(it)).is_some()) {
            let played = Some((moves, "second"));
            cases.extend(first.after(moves).and_then(|later| weigh(&later, second, played)));
        }
        if last(second).is_some_and(|it| first.board.get(alignment.0.to_code(it)).is_some()) {
            let played = Some((moves, "first"));
            cases.extend(second.after(moves).and_then(|later| weigh(first, &later, played)));
        }
    }
    let best = cases.into_iter().min_by_key(Evidence::doubt)?;
    Some(Likeness { doubt: best.doubt(), reason: best.reason() })
}

struct Evidence {
    shared: usize,
    inner: usize,
    outer: usize,
    is_moved: bool,
    swaps_colours: bool,
    /// For how many moves the solutions agree, if both have one.
    agreement: Option<usize>,
    /// How many moves are already played, and in which of the two.
    played: Option<(usize, &'static str)>,
}

impl Evidence {
    /// There is none if different sides are to move, or a copy has left every edge that it needs.
    fn new(
        first: &Problem,
        second: &Problem,
        alignment: Alignment,
        played: Option<(usize, &'static str)>,
    ) -> Option<Self> {
        if !alignment.keeps_turn(first, second) {
            return None;
        }
        let difference = Difference::new(first, second, alignment);
        let (points, map) = (&difference.points, alignment.0);
        let own = Shared::new(&first.board, points.iter().copied());
        let other = Shared::new(&second.board, points.iter().map(|&point| map.to_input(point)));
        let is_inner = |&&point: &_| {
            match (first.board.get(point), second.board.get(map.to_input(point))) {
                (Some(colour), None) => own.is_inner((point, colour)),
                (None, Some(colour)) => other.is_inner((map.to_input(point), colour)),
                // Redrawing a wall does not change a stone's colour.
                _ => true,
            }
        };
        let inner = points.iter().filter(is_inner).count();
        let is_moved = SIDES.iter().any(|&(_, step)| {
            !alignment.keeps_side(first, second, step)
                && (own.leans_on_side(step) || other.leans_on_side(alignment.step_back(step)))
        });
        if is_moved && !alignment.keeps_an_edge(first, second) {
            return None;
        }
        Some(Self {
            shared: difference.shared,
            inner,
            outer: difference.points.len() - inner,
            is_moved,
            swaps_colours: alignment.0.swaps_colours(),
            agreement: agreement(first, second, alignment),
            played,
        })
    }

    /// The inside must be the same, unless the solutions show that a change to it does not matter.
    fn is_enough(&self) -> bool {
        let distance = self.inner + self.outer;
        let is_slight = self.inner == 0 && distance * 3 <= self.shared;
        match self.agreement {
            _ if distance == 0 && !self.is_moved => true,
            None => is_slight && !self.is_moved,
            Some(0) => false,
            // Playing on gives so many chances that a move or two may agree by luck.
            Some(1) if self.played.is_some() => false,
            Some(1 | 2) if self.played.is_some() => is_slight,
            Some(1 | 2) => self.inner == 0 && distance * 3 <= self.shared * 2,
            Some(moves) => {
                (self.inner + usize::from(self.is_moved)) * 2 < moves && distance <= self.shared
            }
        }
    }

    /// The share of the stones that differ, with inner ones counting most, less the moves that agree.
    fn doubt(&self) -> i32 {
        let weight = 5 * self.inner + self.outer + 3 * usize::from(self.is_moved);
        let share = 100 * weight / (self.shared + weight).max(1);
        let support = if weight == 0 { 30 } else { 3 * self.agreement.unwrap_or(0).min(10) };
        share as i32 - support as i32 + i32::from(self.played.is_some())
    }

    fn reason(&self) -> String {
        let mut phrases = Vec::new();
        if let Some((moves, copy)) = self.played {
            phrases.push(format!("the {copy} has {} already played", counted(moves, "move")));
        }
        let verb = if self.inner + self.outer == 1 { "differs" } else { "differ" };
        phrases.push(match (self.inner, self.outer) {
            (0, 0) => "the same stones".into(),
            (0, outer) => format!("{} {verb}", counted(outer, "outer point")),
            (inner, 0) => format!("{} {verb}", counted(inner, "inner point")),
            (inner, outer) => format!("{inner} inner and {outer} outer points differ"),
        });
        if self.swaps_colours {
            phrases.push("colours swapped".into());
        }
        if self.is_moved {
            phrases.push("shifted from an edge".into());
        }
        match self.agreement {
            Some(0) => phrases.push("the first moves differ".into()),
            Some(moves) => phrases.push(format!("solutions agree for {}", counted(moves, "move"))),
            None => {}
        }
        phrases.join("; ")
    }
}

/// The most moves with which a line of each begins alike.
fn agreement(first: &Problem, second: &Problem, alignment: Alignment) -> Option<usize> {
    let mut longest = None;
    for own in &first.lines {
        for other in &second.lines {
            let alike = own.iter().zip(other).take_while(|&(&a, &b)| a == alignment.stone(b));
            longest = longest.max(Some(alike.count()));
        }
    }
    longest
}
