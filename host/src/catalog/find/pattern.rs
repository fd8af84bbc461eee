//! What the catalogue is asked to find.

use crate::catalog::store::entry::with_index_text;
use crate::collections::Search;
use crate::collections::find::parse_placement;
use crate::go::{Colours, Edges};
use crate::read::Record;
use crate::{Error, Item, Options, Spot, Value, chess};

/// A position to look for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    pub(super) index_text: String,
    pub(super) is_go: bool,
    exact: Option<chess::Position>,
    /// A part of a Go board, which no index can find inside a game.
    pub(super) part: Option<Search>,
}

impl Pattern {
    /// The value, or a chess game's last position. A Go position matches in either colour,
    /// whatever its fields. One that is not a whole board also matches as a [`Search`] does.
    ///
    /// # Errors
    /// If the value has no address.
    pub fn new(value: &Value) -> Result<Self, Error> {
        let is_part = matches!(value, Value::Go(position) if position.grid.edges() != Edges::ALL);
        Ok(Self {
            part: is_part.then(|| Search::new(value, Colours::Any)).transpose()?,
            index_text: with_index_text(value, str::to_owned)?,
            is_go: matches!(value, Value::Go(_)),
            exact: value.fen().map(|fen| fen.position),
        })
    }

    /// As [`Self::new`], for the item that was read from a record under these options. A part of a
    /// Go board is taken as by [`Search::of_item`].
    ///
    /// # Errors
    /// If the item has no address.
    pub fn of_item(record: &Record, item: &Item, options: &Options) -> Result<Self, Error> {
        let mut pattern = Self::new(item.value())?;
        if let Some(part) = &mut pattern.part {
            let either = Options { colours: Colours::Any, ..options.clone() };
            *part = Search::of_item(record, item, &either)?;
        }
        Ok(pattern)
    }

    /// If the text is a chess placement with nothing after it, as a name, an address or the first
    /// field of a FEN: a pattern that matches whatever the side to move and the rights.
    pub fn placement(text: &str) -> Option<Self> {
        let placement = parse_placement(text)?;
        let index_text = placement.write(&mut [0; chess::Placement::MAX_LEN]).ok()?.into();
        Some(Self { index_text, is_go: false, exact: None, part: None })
    }

    /// The first position of an item's tree that matches.
    pub(super) fn first_in(&self, item: &Item) -> Option<Spot> {
        if let Some(found) = self.part.as_ref().and_then(|part| part.find(item)) {
            return Some(found.spot);
        }
        let mut walk = item.positions();
        loop {
            let stop = walk.next()?;
            if self.matches(stop.value) {
                return Some(stop.spot);
            }
        }
    }

    pub(super) fn matches(&self, position: &Value) -> bool {
        match (&self.exact, position.fen()) {
            (Some(exact), Some(fen)) => fen.position == *exact,
            _ => with_index_text(position, |index_text| index_text == self.index_text)
                .is_ok_and(|same| same),
        }
    }
}
