//! Adding one tree's lines and comments to another's.

use std::collections::HashSet;

use super::node::{Notes, join_comment};
use super::shape::{Board, Node, ROOT, Tree};
use super::verdict::Verdict;
use crate::Error;

/// Marks of which a node may have many. Any other property keeps the first copy's values.
const MARKUP: [&str; 8] = ["CR", "SQ", "TR", "MA", "SL", "LB", "AR", "LN"];

/// What [`Tree::merge`] did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The moves that the tree lacked.
    pub moves: usize,
    /// The comments, marks and properties that it lacked.
    pub notes: usize,
    /// If both are solved Go problems and no first move is right in both: one that is right in this
    /// tree and one that is in the other, on this tree's board.
    pub disagreement: Option<(String, String)>,
}

impl Merged {
    /// Whether the tree had it all already.
    pub fn is_nothing(&self) -> bool {
        self.moves + self.notes == 0
    }
}

impl Tree {
    /// Adds the lines, comments and marks of another copy of the same item, however that lies. New
    /// variations come after this tree's own, and a line that was right in either stays right.
    ///
    /// ```
    /// use posname::Tree;
    ///
    /// let mut tree = Tree::parse("1. e4 {Best.} e5 *")?;
    /// let merged = tree.merge(&Tree::parse("1. e4 e5 (1... c5 {Sharp.}) *")?)?;
    /// assert_eq!((merged.moves, merged.notes, tree.lines().len()), (1, 1, 2));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the two do not start from the same position. The tree is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<Merged, Error> {
        let ways = other.carry_every_way(self)?.into_iter().filter(|way| way.starts_as(self));
        // A symmetric problem fits several ways, and the right one shares the most moves.
        let best =
            ways.min_by_key(|way| (self.disagreement(way).is_some(), self.count_new_moves(way)));
        let mut other =
            best.ok_or_else(|| Error::malformed("these copies start from different positions", 0))?;

        let mut merged = Merged { disagreement: self.disagreement(&other), ..Merged::default() };
        if self.has_line_marked_right() != other.has_line_marked_right() {
            self.mark_answer();
            other.mark_answer();
        }
        self.faults.append(&mut other.faults);
        let mut pairs = vec![(self.first_stop(), other.first_stop())];
        for preface in other.node(other.first_stop()).into_iter().flat_map(Node::path) {
            merged.notes += self.add_task(preface.notes());
        }
        while let Some((ours, theirs)) = pairs.pop() {
            for child in other.node(theirs).into_iter().flat_map(Node::children) {
                let same = self.same_child(ours, child).unwrap_or_else(|| {
                    merged.moves += usize::from(child.play().is_some());
                    let new = self.add(ours, child.play());
                    if !child.notes().setup.is_empty() {
                        self.notes_mut(new).setup.clone_from(&child.notes().setup);
                    }
                    new
                });
                merged.notes += self.add_notes(same, child.notes(), |_| true);
                pairs.push((same, child.number()));
            }
        }
        Ok(merged)
    }

    /// How much a tree holds: its moves, and its nodes that have a comment or a mark.
    pub(crate) fn richness(&self) -> usize {
        let has_notes = |node: &Node<'_>| {
            let is_annotated = node.play().is_some() && !node.properties().is_empty();
            is_annotated
                || !node.marks().is_empty()
                || !node.comment().is_empty()
                || !node.comment_before().is_empty()
        };
        self.nodes()
            .map(|node| usize::from(node.play().is_some()) + usize::from(has_notes(&node)))
            .sum()
    }

    fn starts_as(&self, other: &Self) -> bool {
        match (&self.board, &other.board) {
            (Board::Chess(ours), Board::Chess(theirs)) => ours.position == theirs.position,
            _ => {
                let stones = |tree: &Self| tree.go_position_at(tree.root()).map(|it| it.grid);
                stones(self) == stones(other)
            }
        }
    }

    /// The last node before the first move or fork. Files spread their setup over nodes as they like.
    fn first_stop(&self) -> usize {
        let only_child = |node: &Node<'_>| node.children().len() == 1;
        let mut stop = self.root();
        while only_child(&stop)
            && let Some(child) = stop.children().find(|it| it.play().is_none())
        {
            stop = child;
        }
        stop.number()
    }

    fn same_child(&self, parent: usize, theirs: Node<'_>) -> Option<usize> {
        let is_same = |ours: &Node<'_>| {
            ours.play() == theirs.play() && ours.notes().setup == theirs.notes().setup
        };
        self.node(parent)?.children().find(is_same).map(Node::number)
    }

    fn count_new_moves(&self, other: &Self) -> usize {
        let (mut pairs, mut shared) = (vec![(self.first_stop(), other.first_stop())], 0);
        while let Some((ours, theirs)) = pairs.pop() {
            for child in other.node(theirs).into_iter().flat_map(Node::children) {
                pairs.extend(self.same_child(ours, child).map(|same| (same, child.number())));
            }
            shared += 1;
        }
        other.nodes.len() - shared
    }

    /// Adds what another copy says before its first move. Its tags are its own, and stay behind.
    fn add_task(&mut self, notes: &Notes) -> usize {
        let preface = self.node(self.first_stop()).into_iter().flat_map(Node::path);
        let is_said = { preface }.any(|node| node.comment().contains(notes.comment.trim()));
        let comment = if is_said { String::new() } else { notes.comment.clone() };
        self.add_notes(ROOT, &Notes { comment, ..notes.clone() }, |name| MARKUP.contains(&name))
    }

    /// Adds the notes that a node lacks, and counts them.
    fn add_notes(&mut self, node: usize, more: &Notes, is_wanted: impl Fn(&str) -> bool) -> usize {
        if more == Notes::NONE {
            return 0;
        }
        let gap = if self.is_go() { "\n\n" } else { " " };
        let notes = self.notes_mut(node);
        let mut count = 0;
        for (ours, theirs) in
            [(&mut notes.comment, &more.comment), (&mut notes.comment_before, &more.comment_before)]
        {
            if !has_phrase(ours, theirs) {
                join_comment(ours, gap, theirs);
                count += 1;
            }
        }
        for mark in &more.marks {
            if !notes.marks.contains(mark) {
                notes.marks.push(*mark);
                count += 1;
            }
        }
        for (name, values) in more.properties.iter().filter(|(name, _)| is_wanted(name)) {
            match notes.properties.iter_mut().find(|(own, _)| own == name) {
                Some((_, own)) if MARKUP.contains(&name.as_str()) => {
                    // A point has one label, so only the point is compared.
                    let place = |value: &String| {
                        value.get(..if name == "LB" { 2 } else { value.len() }).map(String::from)
                    };
                    let taken: HashSet<_> = own.iter().map(place).collect();
                    let before = own.len();
                    own.extend(
                        values.iter().filter(|value| !taken.contains(&place(value))).cloned(),
                    );
                    count += own.len() - before;
                }
                Some(_) => {}
                None => {
                    notes.properties.push((name.clone(), values.clone()));
                    count += 1;
                }
            }
        }
        count
    }

    fn has_line_marked_right(&self) -> bool {
        self.marked_lines().iter().any(|line| line.verdict == Verdict::Right)
    }

    /// Writes down an answer that is one only by coming first, which it may not stay.
    fn mark_answer(&mut self) {
        if self.is_go_problem() && !self.has_line_marked_right() {
            let answer = self
                .lines()
                .iter()
                .find(|it| it.verdict == Verdict::Right)
                .map(|it| it.end.number());
            answer.into_iter().for_each(|end| self.mark(end, Verdict::Right));
        }
    }

    fn disagreement(&self, other: &Self) -> Option<(String, String)> {
        let (ours, theirs) = (self.right_first_moves(), other.right_first_moves());
        if ours.iter().any(|one| theirs.iter().any(|another| one.play() == another.play())) {
            return None;
        }
        ours.first()?.move_name().zip(theirs.first()?.move_name())
    }

    fn right_first_moves(&self) -> Vec<Node<'_>> {
        if !self.is_go_problem() {
            return Vec::new();
        }
        // A node comes after its parent, so one pass finds the first move on the way to each.
        let mut first_moves: Vec<Option<usize>> = Vec::with_capacity(self.nodes.len());
        for (number, node) in self.nodes.iter().enumerate() {
            let inherited = first_moves.get(node.parent).copied().flatten();
            first_moves.push(inherited.or(node.play.map(|_| number)));
        }
        let right = self.lines().into_iter().filter(|line| line.verdict == Verdict::Right);
        let mut numbers: Vec<_> = right.filter_map(|line| first_moves[line.end.number()]).collect();
        numbers.dedup();
        numbers.into_iter().filter_map(|number| self.node(number)).collect()
    }
}

/// Whether a comment already holds another as whole words, however the two are spaced.
fn has_phrase(comment: &str, phrase: &str) -> bool {
    let spaced =
        |text: &str| format!(" {} ", text.split_whitespace().collect::<Vec<_>>().join(" "));
    phrase.trim().is_empty() || spaced(comment).contains(&spaced(phrase))
}
