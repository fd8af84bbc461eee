//! Whether two problems that lie on each other are probably one.

use super::align::Alignment;
use super::difference::{Difference, Fight};
use super::parts::TELLING_MOVES;
use super::stones::{MOST_PLAYED, Problem};
use crate::collections::near::likeness::Likeness;
use crate::go::Edges;
use crate::write::counted;

/// So many outer points may differ with no solution to say that the problems are one.
pub(super) const FEW_OUTER: usize = 3;

/// The best case for the pair: as they stand, or with the first moves of either played.
pub(super) fn judge(
    first: &Problem,
    second: &Problem,
    alignment: Alignment,
    edges: Edges,
) -> Option<Likeness> {
    let weigh = |first: &Problem, second: &Problem, played| {
        Evidence::new(first, second, alignment, edges, played).filter(Evidence::is_enough)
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
    /// There is none if different sides are to move.
    fn new(
        first: &Problem,
        second: &Problem,
        alignment: Alignment,
        edges: Edges,
        played: Option<(usize, &'static str)>,
    ) -> Option<Self> {
        if let (Some(own), Some(other)) = (first.turn, second.turn)
            && own != alignment.0.colour(other)
        {
            return None;
        }
        let difference = Difference::new(first, second, alignment);
        let fight = Fight::new(&difference.shared, edges);
        let outer = difference.points.iter().filter(|&&point| fight.is_outer(point)).count();
        Some(Self {
            shared: difference.shared.len(),
            inner: difference.points.len() - outer,
            outer,
            is_moved: fight.is_moved(first, second, alignment),
            swaps_colours: alignment.0.swaps_colours(),
            agreement: agreement(first, second, alignment),
            played,
        })
    }

    fn is_enough(&self) -> bool {
        let distance = self.inner + self.outer;
        // Among a handful of stones, every one counts.
        let is_slight = distance * 3 <= self.shared;
        let is_redrawn = distance * 3 > self.shared * 2;
        let is_close =
            !self.is_moved && (distance <= 1 || (self.inner == 0 && distance <= FEW_OUTER));
        match self.agreement {
            _ if distance == 0 && !self.is_moved => true,
            _ if distance > self.shared => false,
            None => is_close && is_slight,
            Some(0) => false,
            Some(moves @ TELLING_MOVES..) => self.inner < moves && !(is_redrawn && self.is_moved),
            Some(_) if is_redrawn => false,
            // Shifting a problem and playing on in it give so many chances that one move may agree by luck.
            Some(1 | 2) if self.is_moved || self.played.is_some() => self.inner == 0 && is_slight,
            Some(_) => self.inner == 0 || (is_close && is_slight),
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
