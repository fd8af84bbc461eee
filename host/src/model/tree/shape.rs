//! A tree of moves, and how one is built and looked at.

use std::num::NonZeroUsize;

use super::node::{NodeData, Notes, Play, Property};
use crate::chess;
use crate::go::{self, Edges};
use crate::model::go_game::Action;
use crate::model::tags::{LEAD_IN_TAG, sgf_name, tag};
use crate::{Error, GoKind, Options};

/// A chess or Go item with all its variations, comments and marks.
///
/// Nothing that works on a tree is recursive, so it may have any depth.
///
/// ```
/// let tree = posname::Tree::parse("1. e4 {Best by test.} (1. d4 d5) e5 *")?;
/// let first_moves: Vec<_> = tree.root().children().collect();
/// assert_eq!(first_moves[0].comment(), "Best by test.");
/// assert_eq!(first_moves[1].value().address()?, posname::name(
///     "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq -")?);
/// assert_eq!(tree.lines().len(), 2);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tree {
    pub(crate) board: Board,
    pub(super) nodes: Vec<NodeData>,
    /// Chess: the game after each node, so that no move is played twice. A Go board is too large for that.
    pub(super) games: Vec<chess::Game>,
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) faults: Vec<Error>,
    /// How its positions are named.
    pub(crate) options: Options,
}

/// What a tree is played on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Board {
    Chess(ChessBoard),
    Go(GoBoard),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ChessBoard {
    pub(crate) start: chess::Fen,
    /// Whether the start alone makes the address, as in EPD.
    pub(crate) is_position: bool,
    /// Whether the first move is the opponent's, if the file says.
    pub(crate) lead_in: Option<bool>,
}

impl From<chess::Fen> for Board {
    fn from(start: chess::Fen) -> Self {
        Self::Chess(ChessBoard { start, is_position: false, lead_in: None })
    }
}

/// A Go board, which is empty until the nodes set it up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GoBoard {
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) kind: GoKind,
    /// The edges that are part of a name, if they are not the usual ones for its kind.
    pub(crate) edges: Option<Edges>,
    pub(crate) rules: Option<go::Rules>,
    /// The ko point and goal at the start, which only a code can give.
    pub(crate) turn: Option<go::Turn>,
    pub(crate) solver: Option<go::Colour>,
    /// Whether the file has the first move in its root node.
    pub(crate) moves_in_root: bool,
}

/// The number of the root. A node's number is its place in the order of adding.
pub(crate) const ROOT: usize = 0;

impl Tree {
    pub(crate) fn new(board: Board, options: &Options) -> Self {
        let games = match &board {
            Board::Chess(board) => vec![chess::Game::new(board.start)],
            Board::Go(_) => Vec::new(),
        };
        let (nodes, tags, faults) = (vec![NodeData::new(ROOT, None)], Vec::new(), Vec::new());
        Self { board, nodes, games, tags, faults, options: options.clone() }
    }

    /// Adds a last child, and gives its number. A chess move must be legal, and a point on the board.
    pub(crate) fn add(&mut self, parent: usize, play: Option<Play>) -> usize {
        let Some(mut game) = self.games.get(parent).copied() else {
            return self.link(parent, play);
        };
        let is_legal = match play {
            Some(Play::Chess(mv)) => game.play_unindexed(mv),
            _ => game.pass().is_ok(),
        };
        assert!(is_legal, "the caller checked the move");
        self.games.push(game);
        self.link(parent, play)
    }

    #[inline]
    fn link(&mut self, parent: usize, play: Option<Play>) -> usize {
        let number = self.nodes.len();
        self.nodes.push(NodeData::new(parent, play));
        self.adopt(parent, number);
        number
    }

    #[inline]
    pub(super) fn adopt(&mut self, parent: usize, number: usize) {
        match &mut self.nodes[parent] {
            NodeData { first_child: first @ None, .. } => *first = NonZeroUsize::new(number),
            parent => parent.later_children.push(number),
        }
    }

    pub(crate) fn reserve(&mut self, nodes: usize) {
        self.nodes.reserve(nodes);
        self.games.reserve(if self.is_go() { 0 } else { nodes });
    }

    pub(crate) fn notes_mut(&mut self, node: usize) -> &mut Notes {
        self.nodes[node].notes.get_or_insert_default()
    }

    /// The node before the first move.
    pub fn root(&self) -> Node<'_> {
        Node { tree: self, number: ROOT }
    }

    /// The node with this [`Node::number`].
    pub fn node(&self, number: usize) -> Option<Node<'_>> {
        (number < self.nodes.len()).then_some(Node { tree: self, number })
    }

    /// Every node: depth first, and the first variation first.
    pub fn nodes(&self) -> impl Iterator<Item = Node<'_>> {
        let mut waiting = vec![self.root()];
        std::iter::from_fn(move || {
            let node = waiting.pop()?;
            waiting.extend(node.children().rev());
            Some(node)
        })
    }

    /// The item's tags in their order, repeated ones included.
    pub fn tags(&self) -> &[(String, String)] {
        &self.tags
    }

    /// Sets the tags, and takes from them what belongs to the tree itself.
    pub(crate) fn set_tags(&mut self, tags: Vec<(String, String)>) {
        match (self.is_go(), tag(&tags, LEAD_IN_TAG).map(str::trim)) {
            (true, _) => tags.iter().for_each(|(name, value)| self.add_foreign_tag(name, value)),
            (false, Some("1")) => self.set_lead_in(true),
            (false, Some("0")) => self.set_lead_in(false),
            (false, _) => {}
        }
        self.tags = tags;
    }

    /// Makes a root property of a tag that is not SGF's own, such as a deck's title.
    fn add_foreign_tag(&mut self, name: &str, value: &str) {
        /// SGF's own names are shorter.
        const SHORTEST: usize = 3;
        let capitals = name.to_ascii_uppercase().replace(|it: char| !it.is_ascii_uppercase(), "");
        let property = sgf_name(name).unwrap_or(&capitals);
        if capitals.len() >= SHORTEST && !self.root().notes().has(property) {
            self.notes_mut(ROOT).add_value(property, value.into());
        }
    }

    /// Why some variations are missing, each from its first bad move on.
    pub fn faults(&self) -> &[Error] {
        &self.faults
    }

    /// Whether it is a Go problem, and not a game.
    pub fn is_go_problem(&self) -> bool {
        matches!(self.board, Board::Go(GoBoard { kind: GoKind::Problem, .. }))
    }

    /// Whether its start alone makes its address, so that its moves are a solution: a Go problem, or
    /// a chess position from EPD or from a table's `FEN` column.
    pub fn is_position(&self) -> bool {
        match &self.board {
            Board::Chess(board) => board.is_position,
            Board::Go(board) => board.kind == GoKind::Problem,
        }
    }

    /// Whether it is there to be solved: a Go problem, or chess from a position that was set up.
    ///
    /// ```
    /// assert!(!posname::Tree::parse("1. e4 *")?.is_problem());
    /// assert!(posname::Tree::parse("6k1/5ppp/8/8/8/8/8/R3K3 w - - bm Ra8#;")?.is_problem());
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn is_problem(&self) -> bool {
        const PAWNS_AT_HOME: u64 = 0x00FF_0000_0000_FF00;
        const MIDDLE_RANKS: u64 = 0x0000_FFFF_FFFF_0000;
        let Board::Chess(board) = &self.board else { return self.is_position() };
        // This holds for every start of Chess960 too.
        let ([pawns, ..], [white, black]) = board.start.position.placement().to_bitboards();
        let is_opening = pawns == PAWNS_AT_HOME && (white | black) & MIDDLE_RANKS == 0;
        board.is_position || self.has_lead_in() || !is_opening
    }

    /// The last node of the main line.
    pub(crate) fn main_end(&self) -> Node<'_> {
        self.root().main_line().last().unwrap_or(self.root())
    }

    /// Whether it is a Go item, and not chess.
    pub fn is_go(&self) -> bool {
        matches!(self.board, Board::Go(_))
    }
}

/// One node of a [`Tree`]: a move, or in Go perhaps only setup stones or a comment.
///
/// ```
/// let tree = posname::Tree::parse("(;AB[cc]AW[dd];B[cd]C[Correct]TR[dd])")?;
/// let node = tree.root().children().next().unwrap();
/// assert_eq!(node.properties(), [("TR".into(), vec!["dd".into()])]);
/// assert_eq!(node.parent().map(|parent| parent.number()), Some(0));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree,
    pub(super) number: usize,
}

impl<'a> Node<'a> {
    fn data(self) -> &'a NodeData {
        &self.tree.nodes[self.number]
    }

    pub(crate) fn notes(self) -> &'a Notes {
        self.data().notes()
    }

    /// Chess: the game after the node.
    pub(crate) fn game(self) -> Option<&'a chess::Game> {
        self.tree.games.get(self.number)
    }

    /// A number that finds the node again with [`Tree::node`]. The root's is 0.
    pub fn number(self) -> usize {
        self.number
    }

    /// The node before it.
    pub fn parent(self) -> Option<Self> {
        (self.number != ROOT).then(|| Self { number: self.data().parent, ..self })
    }

    /// The nodes after it, the main line first.
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + 'a {
        let NodeData { first_child, later_children, .. } = self.data();
        let first = first_child.map_or(ROOT, NonZeroUsize::get);
        let count = usize::from(first_child.is_some()) + later_children.len();
        (0..count).map(move |index| {
            let number = index.checked_sub(1).map_or(first, |later| later_children[later]);
            Self { number, ..self }
        })
    }

    /// The nodes from the root to this one.
    pub fn path(self) -> Vec<Self> {
        let mut path: Vec<_> = std::iter::successors(Some(self), |node| node.parent()).collect();
        path.reverse();
        path
    }

    /// The nodes that follow it, by the first variation at each fork.
    pub fn main_line(self) -> impl Iterator<Item = Self> {
        std::iter::successors(self.children().next(), |node| node.children().next())
    }

    /// The move.
    pub fn play(self) -> Option<Play> {
        self.data().play
    }

    /// The comment, which in chess follows the move and holds commands such as `[%eval 0.3]`.
    pub fn comment(self) -> &'a str {
        &self.notes().comment
    }

    /// Chess: the comment that opens a variation, before its first move.
    pub fn comment_before(self) -> &'a str {
        &self.notes().comment_before
    }

    /// Chess: the numbers of the move's marks in PGN, such as 1 for `!` and 2 for `?`.
    pub fn marks(self) -> &'a [u8] {
        &self.notes().marks
    }

    /// Go: the stones that are put on or taken off before the move.
    pub fn setup(self) -> impl Iterator<Item = (go::Point, Option<go::Colour>)> + 'a {
        self.notes().setup.iter().filter_map(|action| match *action {
            Action::Setup(point, stone) => Some((point, stone)),
            _ => None,
        })
    }

    /// Go: markup and every other SGF property, but for the move, setup, comment and board.
    pub fn properties(self) -> &'a [Property] {
        &self.notes().properties
    }
}

impl std::fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Node").field("number", &self.number).field("play", &self.play()).finish()
    }
}

/// Nodes are equal if they are the same node of the same tree.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.tree, other.tree) && self.number == other.number
    }
}

impl Eq for Node<'_> {}
