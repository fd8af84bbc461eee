//! Reading records with a catalogue at hand, from any thread.

use std::sync::{Mutex, OnceLock, PoisonError};

use super::{Catalog, Named};
use crate::read::{Format, Lookup, Record};
use crate::{Error, ErrorKind, Item, Options, Plies};

/// A catalogue that is opened when a thread first needs it.
///
/// ```
/// use std::sync::Arc;
/// use posname::catalog::{Catalog, SharedCatalog};
/// use posname::read::{Input, Inputs, Items};
///
/// let catalog = Arc::new(SharedCatalog::new(|| Ok(Catalog::in_memory()), false));
/// let inputs = Inputs::new([Input::new("The Evergreen")]);
/// let items = Items::new(inputs, Default::default()).looking_up(catalog);
/// ```
pub struct SharedCatalog {
    open: Box<dyn Fn() -> Result<Catalog, Error> + Send + Sync>,
    opened: OnceLock<Result<Mutex<Catalog>, Error>>,
    known_only: bool,
}

impl SharedCatalog {
    /// With `known_only`, items are refused as by [`Catalog::require_known`].
    pub fn new(
        open: impl Fn() -> Result<Catalog, Error> + Send + Sync + 'static,
        known_only: bool,
    ) -> Self {
        Self { open: Box::new(open), opened: OnceLock::new(), known_only }
    }

    /// Lends the catalogue to `read`.
    ///
    /// # Errors
    /// If it cannot be opened, or `read` fails.
    pub fn with<T>(&self, read: impl FnOnce(&Catalog) -> Result<T, Error>) -> Result<T, Error> {
        let opened = self.opened.get_or_init(|| (self.open)().map(Mutex::new));
        let catalog = opened.as_ref().map_err(Error::clone)?;
        read(&catalog.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn item_of(&self, named: Named, options: &Options) -> Result<Item, Error> {
        let mut item = Item::new(named.value.clone(), options);
        if options.variations && named.value.has_moves() {
            item.tree = Some(Box::new(self.with(|catalog| catalog.tree(&named, options))?));
        }
        item.is_looked_up = true;
        Ok(item)
    }

    /// Judges what the record says, and not a position taken from a game.
    fn check_known(&self, record: &Record, item: &Item, options: &Options) -> Result<(), Error> {
        if !self.known_only || item.value().fen().is_none() || record.ply().is_some() {
            return Ok(());
        }
        let given = record.read(&Options { plies: Plies::Whole, ..options.clone() })?;
        self.with(|catalog| {
            catalog.require_known(given.value()).map_err(|error| record.locate(error))
        })
    }
}

impl Lookup for SharedCatalog {
    fn for_each_item(
        &self,
        record: &Record,
        options: &Options,
        visit: &mut dyn FnMut(Item) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let error = match record.read(options) {
            Ok(item) => return self.check_known(record, &item, options).and_then(|()| visit(item)),
            // A bad game in a file is no name, so the catalogue is not even opened.
            Err(error) if record.path().is_some() && record.format() != Format::List => {
                return Err(error);
            }
            Err(error) => error,
        };
        let named = self.with(|catalog| {
            catalog.store.read(|db| db.look_up(catalog.player(), record, error.clone()))
        });
        match named {
            Ok(named) => {
                named.into_iter().try_for_each(|named| visit(self.item_of(named, options)?))
            }
            // A catalogue that cannot be used does not hide what is wrong with a bad item.
            Err(fault)
                if fault.kind() == ErrorKind::Catalog
                    && error.kind() != ErrorKind::Unrecognised =>
            {
                Err(error)
            }
            Err(fault) => Err(fault),
        }
    }
}
