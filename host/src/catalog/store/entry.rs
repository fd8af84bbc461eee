//! A stored address, and the keys under which its positions are indexed.

use crate::go::{self, Colours};
use crate::read::{Format, Reader};
use crate::{Error, GoKind, Item, Options, Value, chess, key, sgf};

/// A row of `entries`, with what it reads as.
pub(crate) struct Entry {
    pub(crate) address: String,
    pub(crate) main_line: Option<String>,
    pub(crate) item: Item,
    /// Known if a worker has found them ahead of the write.
    keys: Option<Vec<i64>>,
}

impl Entry {
    pub(crate) fn of_value(value: &Value) -> Result<Self, Error> {
        Self::of_item(Item::new(value.clone(), &Options::default()))
    }

    pub(crate) fn of_item(item: Item) -> Result<Self, Error> {
        let address = item.address()?;
        let game = item.go_game().filter(|game| game.moves().next().is_some());
        match game.map(sgf::write_game) {
            None => Ok(Self { address, main_line: None, item, keys: None }),
            main_line => Self::stored(address, main_line),
        }
    }

    pub(crate) fn stored(address: String, main_line: Option<String>) -> Result<Self, Error> {
        let item = match &main_line {
            None => Item::new(Value::parse(&address)?, &Options::default()),
            Some(sgf) => {
                let record = Reader::from_text(sgf, Some(Format::Sgf)).next();
                let options = Options { go_kind: Some(GoKind::Game), ..Options::default() };
                record.unwrap_or_else(|| Err(Error::no_item()))?.read(&options)?
            }
        };
        Ok(Self { address, main_line, item, keys: None })
    }

    pub(crate) fn is_game(&self) -> bool {
        self.main_line.is_some()
            || self.item.value().chess_game().is_some_and(|game| !game.steps().is_empty())
    }

    /// Finds the keys now, so that the thread that writes need not.
    pub(crate) fn indexed(self) -> Result<Self, Error> {
        Ok(Self { keys: Some(self.keys()?), ..self })
    }

    /// The key of each position, once.
    pub(crate) fn keys(&self) -> Result<Vec<i64>, Error> {
        if let Some(keys) = &self.keys {
            return Ok(keys.clone());
        }
        let (mut keys, mut walk) = (Vec::new(), self.item.main_line());
        while let Some(stop) = walk.next() {
            keys.push(with_index_text(stop.value, short_key)?);
        }
        keys.sort_unstable();
        keys.dedup();
        Ok(keys)
    }

    /// Whether a stored main line has this entry's moves, however it is spelled.
    pub(crate) fn has_main_line(&self, stored: Option<String>) -> Result<bool, Error> {
        if stored == self.main_line || stored.is_none() || self.main_line.is_none() {
            return Ok(stored == self.main_line);
        }
        let stored = Self::stored(self.address.clone(), stored)?;
        Ok(stored.item.go_game().map(sgf::write_game) == self.item.go_game().map(sgf::write_game))
    }

    /// The first ply whose position passes the test.
    pub(crate) fn first_ply(&self, mut test: impl FnMut(&Value) -> bool) -> Option<u32> {
        let mut walk = self.item.main_line();
        loop {
            let stop = walk.next()?;
            if test(stop.value) {
                return Some(stop.spot.ply);
            }
        }
    }
}

/// The address of a chess game's last position, or of anything else.
pub(crate) fn ending(value: &Value) -> Result<String, Error> {
    match value.fen() {
        Some(fen) => Value::from(fen).address(),
        None => value.address(),
    }
}

/// The top 48 bits of XXH3, which SQLite keeps in six bytes.
pub(crate) fn short_key(text: &str) -> i64 {
    key::key64(text).cast_signed() >> 16
}

/// Lends the text by which a position is indexed: a chess placement, a Go code in either colour
/// and with no fields, or a burr's address.
pub(crate) fn with_index_text<T>(value: &Value, visit: impl FnOnce(&str) -> T) -> Result<T, Error> {
    Ok(match (value, value.fen()) {
        (_, Some(fen)) => {
            visit(fen.position.placement().write(&mut [0; chess::Placement::MAX_LEN])?)
        }
        (Value::Go(position), _) => {
            let stones = go::Position::from(position.grid.clone());
            visit(stones.canonical(Colours::Any)?.write(&mut [0; go::Code::MAX_LEN])?)
        }
        _ => visit(&value.address()?),
    })
}
