//! One thing read from an input.

use std::convert::Infallible;

use crate::burr::Length;
use crate::go_record::{GoRecord, choose_fields, goal_left_out};
use crate::{Error, GoKind, Options, Plies, Value};

/// A value as it was read under some [`Options`], with any warnings.
#[derive(Clone, Debug)]
pub struct Item {
    value: Value,
    go_game: Option<Box<GoRecord>>,
    options: Options,
    pub(crate) warnings: Vec<Error>,
}

impl Item {
    /// An item for a value, cut short or reduced to its last position if the options say so.
    pub fn new(mut value: Value, options: &Options) -> Self {
        let mut warnings = Vec::new();
        match &mut value {
            Value::Go(position) => warnings.extend(goal_left_out(position, options)),
            Value::ChessGame(game) => {
                game.truncate(options.max_ply.map_or(usize::MAX, |plies| plies as usize));
                if options.plies == Plies::Final {
                    value = Value::ChessPosition(game.end().fen());
                }
            }
            Value::Assembly(burr) => warnings.extend(length_not_used(burr.length(), options)),
            Value::Pieces(pieces) => warnings.extend(length_not_used(pieces.length(), options)),
            Value::ChessPosition(_) => {}
        }
        Self { value, go_game: None, options: options.clone(), warnings }
    }

    #[inline]
    pub(crate) fn from_go(record: GoRecord, options: &Options) -> Self {
        let mut item = Self::new(Value::Go(record.position(options)), options);
        if record.kind == GoKind::Game {
            item.go_game = Some(Box::new(record));
        }
        item
    }

    pub(crate) fn warned(mut self, warnings: impl IntoIterator<Item = Error>) -> Self {
        self.warnings.extend(warnings);
        self
    }

    /// A Go game's record, and the ply at which it is cut short.
    #[cfg(feature = "catalog")]
    pub(crate) fn go_game(&self) -> Option<(&GoRecord, Option<u32>)> {
        Some((self.go_game.as_deref()?, self.options.max_ply))
    }

    pub(crate) fn at_ply(self, wanted: u32) -> Result<Self, Error> {
        let mut found = None;
        let Ok(()) = self.for_each_position(|ply, value| {
            if ply == wanted {
                found = Some(value.clone());
            }
            Ok::<_, Infallible>(())
        });
        let missing = || Error::malformed(format_args!("this item has no ply {wanted}"), 0);
        Ok(Self { value: found.ok_or_else(missing)?, go_game: None, ..self })
    }

    /// The value, lying as it was given.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The value, taken out of the item.
    pub fn into_value(self) -> Value {
        self.value
    }

    /// What the reader assumed or dropped in order to read the item.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// Whether the item is a chess or Go game, and so has a position at each ply.
    pub fn is_game(&self) -> bool {
        self.go_game.is_some() || matches!(self.value, Value::ChessGame(_))
    }

    /// The canonical address of the value.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn address(&self) -> Result<String, Error> {
        let mut address = String::new();
        self.value.push_address(self.options.colours, &mut address)?;
        Ok(address)
    }

    /// Lends each position of a game to `visit` with its ply, from the start. Anything else is
    /// lent once, at ply 0.
    ///
    /// # Errors
    /// The first that `visit` returns.
    pub fn for_each_position<E>(
        &self,
        mut visit: impl FnMut(u32, &Value) -> Result<(), E>,
    ) -> Result<(), E> {
        match (&self.value, &self.go_game) {
            (Value::ChessGame(game), _) => (0..)
                .zip(game.states())
                .try_for_each(|(ply, state)| visit(ply, &Value::ChessPosition(state.fen()))),
            (_, Some(game)) => {
                let mut outcome = Ok(());
                game.replay(&self.options, |ply, position| {
                    let mut position = Box::new(position.clone());
                    choose_fields(&mut position, &self.options);
                    outcome = visit(ply, &Value::Go(position));
                    outcome.is_ok()
                });
                outcome
            }
            (value, None) => visit(0, value),
        }
    }

    /// Lends each address that the options ask for to `visit`: the item's own with no ply, or
    /// under [`Plies::Every`] that of each position of a game.
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn for_each_address(&self, mut visit: impl FnMut(Option<u32>, &str)) -> Result<(), Error> {
        let mut address = String::with_capacity(512);
        let mut name = |ply, value: &Value| {
            address.clear();
            value.push_address(self.options.colours, &mut address)?;
            visit(ply, &address);
            Ok(())
        };
        if self.options.plies == Plies::Every && self.is_game() {
            self.for_each_position(|ply, value| name(Some(ply), value))
        } else {
            name(None, &self.value)
        }
    }
}

fn length_not_used(own: Length, options: &Options) -> Option<Error> {
    let asked = options.length;
    (asked != own && asked != Options::default().length).then(|| {
        let (own, asked) = (own.get(), asked.get());
        Error::malformed(format_args!("this burr keeps its own length of {own}, not {asked}"), 0)
    })
}
