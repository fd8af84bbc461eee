//! The lines of a tree, and which of them solve its problem.

use super::node::Play;
use super::shape::{Board, Node, ROOT, Tree};
use super::verdict::Verdict;
use crate::go;

/// One way from the root of a tree to a node with no children.
///
/// ```
/// use posname::{Tree, tree::Verdict};
///
/// let tree = Tree::parse("(;AB[cc]AW[dd](;B[cd])(;B[dc]C[Correct.]))")?;
/// let verdicts: Vec<_> = tree.lines().iter().map(|line| line.verdict).collect();
/// assert_eq!(verdicts, [Verdict::Wrong, Verdict::Right]);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Line<'a> {
    /// Its last node, whose [`Node::path`] is the line.
    pub end: Node<'a>,
    /// Whether it is an answer.
    pub verdict: Verdict,
}

impl Tree {
    /// The lines in their order, the main line first. [`Line`] has an example.
    pub fn lines(&self) -> Vec<Line<'_>> {
        self.ends().map(|end| Line { end, verdict: end.verdict() }).collect()
    }

    /// The last node of the first right line.
    ///
    /// ```
    /// let tree = posname::Tree::parse("(;AB[cc]AW[dd](;B[cd]WV[])(;B[dc]))")?;
    /// assert_eq!(tree.answer().unwrap().move_name().unwrap(), "B D17");
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn answer(&self) -> Option<Node<'_>> {
        Some(self.root().best_end()).filter(|end| end.verdict() == Verdict::Right)
    }

    /// Go: the side that has to solve the problem, or that begins the game, if that is known.
    ///
    /// ```
    /// let tree = posname::Tree::parse("(;AB[cc]AW[dd]PL[B](;W[dc]C[The threat.])(;B[dc]))")?;
    /// assert_eq!(tree.solver(), Some(posname::go::Colour::Black));
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn solver(&self) -> Option<go::Colour> {
        match &self.board {
            Board::Go(board) => board.solver,
            Board::Chess(_) => None,
        }
    }

    /// Chess: whether the first move is the opponent's, which sets the puzzle.
    ///
    /// ```
    /// let puzzle = r#"[LeadIn "1"] [FEN "6k1/5ppp/8/8/8/8/8/R3K3 b - -"] 1... Kh8 2. Ra8# *"#;
    /// assert!(posname::Tree::parse(puzzle)?.has_lead_in());
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn has_lead_in(&self) -> bool {
        self.lead_in() == Some(true)
    }

    /// `None` if the file does not say.
    pub(crate) fn lead_in(&self) -> Option<bool> {
        match &self.board {
            Board::Chess(board) => board.lead_in,
            Board::Go(_) => Some(false),
        }
    }

    pub(crate) fn set_lead_in(&mut self, lead_in: bool) {
        if let Board::Chess(board) = &mut self.board {
            board.lead_in = Some(lead_in);
        }
    }

    /// The node at which the solver is first to move: the root, or the lead-in.
    ///
    /// ```
    /// let puzzle = r#"[LeadIn "1"] [FEN "6k1/5ppp/8/8/8/8/8/R3K3 b - -"] 1... Kh8 2. Ra8# *"#;
    /// assert_eq!(posname::Tree::parse(puzzle)?.question().move_name().unwrap(), "Kh8");
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn question(&self) -> Node<'_> {
        match self.root().best_child() {
            Some(lead_in) if self.has_lead_in() => lead_in,
            _ => self.root(),
        }
    }

    /// The last node of each line.
    pub(super) fn ends(&self) -> impl Iterator<Item = Node<'_>> {
        self.nodes().filter(|node| node.is_end())
    }

    /// Gives these lines, by their last nodes, their verdicts. The others keep theirs.
    pub(crate) fn set_verdicts(&mut self, ends: impl IntoIterator<Item = (usize, Verdict)>) {
        for (end, verdict) in ends {
            self.nodes[end].verdict = verdict;
        }
        for node in self.nodes.iter_mut().filter(|node| node.first_child.is_some()) {
            node.verdict = Verdict::Wrong;
        }
        // A node comes after its parent, so one pass from the back settles them all.
        for number in (ROOT + 1..self.nodes.len()).rev() {
            let (parent, verdict) = (self.nodes[number].parent, self.nodes[number].verdict);
            self.nodes[parent].verdict = verdict.max(self.nodes[parent].verdict);
        }
    }

    /// Makes the main line the answer, in a tree whose lines are all unmarked so far.
    pub(crate) fn take_main_line_for_answer(&mut self) {
        if self.main_moves().next().is_none() {
            return;
        }
        let mut next = Some(ROOT);
        while let Some(number) = next {
            self.nodes[number].verdict = Verdict::Right;
            next = self.nodes[number].first_child.map(usize::from);
        }
    }

    pub(crate) fn main_moves(&self) -> impl Iterator<Item = Play> {
        self.root().main_line().filter_map(Node::play)
    }
}

impl Node<'_> {
    /// The best verdict of the lines that pass through it.
    ///
    /// ```
    /// use posname::{Tree, tree::Verdict};
    ///
    /// let tree = Tree::parse("(;AB[cc]AW[dd];B[dc](;W[cd]WV[])(;W[ec]))")?;
    /// assert_eq!(tree.root().children().next().unwrap().verdict(), Verdict::Right);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn verdict(self) -> Verdict {
        self.tree.nodes[self.number].verdict
    }

    /// The first child with the best verdict.
    pub fn best_child(self) -> Option<Self> {
        self.children().find(|child| child.verdict() == self.verdict())
    }

    /// The end of the first line with the best verdict, of those that pass through it.
    pub fn best_end(mut self) -> Self {
        while let Some(child) = self.best_child() {
            self = child;
        }
        self
    }

    pub(super) fn is_end(self) -> bool {
        self.children().len() == 0
    }
}
