//! Adding the lines, verdicts and comments of other copies to a tree.

mod notes;
mod paths;
mod verdicts;

use std::cmp::Reverse;

use notes::{MARKUP, Said, Target};
use paths::{Edge, Paths, START, Verdicts, start_node};

use super::node::Notes;
use super::shape::{Board, Node, ROOT, Tree};
use super::verdict::Verdict;
use crate::Error;
use crate::model::tags::{fill_tag, is_known};

/// The tags that say how a game starts, and so are each copy's own.
const START_TAGS: [&str; 4] = ["FEN", "SetUp", "Variant", "HA"];

/// What [`Tree::merge`] did. That has an example.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Merged {
    /// The moves that the tree lacked.
    pub moves: usize,
    /// The comments, marks, verdicts, properties and tags that it lacked.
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
    /// Adds the lines, verdicts, comments, marks and tags of another copy of the same item, however
    /// that lies. New variations come after this tree's own, and its address stays as it is.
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
    /// If the two do not start from the same position, have opposite sides to move, or contradict
    /// each other about a line. The tree is then unchanged.
    pub fn merge(&mut self, other: &Self) -> Result<Merged, Error> {
        let mut merger = Merger::new(self.clone());
        let laid = merger.lay(other)?;
        let mut merged = merger.add(&laid);
        merged.notes += merger.add_tags(&laid);
        let changed_verdicts;
        (*self, changed_verdicts) = merger.finish();
        if merged.is_nothing() {
            merged.notes = changed_verdicts;
        }
        Ok(merged)
    }

    /// How much a tree holds: its moves, and its nodes that have a comment or a mark.
    pub(crate) fn richness(&self) -> usize {
        self.nodes().map(Node::richness).sum()
    }
}

impl Node<'_> {
    pub(crate) fn richness(self) -> usize {
        let has_notes = (self.play().is_some() && !self.properties().is_empty())
            || !self.marks().is_empty()
            || !self.comment().is_empty()
            || !self.comment_before().is_empty();
        usize::from(self.play().is_some()) + usize::from(has_notes)
    }
}

/// Why a copy cannot be merged.
#[derive(Debug)]
pub(crate) enum Clash {
    /// The two are problems for opposite sides.
    OtherSide,
    /// The line with these moves is right in one and wrong in the other.
    Contradiction(String),
    /// They do not start alike.
    OtherStart(Error),
}

impl From<Clash> for Error {
    fn from(clash: Clash) -> Self {
        match clash {
            Clash::OtherSide => Self::malformed("these copies have opposite sides to move", 0),
            Clash::Contradiction(line) => Self::malformed(
                format_args!("{line} is right in one copy and wrong in the other"),
                0,
            ),
            Clash::OtherStart(error) => error,
        }
    }
}

/// A tree that takes in any number of copies, each in a time that depends on that copy alone.
pub(crate) struct Merger {
    tree: Tree,
    paths: Paths,
    said: Said,
    /// The end of a game's main line, which must not grow, since it makes the address.
    main_end: Option<usize>,
    /// Whether problems for opposite sides are copies all the same.
    pub(crate) ignores_sides: bool,
}

/// A copy that lies as the first does, and fits it.
pub(crate) struct Laid {
    tree: Tree,
    paths: Paths,
}

impl Laid {
    /// Why some of its lines are missing.
    pub(crate) fn faults(&self) -> &[Error] {
        self.tree.faults()
    }
}

impl Merger {
    pub(crate) fn new(tree: Tree) -> Self {
        let (paths, mut said) = (Paths::of(&tree), Said::default());
        for (node, path) in tree.nodes.iter().zip(paths.subjects(&tree)) {
            if let Some(notes) = &node.notes {
                said.learn(path, notes, tree.is_go());
            }
        }
        let main_end = (!tree.is_position()).then(|| tree.main_end().number());
        Self { tree, paths, said, main_end, ignores_sides: false }
    }

    /// Lays a copy as the first one lies. A symmetric problem fits in several ways, and the right one
    /// shares the most moves.
    pub(crate) fn lay(&self, other: &Tree) -> Result<Laid, Clash> {
        let mut ways = other.carry_every_way(&self.tree).map_err(Clash::OtherStart)?;
        ways.retain(|way| self.starts_as(way));
        if ways.is_empty() {
            let error = Error::malformed("these copies start from different positions", 0);
            return Err(Clash::OtherStart(error));
        }
        let mut fits = Vec::new();
        for mut way in ways.into_iter().filter(|way| self.has_side_of(way)) {
            self.demote_other_game(&mut way);
            let laid = Laid { paths: Paths::of(&way), tree: way };
            fits.push((self.fit(&laid), laid));
        }
        let best = fits.into_iter().min_by_key(|(fit, laid)| {
            (laid.faults().len(), Reverse(fit.shared), fit.contradiction.is_some(), fit.differences)
        });
        match best.ok_or(Clash::OtherSide)? {
            (Fit { contradiction: Some(node), .. }, laid) => {
                Err(Clash::Contradiction(line_name(Node { tree: &laid.tree, number: node })))
            }
            (_, laid) => Ok(laid),
        }
    }

    fn starts_as(&self, other: &Tree) -> bool {
        let has_no_room = self.main_end == Some(self.paths.all[START].tip)
            && other.nodes().any(|node| node.play().is_some());
        match (&self.tree.board, &other.board) {
            // A position alone can take moves as its solution.
            (Board::Chess(ours), Board::Chess(theirs)) => {
                ours.start.position == theirs.start.position
                    && (!has_no_room || other.is_position() || self.tree.is_problem())
            }
            _ => {
                let stones = |tree: &Tree| start_node(tree).go_board().map(|board| board.grid);
                stones(&self.tree) == stones(other) && !has_no_room
            }
        }
    }

    fn has_side_of(&self, other: &Tree) -> bool {
        fn differ<T: PartialEq>(ours: Option<T>, theirs: Option<T>) -> bool {
            ours.zip(theirs).is_some_and(|(ours, theirs)| ours != theirs)
        }
        let are_opposite = match self.tree.board {
            Board::Go(_) => self.tree.is_go_problem() && differ(self.tree.solver(), other.solver()),
            Board::Chess(_) => differ(self.tree.lead_in(), other.lead_in()),
        };
        !are_opposite || self.ignores_sides
    }

    /// A game's main line is right only by being the main line, which another game's will not be.
    fn demote_other_game(&self, other: &mut Tree) {
        if !other.is_problem()
            && !other.is_judged_by_marks()
            && !other.main_moves().eq(self.tree.main_moves())
        {
            other.set_verdicts([(other.main_end().number(), Verdict::Unmarked)]);
        }
    }

    fn fit(&self, laid: &Laid) -> Fit {
        let mut fit = Fit::default();
        for (theirs, ours) in laid.paths.all.iter().zip(self.paths.matching(&laid.paths)) {
            let Some(ours) = ours.map(|path| &self.paths.all[path].claims) else { continue };
            fit.shared += 1;
            fit.differences += usize::from(ours.best != theirs.claims.best);
            if ours.contradict(&theirs.claims) {
                fit.contradiction.get_or_insert(theirs.node);
            }
        }
        fit
    }

    /// Adds a copy's lines and notes.
    pub(crate) fn add(&mut self, laid: &Laid) -> Merged {
        let Laid { tree: other, paths } = laid;
        let mut merged = Merged { disagreement: self.disagreement(laid), ..Merged::default() };
        merged.notes += usize::from(self.add_side(other));
        self.tree.faults.extend_from_slice(other.faults());

        let mut ours = vec![START];
        for path in &paths.all[START + 1..] {
            let parent = ours[path.parent];
            let same = self.paths.child(parent, &path.edge).unwrap_or_else(|| {
                merged.moves += usize::from(path.edge.play.is_some());
                merged.notes += usize::from(path.edge.play.is_none());
                self.add_path(parent, &path.edge)
            });
            self.paths.all[same].claims.add(&path.claims);
            ours.push(same);
        }
        let subjects = paths.subjects(other);
        for node in other.nodes().filter(|node| node.notes() != Notes::NONE) {
            merged.notes += self.add_notes(ours[subjects[node.number()]], node.notes());
        }
        merged
    }

    /// Takes who is to move from a copy that says so, if the first does not.
    fn add_side(&mut self, other: &Tree) -> bool {
        if self.tree.lead_in().is_none() && other.has_lead_in() {
            self.tree.set_lead_in(true);
            return true;
        }
        let Some(solver) = other.solver().filter(|_| self.tree.solver().is_none()) else {
            return false;
        };
        self.tree.set_solver(Some(solver));
        if other.stated_player() == Some(solver) {
            self.tree.state_player(solver);
        }
        true
    }

    fn add_path(&mut self, parent: usize, edge: &Edge) -> usize {
        if self.main_end == Some(self.paths.all[parent].tip) {
            match &mut self.tree.board {
                Board::Chess(board) if parent == START => {
                    (board.is_position, self.main_end) = (true, None);
                }
                _ if parent == START => {}
                _ => self.paths.all[parent].tip = self.repeat(parent),
            }
        }
        let node = self.add_node(self.paths.all[parent].tip, edge, self.paths.all.len());
        self.paths.add(parent, edge.clone(), node)
    }

    /// Adds a path's last move once more, as a variation of itself.
    fn repeat(&mut self, path: usize) -> usize {
        let (node, edge) = (self.paths.all[path].node, self.paths.all[path].edge.clone());
        self.add_node(self.tree.nodes[node].parent, &edge, path)
    }

    fn add_node(&mut self, parent: usize, edge: &Edge, path: usize) -> usize {
        let node = self.tree.add(parent, edge.play);
        if !edge.stones.is_empty() {
            self.tree.notes_mut(node).setup.clone_from(&edge.stones);
        }
        self.paths.of_node.push(path);
        node
    }

    fn add_notes(&mut self, path: usize, more: &Notes) -> usize {
        let (node, is_go) = (self.paths.all[path].node, self.tree.is_go());
        let main_move = self.tree.nodes[self.tree.nodes[node].parent].first_child;
        let opens_variation = node != ROOT && main_move.map(usize::from) != Some(node);
        let had_notes = self.tree.nodes[node].notes.is_some();
        let notes = self.tree.notes_mut(node);
        let target = Target { path, notes, is_go, opens_variation, is_start: path == START };
        let count = self.said.add(target, more);
        if count == 0 && !had_notes {
            self.tree.nodes[node].notes = None;
        }
        count
    }

    /// Adds the tags that the first copy lacks, and counts them.
    pub(crate) fn add_tags(&mut self, laid: &Laid) -> usize {
        let is_shared = |name: &str| !START_TAGS.iter().any(|own| name.eq_ignore_ascii_case(own));
        let tags = laid.tree.tags.iter().filter(|(name, _)| is_shared(name));
        if !self.tree.is_go() {
            return tags.filter(|(name, value)| fill_tag(&mut self.tree.tags, name, value)).count();
        }
        // A Go tree's tags are those of its root, which may have spread over the nodes after it.
        let mut count = 0;
        let own_start: Vec<_> =
            start_node(&self.tree).path().iter().map(|it| it.number()).collect();
        for (name, values) in start_node(&laid.tree).path().iter().flat_map(|it| it.properties()) {
            let has_it = |&node: &usize| {
                self.tree.nodes[node].notes().values(name).iter().any(|value| is_known(value))
            };
            let is_tag = is_shared(name) && !MARKUP.contains(&name.as_str());
            if is_tag && values.iter().any(|it| is_known(it)) && !own_start.iter().any(has_it) {
                let properties = &mut self.tree.notes_mut(ROOT).properties;
                properties.retain(|(own, _)| own != name);
                properties.push((name.clone(), values.clone()));
                fill_tag(&mut self.tree.tags, name, &values[0]);
                count += 1;
            }
        }
        count
    }

    fn disagreement(&self, laid: &Laid) -> Option<(String, String)> {
        if !self.tree.is_go_problem() {
            return None;
        }
        let is_right =
            |paths: &Paths, path: usize| paths.all[path].claims.best.contains(Verdict::Right);
        let theirs = laid.tree.root().next_moves().filter(|it| it.verdict() == Verdict::Right);
        let theirs: Vec<_> = theirs.collect();
        let is_shared = |node: &Node<'_>| {
            let edge = &laid.paths.all[laid.paths.of_node[node.number()]].edge;
            self.paths.child(START, edge).is_some_and(|path| is_right(&self.paths, path))
        };
        if theirs.iter().any(is_shared) {
            return None;
        }
        let mut ours = self.tree.root().next_moves();
        let ours = ours.find(|node| is_right(&self.paths, self.paths.of_node[node.number()]))?;
        ours.move_name().zip(theirs.first()?.move_name())
    }

    /// The merged tree, and the number of lines that were added or changed only for a verdict's sake.
    pub(crate) fn finish(mut self) -> (Tree, usize) {
        let wanted = verdicts::of_ends(&self.paths);
        let mut ends: Vec<_> = self.tree.ends().map(|end| (end.number(), end.verdict())).collect();
        let mut given = vec![Verdicts::default(); wanted.len()];
        for &(end, verdict) in &ends {
            given[self.paths.of_node[end]].insert(verdict);
        }
        let mut changes = 0;
        for (end, verdict) in &mut ends {
            let path = self.paths.of_node[*end];
            let missing = wanted[path].iter().find(|&it| !given[path].contains(it));
            if !wanted[path].contains(*verdict)
                && let Some(new) = missing.or(wanted[path].iter().next())
            {
                *verdict = new;
                given[path].insert(new);
                changes += 1;
            }
        }
        for (path, wanted) in wanted.into_iter().enumerate() {
            for verdict in wanted.iter().filter(|&it| !given[path].contains(it)) {
                ends.push((self.repeat(path), verdict));
                changes += 1;
            }
        }
        self.tree.set_verdicts(ends);
        (self.tree, changes)
    }
}

/// How well a copy fits, when it lies one way.
#[derive(Default)]
struct Fit {
    /// The sequences of moves that both have.
    shared: usize,
    /// Those of them that they do not judge alike.
    differences: usize,
    /// The copy's node for the first that is right in one and wrong in the other.
    contradiction: Option<usize>,
}

/// The first moves of the line that leads to a node.
fn line_name(end: Node<'_>) -> String {
    const SHOWN: usize = 12;
    let mut names: Vec<_> =
        end.path().into_iter().filter_map(Node::move_name).take(SHOWN).collect();
    if end.ply() as usize > SHOWN {
        names.push("…".into());
    }
    format!("the line {}", names.join(", "))
}
