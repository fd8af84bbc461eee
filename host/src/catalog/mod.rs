//! Human names for addresses, and an index of the positions in stored games and problems.
//!
//! ```
//! use posname::{Options, catalog::Catalog};
//!
//! let mut catalog = Catalog::in_memory();
//! catalog.set_player(Some("joe"));
//! let game = posname::parse("1. e4 e5", &Options::default())?.into_value();
//! assert_eq!(catalog.mark(&game)?, "joe/1");
//! assert_eq!(catalog.resolve("joe/last/Nf3")?[0].value.address()?, "chess/8/13/26");
//!
//! let evergreen = &catalog.resolve("the evergreen")?[0].value;
//! assert_eq!(catalog.names(evergreen, Some("de-AT"))?[0].text, "Die Immergrüne Partie");
//! # Ok::<(), posname::Error>(())
//! ```

mod backup;
pub mod browse;
mod colours;
mod find;
mod import;
mod json;
mod names;
mod shared;
mod store;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

pub use crate::witness::Verdict;
pub use find::deepest::{Deepest, NamedPositions};
pub use find::every_ply::{PlyVerdict, PlyVerdicts};
pub use find::holders::Stored;
pub use find::pattern::Pattern;
pub use import::options::{ImportOptions, Imported, Progress};
pub use json::printable_json;
pub use names::give::IfTaken;
pub use names::label::MAX_NAME_CHARS;
pub use names::list::{Name, NameKind};
pub use names::remove::Removed;
pub use names::resolve::Named;
pub use shared::SharedCatalog;

use crate::{Error, ErrorKind};
use names::built_in;
use store::file::Store;

/// A catalogue: one SQLite file, which any number of processes may share.
///
/// Each write is one transaction. Until the first, there is no file, and only the built-in names
/// are known. A catalogue is `Send` but not `Sync`: give each thread its own, or use a mutex.
///
/// Every method that reads or writes fails with [`ErrorKind::Catalog`] if the file cannot be used,
/// or if a write has to wait a minute for another. Reads and a write never wait for each other.
#[derive(Debug)]
pub struct Catalog {
    store: Store,
    player: Option<String>,
}

impl Catalog {
    /// Opens the catalogue at `path`, which need not exist yet.
    ///
    /// # Errors
    /// If the file is no catalogue, or is from a newer version. It is left untouched.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_interruptibly(path.as_ref(), true, || true)
    }

    /// Opens the catalogue at `path`, which need not exist yet, and refuses every write.
    ///
    /// # Errors
    /// As for [`Self::open`].
    pub fn open_read_only(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_interruptibly(path.as_ref(), false, || true)
    }

    /// Opens a catalogue that gives up a wait for another process once `keeps_waiting` says no.
    ///
    /// # Errors
    /// As for [`Self::open`].
    pub fn open_interruptibly(
        path: &Path,
        is_writable: bool,
        keeps_waiting: fn() -> bool,
    ) -> Result<Self, Error> {
        Store::at(path, is_writable, built_in::add, keeps_waiting).map(Self::over)
    }

    /// A catalogue with no file, which starts with the built-in names and ends when dropped.
    pub fn in_memory() -> Self {
        Self::over(Store::in_memory(built_in::add))
    }

    fn over(store: Store) -> Self {
        let given = ["POSNAME_USER", "LOGNAME", "USER"]
            .iter()
            .find_map(|name| std::env::var(name).ok().filter(|player| !player.is_empty()));
        Self { store, player: given.or_else(|| whoami::username().ok()) }
    }

    /// `POSNAME_CATALOG`, or else `posname/catalog.sqlite` in the platform's data folder.
    ///
    /// # Errors
    /// If the variable is not set and there is no home folder.
    pub fn default_path() -> Result<PathBuf, Error> {
        if let Some(path) = std::env::var_os("POSNAME_CATALOG").filter(|path| !path.is_empty()) {
            return Ok(path.into());
        }
        let folders = etcetera::base_strategy::choose_native_strategy().map_err(|_| {
            Error::new(ErrorKind::Catalog, "there is no home folder: set POSNAME_CATALOG")
        })?;
        Ok(folders.data_dir().join("posname").join("catalog.sqlite"))
    }

    /// The file, or `None` for a catalogue in memory.
    pub fn path(&self) -> Option<&Path> {
        self.store.path()
    }

    /// Closes the file until the next call that needs it. Do this before a `fork`: a child that
    /// inherits an open catalogue can lose its writes, even those made through another.
    ///
    /// ```
    /// let mut catalog = posname::catalog::Catalog::in_memory();
    /// catalog.remove("The Immortal")?;
    /// catalog.release();
    /// assert!(catalog.resolve("The Immortal").is_err());
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn release(&mut self) {
        self.store.release();
    }

    /// The current player. At first it is `POSNAME_USER`, or else the login name.
    pub fn player(&self) -> Option<&str> {
        self.player.as_deref()
    }

    /// Changes the current player. With none, `last` and bare nicknames are unknown names.
    pub fn set_player(&mut self, player: Option<&str>) {
        self.player = player.map(String::from);
    }
}
