//! Importing: from inputs to the items and rows in them.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::Path;

use super::fault::{Fault, Result};
use super::importer::Importer;
use super::label::Label;
use super::opened::{Opened, Stream};
use super::{Catalog, IfTaken};
use crate::read::{Format, Input, Reader, files_and_tables_in};
use crate::{Error, ErrorKind, Item, Options};

/// How to import. Start from the default and change fields.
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
    /// Whether to refuse what [`Catalog::require_known`] does.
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

impl Catalog {
    /// Stores games, problems and burrs with their tags, and indexes their positions, all in one
    /// transaction. What is there already is not added again.
    ///
    /// An input may also be a table with a `name` column and a `pgn` or `address` column. Of the
    /// chess lines that share a name, the shortest gets it as a global name.
    ///
    /// ```
    /// use std::ops::ControlFlow;
    /// use posname::{catalog::{Catalog, ImportOptions}, read::Input};
    ///
    /// let pgn = Input::Text("[Event \"Club\"]\n[Date \"1997.05.01\"]\n1. e4 e5 *".into());
    /// let mut catalog = Catalog::in_memory();
    /// catalog.import([pgn], &ImportOptions::default(), |_| ControlFlow::Continue(()))?;
    /// assert_eq!(catalog.resolve("Club, 1997/1")?[0].value.address()?, "chess/8/13");
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the group cannot have its name, the catalogue cannot be written, or `report` breaks off.
    /// Nothing is then stored. A bad item is no error: it goes to `report`.
    pub fn import(
        &mut self,
        inputs: impl IntoIterator<Item = Input>,
        options: &ImportOptions,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> std::result::Result<Imported, Error> {
        let group = options.group.as_deref().map(Label::new).transpose()?;
        self.store.write(|writer| {
            let mut importer = Importer::new(writer, options, group, self.player(), &mut report)?;
            for input in inputs {
                let outcome = importer.input(input);
                importer.go_on(outcome)?;
            }
            Ok(importer.totals)
        })
    }
}

impl Importer<'_, '_> {
    fn input(&mut self, input: Input) -> Result<()> {
        let format = self.options.format;
        match input {
            Input::Stdin => self.opened(Opened::new(Box::new(std::io::stdin()), "-", format)?),
            Input::Path(path) if path.is_dir() => {
                files_and_tables_in(&path).into_iter().try_for_each(|file| {
                    let outcome =
                        file.map_err(Fault::from).and_then(|file| self.file_in_folder(&file));
                    self.go_on(outcome)
                })
            }
            Input::Path(path) => self.opened(open(&path, format)?),
            Input::Item(path, number) => self.record(&Reader::open(path, format)?.item(number)?),
            Input::Position(path, number, wanted) => {
                let record = Reader::open(path, format)?.item(number)?;
                let found = record.read(&self.options.reading)?.for_each_position(|ply, value| {
                    if ply == wanted { Err(Box::new(value.clone())) } else { Ok(()) }
                });
                let missing = || {
                    record
                        .error(ErrorKind::Malformed, format_args!("this item has no ply {wanted}"))
                };
                let value = *found.err().ok_or_else(missing)?;
                self.item(&record, Item::new(value, &self.options.reading))
            }
            Input::Text(text) => {
                self.opened(Opened::Records(Box::new(Reader::from_text(&text, format))))
            }
        }
    }

    /// A folder of data often has a licence or notes in it too.
    fn file_in_folder(&mut self, path: &Path) -> Result<()> {
        match open(path, self.options.format)? {
            Opened::Unclear(_) | Opened::OtherTable(_) => {
                let skipped = Error::new(
                    ErrorKind::Unrecognised,
                    "skipped, as it holds no items and is no table of names",
                );
                self.report(Progress::Warning(
                    skipped.in_file(Some(&path.to_string_lossy().into())),
                ))
            }
            opened => self.opened(opened),
        }
    }

    fn opened(&mut self, opened: Opened) -> Result<()> {
        match opened {
            Opened::Table(table) => self.table(*table),
            Opened::OtherTable(error) => Err(error.into()),
            Opened::Records(mut reader) | Opened::Unclear(mut reader) => {
                reader.try_for_each(|record| {
                    let outcome = self.record(&record?);
                    self.go_on(outcome)
                })
            }
        }
    }
}

fn open(path: &Path, format: Option<Format>) -> std::result::Result<Opened, Error> {
    let label = path.to_string_lossy();
    let file = File::open(path)
        .map_err(|error| Error::from(error).in_file(Some(&label.as_ref().into())))?;
    Opened::new(Box::new(file) as Stream, &label, format)
}
