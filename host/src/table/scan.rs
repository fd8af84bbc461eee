//! A row for each item or position: its address, its key and the move that is played from it.

use super::batches::Gather;
use super::tensors::label;
use crate::chess::Step;
use crate::model::clock::Clock;
use crate::model::tags::NamedTags;
use crate::read::Record;
use crate::tree::Play;
use crate::{Error, Item, Options, Plies, Spot, Stop, Tree, Value, go};

/// Which columns are wanted, and how items are read for them.
pub struct Scan {
    pub(super) options: Options,
    last_ply: u32,
    pub(super) has_moves: bool,
    /// It needs `has_moves`.
    pub has_clocks: bool,
    pub tags: Tags,
    pub has_errors: bool,
    pub signs_keys: bool,
}

pub enum Tags {
    /// A column for each.
    Chosen(NamedTags),
    /// One column that maps names to values.
    All,
}

/// The rows of some items. What an item's rows share is kept once.
#[derive(Default)]
pub struct Scanned {
    pub(super) items: Vec<Shared>,
    pub(super) rows: Vec<Row>,
    /// One for each row, if they are asked for.
    pub(super) clocks: Vec<Clock>,
    /// Those of all the rows, one after another.
    pub(super) addresses: String,
    /// Likewise the names of their chess moves.
    pub(super) sans: String,
}

#[cfg_attr(not(feature = "arrow"), expect(dead_code))]
pub(super) struct Shared {
    pub(super) source: String,
    pub(super) tags: Vec<(String, String)>,
    pub(super) error: Option<String>,
    pub(super) rows: usize,
}

/// A bad item has one, whose address is empty.
#[cfg_attr(not(feature = "arrow"), expect(dead_code))]
#[derive(Default)]
pub(super) struct Row {
    pub(super) spot: Spot,
    pub(super) address_len: usize,
    pub(super) key: u64,
    pub(super) played: Option<Played>,
}

#[cfg_attr(not(feature = "arrow"), expect(dead_code))]
pub(super) enum Played {
    /// With the length of its name.
    Chess(Step, u8),
    Go(Box<GoMove>),
}

#[cfg_attr(not(feature = "arrow"), expect(dead_code))]
pub(super) struct GoMove {
    /// As the file's board lies.
    pub(super) name: String,
    /// These two are as the address's whole board lies, so they agree between copies of a position.
    pub(super) is_black: bool,
    pub(super) point: Option<go::Point>,
}

impl Scanned {
    /// The number of rows of each item.
    pub fn item_rows(&self) -> impl Iterator<Item = usize> {
        self.items.iter().map(|item| item.rows)
    }
}

impl Scan {
    /// With moves, there is a row for every position.
    pub fn new(mut options: Options, has_moves: bool) -> Self {
        options.moves_only = true;
        let last_ply = options.max_ply.unwrap_or(u32::MAX);
        if has_moves {
            options.plies = Plies::Every;
            // The last position that is wanted has its move too.
            options.max_ply = options.max_ply.map(|plies| plies.saturating_add(1));
        }
        let tags = Tags::Chosen(NamedTags::default());
        Self {
            options,
            last_ply,
            has_moves,
            has_clocks: false,
            tags,
            has_errors: false,
            signs_keys: false,
        }
    }

    /// How items have to be read for it.
    pub fn options(&self) -> &Options {
        &self.options
    }

    fn add_rows(&self, part: &mut Scanned, record: &Record, item: &Item) -> Result<(), Error> {
        let start = item.value().chess_game().map(|game| game.start().position);
        let is_chess960 = self.options.chess960 || start.is_some_and(|it| it.is_chess960());
        let needs_clocks = self.has_clocks && item.tree().is_none();
        let clocks = if needs_clocks { record.clocks(item) } else { Vec::new() };
        let lines = item.tree().filter(|_| self.has_moves).map(first_lines).unwrap_or_default();
        let mut walk = item.stops();
        while let Some(stop) = walk.next() {
            if stop.spot.ply > self.last_ply {
                continue;
            }
            self.add_row(part, &stop, is_chess960)?;
            if self.has_clocks {
                part.clocks.push(next_clock(&stop, &clocks).unwrap_or_default());
            }
            let Some(fork) = stop.node.filter(|_| self.has_moves) else { continue };
            for rival in fork.next_positions().skip(1).filter(|node| node.play().is_some()) {
                let spot = Spot::new(stop.spot.ply, lines[rival.number()]);
                self.add_row(part, &stop.toward(rival, spot), is_chess960)?;
                if self.has_clocks {
                    part.clocks.push(Clock::of_comment(rival.comment()));
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn add_row(&self, part: &mut Scanned, stop: &Stop<'_>, is_chess960: bool) -> Result<(), Error> {
        let start = part.addresses.len();
        stop.push_address(&mut part.addresses)?;
        let address = &part.addresses[start..];
        let played =
            if self.has_moves { self.played(stop, is_chess960, &mut part.sans)? } else { None };
        let key = crate::key::key64(address);
        part.rows.push(Row { spot: stop.spot, address_len: address.len(), key, played });
        Ok(())
    }

    fn played(
        &self,
        stop: &Stop<'_>,
        is_chess960: bool,
        sans: &mut String,
    ) -> Result<Option<Played>, Error> {
        Ok(match (stop.value, stop.next) {
            (Value::ChessPosition(fen), _) if let Some(mut step) = stop.next_step() => {
                let start = sans.len();
                sans.push_str(fen.position.san(step.mv)?.as_str());
                if is_chess960 {
                    step.mv = fen.position.in_chess960_uci(step.mv);
                }
                Some(Played::Chess(step, (sans.len() - start) as u8))
            }
            (Value::Go(position), Some(Play::Go(colour, mv))) => {
                let code = position.canonical(self.options.colours)?;
                let point = match mv {
                    go::Move::Stone(point) => label(&code, point)?,
                    go::Move::Pass => None,
                };
                let name = crate::model::go_board::move_name(mv, position.grid.rows());
                let is_black = code.map().colour(colour) == go::Colour::Black;
                Some(Played::Go(Box::new(GoMove { name, is_black, point })))
            }
            _ => None,
        })
    }

    fn tags_of(&self, record: &Record) -> Vec<(String, String)> {
        match &self.tags {
            Tags::Chosen(chosen) if chosen.is_empty() => Vec::new(),
            Tags::Chosen(chosen) => chosen.pick(record.tags_and_file()),
            // A map has each name once. As in a `dict`, the last value counts.
            Tags::All => indexmap::IndexMap::<_, _>::from_iter(record.tags()).into_iter().collect(),
        }
    }
}

/// The first line through each node, by its number.
fn first_lines(tree: &Tree) -> Vec<u32> {
    let mut lines = vec![0; tree.nodes().count()];
    tree.spots().for_each(|(spot, node)| lines[node.number()] = spot.line);
    lines
}

/// That of the chess move which is played from a position. A tree has the comments itself.
fn next_clock(stop: &Stop<'_>, main_line: &[Clock]) -> Option<Clock> {
    let Some(Play::Chess(_)) = stop.next else { return None };
    match stop.node {
        Some(node) => {
            Some(Clock::of_comment(node.main_line().find(|it| it.play().is_some())?.comment()))
        }
        None => main_line.get(stop.spot.ply as usize).copied(),
    }
}

impl Gather for Scan {
    type Part = Scanned;

    fn unseen_tags(&self) -> Vec<&str> {
        match &self.tags {
            Tags::Chosen(chosen) => chosen.unseen().collect(),
            Tags::All => Vec::new(),
        }
    }

    fn add(&self, part: &mut Scanned, record: &Record, item: &Item) -> Result<usize, Error> {
        let (rows_before, text_before) = (part.rows.len(), part.addresses.len());
        let sans_before = part.sans.len();
        if let Err(error) = self.add_rows(part, record, item) {
            part.rows.truncate(rows_before);
            part.clocks.truncate(rows_before);
            part.addresses.truncate(text_before);
            part.sans.truncate(sans_before);
            return Err(error);
        }
        let (source, rows) = (record.source().unwrap_or_default(), part.rows.len() - rows_before);
        part.items.push(Shared { source, tags: self.tags_of(record), error: None, rows });
        Ok(rows)
    }

    fn add_bad(&self, part: &mut Scanned, record: Option<&Record>, error: &Error) -> usize {
        let source = record.and_then(Record::source);
        let source = source.unwrap_or_else(|| error.path().unwrap_or_default().into());
        let tags = record.map(|record| self.tags_of(record)).unwrap_or_default();
        part.items.push(Shared { source, tags, error: Some(error.to_string()), rows: 1 });
        part.rows.push(Row::default());
        if self.has_clocks {
            part.clocks.push(Clock::default());
        }
        1
    }
}
