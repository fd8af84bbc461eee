//! What is kept of an item, to be compared.

use std::sync::Arc;

use super::game::Game;
use super::problem::Problem;
use crate::collections::Identity;
use crate::read::Record;
use crate::{Error, Item, Options, Value, key};

/// What is compared of one item. Any thread may make it. [`NearCopies`](super::NearCopies) has an
/// example.
#[derive(Debug)]
pub struct Specimen {
    pub(super) source: Option<Arc<str>>,
    /// Items that `dupes` would list together have the same.
    pub(super) name: u64,
    pub(super) kind: Kind,
}

#[derive(Debug)]
pub(super) enum Kind {
    Problem(Arc<Problem>),
    Game(Game),
}

impl Specimen {
    /// Takes the item that was read from a record under these options, if it is a Go problem or a
    /// game of chess or Go.
    ///
    /// # Errors
    /// If the item has no address.
    pub fn new(record: &Record, item: &Item, options: &Options) -> Result<Option<Self>, Error> {
        let name = key::key64(item.address()? + &Identity::default().suffix(record, item));
        let kind = match (item.go_game(), item.value()) {
            (Some(game), _) => Kind::Game(Game::of_go(game, name, &record.tags())),
            (None, Value::Go(_)) => {
                let tree = match item.tree().or(item.imported_tree()) {
                    Some(tree) => tree,
                    // A record that is a name in the catalogue has no tree of its own.
                    None => &record.tree(options).or_else(|_| item.plain_tree())?,
                };
                let Some(problem) = Problem::new(tree, name) else { return Ok(None) };
                Kind::Problem(Arc::new(problem))
            }
            (None, value) => match value.chess_game() {
                Some(game) => Kind::Game(Game::of_chess(game, name, &record.tags())),
                None => return Ok(None),
            },
        };
        let source = match item.imported_name() {
            Some(name) => Some(name.into()),
            None => record.source().map(Arc::from),
        };
        Ok(Some(Self { source, name, kind }))
    }
}
