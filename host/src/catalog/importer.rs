//! Importing: from items and rows to groups and names.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::entry::{Entry, value_of};
use super::fault::{Fault, Result};
use super::label::{Label, fold};
use super::opened::Stream;
use super::table::{Row, Table};
use super::target::{Head, Kind};
use super::writer::{Details, Kept, Writer};
use super::{IfTaken, ImportOptions, Imported, Progress, language};
use crate::read::{Format, Record};
use crate::{Error, ErrorKind, Item, Value};

pub(super) struct Importer<'a, 'db> {
    writer: &'a mut Writer<'db>,
    pub(super) options: &'a ImportOptions,
    group: Option<Label>,
    player: Option<&'a str>,
    report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    pub(super) totals: Imported,
    /// The last event met, and its group if it can be one. Games of one event come together.
    event: Option<(String, Option<Label>)>,
    /// The global names that this import has added.
    given: HashSet<i64>,
}

impl<'a, 'db> Importer<'a, 'db> {
    pub(super) fn new(
        writer: &'a mut Writer<'db>,
        options: &'a ImportOptions,
        group: Option<Label>,
        player: Option<&'a str>,
        report: &'a mut dyn FnMut(Progress) -> ControlFlow<()>,
    ) -> Result<Self> {
        group.as_ref().map(|group| writer.existing(group, Kind::Group)).transpose()?;
        let (totals, given) = Default::default();
        Ok(Self { writer, options, group, player, report, totals, event: None, given })
    }

    pub(super) fn report(&mut self, progress: Progress) -> Result<()> {
        match (self.report)(progress) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => {
                Err(Fault::new(ErrorKind::Catalog, "the import was stopped, and stored nothing"))
            }
        }
    }

    /// Reports a fault in the input. Only one in the catalogue is passed on.
    pub(super) fn go_on(&mut self, outcome: Result<()>) -> Result<()> {
        match outcome {
            Err(Fault::Refused(error)) if error.kind() != ErrorKind::Catalog => {
                self.totals.failed += 1;
                self.report(Progress::Failed(error))
            }
            outcome => outcome,
        }
    }

    pub(super) fn record(&mut self, record: &Record) -> Result<()> {
        let error = match record.read(&self.options.reading) {
            Ok(item) => return self.item(record, item),
            Err(error) => error,
        };
        let named = self.writer.db.resolve_record(self.player, record, error)?;
        named
            .into_iter()
            .try_for_each(|named| self.item(record, Item::new(named.value, &self.options.reading)))
    }

    pub(super) fn item(&mut self, record: &Record, item: Item) -> Result<()> {
        item.warnings()
            .iter()
            .try_for_each(|warning| self.report(Progress::Warning(warning.clone())))?;
        let entry = Entry::of_item(item).map_err(|error| record.locate(error))?;
        let tags = record.tags();
        let group = match (&self.group, event_and_year(&tags)) {
            (None, Some(event)) if record.format() == Format::Pgn => {
                self.event_group(event, record)?
            }
            (group, _) => group.clone(),
        };
        let details = Details { tags, source: record.source(), ..Details::default() };
        let kept = self.store(&entry, details, group.as_ref());
        kept.map(drop).map_err(|fault| fault.located(|error| record.locate(error)))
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
                self.report(Progress::Warning(record.error(error.kind(), message)))?;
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
        let kept = self.writer.item(entry, &Details { is_loose: group.is_none(), ..details })?;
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

    pub(super) fn table(&mut self, mut table: Table<Stream>) -> Result<()> {
        let mut number = 0;
        while let Some(row) = table.next() {
            number += 1;
            let outcome = row.map_err(Fault::from).and_then(|row| self.row(row, &table, number));
            self.go_on(outcome.map_err(|fault| fault.located(|error| table.locate(error))))?;
        }
        if number == 0 { Err(table.locate(Error::no_item()).into()) } else { Ok(()) }
    }

    fn row(&mut self, row: Row, table: &Table<Stream>, number: u64) -> Result<()> {
        let label = row.name.as_deref().map(Label::new).transpose()?;
        let language = row.language.as_deref().map(language::tag).transpose()?.unwrap_or_default();
        let item = crate::parse(&row.value, &self.options.reading)?;
        item.warnings().iter().try_for_each(|warning| {
            self.report(Progress::Warning(table.locate(warning.clone())))
        })?;
        let entry = Entry::of_value(&value_of(&item.address()?)?)?;
        let title = label.as_ref().map(|label| label.shown.clone());
        let source = Some(format!("{}:{number}", table.path()));
        let kept = self.store(
            &entry,
            Details { tags: row.tags, source, title, is_loose: false },
            self.group.clone().as_ref(),
        )?;
        let Some(label) = label else {
            let nameless = Error::malformed("this row has no name, and is stored without one", 0);
            return self.report(Progress::Warning(table.locate(nameless)));
        };

        let existing = self.writer.existing(&label, Kind::Global)?;
        let if_taken = match &existing {
            Some(head)
                if !kept.is_new
                    && !self.given.contains(&head.id)
                    && self.options.if_taken == IfTaken::Refuse =>
            {
                return Ok(());
            }
            Some(head) => {
                match (self.rival_plies(head, &label, kept.entry)?, plies(entry.item.value())) {
                    (Some(rival), Some(own)) if rival <= own => return Ok(()),
                    (Some(_), Some(_)) => IfTaken::Replace,
                    _ => self.options.if_taken,
                }
            }
            None => IfTaken::Refuse,
        };
        let head = self.writer.alias(&label, &language, kept.entry, if_taken)?;
        if existing.is_none() {
            self.given.insert(head.id);
            self.totals.names += 1;
        }
        Ok(())
    }

    /// The length of the chess line that has the name, if it is another that a table calls so.
    fn rival_plies(&self, name: &Head, label: &Label, own: i64) -> Result<Option<usize>> {
        let Some((rival, address)) = self.writer.holder(name)?.filter(|(entry, _)| *entry != own)
        else {
            return Ok(None);
        };
        let titles = self.writer.db.all::<(String,)>(
            "SELECT title FROM items WHERE entry = ? AND title NOT NULL",
            [rival],
        )?;
        let is_rival = titles.iter().any(|(title,)| fold(title) == label.folded);
        Ok(plies(&value_of(&address)?).filter(|_| is_rival))
    }
}

fn plies(value: &Value) -> Option<usize> {
    match value {
        Value::ChessGame(game) => Some(game.steps().len()),
        _ => None,
    }
}

/// `EVENT, YEAR` from PGN tags, or the event alone if no date gives a year.
fn event_and_year(tags: &[(String, String)]) -> Option<String> {
    let tag = |name| {
        tags.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, text)| text.trim())
    };
    let event = tag("Event").filter(|event| !event.trim_matches(['?', '-', '*']).is_empty())?;
    let mut numbers = ["Date", "UTCDate", "EventDate"]
        .into_iter()
        .filter_map(tag)
        .flat_map(|date| date.split(|c: char| !c.is_ascii_digit()));
    let year = numbers.find(|digits| digits.len() == 4 && *digits != "0000");
    Some(year.map_or_else(|| event.into(), |year| format!("{event}, {year}")))
}
