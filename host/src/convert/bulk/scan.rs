//! A row for each item or position: its address, its key and the move that is played from it.

use super::batches::Gather;
use super::plies::{Next, for_each_ply};
use crate::chess::{MoveText, Step};
use crate::model::tags::NamedTags;
use crate::read::Record;
use crate::{Error, Item, Options, Plies, Spot, Value, go};

/// Which columns are wanted, and how items are read for them.
pub struct Scan {
    pub(super) options: Options,
    last_ply: u32,
    pub(super) has_moves: bool,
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
    /// Those of all the rows, one after another.
    pub(super) addresses: String,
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
    Chess(Step, MoveText),
    Go(Box<GoMove>),
}

#[cfg_attr(not(feature = "arrow"), expect(dead_code))]
pub(super) struct GoMove {
    /// As the file's board lies.
    pub(super) name: String,
    /// These two are as the address lies, so that they agree between copies of a position.
    pub(super) is_black: bool,
    pub(super) point: Option<go::Point>,
}

impl Scan {
    /// With moves, there is a row for every position.
    pub fn new(mut options: Options, has_moves: bool) -> Self {
        let last_ply = options.max_ply.unwrap_or(u32::MAX);
        if has_moves {
            options.plies = Plies::Every;
            // The last position that is wanted has its move too.
            options.max_ply = options.max_ply.map(|plies| plies.saturating_add(1));
        }
        let tags = Tags::Chosen(NamedTags::default());
        Self { options, last_ply, has_moves, tags, has_errors: false, signs_keys: false }
    }

    /// The chosen tags that no item has had so far.
    pub fn unseen_tags(&self) -> impl Iterator<Item = &str> {
        let chosen = if let Tags::Chosen(chosen) = &self.tags { Some(chosen) } else { None };
        chosen.into_iter().flat_map(NamedTags::unseen)
    }

    fn add_row(
        &self,
        part: &mut Scanned,
        spot: Spot,
        value: &Value,
        next: Option<Next>,
    ) -> Result<(), Error> {
        if spot.ply > self.last_ply {
            return Ok(());
        }
        let start = part.addresses.len();
        value.push_address(self.options.colours, &mut part.addresses)?;
        let address = &part.addresses[start..];
        let played = match next {
            Some(next) if self.has_moves => self.played(value, next)?,
            _ => None,
        };
        let key = crate::key::key64(address);
        part.rows.push(Row { spot, address_len: address.len(), key, played });
        Ok(())
    }

    fn played(&self, value: &Value, next: Next) -> Result<Option<Played>, Error> {
        Ok(match (next, value) {
            (Next::Chess(step), Value::ChessPosition(fen)) => {
                Some(Played::Chess(step, fen.position.san(step.mv)?))
            }
            (Next::Chess(step), Value::Chess960Position(fen)) => {
                Some(Played::Chess(step, fen.position.san(step.mv)?))
            }
            (Next::Go(colour, mv), Value::Go(position)) => {
                let map = position.canonical(self.options.colours)?.map();
                let point = match mv {
                    go::Move::Stone(point) => Some(map.to_code(point)),
                    go::Move::Pass => None,
                };
                let name = crate::model::go_board::move_name(mv, position.grid.rows());
                let is_black = (colour == go::Colour::Black) != map.swaps_colours();
                Some(Played::Go(Box::new(GoMove { name, is_black, point })))
            }
            _ => None,
        })
    }

    fn tags_of(&self, record: &Record) -> Vec<(String, String)> {
        match &self.tags {
            Tags::Chosen(chosen) if chosen.is_empty() => Vec::new(),
            Tags::Chosen(chosen) => chosen.pick(&record.tags()),
            // A map has each name once. As in a `dict`, the last value counts.
            Tags::All => indexmap::IndexMap::<_, _>::from_iter(record.tags()).into_iter().collect(),
        }
    }
}

impl Gather for Scan {
    type Part = Scanned;

    fn options(&self) -> &Options {
        &self.options
    }

    fn add(&self, part: &mut Scanned, record: &Record, item: &Item) -> Result<usize, Error> {
        let (rows_before, text_before) = (part.rows.len(), part.addresses.len());
        let outcome = if self.options.plies == Plies::Every {
            for_each_ply(item, |spot, value, next| self.add_row(part, spot, value, next))
        } else {
            self.add_row(part, Spot::default(), item.value(), None)
        };
        if let Err(error) = outcome {
            part.rows.truncate(rows_before);
            part.addresses.truncate(text_before);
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
        1
    }
}
