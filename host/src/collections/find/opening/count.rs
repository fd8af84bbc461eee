//! Counting what was played in the first plies after a pattern.

use std::collections::HashSet;

use indexmap::IndexMap;

use crate::chess::Position;
use crate::collections::find::go::{self, Hit, View};
use crate::collections::find::search::{Search, Wanted, next_moves};
use crate::collections::find::table::Tally;
use crate::go::{Colour, Move};
use crate::key::key128;
use crate::model::tags::GameResult;
use crate::read::Record;
use crate::tree::Play;
use crate::{Item, Spot, Stop, Value};

/// A place in the tree: the key of a chess position, or of the Go moves that lead there. Two words
/// need less alignment than one of 128 bits, which makes an entry a fifth smaller.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Place([u64; 2]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Next {
    End,
    Chess(Play),
    Go(View),
}

impl Place {
    fn of_bytes(bytes: &[u8]) -> Self {
        let key = key128(bytes);
        Self([key as u64, (key >> 64) as u64])
    }

    pub(super) fn of(position: &Position) -> Self {
        let mut name = [0; Position::MAX_LEN];
        let len = position.write_counted(&mut name);
        Self::of_bytes(&name[..len])
    }

    pub(super) fn after(self, view: View) -> Self {
        let mv = match view {
            View::Stone(colour, point) => [colour as u8, point.row as u8, point.column as u8],
            View::Pass => [u8::MAX, 0, 0],
            View::Elsewhere => [u8::MAX, 1, 0],
        };
        Self::of_bytes(&[self.0.map(u64::to_le_bytes).as_flattened(), &mv].concat())
    }
}

/// The moves of many items, counted for an [`OpeningTree`](super::OpeningTree), which has an example.
///
/// Chess moves are counted by position, so transpositions add up, and an item counts once at each.
/// Go moves are counted by the line that leads to them, in which a run of moves elsewhere is one.
#[derive(Clone, Debug, Default)]
pub struct OpeningCounts(pub(super) IndexMap<(Place, Next), Tally>);

impl OpeningCounts {
    /// Counts the first `depth` plies after an item's first match.
    pub fn add(&mut self, search: &Search, depth: u32, record: &Record, item: &Item) {
        let Some(found) = search.find(item) else { return };
        let result = record.result();
        let mut counter = Counter { counts: self, result, start: found.spot, depth };
        match &search.wanted {
            Wanted::Chess(_) => counter.add_chess(item),
            Wanted::Go(wanted) => counter.add_go(wanted, item),
        }
    }

    /// Adds other counts, such as those that another thread has made.
    pub fn merge(&mut self, other: Self) {
        other.0.into_iter().for_each(|(key, more)| *self.0.entry(key).or_default() += more);
    }
}

/// Counts one item.
struct Counter<'a> {
    counts: &'a mut OpeningCounts,
    result: Option<GameResult>,
    start: Spot,
    depth: u32,
}

/// A line of Go moves that is being followed.
#[derive(Clone)]
struct GoLine<'a> {
    place: Place,
    depth: u32,
    hits: Vec<Hit<'a>>,
    is_elsewhere: bool,
}

impl Counter<'_> {
    /// A variation was never played, so it has no result.
    fn count(&mut self, key: (Place, Next), was_played: bool, swaps_colours: bool) {
        let result = self.result.filter(|_| was_played);
        let result = if swaps_colours { result.map(GameResult::swapped) } else { result };
        *self.counts.0.entry(key).or_default() += Tally::of(result);
    }

    /// Visits the match and the positions after it, each with its plies from the match, while `visit`
    /// says that later ones of its line are wanted or there are other lines.
    fn for_each_stop(item: &Item, start: Spot, mut visit: impl FnMut(&Stop<'_>, u32) -> bool) {
        let (mut walk, mut has_begun) = (item.positions(), false);
        while let Some(stop) = walk.next() {
            if has_begun && stop.spot.ply <= start.ply {
                return;
            }
            has_begun |= stop.spot == start;
            if has_begun && !visit(&stop, stop.spot.ply - start.ply) && stop.node.is_none() {
                return;
            }
        }
    }

    fn add_chess(&mut self, item: &Item) {
        // The places on the way to this one, and all that the item has been counted for.
        let (mut line, mut counted) = (Vec::new(), HashSet::new());
        Self::for_each_stop(item, self.start, |stop, plies| {
            let Value::ChessPosition(fen) = stop.value else { return false };
            if plies >= self.depth {
                return false;
            }
            let place = Place::of(&fen.position);
            line.truncate(plies as usize);
            let is_repeated = line.contains(&place);
            line.push(place);
            let moves = next_moves(stop).into_iter().map(Next::Chess);
            let ending = stop.next.is_none().then_some(Next::End);
            for (index, next) in moves.chain(ending).enumerate().filter(|_| !is_repeated) {
                if stop.node.is_none() || counted.insert((place, next)) {
                    self.count((place, next), stop.spot.line == 0 && index == 0, false);
                }
            }
            true
        });
    }

    fn add_go(&mut self, wanted: &go::Wanted, item: &Item) {
        // The line after each ply so far, unless it has been given up.
        let mut lines: Vec<Option<GoLine<'_>>> = Vec::new();
        let (mut last_next, mut counted) = (None, HashSet::new());
        Self::for_each_stop(item, self.start, |stop, plies| {
            let Value::Go(position) = stop.value else { return false };
            let was_played = stop.spot.line == 0;
            let mut count = |key, hits: &[Hit<'_>]| {
                if counted.insert(key) {
                    self.count(key, was_played, go::swaps_colours(hits));
                }
            };
            let arrival = stop.node.map_or(last_next, |node| node.play());
            last_next = stop.next;
            lines.truncate(plies as usize);
            let line = match (lines.last(), arrival) {
                (None, _) if item.is_game() || stop.node.is_some() => {
                    Some(GoLine::new(wanted.hits(&position.grid)))
                }
                (None, _) => Some(GoLine::new(wanted.hits_in_problem(position))),
                (Some(Some(before)), Some(Play::Go(colour, mv))) => {
                    Some(before.after(wanted, colour, mv, &mut count))
                }
                _ => None,
            };
            let line = line.filter(|line| line.depth < self.depth);
            if let Some(line) = line.as_ref().filter(|_| stop.next.is_none())
                && counted.insert((line.place, Next::End))
            {
                self.count((line.place, Next::End), was_played, go::swaps_colours(&line.hits));
            }
            lines.push_mut(line).is_some()
        });
    }
}

impl<'a> GoLine<'a> {
    fn new(hits: Vec<Hit<'a>>) -> Self {
        Self { place: Place::default(), depth: 0, hits, is_elsewhere: false }
    }

    fn after(
        &self,
        wanted: &go::Wanted,
        colour: Colour,
        mv: Move,
        count: &mut impl FnMut((Place, Next), &[Hit<'_>]),
    ) -> Self {
        let mut line = self.clone();
        let view = wanted.follow(&mut line.hits, colour, mv);
        if self.is_elsewhere && !matches!(view, View::Stone(..)) {
            return line;
        }
        count((self.place, Next::Go(view)), &line.hits);
        let is_elsewhere = view == View::Elsewhere;
        Self { place: self.place.after(view), depth: self.depth + 1, is_elsewhere, ..line }
    }
}
