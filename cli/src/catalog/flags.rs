//! The flags that choose a catalogue, and one that threads share.

use std::path::PathBuf;
use std::sync::{Mutex, OnceLock, PoisonError};

use clap::Args;
use posname::Error;
use posname::catalog::Catalog;

#[derive(Args)]
#[command(next_help_heading = "Catalogue")]
pub(crate) struct Flags {
    /// The catalogue's file [default: POSNAME_CATALOG, else one in your data folder]
    #[arg(long, alias = "catalogue", global = true, value_name = "FILE")]
    catalog: Option<PathBuf>,
    /// The player whose marks and nicknames these are [default: POSNAME_USER, else your login]
    #[arg(long, global = true, value_name = "PLAYER")]
    user: Option<String>,
    /// Refuse a chess position that the catalogue does not hold
    #[arg(long, global = true)]
    pub(crate) known_only: bool,
}

impl Flags {
    /// Opens the catalogue. No file is created until something is written.
    pub(crate) fn open(&self) -> Result<Catalog, Error> {
        let mut catalog =
            Catalog::open(self.catalog.clone().map_or_else(Catalog::default_path, Ok)?)?;
        if let Some(user) = &self.user {
            catalog.set_player(Some(user));
        }
        Ok(catalog)
    }
}

/// A catalogue that is opened when a thread first needs it.
#[derive(Default)]
pub(crate) struct Shared(OnceLock<Result<Mutex<Catalog>, Error>>);

impl Shared {
    pub(crate) fn has_been_used(&self) -> bool {
        self.0.get().is_some()
    }

    pub(crate) fn with<T>(
        &self,
        flags: &Flags,
        read: impl FnOnce(&Catalog) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let catalog =
            self.0.get_or_init(|| flags.open().map(Mutex::new)).as_ref().map_err(Error::clone)?;
        read(&catalog.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
