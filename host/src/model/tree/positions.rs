//! Stepping from one position of a tree to another.
//!
//! In chess every node makes a position. In Go a node may only comment on the position before it.

use super::comment::prose;
use super::node::join_comment;
use super::shape::{Node, ROOT, Tree};
use crate::Spot;

impl Tree {
    /// The node that makes each position, with its spot: depth first, and the first variation first.
    ///
    /// ```
    /// let tree = posname::Tree::parse("1. e4 (1. d4) e5 *")?;
    /// let spots: Vec<_> = tree.spots().map(|(spot, _node)| spot.to_string()).collect();
    /// assert_eq!(spots, ["0", "1", "2", "1.1"]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn spots(&self) -> impl Iterator<Item = (Spot, Node<'_>)> {
        let (mut waiting, mut line) = (vec![(self.root(), 0)], 0);
        std::iter::from_fn(move || {
            loop {
                let (node, plies_before) = waiting.pop()?;
                let spot = Spot::new(plies_before + u32::from(node.play().is_some()), line);
                waiting.extend(node.children().rev().map(|child| (child, spot.ply)));
                line += u32::from(node.is_end());
                if node.makes_position() {
                    return Some((spot, node));
                }
            }
        })
    }

    /// The node after `ply` moves of a line.
    pub fn node_at(&self, spot: Spot) -> Option<Node<'_>> {
        let end = self.ends().nth(spot.line as usize)?;
        let (mut ply, mut found) = (0, None);
        for node in end.path() {
            ply += u32::from(node.play().is_some());
            if ply == spot.ply && node.makes_position() {
                found = Some(node);
            }
        }
        found
    }
}

impl Node<'_> {
    /// The node that makes the position before this one's.
    pub fn previous_position(self) -> Option<Self> {
        std::iter::successors(self.parent(), |node| node.parent()).find(|it| it.makes_position())
    }

    /// The node that makes this one's position: itself, unless it only adds remarks or stones to that.
    #[doc(hidden)]
    pub fn position_node(self) -> Self {
        self.previous_position().filter(|_| !self.makes_position()).unwrap_or(self)
    }

    /// The nodes that make the positions which can come next, the main line first.
    ///
    /// ```
    /// let tree = posname::Tree::parse("(;AB[cc]AW[dd](;C[A remark.];B[cd])(;B[dc]))")?;
    /// let moves: Vec<_> = tree.root().next_positions().flat_map(|it| it.move_name()).collect();
    /// assert_eq!(moves, ["B C16", "B D17"]);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn next_positions(self) -> impl Iterator<Item = Self> {
        self.until_next_positions().filter(|node| node.makes_position())
    }

    /// All that is said in words of the position after this node, without commands such as `[%clk]`.
    ///
    /// ```
    /// let tree = posname::Tree::parse("1. e4 {[%clk 0:03:00] Sharp.} *")?;
    /// assert_eq!(tree.root().children().next().unwrap().prose(), "Sharp.");
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn prose(self) -> String {
        let mut text = self.prose_before();
        join_comment(&mut text, "\n", &self.prose_after());
        text
    }

    /// The part of [`Self::prose`] that opens a chess variation.
    pub(crate) fn prose_before(self) -> String {
        prose(self.comment_before())
    }

    /// The rest of it.
    pub(crate) fn prose_after(self) -> String {
        let remarks = self.until_next_positions().filter(|node| !node.makes_position());
        let mut text = String::new();
        for node in std::iter::once(self).chain(remarks) {
            join_comment(&mut text, "\n", &prose(node.comment()));
        }
        text
    }

    /// The nodes below this one, as far as the first on each line that makes a position.
    fn until_next_positions(self) -> impl Iterator<Item = Self> {
        let mut waiting: Vec<_> = self.children().rev().collect();
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            if !node.makes_position() {
                waiting.extend(node.children().rev());
            }
            Some(node)
        })
    }

    /// Whether it is the root, a move, or the start of a Go variation that sets up stones.
    pub(super) fn makes_position(self) -> bool {
        if self.play().is_some() || self.number == ROOT {
            return true;
        }
        let first_sibling = self.parent().and_then(|parent| parent.children().next());
        let mut setting_up = std::iter::once(self).chain(self.until_move());
        first_sibling != Some(self) && setting_up.any(|node| node.notes().sets_stones())
    }

    /// The nodes after this one on its main line, up to and including the next move.
    pub(super) fn until_move(self) -> impl Iterator<Item = Self> {
        let first = self.children().next();
        std::iter::successors(first, |it| it.children().next().filter(|_| it.play().is_none()))
    }
}
