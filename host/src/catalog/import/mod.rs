//! Importing: workers read and index the items, and one transaction stores them in order.

mod events;
mod intake;
pub(crate) mod options;
mod prepared;
mod titles;

use std::ops::ControlFlow;

use crate::Error;
use crate::catalog::Catalog;
use crate::catalog::names::label::Label;
use crate::read::{Input, Inputs};
use intake::Intake;
use options::{ImportOptions, Imported, Progress};
use prepared::Arrival;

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
        report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Imported, Error> {
        self.import_from(&mut Inputs::new(inputs).format(options.format), options, report)
    }

    /// As [`Self::import`], for inputs that have settings of their own. Their format is the one
    /// used, and not that of the options.
    ///
    /// # Errors
    /// As for [`Self::import`].
    pub fn import_from(
        &mut self,
        inputs: &mut Inputs,
        options: &ImportOptions,
        mut report: impl FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Imported, Error> {
        let group = options.group.as_deref().map(Label::new).transpose()?;
        inputs.give_names();
        self.store.write(|writer| {
            let mut intake = Intake::new(writer, options, group, self.player(), &mut report)?;
            inputs.run(
                |batch: &mut Vec<_>, record| batch.push(Arrival::of(record, &options.reading)),
                |batch| {
                    let taken = batch.into_iter().try_for_each(|arrival| intake.take(arrival));
                    taken.map(ControlFlow::Continue)
                },
            )?;
            Ok(intake.totals)
        })
    }
}
