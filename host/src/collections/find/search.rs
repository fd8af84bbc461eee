//! What is looked for, and where an item has it.

use super::chess::Pattern;
use super::shape::{Shape, USUAL_SIZE};
use super::{chess, go};
use crate::chess::Position;
use crate::formats::diagram;
use crate::go::Colours;
use crate::read::{Format, Reader, Record};
use crate::tree::{Node, Play};
use crate::{ChessGame, Error, Item, Options, Spot, Stop, Value};

/// A chess position or a Go pattern, ready to be looked for in any number of items.
///
/// A Go pattern matches any rectangle of the board with the same points, turned any way, whose
/// sides lie on the board's edge exactly where the pattern has edges.
///
/// ```
/// use posname::collections::Search;
///
/// let options = Default::default();
/// let search = Search::parse("1. Nf3 d5 2. d4", &options)?;
/// let found = search.find(&posname::parse("1. d4 d5 2. Nf3 Nf6", &options)?).unwrap();
/// assert_eq!((found.spot.ply, found.next.as_deref()), (3, Some("Nf6")));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Search {
    pub(super) wanted: Wanted,
    /// The chess game whose end is looked for.
    pub(super) lead: Option<Box<ChessGame>>,
    colours: Colours,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Chess(Box<chess::Wanted>),
    Go(Box<go::Wanted>),
}

/// An item's first match. [`Search`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// Which of the item's positions it is.
    pub spot: Spot,
    /// The move played from it, unless its line ends there. A chess move is in SAN. A Go move is
    /// given as the pattern lies: `W C14`, `elsewhere` or `pass`.
    pub next: Option<String>,
    /// The first moves of any variations that begin there.
    pub variations: Vec<String>,
    /// Whether the item's Black is the pattern's White.
    pub swaps_colours: bool,
}

impl Found {
    /// `PATH:N:PLY` for a match in this record's item, or `None` for text given directly.
    pub fn source(&self, record: &Record) -> Option<String> {
        // A record that stands for one position of a game knows its own ply.
        let spot = record.ply().is_none().then_some(self.spot);
        record.source_at(spot).map(|source| source.to_string())
    }

    fn new(spot: Spot, next: Option<String>) -> Self {
        Self { spot, next, variations: Vec::new(), swaps_colours: false }
    }

    fn add_move(&mut self, name: String) {
        match &self.next {
            None => self.next = Some(name),
            Some(next) if *next == name || self.variations.contains(&name) => {}
            Some(_) => self.variations.push(name),
        }
    }

    fn seen(spot: Spot, go::Seen { next, swaps_colours }: go::Seen) -> Self {
        Self { swaps_colours, ..Self::new(spot, next) }
    }
}

impl Search {
    /// Looks for a chess position, a game's last one, or a Go grid with all its empty lines. Only a
    /// problem on a board of 19 lines is cut down to the part that its name keeps.
    ///
    /// # Errors
    /// If the value is a burr.
    pub fn new(value: &Value, colours: Colours) -> Result<Self, Error> {
        match (value, value.fen()) {
            (_, Some(fen)) => {
                let search = Self::of_chess(Pattern::Position(fen.position), colours);
                Ok(Self { lead: value.to_game().map(|game| game.into_owned().into()), ..search })
            }
            (Value::Go(position), _) => {
                let grid = &position.grid;
                let is_board = (grid.rows(), grid.columns()) == (USUAL_SIZE, USUAL_SIZE);
                let shape =
                    if is_board { Shape::cut_from(grid) } else { Shape::as_written(grid.clone()) };
                Ok(Self::of_shape(shape, colours))
            }
            _ => Err(Error::malformed("a pattern is a chess or Go position, not a burr", 0)),
        }
    }

    /// Reads a pattern: what [`Self::of_men`] takes, or any text with one item, as [`Self::of_item`]
    /// takes it.
    ///
    /// # Errors
    /// If the text holds no item, several, a bad one or a burr.
    pub fn parse(text: &str, options: &Options) -> Result<Self, Error> {
        if let Some(search) = Self::of_men(text, options.colours) {
            return Ok(search);
        }
        let record = Reader::from_text(text, None).only()?;
        Self::of_item(&record, &record.read(options)?, options)
    }

    /// A search for chess men, whatever the side to move and the rights, if the text is material such
    /// as `KRPvKR`, or a placement with nothing after it. A placement of only pawns matches any
    /// pieces. Material and pawns may match with their colours swapped.
    pub fn of_men(text: &str, colours: Colours) -> Option<Self> {
        Some(Self::of_chess(Pattern::parse(text)?, colours))
    }

    /// With `is_partial`, a chess pattern lets any other men stand beside its own.
    ///
    /// # Errors
    /// If a Go pattern is to be partial, or a placement that is not has no place in any game.
    pub fn partial(self, is_partial: bool) -> Result<Self, Error> {
        let message = match self.wanted {
            Wanted::Chess(wanted) if is_partial => {
                return Ok(Self::of_chess(wanted.pattern.partial(), self.colours));
            }
            Wanted::Chess(ref wanted) if wanted.pattern.lacks_king() => {
                "this placement lacks a king, so only a partial search can find it"
            }
            Wanted::Go(_) if is_partial => {
                "a partial search is for chess: any Go pattern is a part"
            }
            _ => return Ok(self),
        };
        Err(Error::malformed(message, 0))
    }

    /// Whether it looks for a Go pattern.
    pub fn is_go(&self) -> bool {
        matches!(self.wanted, Wanted::Go(_))
    }

    /// Whether it looks for chess men of either colour.
    pub fn swaps_chess_colours(&self) -> bool {
        matches!(&self.wanted, Wanted::Chess(wanted) if wanted.swapped.is_some())
    }

    fn of_chess(pattern: Pattern, colours: Colours) -> Self {
        let wanted = Wanted::Chess(chess::Wanted::new(pattern, colours).into());
        Self { wanted, lead: None, colours }
    }

    /// Looks for the item that was read from a record under these options. A Go code or diagram
    /// counts as it is written, and a problem in SGF as far as its name keeps it.
    ///
    /// # Errors
    /// If the item is a burr.
    pub fn of_item(record: &Record, item: &Item, options: &Options) -> Result<Self, Error> {
        let Value::Go(position) = item.value() else {
            return Self::new(item.value(), options.colours);
        };
        let shape = match record.format() {
            Format::Diagram => Shape::as_written(diagram::as_drawn(record.bytes(), options)?),
            Format::Sgf => Shape::cut_from(&position.grid),
            _ => return Self::new(item.value(), options.colours),
        };
        Ok(Self::of_shape(shape, options.colours))
    }

    /// Of the options under which items are read, those that hold for a pattern too.
    pub fn pattern_options(of_items: &Options) -> Options {
        let Options { colours, edges, chess960, piece_letters, .. } = *of_items;
        Options { colours, edges, chess960, piece_letters, ..Options::default() }
    }

    fn of_shape(shape: Shape, colours: Colours) -> Self {
        Self { wanted: Wanted::Go(go::Wanted::new(shape, colours).into()), lead: None, colours }
    }

    /// The first of an item's positions that matches. If it was read with its variations, they are
    /// searched after its main line.
    pub fn find(&self, item: &Item) -> Option<Found> {
        match (&self.wanted, item.tree(), item.go_game(), item.value()) {
            (Wanted::Go(wanted), None, Some(game), _) => {
                let (ply, seen) = wanted.first_in(game)?;
                Some(Found::seen(Spot::new(ply, 0), seen))
            }
            (Wanted::Go(wanted), None, None, Value::Go(position)) => {
                let hits = wanted.hits_in_problem(position);
                (!hits.is_empty()).then(|| Found::seen(Spot::default(), wanted.seen(&hits, None)))
            }
            (Wanted::Chess(wanted), None, _, Value::ChessGame(game))
                if !wanted.may_come_before(game.end().position()) =>
            {
                None
            }
            _ => self.find_by_walking(item),
        }
    }

    fn find_by_walking(&self, item: &Item) -> Option<Found> {
        let mut walk = item.positions();
        loop {
            let stop = walk.next()?;
            match (&self.wanted, stop.value) {
                (Wanted::Chess(wanted), Value::ChessPosition(fen)) => {
                    if let Some(swaps_colours) = wanted.match_in(&fen.position) {
                        return Some(Found { swaps_colours, ..chess_match(&stop, &fen.position) });
                    }
                }
                (Wanted::Go(wanted), Value::Go(position)) => {
                    let hits = wanted.hits(&position.grid);
                    if !hits.is_empty() {
                        return Some(go_match(&stop, wanted, &hits));
                    }
                }
                _ => return None,
            }
        }
    }
}

/// The move of each line that goes on from a position.
pub(super) fn next_moves(stop: &Stop<'_>) -> Vec<Play> {
    match stop.node {
        Some(node) => node.next_moves().filter_map(Node::play).collect(),
        None => Vec::from_iter(stop.next),
    }
}

fn chess_match(stop: &Stop<'_>, position: &Position) -> Found {
    let mut found = Found::new(stop.spot, None);
    next_moves(stop).into_iter().for_each(|play| found.add_move(san(position, play)));
    found
}

pub(super) fn san(position: &Position, play: Play) -> String {
    match play {
        Play::Chess(mv) => position.san(mv).expect("the reader checked the move").to_string(),
        _ => "--".into(),
    }
}

fn go_match(stop: &Stop<'_>, wanted: &go::Wanted, hits: &[go::Hit<'_>]) -> Found {
    let mut views = next_moves(stop).into_iter().filter_map(|play| match play {
        Play::Go(colour, mv) => Some(wanted.seen(hits, Some((colour, mv)))),
        _ => None,
    });
    let mut found = Found::seen(stop.spot, views.next().unwrap_or_else(|| wanted.seen(hits, None)));
    views.filter_map(|view| view.next).for_each(|name| found.add_move(name));
    found
}
