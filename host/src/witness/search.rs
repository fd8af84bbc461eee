//! Taking moves back until the start is reached, in many short tries.
//!
//! A try is a beam search: at each ply it keeps only the few positions that seem nearest to the
//! start. It is soon given up if it stalls, since a try at other prices does better than patience.

use foldhash::HashSet;

use super::dice::Dice;
use super::estimate::Estimator;
use super::lingering::Lingering;
use super::prices::Prices;
use crate::chess::backwards::{EnPassant, for_each_before, has_fair_material};
use crate::chess::{Colour, Move, Position};

/// The plies that a try goes on for without a better estimate.
const PATIENCE: u32 = 45;

const WIDEST_BEAM: usize = 32;

/// How far prices are varied, in percent: more with each try, up to a limit.
const SPREAD_PER_TRY: u32 = 10;
const WIDEST_SPREAD: u32 = 60;

/// Whether the men stand as at the start. Castling rights can be lost from there.
pub(super) fn is_start(position: &Position) -> bool {
    position.turn() == Colour::White && position.placement() == Position::START.placement()
}

pub(super) struct Search {
    target: Position,
    /// How many more positions may be estimated.
    work_left: u64,
    tries: u32,
    dice: Dice,
}

/// A position from which the target can be reached.
#[derive(Clone, Copy)]
struct Node {
    position: Position,
    /// The move towards the target, and the number of the node to which it leads.
    onward: Option<(Move, usize)>,
    estimate: u32,
}

impl Search {
    pub(super) fn new(target: &Position, work: u64) -> Self {
        Self { target: *target, work_left: work, tries: 0, dice: Dice::default() }
    }

    pub(super) fn has_work_left(&self) -> bool {
        self.work_left > 0
    }

    /// The moves from the start to the target, if one more try finds them.
    pub(super) fn try_again(&mut self) -> Option<Vec<Move>> {
        let spread = self.tries.saturating_mul(SPREAD_PER_TRY).min(WIDEST_SPREAD);
        let prices = Prices::varied(spread, &mut self.dice);
        self.tries = self.tries.wrapping_add(1);
        // The widths go 1, 2, 1, 4, 1, 2, 1, 8, which gives each the same share of the work.
        let width = 1 << self.tries.trailing_zeros().min(WIDEST_BEAM.ilog2());

        let mut estimator = Estimator::new(&prices);
        let mut nodes = vec![Node { position: self.target, onward: None, estimate: u32::MAX }];
        let (mut seen, mut lingering) = (HashSet::default(), Lingering::default());
        let (mut beam, mut best, mut stalled) = (0..1, u32::MAX, 0);
        while stalled < PATIENCE && !beam.is_empty() {
            if let Some(start) = beam.clone().find(|&number| is_start(&nodes[number].position)) {
                return Some(moves_from(start, &nodes));
            }
            let mut candidates = Vec::new();
            for number in beam {
                self.take_back(&nodes[number], number, &mut estimator, &mut candidates);
            }
            if !self.has_work_left() {
                return None;
            }
            candidates.sort_by_cached_key(|node| {
                let lingered = lingering.plies(&node.position) * prices.lingering;
                node.estimate + lingered + self.dice.up_to(prices.noise)
            });
            let is_fit =
                |node: &Node| seen.insert(node.position) && has_fair_material(&node.position);
            let first = nodes.len();
            nodes.extend(candidates.into_iter().filter(is_fit).take(width));
            beam = first..nodes.len();

            let leader = nodes[first..].iter().min_by_key(|node| node.estimate)?;
            if leader.estimate < best {
                (best, stalled) = (leader.estimate, 0);
            } else {
                stalled += 1;
                // One side's waiting move is no stall.
                if stalled > 1 {
                    lingering.note(&leader.position);
                }
            }
        }
        None
    }

    /// Adds the hopeful positions that come one move before a node.
    fn take_back(
        &mut self,
        node: &Node,
        number: usize,
        estimator: &mut Estimator<'_>,
        candidates: &mut Vec<Node>,
    ) {
        let en_passant = if node.onward.is_none() { EnPassant::Known } else { EnPassant::Open };
        for_each_before(&node.position, en_passant, |mv, before| {
            self.work_left = self.work_left.saturating_sub(1);
            if let Some(estimate) = estimator.estimate(before) {
                candidates.push(Node { position: *before, onward: Some((mv, number)), estimate });
            }
        });
    }
}

fn moves_from(mut number: usize, nodes: &[Node]) -> Vec<Move> {
    let mut moves = Vec::new();
    while let Some((mv, next)) = nodes[number].onward {
        moves.push(mv);
        number = next;
    }
    moves
}
