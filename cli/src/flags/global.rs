//! The flags that every command takes.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use posname::Error;
use posname::catalog::{Catalog, SharedCatalog};

#[derive(Args, Clone)]
#[command(next_help_heading = "General")]
pub(crate) struct Global {
    /// Print JSON Lines
    #[arg(long, global = true)]
    pub(crate) json: bool,
    /// Use this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "N")]
    pub(crate) threads: Option<NonZeroUsize>,

    /// The catalogue's file [default: POSNAME_CATALOG, else one in your data folder]
    #[arg(
        long,
        alias = "catalogue",
        global = true,
        value_name = "FILE",
        help_heading = "Catalogue"
    )]
    catalog: Option<PathBuf>,
    /// The player whose marks and nicknames these are [default: POSNAME_USER, else your login]
    #[arg(long, global = true, value_name = "PLAYER", help_heading = "Catalogue")]
    user: Option<String>,
    /// Refuse a chess position that the catalogue does not hold
    #[arg(long, global = true, help_heading = "Catalogue")]
    pub(crate) known_only: bool,
}

impl Global {
    /// The catalogue, which is opened only if it is needed.
    pub(crate) fn shared_catalog(&self) -> SharedCatalog {
        let flags = self.clone();
        SharedCatalog::new(move || flags.open_catalog(), self.known_only)
    }

    /// Opens the catalogue. No file is created until something is written.
    pub(crate) fn open_catalog(&self) -> Result<Catalog, Error> {
        let mut catalog = match &self.catalog {
            Some(path) => Catalog::open(path)?,
            None => Catalog::open(Catalog::default_path()?)?,
        };
        if let Some(user) = &self.user {
            catalog.set_player(Some(user));
        }
        Ok(catalog)
    }
}
