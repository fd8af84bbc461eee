//! Reading records with a catalogue at hand, from any thread.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use super::store::trees;
use super::{Catalog, Named};
use crate::model::AsImported;
use crate::read::{Lookup, Record};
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

    /// A look-up whose items also have their names as sources, their tags, and a Go game's moves or a
    /// problem's solution, for comparing them. It reads each one's tree, so it is slower.
    ///
    /// ```
    /// # use std::sync::Arc;
    /// # use posname::catalog::{Catalog, SharedCatalog};
    /// # use posname::read::{Input, Inputs, Items};
    /// let catalog = Arc::new(SharedCatalog::new(|| Ok(Catalog::in_memory()), false));
    /// let inputs = Inputs::new([Input::new("Hastings, 1895")]);
    /// let items = Items::new(inputs, Default::default()).looking_up(catalog.with_imports());
    /// ```
    pub fn with_imports(self: Arc<Self>) -> Arc<dyn Lookup> {
        Arc::new(WithImports(self))
    }

    fn imported_item(
        &self,
        named: Named,
        is_source: bool,
        options: &Options,
    ) -> Result<Item, Error> {
        let read = || self.with(|catalog| catalog.tree(&named, options));
        let tree = named.value.has_moves().then(read).transpose()?;
        let mut item = match &tree {
            // A Go game's address is only its last position.
            Some(tree) if tree.is_go() && !tree.is_position() => trees::go_game(tree, options)?,
            _ => Item::new(named.value, options),
        };
        if options.variations {
            item.tree = tree.clone().map(Box::new);
        }
        item.is_looked_up = true;
        item.tags = tree.as_ref().map(|tree| tree.tags().to_vec().into());
        item.imported = Some(Box::new(AsImported { name: is_source.then_some(named.name), tree }));
        Ok(item)
    }

    fn item_of(&self, named: Named, options: &Options) -> Result<Item, Error> {
        let mut item = Item::new(named.value.clone(), options);
        if options.variations && named.value.has_moves() {
            item.tree = Some(Box::new(self.with(|catalog| catalog.tree(&named, options))?));
        }
        item.is_looked_up = true;
        item.tags =
            self.with(|catalog| catalog.store.read(|db| db.own_tags(&named.name)))?.map(Arc::new);
        Ok(item)
    }

    /// What a record stands for, given that reading it gave `error`.
    fn look_up(&self, record: &Record, error: Error) -> Result<Vec<Named>, Error> {
        // The catalogue is then not even opened.
        if !record.may_be_name() {
            return Err(error);
        }
        let named = self.with(|catalog| {
            catalog.store.read(|db| db.look_up(catalog.player(), record, error.clone()))
        });
        match named {
            // A catalogue that cannot be used does not hide what is wrong with a bad item.
            Err(fault)
                if fault.kind() == ErrorKind::Catalog
                    && error.kind() != ErrorKind::Unrecognised =>
            {
                Err(error)
            }
            named => named,
        }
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

struct WithImports(Arc<SharedCatalog>);

impl Lookup for SharedCatalog {
    fn for_each_item(
        &self,
        record: &Record,
        options: &Options,
        visit: &mut dyn FnMut(Item) -> Result<(), Error>,
    ) -> Result<(), Error> {
        match record.read(options) {
            Ok(item) => self.check_known(record, &item, options).and_then(|()| visit(item)),
            Err(error) => {
                let mut named = self.look_up(record, error)?.into_iter();
                named.try_for_each(|named| visit(self.item_of(named, options)?))
            }
        }
    }
}

impl Lookup for WithImports {
    fn for_each_item(
        &self,
        record: &Record,
        options: &Options,
        visit: &mut dyn FnMut(Item) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let Self(catalog) = self;
        match record.read(options) {
            Ok(item) => catalog.check_known(record, &item, options).and_then(|()| visit(item)),
            Err(error) => {
                let named = catalog.look_up(record, error)?;
                // A line of a list that names one item is source enough.
                let is_source = record.path().is_none() || named.len() > 1;
                let mut named = named.into_iter();
                named.try_for_each(|named| visit(catalog.imported_item(named, is_source, options)?))
            }
        }
    }
}
