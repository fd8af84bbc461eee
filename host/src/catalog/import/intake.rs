//! The part of an import that writes: items, their groups and their names.

use std::ops::ControlFlow;

use super::events::event_and_year;
use super::options::{ImportOptions, Imported, Progress};
use super::prepared::{Arrival, Prepared};
use super::titles::{Title, Titles};
use crate::catalog::names::label::Label;
use crate::catalog::names::target::Kind;
use crate::catalog::store::entry::Entry;
use crate::catalog::store::fault::{Fault, Result};
use crate::catalog::store::writer::{Details, Kept, Writer};
use crate::read::{Format, Record};
use crate::{Error, ErrorKind, Item};

pub(super) struct Intake<'a, 'db> {
    writer: &'a mut Writer<'db>,
    options: &'a ImportOptions,
    group: Option<Label>,
    player: Option<&'a str>,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    pub(super) totals: Imported,
    /// The last event met, and its group if it can be one. Games of one event come together.
    event: Option<(String, Option<Label>)>,
    titles: Titles,
}

impl<'a, 'db> Intake<'a, 'db> {
    pub(super) fn new(
        writer: &'a mut Writer<'db>,
        options: &'a ImportOptions,
        group: Option<Label>,
        player: Option<&'a str>,
        report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self> {
        group.as_ref().map(|group| writer.existing(group, Kind::Group)).transpose()?;
        let (totals, titles) = Default::default();
        Ok(Self { writer, options, group, player, report, totals, event: None, titles })
    }

    /// Stores what has arrived, or reports why not. Only a fault in the catalogue is passed on.
    pub(super) fn take(&mut self, arrival: Arrival) -> Result<()> {
        let (record, outcome) = match arrival {
            Arrival::Failed(error) if error.kind() == ErrorKind::Unrecognised => {
                return self.report(Progress::Warning(error));
            }
            Arrival::Failed(error) => return self.fail(error),
            Arrival::Item(record, prepared) => {
                let outcome = self.item(&record, *prepared);
                (record, outcome)
            }
            Arrival::Unread(record, error) => {
                let outcome = self.name(&record, error);
                (record, outcome)
            }
        };
        match outcome {
            Err(Fault::Refused(error)) if error.kind() != ErrorKind::Catalog => {
                self.fail(record.locate(error))
            }
            outcome => outcome,
        }
    }

    fn report(&mut self, progress: Progress) -> Result<()> {
        match (self.report)(progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => {
                Err(Fault::new(ErrorKind::Catalog, "the import was stopped, and stored nothing"))
            }
        }
    }

    fn fail(&mut self, error: Error) -> Result<()> {
        self.totals.failed += 1;
        self.report(Progress::Failed(error))
    }

    fn warn(&mut self, record: &Record, warning: Error) -> Result<()> {
        self.report(Progress::Warning(record.locate(warning)))
    }

    /// Stores what a record names, given that reading it gave `error`.
    fn name(&mut self, record: &Record, error: Error) -> Result<()> {
        for named in self.writer.db.look_up(self.player, record, error)? {
            let item = Item::new(named.value, &self.options.reading);
            self.item(record, Prepared::new(record, item)?)?;
        }
        Ok(())
    }

    fn item(&mut self, record: &Record, mut prepared: Prepared) -> Result<()> {
        for warning in prepared.warnings.drain(..) {
            self.warn(record, warning)?;
        }
        match record.row() {
            Some(row) if row.has_column("name") => return self.named_row(record, prepared),
            Some(_) if record.number() == 1 && record.ply().is_none() => {
                let message =
                    "this table has no name column, so its items are stored without names";
                self.warn(record, Error::malformed(message, 0))?;
            }
            _ => {}
        }
        let Prepared { entry, tags, tree, .. } = prepared;
        let group = match (&self.group, event_and_year(&tags)) {
            (None, Some(event)) if record.format() == Format::Pgn => {
                self.event_group(event, record)?
            }
            (group, _) => group.clone(),
        };
        let details = Details { tags, tree, source: record.source(), ..Details::default() };
        self.store(&entry, details, group.as_ref()).map(drop)
    }

    fn event_group(&mut self, event: String, record: &Record) -> Result<Option<Label>> {
        if let Some((_, group)) = self.event.as_ref().filter(|(last, _)| *last == event) {
            return Ok(group.clone());
        }
        let label = Label::new(&event).map_err(Fault::from);
        let group = match label
            .and_then(|label| self.writer.existing(&label, Kind::Group).map(|_| label))
        {
            Ok(label) => Some(label),
            Err(Fault::Refused(error)) => {
                let message = format!("this event's games join no group, because {error}");
                self.warn(record, Error::new(error.kind(), message))?;
                None
            }
            Err(fault) => return Err(fault),
        };
        self.event = Some((event, group.clone()));
        Ok(group)
    }

    fn store(&mut self, entry: &Entry, details: Details, group: Option<&Label>) -> Result<Kept> {
        if self.options.known_only {
            self.writer.db.require_known(entry.item.value())?;
        }
        let group = group
            .map(|label| self.writer.claim(label, Kind::Group).map(|head| (head, label)))
            .transpose()?;
        let owner = group.as_ref().map(|(head, _)| head.id);
        let kept =
            self.writer.item(entry, &Details { is_loose: owner.is_none(), ..details }, owner)?;
        let db = self.writer.db;
        if let Some((owner, label)) = group
            && (kept.is_new
                || !db.exists(
                    "SELECT 1 FROM members WHERE item = ? AND owner = ?",
                    [kept.item, owner.id],
                )?)
        {
            let number = self.writer.next_number(&label.folded)?;
            db.run("INSERT INTO members VALUES (?, ?, ?)", [owner.id, number, kept.item])?;
        }
        *if kept.is_new { &mut self.totals.added } else { &mut self.totals.present } += 1;
        self.report(Progress::Stored).map(|()| kept)
    }

    /// Stores a row of a table of names, and gives its name.
    fn named_row(
        &mut self,
        record: &Record,
        Prepared { entry, mut tags, tree, .. }: Prepared,
    ) -> Result<()> {
        let title = Title::take(&mut tags)?;
        let shown = title.as_ref().map(|title| title.label.shown.clone());
        let details =
            Details { tags, source: record.source(), title: shown, is_loose: false, tree };
        let kept = self.store(&entry, details, self.group.clone().as_ref())?;
        let Some(title) = title else {
            return self.warn(
                record,
                Error::malformed("this row has no name, and is stored without one", 0),
            );
        };
        let is_new = self.titles.give(self.writer, &title, &entry, &kept, self.options.if_taken)?;
        self.totals.names += u64::from(is_new);
        Ok(())
    }
}
