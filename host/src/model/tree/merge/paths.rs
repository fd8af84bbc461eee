//! A tree as its distinct sequences of moves, however its file spreads them over nodes.
//!
//! Say that one copy has the line `a b`, which is right, and another has `a`, right, and `a c`, wrong.
//! They have the paths `a`, `a b` and `a c`. Both copies give `a` the `best` verdict of right. A line
//! ends there only in the second, and beside a longer one, so right is also in `best_at_end` and in
//! `separate_ends`. Each of the longer paths has its own verdict in `sole_ends`.

use std::collections::HashMap;

use crate::model::Action;
use crate::model::tree::shape::ROOT;
use crate::tree::Verdict::{self, Right, Wrong};
use crate::tree::{Node, Play, Tree};

/// The path before the first move.
pub(super) const START: usize = 0;

/// A move, stones that are set up, or both.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Edge {
    pub(super) play: Option<Play>,
    pub(super) stones: Vec<Action>,
}

/// One sequence of moves. It comes after its parent.
pub(super) struct Path {
    pub(super) parent: usize,
    pub(super) edge: Edge,
    /// The first node with its last move.
    pub(super) node: usize,
    /// The node to which further moves are added.
    pub(super) tip: usize,
    pub(super) has_children: bool,
    pub(super) claims: Claims,
}

/// What copies say of a path.
#[derive(Clone, Copy, Default)]
pub(super) struct Claims {
    /// The best verdict that each copy gives to the lines that reach it.
    pub(super) best: Verdicts,
    /// The same, for the copies in which a line ends there.
    pub(super) best_at_end: Verdicts,
    /// The verdicts of lines that end there and go no further in their copy.
    pub(super) sole_ends: Verdicts,
    /// Those of lines that their copy keeps apart from others with the same moves.
    pub(super) separate_ends: Verdicts,
}

/// A set of verdicts.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Verdicts(u8);

impl Verdicts {
    pub(super) fn insert(&mut self, verdict: Verdict) {
        self.0 |= 1 << verdict as u8;
    }

    pub(super) fn contains(self, verdict: Verdict) -> bool {
        self.0 & 1 << verdict as u8 != 0
    }

    /// The best comes first.
    pub(super) fn iter(self) -> impl Iterator<Item = Verdict> {
        Verdict::ALL.into_iter().filter(move |&verdict| self.contains(verdict))
    }

    fn opposes(self, other: Self) -> bool {
        (self.contains(Right) && other.contains(Wrong))
            || (self.contains(Wrong) && other.contains(Right))
    }
}

impl Claims {
    /// Whether a line ends here in one copy, and another copy judges these moves the other way.
    pub(super) fn contradict(&self, other: &Self) -> bool {
        self.best_at_end.opposes(other.best) || self.best.opposes(other.best_at_end)
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.best.0 |= other.best.0;
        self.best_at_end.0 |= other.best_at_end.0;
        self.sole_ends.0 |= other.sole_ends.0;
        self.separate_ends.0 |= other.separate_ends.0;
    }
}

pub(super) struct Paths {
    pub(super) all: Vec<Path>,
    children: HashMap<(usize, Edge), usize>,
    /// For each node, the moves that lead to it.
    pub(super) of_node: Vec<usize>,
}

impl Paths {
    pub(super) fn of(tree: &Tree) -> Self {
        let edge = Edge { play: None, stones: Vec::new() };
        let (node, tip) = (ROOT, start_node(tree).number());
        let claims = Claims::default();
        let start = Path { parent: START, edge, node, tip, has_children: false, claims };
        let of_node = vec![START; tree.nodes.len()];
        let mut paths = Self { all: vec![start], children: HashMap::new(), of_node };

        // For each node, the last one on the way to it that all the lines of its path share.
        let mut tips = vec![tip; tree.nodes.len()];
        for node in tree.nodes().skip_while(|node| node.number() != tip).skip(1) {
            let (number, parent) = (node.number(), tree.nodes[node.number()].parent);
            let before = paths.of_node[parent];
            if let Some(edge) = Edge::of(node) {
                if !paths.all[before].has_children {
                    paths.all[before].tip = tips[parent];
                }
                let known = paths.child(before, &edge);
                paths.of_node[number] = known.unwrap_or_else(|| paths.add(before, edge, number));
                tips[number] = number;
                continue;
            }
            let is_shared = tips[parent] == parent && tree.nodes[parent].later_children.is_empty();
            paths.of_node[number] = before;
            tips[number] = if is_shared { number } else { tips[parent] };
            if paths.all[before].tip == parent {
                paths.all[before].tip = tips[number];
            }
        }
        paths.gather_claims(tree);
        paths
    }

    fn gather_claims(&mut self, tree: &Tree) {
        let mut best = vec![Wrong; self.all.len()];
        let mut ends = vec![Vec::new(); self.all.len()];
        for node in tree.nodes() {
            let path = self.of_node[node.number()];
            best[path] = best[path].max(node.verdict());
            ends[path].extend(node.is_end().then(|| node.verdict()));
        }
        for ((path, best), ends) in self.all.iter_mut().zip(best).zip(ends).skip(1) {
            let claims = &mut path.claims;
            claims.best.insert(best);
            for &verdict in &ends {
                claims.best_at_end.insert(best);
                match path.has_children || ends.len() > 1 {
                    true => claims.separate_ends.insert(verdict),
                    false => claims.sole_ends.insert(verdict),
                }
            }
        }
    }

    pub(super) fn child(&self, parent: usize, edge: &Edge) -> Option<usize> {
        self.children.get(&(parent, edge.clone())).copied()
    }

    /// Adds a path whose last move is at `node`.
    pub(super) fn add(&mut self, parent: usize, edge: Edge, node: usize) -> usize {
        let (path, claims) = (self.all.len(), Claims::default());
        self.all[parent].has_children = true;
        self.children.insert((parent, edge.clone()), path);
        self.all.push(Path { parent, edge, node, tip: node, has_children: false, claims });
        path
    }

    /// For each of another tree's paths, the one here with the same moves.
    pub(super) fn matching(&self, other: &Self) -> Vec<Option<usize>> {
        let mut matches = vec![Some(START)];
        for path in &other.all[START + 1..] {
            matches.push(matches[path.parent].and_then(|parent| self.child(parent, &path.edge)));
        }
        matches
    }

    /// For each node, the path of which its notes speak. A node with no move that opens a variation
    /// speaks of the move after it.
    pub(super) fn subjects(&self, tree: &Tree) -> Vec<usize> {
        let mut opens_variation = vec![false; tree.nodes.len()];
        for (number, node) in tree.nodes.iter().enumerate().skip(1) {
            let follows_fork =
                opens_variation[node.parent] || !tree.nodes[node.parent].later_children.is_empty();
            opens_variation[number] =
                follows_fork && self.of_node[number] == self.of_node[node.parent];
        }
        let mut subjects = self.of_node.clone();
        for (number, node) in tree.nodes.iter().enumerate().rev() {
            if let Some(child) = node.first_child.filter(|_| opens_variation[number]) {
                subjects[number] = subjects[child.get()];
            }
        }
        subjects
    }
}

impl Edge {
    fn of(node: Node<'_>) -> Option<Self> {
        let mut stones: Vec<_> = node.setup().collect();
        stones.sort_by_key(|(point, _)| (point.row, point.column));
        let stones: Vec<_> =
            stones.into_iter().map(|(point, stone)| Action::Setup(point, stone)).collect();
        (node.play().is_some() || !stones.is_empty()).then(|| Self { play: node.play(), stones })
    }
}

/// The last node before the first move or fork. Files spread their setup over nodes as they like.
pub(super) fn start_node(tree: &Tree) -> Node<'_> {
    let mut node = tree.root();
    while node.children().len() == 1
        && let Some(child) = node.children().find(|child| child.play().is_none())
    {
        node = child;
    }
    node
}
