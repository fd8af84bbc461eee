//! A study's moves, as they are listed.

use super::place::{Mode, Study};
use crate::Spot;
use crate::tree::{Node, Verdict};

/// One move of a list.
///
/// ```
/// let tree = posname::Tree::parse("1. e4 ({Or} 1. d4 $14 {is quieter.}) *")?;
/// let d4 = &posname::study::Study::new(tree, None, false)?.score(100)[1].1[0];
/// assert_eq!([&d4.before, &d4.number, &d4.name, &d4.after], ["Or", "1.", "d4 ⩲", "is quieter."]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The position after it.
    pub spot: Spot,
    /// The comment that opens its variation.
    pub before: String,
    /// Its number, which is empty where a book would leave it out.
    pub number: String,
    /// Its name, with its signs.
    pub name: String,
    /// The comment that follows it.
    pub after: String,
    /// If it ends a line of a solution, the verdict on that.
    pub verdict: Option<Verdict>,
}

impl Study {
    /// The moves that can come next.
    pub fn choices(&self) -> Vec<Entry> {
        self.node().next_positions().map(|next| self.entry(next)).collect()
    }

    /// The moves in a book's [paragraphs](crate::Tree::paragraphs), each after its depth. A tree of
    /// over `most` moves gives only so many of the line that is shown.
    pub fn score(&self, most: usize) -> Vec<(usize, Vec<Entry>)> {
        if self.spots.len() > most {
            return vec![(0, self.entries(self.moves_nearby(most)))];
        }
        self.tree.paragraphs().into_iter().map(|it| (it.depth, self.entries(it.moves))).collect()
    }

    fn moves_nearby(&self, most: usize) -> Vec<Node<'_>> {
        let end = self.end_after(self.node());
        let mut line: Vec<_> =
            std::iter::successors(Some(end), |it| it.previous_position()).collect();
        line.pop();
        let first = (self.spot().ply as usize).saturating_sub(most / 2);
        line.into_iter().rev().skip(first).take(most).collect()
    }

    fn entries(&self, moves: Vec<Node<'_>>) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        for node in moves {
            let mut entry = self.entry(node);
            let runs_on = entries.last().is_some_and(|last| last.after.is_empty());
            if runs_on && entry.number.ends_with('…') {
                entry.number.clear();
            }
            entries.push(entry);
        }
        entries
    }

    pub(super) fn entry(&self, node: Node<'_>) -> Entry {
        let spot = self.spot_of(node);
        let is_judged = self.mode == Mode::Solution && node.next_positions().next().is_none();
        Entry {
            spot,
            before: node.prose_before(),
            number: node.move_number().unwrap_or_else(|| format!("{}.", spot.ply)),
            name: node.marked_name().unwrap_or_else(|| "set-up".into()),
            after: node.prose_after(),
            verdict: Some(node.verdict()).filter(|&it| is_judged && it != Verdict::Unmarked),
        }
    }
}
