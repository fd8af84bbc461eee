//! What is looked for, and where an item has it.

use super::shape::{Shape, USUAL_SIZE};
use super::{chess, go};
use crate::chess::Position;
use crate::formats::diagram;
use crate::go::Colours;
use crate::read::{Format, Reader, Record};
use crate::tree::{Node, Play};
use crate::{Error, Item, Options, Spot, Stop, Value};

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
pub struct Search(Wanted);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Wanted {
    Chess(chess::Wanted),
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
    /// Whether the item's black stones are the pattern's white ones.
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
            (_, Some(fen)) => Ok(Self(Wanted::Chess(chess::Wanted::Position(fen.position)))),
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

    /// Reads a pattern: a bare chess placement, or any text with one item, as [`Self::of_item`]
    /// takes it.
    ///
    /// # Errors
    /// If the text holds no item, several, a bad one or a burr.
    pub fn parse(text: &str, options: &Options) -> Result<Self, Error> {
        if let Some(search) = Self::placement(text) {
            return Ok(search);
        }
        let record = Reader::from_text(text, None).only()?;
        Self::of_item(&record, &record.read(options)?, options)
    }

    /// If the text is a chess placement with nothing after it: a search for those men, whatever
    /// the side to move and the rights.
    pub fn placement(text: &str) -> Option<Self> {
        Some(Self(Wanted::Chess(chess::Wanted::Placement(chess::parse_placement(text)?))))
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
        Self(Wanted::Go(Box::new(go::Wanted::new(shape, colours))))
    }

    /// The first of an item's positions that matches. If it was read with its variations, they are
    /// searched after its main line.
    pub fn find(&self, item: &Item) -> Option<Found> {
        match (&self.0, item.tree(), item.go_game(), item.value()) {
            (Wanted::Go(wanted), None, Some(game), _) => {
                let (ply, seen) = wanted.first_in(game)?;
                Some(Found::seen(Spot::new(ply, 0), seen))
            }
            (Wanted::Go(wanted), None, None, Value::Go(position)) => {
                let hits = wanted.hits_in_problem(position);
                (!hits.is_empty()).then(|| Found::seen(Spot::default(), wanted.seen(&hits, None)))
            }
            _ => self.find_by_walking(item),
        }
    }

    fn find_by_walking(&self, item: &Item) -> Option<Found> {
        let mut walk = item.positions();
        loop {
            let stop = walk.next()?;
            match (&self.0, stop.value) {
                (Wanted::Chess(wanted), Value::ChessPosition(fen)) => {
                    if wanted.matches(&fen.position) {
                        return Some(chess_match(&stop, &fen.position));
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
fn next_moves(stop: &Stop<'_>) -> Vec<Play> {
    match stop.node {
        Some(node) => node.next_moves().filter_map(Node::play).collect(),
        None => Vec::from_iter(stop.next),
    }
}

fn chess_match(stop: &Stop<'_>, position: &Position) -> Found {
    let mut found = Found::new(stop.spot, None);
    for play in next_moves(stop) {
        found.add_move(match play {
            Play::Chess(mv) => position.san(mv).expect("the reader checked the move").to_string(),
            _ => "--".into(),
        });
    }
    found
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
