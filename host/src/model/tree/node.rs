//! What one node of a tree holds.

use std::num::NonZeroUsize;

use super::verdict::Verdict;
use crate::model::go_game::Action;
use crate::{chess, go};

/// A move in a tree.
///
/// ```
/// let tree = posname::Tree::parse("1. e4 *")?;
/// let first = tree.root().children().next().unwrap();
/// assert!(matches!(first.play(), Some(posname::tree::Play::Chess(mv)) if mv.to_string() == "e2e4"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Play {
    /// A chess move.
    Chess(chess::Move),
    /// A chess variation's null move, which shows a threat.
    Null,
    /// A Go stone or pass, and whose it is.
    Go(go::Colour, go::Move),
}

/// An SGF property that is kept as it is: its name and its values, with their escapes undone.
pub type Property = (String, Vec<String>);

/// All that a file says at a node, besides its move.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) comment: String,
    /// Chess: where each comment after the first begins, if `comment` joins several.
    pub(crate) comment_starts: Vec<usize>,
    /// Chess: what stands before the first move of a variation.
    pub(crate) comment_before: String,
    /// Chess: the numbers of PGN's `$` marks.
    pub(crate) marks: Vec<u8>,
    /// Go: stones and the side to move, which are set before the node's move.
    pub(crate) setup: Vec<Action>,
    /// Go: everything else.
    pub(crate) properties: Vec<Property>,
}

impl Notes {
    pub(crate) const NONE: &Self = &Self {
        comment: String::new(),
        comment_starts: Vec::new(),
        comment_before: String::new(),
        marks: Vec::new(),
        setup: Vec::new(),
        properties: Vec::new(),
    };

    pub(crate) fn has(&self, property: &str) -> bool {
        self.properties.iter().any(|(name, _)| name == property)
    }

    /// A property's values, of which there are none if it is not there.
    pub(crate) fn values(&self, property: &str) -> &[String] {
        match self.properties.iter().find(|(name, _)| name == property) {
            Some((_, values)) => values,
            None => &[],
        }
    }

    /// Chess: adds a comment, which stays one of its own, so that a merge can tell it again.
    pub(crate) fn add_comment(&mut self, comment: &str) {
        if !self.comment.is_empty() && !comment.is_empty() {
            self.comment.push(' ');
            self.comment_starts.push(self.comment.len());
        }
        self.comment += comment;
    }

    /// Chess: the comments after the move, one by one.
    pub(crate) fn comments(&self) -> impl Iterator<Item = &str> {
        let later = self.comment_starts.iter().copied();
        let bounds = [0].into_iter().chain(later.clone()).zip(later.chain([self.comment.len()]));
        bounds.map(|(start, end)| self.comment[start..end].trim_end()).filter(|it| !it.is_empty())
    }

    /// Adds a value to a property, which is added if it is new.
    pub(crate) fn add_value(&mut self, property: &str, value: String) {
        /// A node with very many names must not take quadratic time.
        const SEARCHED: usize = 64;
        let mut latest = self.properties.iter_mut().rev().take(SEARCHED);
        match latest.find(|(name, _)| name == property) {
            Some((_, values)) => values.push(value),
            None => self.properties.push((property.into(), vec![value])),
        }
    }

    pub(crate) fn sets_stones(&self) -> bool {
        self.setup.iter().any(|action| matches!(action, Action::Setup(..)))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NodeData {
    /// The root is its own parent. Any other node comes after its parent.
    pub(super) parent: usize,
    /// Most nodes have one child, and so need no list.
    pub(super) first_child: Option<NonZeroUsize>,
    pub(super) later_children: Vec<usize>,
    pub(super) play: Option<Play>,
    /// The best of the lines that pass through it.
    pub(super) verdict: Verdict,
    /// Most nodes have none.
    pub(super) notes: Option<Box<Notes>>,
}

impl NodeData {
    pub(super) fn new(parent: usize, play: Option<Play>) -> Self {
        let (first_child, later_children) = (None, Vec::new());
        Self { parent, first_child, later_children, play, verdict: Verdict::Unmarked, notes: None }
    }

    pub(super) fn notes(&self) -> &Notes {
        self.notes.as_deref().unwrap_or(Notes::NONE)
    }
}

/// Adds a paragraph or a phrase to a comment.
pub(crate) fn join_comment(comment: &mut String, gap: &str, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        *comment += gap;
    }
    *comment += more;
}
