//! What an import is asked, and what it answers.

use crate::catalog::IfTaken;
use crate::read::Format;
use crate::{Error, Options};

/// How to import. Start from the default and change fields.
///
/// ```
/// use std::ops::ControlFlow;
/// use posname::catalog::{Catalog, ImportOptions, Progress};
///
/// let mut options = ImportOptions::default();
/// options.group = Some("Corners".into());
/// let input = posname::read::Input::new("../examples/go/corner-problems.sgf");
/// let totals = Catalog::in_memory().import([input], &options, |progress| match progress {
///     Progress::Failed(_) => ControlFlow::Break(()),
///     _ => ControlFlow::Continue(()),
/// })?;
/// assert_eq!(totals.added, 3);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ImportOptions {
    /// The group that everything joins. With none, PGN games are grouped by event and year.
    pub group: Option<String>,
    /// The format, if it is not to be found from the content.
    pub format: Option<Format>,
    /// How items are read.
    pub reading: Options,
    /// What to do when a table gives a global name that something else has.
    pub if_taken: IfTaken,
    /// Whether to refuse what [`Catalog::require_known`](crate::catalog::Catalog::require_known) does.
    pub known_only: bool,
}

/// What an import did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// The items that were new.
    pub added: u64,
    /// The items that were there already, with the same tags.
    pub present: u64,
    /// The global names that tables added.
    pub names: u64,
    /// How many times [`Progress::Failed`] was reported.
    pub failed: u64,
}

/// What an import reports as it goes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// One more item is in the catalogue.
    Stored,
    /// Something was assumed, dropped or skipped.
    Warning(Error),
    /// An item, a name or a file was refused. The import goes on with the next.
    Failed(Error),
}
