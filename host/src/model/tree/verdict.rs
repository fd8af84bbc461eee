//! Which lines of a tree are right, and which wrong.

use super::node::Notes;
use super::shape::{Node, ROOT, Tree};

/// What a file says of a line.
///
/// ```
/// let tree = posname::Tree::parse("(;AB[cc]AW[dd];B[cd]C[Wrong.])")?;
/// assert_eq!(tree.lines()[0].verdict.as_str(), "wrong");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It solves the problem.
    Right,
    /// It fails.
    Wrong,
    /// The file does not say.
    Unmarked,
}

impl Verdict {
    /// `right`, `wrong` or `unmarked`.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unmarked => "unmarked",
        }
    }
}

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
    /// Whether it is the answer.
    pub verdict: Verdict,
}

impl Tree {
    /// The lines in their order, the main line first.
    ///
    /// In Go the last mark on a line decides, and where some lines are marked right, the rest are
    /// wrong. Otherwise, and in chess, the first line that is not marked wrong is the answer.
    pub fn lines(&self) -> Vec<Line<'_>> {
        let mut lines = self.marked_lines();
        let is_marked = |line: &Line<'_>| line.verdict == Verdict::Right;
        let has_right = lines.iter().any(is_marked);
        let mut unmarked = lines.iter_mut().filter(|line| line.verdict == Verdict::Unmarked);
        if has_right {
            unmarked.for_each(|line| line.verdict = Verdict::Wrong);
        } else if let Some(first) = unmarked.find(|line| line.end.ply() > 0) {
            first.verdict = Verdict::Right;
        }
        lines
    }

    /// The lines with only what is written on them.
    pub(super) fn marked_lines(&self) -> Vec<Line<'_>> {
        // For each node, the last mark on the way to it; `None` until a move has been played, since a
        // task such as "Find the Correct move" judges nothing.
        let mut marks = vec![None; self.nodes.len()];
        let mut lines = Vec::new();
        for node in self.nodes() {
            let inherited = marks[node.parent().map_or(ROOT, Node::number)];
            let inherited = inherited.or(node.play().map(|_| Verdict::Unmarked));
            let own = || written_verdict(node.notes()).filter(|_| self.is_go());
            marks[node.number()] = inherited.map(|inherited| own().unwrap_or(inherited));
            if node.children().len() == 0 {
                let verdict = marks[node.number()].unwrap_or(Verdict::Unmarked);
                lines.push(Line { end: node, verdict });
            }
        }
        lines
    }

    /// Writes a verdict on the last node of a Go line.
    pub(crate) fn mark(&mut self, node: usize, verdict: Verdict) {
        match verdict {
            Verdict::Right => self.notes_mut(node).add_value("TE", "1".into()),
            Verdict::Wrong => self.notes_mut(node).add_value("BM", "1".into()),
            Verdict::Unmarked => {}
        }
    }
}

fn written_verdict(notes: &Notes) -> Option<Verdict> {
    let by_property = match (notes.has("WV") || notes.has("BM"), notes.has("TE")) {
        (true, _) => Some(Verdict::Wrong),
        (false, true) => Some(Verdict::Right),
        (false, false) => None,
    };
    comment_verdict(&notes.comment).or(by_property)
}

/// The first mark in a comment. Lower-case words count only alone, as "the correct move" and
/// "on the right" judge nothing.
fn comment_verdict(comment: &str) -> Option<Verdict> {
    const RIGHT: [&str; 6] =
        ["RIGHT", "Correct", "CORRECT", "Also correct", "also correct", "正解"];
    const WRONG: [&str; 7] =
        ["Wrong", "WRONG", "Incorrect", "INCORRECT", "ot correct", "失败", "失敗"];
    let alone = comment.trim().trim_end_matches(['.', '!']).to_lowercase();
    match alone.as_str() {
        "" => return None,
        "right" | "correct" => return Some(Verdict::Right),
        "wrong" | "incorrect" => return Some(Verdict::Wrong),
        _ if comment.lines().any(|line| line.trim() == "+") => return Some(Verdict::Right),
        _ => {}
    }
    let right =
        RIGHT.iter().flat_map(|word| comment.match_indices(word)).filter_map(|(at, word)| {
            let (before, after) = (&comment[..at], &comment[at + word.len()..]);
            // As in COPYRIGHT and Correction.
            let is_within_word = word.is_ascii()
                && (before.ends_with(|last: char| last.is_ascii_uppercase())
                    || after.starts_with(|next: char| next.is_ascii_lowercase()));
            let verdict = if is_denial(before) { Verdict::Wrong } else { Verdict::Right };
            (!is_within_word).then_some((at, verdict))
        });
    let wrong = WRONG.iter().filter_map(|word| comment.find(word)).map(|at| (at, Verdict::Wrong));
    right.chain(wrong).min_by_key(|&(at, _)| at).map(|(_, verdict)| verdict)
}

/// Whether the text ends in a word that denies the next.
fn is_denial(before: &str) -> bool {
    let last = before.split_whitespace().next_back().unwrap_or_default();
    last.eq_ignore_ascii_case("not")
        || ["n't", "不", "非", "不是"].iter().any(|end| last.ends_with(end))
}
