//! Adding the marks by which a written tree reads back with the verdicts that it has.

use std::borrow::Cow;

use super::read::good_for;
use super::{VERDICT_PROPERTY, verdict_command};
use crate::go::Colour;
use crate::model::Action;
use crate::model::tree::shape::ROOT;
use crate::tree::Verdict::{self, Right, Unmarked, Wrong};
use crate::tree::{Node, Tree};

/// PGN's numbers for `!` and `?`.
const GOOD_MOVE: u8 = 1;
const POOR_MOVE: u8 = 2;

impl Tree {
    /// The tree as it has to be written. Most need no marks but those that they were read with.
    pub(crate) fn with_marks(&self) -> Cow<'_, Self> {
        let mut tree = Cow::Borrowed(self);
        if let Some(solver) = self.solver().filter(|&it| self.marked_solver() != Some(it)) {
            tree.to_mut().state_player(solver);
        }
        if tree.misread_lines().is_empty() {
            return tree;
        }
        let marked = tree.to_mut();
        match self.solver() {
            Some(solver) if self.is_judged_by_marks() => marked.add_go_marks(solver),
            _ if self.is_go() => {}
            _ => marked.add_chess_marks(),
        }
        for (end, verdict) in marked.misread_lines() {
            let notes = marked.notes_mut(end);
            match self.is_go() {
                true => notes.add_value(VERDICT_PROPERTY, verdict.as_str().into()),
                false => notes.add_comment(&verdict_command(verdict)),
            }
        }
        tree
    }

    pub(in crate::model::tree) fn state_player(&mut self, player: Colour) {
        let has_player = |node: &Node<'_>| node.notes().setup.iter().any(Action::is_turn);
        let node = self.before_first_move().filter(has_player).last().map_or(ROOT, Node::number);
        self.notes_mut(node).setup.push(Action::Turn(player));
    }

    /// The lines to which the usual marks give another verdict than their own, which is given.
    fn misread_lines(&self) -> Vec<(usize, Verdict)> {
        let misread = |(end, read): (usize, Verdict)| {
            let own = self.nodes[end].verdict;
            (own != read).then_some((end, own))
        };
        self.marked_verdicts().into_iter().filter_map(misread).collect()
    }

    /// For each node, the verdict that all the lines through it share, if they do.
    fn shared_verdicts(&self) -> Vec<Option<Verdict>> {
        let mut shared: Vec<_> = self.nodes.iter().map(|node| Some(node.verdict)).collect();
        for (number, node) in self.nodes.iter().enumerate().rev() {
            if shared[number] != shared[node.parent] {
                shared[node.parent] = None;
            }
        }
        shared
    }

    /// Marks the solver's move that goes wrong, and the solver's last move of a right line. A line
    /// that shares all those moves with one of another verdict is marked at its end.
    fn add_go_marks(&mut self, solver: Colour) {
        let shared = self.shared_verdicts();
        let (mut telling_moves, mut marks) = (vec![None; self.nodes.len()], Vec::new());
        for node in self.nodes() {
            let (number, verdict) = (node.number(), node.verdict());
            let earlier = node.parent().and_then(|parent| telling_moves[parent.number()]);
            let tells = node.go_colour() == Some(solver) && shared[number].is_some();
            let telling = match verdict {
                Wrong if tells => earlier.or(Some(number)),
                _ if tells => Some(number),
                _ => earlier,
            };
            telling_moves[number] = telling;
            let is_free = |&at: &usize| {
                let opposite = if verdict == Right { "BM" } else { "TE" };
                ![opposite, "DO", "IT"].iter().any(|name| self.nodes[at].notes().has(name))
            };
            marks.extend(match (verdict, telling.filter(is_free)) {
                _ if !node.is_end() => None,
                (Right, Some(at)) => Some((at, "TE", "1")),
                (Right, None) => Some((number, good_for(solver), "1")),
                (Wrong, Some(at)) => Some((at, "BM", "1")),
                (Wrong, None) => Some((number, "WV", "")),
                (Unmarked, _) => None,
            });
        }
        for (node, name, value) in marks {
            if !self.nodes[node].notes().has(name) {
                self.notes_mut(node).add_value(name, value.into());
            }
        }
    }

    /// Gives `!` or `?` to the move at which the lines of one verdict part from the others.
    fn add_chess_marks(&mut self) {
        let shared = self.shared_verdicts();
        for number in ROOT + 1..self.nodes.len() {
            let parent = self.nodes[number].parent;
            let mark = match shared[number] {
                _ if parent != ROOT && shared[parent].is_some() => continue,
                Some(Right) => GOOD_MOVE,
                Some(Wrong) => POOR_MOVE,
                _ => continue,
            };
            if self.nodes[number].notes().marks.is_empty() {
                self.notes_mut(number).marks.push(mark);
            }
        }
    }
}
