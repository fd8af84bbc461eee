//! An opening tree: the counted moves that can be reached from the pattern.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

use super::count::{Next, OpeningCounts, Place};
use crate::collections::find::go::View;
use crate::collections::find::search::{Search, Wanted};
use crate::collections::find::table::{Continuation, Tally};
use crate::go::{Colour, Move, PointMap};
use crate::tree::Play;
use crate::write::counted;
use crate::{Error, GoGame, Options, Tree};

/// What was played after a pattern, to some depth, with the commonest move first at each fork.
///
/// ```
/// use posname::collections::{OpeningCounts, OpeningTree, Search};
///
/// let (options, mut counts) = (Default::default(), OpeningCounts::default());
/// let search = Search::parse("1. e4", &options)?;
/// for record in posname::read::Reader::from_text("1. e4 c5 2. Nf3 0-1 1. e4 c5 2. c3 1-0", None) {
///     let record = record?;
///     counts.add(&search, 2, &record, &record.read(&options)?);
/// }
/// let opening = OpeningTree::new(&search, counts, 2, 1)?;
/// let lines: Vec<_> = opening.rows().into_iter().map(|row| (row.next.unwrap(), row.games)).collect();
/// assert_eq!(lines, [("c5".into(), 2), ("c5 Nf3".into(), 1), ("c5 c3".into(), 1)]);
/// assert!(posname::pgn::write_tree(opening.tree())?.contains("1. e4 c5 {2 games"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct OpeningTree {
    pub(super) tree: Tree,
    /// The node of the pattern itself.
    start: usize,
    /// What goes on from each node.
    pub(super) branches: HashMap<usize, Vec<Branch>>,
}

#[derive(Clone, Debug)]
pub(super) struct Branch {
    /// The move's name and node, unless this counts the items that end here.
    pub(super) next: Option<(String, usize)>,
    pub(super) tally: Tally,
}

impl OpeningTree {
    /// The plies of a tree or a book for which no depth is given.
    pub const USUAL_DEPTH: u32 = 12;

    /// The moves that at least `min_games` items have, in lines of at most `depth` plies. A chess
    /// position that several lines reach goes on only in the shortest and commonest.
    ///
    /// # Errors
    /// As for [`Self::check`].
    pub fn new(
        search: &Search,
        counts: OpeningCounts,
        depth: u32,
        min_games: u32,
    ) -> Result<Self, Error> {
        let mut moves: HashMap<Place, Vec<(Next, Tally)>> = HashMap::new();
        for ((place, next), tally) in counts.0.into_iter().filter(|it| it.1.games >= min_games) {
            moves.entry(place).or_default().push((next, tally));
        }
        let mut planter = Planter::new(search)?;
        let (start, mut branches) = (planter.tree.main_end().number(), HashMap::new());
        let mut waiting = VecDeque::from([(start, planter.place_of(start).unwrap_or_default(), 0)]);
        while let Some((node, place, plies)) = waiting.pop_front() {
            let Some(here) = moves.get_mut(&place).filter(|_| plies < depth) else { continue };
            if here.is_empty() {
                planter.tree.notes_mut(node).comment += "; transposes";
            }
            here.sort_by_key(|(_, tally)| Reverse(tally.games));
            let grown = here.drain(..).map(|(next, tally)| {
                let next = planter.add(node, place, next, tally).map(|(name, child, place)| {
                    waiting.push_back((child, place, plies + 1));
                    (name, child)
                });
                Branch { next, tally }
            });
            branches.insert(node, grown.collect());
        }
        Ok(Self { tree: planter.tree, start, branches })
    }

    /// Says whether a tree can grow from a pattern.
    ///
    /// # Errors
    /// If it is a chess pattern that many positions match.
    pub fn check(search: &Search) -> Result<(), Error> {
        Planter::new(search).map(drop)
    }

    /// Whether it has no move.
    pub fn is_empty(&self) -> bool {
        self.branches.values().flatten().all(|branch| branch.next.is_none())
    }

    /// The moves, each with its counts as a comment. In Go, a move elsewhere is a pass.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// A row for each move, depth first. In place of the move, it has the whole line from the pattern.
    /// The items that stop are counted at the pattern with no move, and later by a line with `end`.
    pub fn rows(&self) -> Vec<Continuation> {
        let gap = if self.tree.is_go() { ", " } else { " " };
        let after = |node, line: String| {
            self.branches.get(&node).into_iter().flatten().rev().map(move |it| (it, line.clone()))
        };
        let (mut rows, mut waiting) =
            (Vec::new(), Vec::from_iter(after(self.start, String::new())));
        while let Some((branch, before)) = waiting.pop() {
            let line = match &branch.next {
                Some((name, node)) => {
                    waiting.extend(after(*node, format!("{before}{name}{gap}")));
                    Some(before + name)
                }
                None => (!before.is_empty()).then(|| before + "end"),
            };
            rows.push(branch.tally.row(line));
        }
        rows
    }
}

/// Puts counted moves into a tree.
struct Planter<'a> {
    tree: Tree,
    wanted: &'a Wanted,
    /// Go: its `to_input` gives the board's point for one of the pattern.
    map: PointMap,
}

impl<'a> Planter<'a> {
    fn new(search: &'a Search) -> Result<Self, Error> {
        let options = &Options::default();
        let (tree, map) = match (&search.wanted, &search.lead) {
            (Wanted::Go(wanted), _) => {
                let (board, map) = wanted.shape.on_board()?;
                (Tree::of_go_game(&GoGame::new(board, Vec::new()), options), map)
            }
            (_, Some(game)) => {
                (Tree::of_value(&(**game).clone().into(), options)?, PointMap::IDENTITY)
            }
            (_, None) => {
                let message = "a tree grows from one position: give its moves, or a whole FEN";
                return Err(Error::malformed(message, 0));
            }
        };
        Ok(Self { tree, wanted: &search.wanted, map })
    }

    fn place_of(&self, node: usize) -> Option<Place> {
        Some(Place::of(self.tree.node(node)?.game()?.position()))
    }

    /// Adds a move, and gives its name, its node and its place.
    fn add(
        &mut self,
        parent: usize,
        place: Place,
        next: Next,
        tally: Tally,
    ) -> Option<(String, usize, Place)> {
        let Continuation { games, white, draws, black, .. } = tally.row(None);
        let games = counted(games as usize, "game");
        let mut comment = format!("{games}: White {white}, drawn {draws}, Black {black}");
        let (name, node, place) = match (next, self.wanted) {
            (Next::Chess(play), _) => {
                let node = self.tree.add(parent, Some(play));
                (self.tree.node(node)?.move_name()?, node, self.place_of(node)?)
            }
            (Next::Go(view), Wanted::Go(wanted)) => {
                if view == View::Elsewhere {
                    comment.insert_str(0, "Elsewhere. ");
                }
                let node = self.tree.add(parent, Some(self.go_play(parent, view)));
                (wanted.name(view), node, place.after(view))
            }
            _ => return None,
        };
        self.tree.notes_mut(node).comment = comment;
        Some((name, node, place))
    }

    fn go_play(&self, parent: usize, view: View) -> Play {
        match (view, self.tree.node(parent).and_then(|parent| parent.play())) {
            (View::Stone(colour, point), _) => {
                Play::Go(colour, Move::Stone(self.map.to_input(point)))
            }
            (_, Some(Play::Go(Colour::Black, _))) => Play::Go(Colour::White, Move::Pass),
            _ => Play::Go(Colour::Black, Move::Pass),
        }
    }
}
