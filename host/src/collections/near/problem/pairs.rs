//! Choosing which problems to compare.

use std::collections::{BTreeMap, HashSet};

use super::align::Alignment;
use super::judge::judge;
use super::parts::{Part, add_parts};
use super::stones::{MOST_PLAYED, Problem};
use crate::collections::near::likeness::Likeness;
use crate::collections::near::scope::Scope;
use crate::go::{Colour, Point};

/// With how many of the problems that share a part each one is compared.
const REACH: usize = 24;

/// Each pair of near copies, with the alignment that lays the later on the earlier.
pub(crate) fn pairs(
    problems: &[&Problem],
    scope: Scope,
) -> BTreeMap<[usize; 2], (Likeness, Alignment)> {
    let mut parts = Vec::new();
    for (number, problem) in (0..).zip(problems) {
        add_parts(problem, number, &mut parts);
    }
    parts.sort_unstable();
    parts.dedup();

    let (mut best, mut tried) = (BTreeMap::<_, (Likeness, _)>::new(), HashSet::new());
    for group in parts.chunk_by(|a, b| a.hash == b.hash).filter(|group| group.len() > 1) {
        let numbers: Vec<_> = group.iter().map(|part| part.problem as usize).collect();
        let meetings = scope.meetings(&numbers, REACH);
        if meetings.is_empty() {
            continue;
        }
        let glances: Vec<_> = group.iter().map(|part| Glance::new(part, problems)).collect();
        let met = meetings.iter().map(|&[a, b]| (&glances[a], &glances[b]));
        for (a, b) in met.filter(|(a, b)| a.may_be_like(b)) {
            let (first, second) = (problems[a.problem], problems[b.problem]);
            let (pair, alignment) = ([a.problem, b.problem], b.alignment.then_back(a.alignment));
            if tried.insert((pair, alignment))
                && let Some(likeness) = judge(first, second, alignment)
                && best.get(&pair).is_none_or(|(old, _)| likeness.doubt < old.doubt)
            {
                best.insert(pair, (likeness, alignment));
            }
        }
    }
    best
}

/// The 16 × 16 points around a part.
#[derive(Clone, Copy, Default)]
struct Points([u64; 4]);

impl Points {
    fn add(&mut self, point: Point) {
        let (row, column) = (point.row + 7, point.column + 7);
        if (0..16).contains(&row) && (0..16).contains(&column) {
            self.0[row as usize / 4] |= 1 << (row % 4 * 16 + column);
        }
    }
}

/// Enough of a problem, lying as one of its parts does, to rule out most pairs in a few steps.
struct Glance {
    problem: usize,
    name: u64,
    alignment: Alignment,
    black: Points,
    white: Points,
    first_moves: Points,
    /// The moves that a copy may have on its board, or begin with.
    early_moves: Points,
}

impl Glance {
    fn new(part: &Part, problems: &[&Problem]) -> Self {
        let (number, alignment) = (part.problem as usize, part.alignment());
        let problem = problems[number];
        let [mut black, mut white, mut first_moves, mut early_moves] = [Points::default(); 4];
        for stone in problem.board.stones() {
            match alignment.stone(stone) {
                (point, Colour::Black) => black.add(point),
                (point, Colour::White) => white.add(point),
            }
        }
        for line in &problem.lines {
            first_moves.add(alignment.0.to_code(line[0].0));
            for &(point, _) in line.iter().take(MOST_PLAYED + 1) {
                early_moves.add(alignment.0.to_code(point));
            }
        }
        let name = problem.name;
        Self { problem: number, name, alignment, black, white, first_moves, early_moves }
    }

    fn may_be_like(&self, other: &Self) -> bool {
        let (mut shared, mut differing, mut meeting_moves) = (0, 0, 0);
        for at in 0..4 {
            let (black, white) = (self.black.0[at], self.white.0[at]);
            let changed = (black ^ other.black.0[at]) | (white ^ other.white.0[at]);
            let (early, other_early) = (self.early_moves.0[at], other.early_moves.0[at]);
            shared += ((black | white) & !changed).count_ones();
            differing += (changed & !early & !other_early).count_ones();
            meeting_moves |= self.first_moves.0[at] & other_early | other.first_moves.0[at] & early;
        }
        let most = if meeting_moves == 0 { shared / 3 } else { shared };
        differing <= most && self.name != other.name
    }
}
