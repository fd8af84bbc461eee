//! The INPUT arguments as items, with whatever goes wrong reported on the way.

use std::ffi::OsString;
use std::ops::ControlFlow;
use std::sync::Arc;

use clap::Args;
use posname::catalog::SharedCatalog;
use posname::read::{Input, Inputs, Items, Record};
use posname::{Error, Item, Options};

use crate::flags::{FileFlags, Global, ReadFlags, piece_numbers};
use crate::output::report::{Failure, Report};

#[derive(Args)]
pub(crate) struct InputArgs {
    /// A file, a folder, an archive, PATH:N or PATH:1-20 for some items, - for standard input, or the text itself
    #[arg(value_name = "INPUT", required = true, value_hint = clap::ValueHint::AnyPath)]
    pub(crate) inputs: Vec<OsString>,
    #[command(flatten)]
    pub(crate) flags: ReadFlags,
}

impl InputArgs {
    pub(crate) fn source(&self, global: &Global) -> Reading {
        Reading::new(&self.inputs, &self.flags.file, self.flags.options(), global)
    }
}

pub(crate) struct Reading {
    pub(crate) items: Items,
    /// Where names are looked up.
    pub(crate) catalog: Arc<SharedCatalog>,
}

impl Reading {
    pub(crate) fn new(
        arguments: &[OsString],
        file: &FileFlags,
        options: Options,
        global: &Global,
    ) -> Self {
        let inputs = Inputs::of_arguments(piece_numbers::joined(arguments).iter().map(Input::new));
        let inputs = inputs.format(file.from).column(file.column.as_deref());
        let inputs = inputs.encoding(file.encoding).threads(global.threads);
        let inputs = inputs.only(file.conditions.iter().cloned());
        let catalog = Arc::new(global.shared_catalog());
        Self { items: Items::new(inputs, options).looking_up(catalog.clone()), catalog }
    }

    /// Gives a catalogue's items their sources, tags and trees.
    pub(crate) fn with_imports(self) -> Self {
        Self { items: self.items.looking_up(self.catalog.clone().with_imports()), ..self }
    }

    /// Lets `add` put each item into its batch's result, on any thread, and hands the results to
    /// `sink` in input order. An item that fails is reported, and the run goes on.
    pub(crate) fn run<T: Default + Send>(
        self,
        report: &mut Report,
        add: impl Fn(&mut T, &Record, Item) -> Result<(), Error> + Sync,
        sink: impl FnMut(T, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.run_with_failures(report, add, |_, _, _| {}, sink)
    }

    /// As [`Self::run`], for results in which a bad item has a place too.
    pub(crate) fn run_with_failures<T: Default + Send>(
        self,
        report: &mut Report,
        add: impl Fn(&mut T, &Record, Item) -> Result<(), Error> + Sync,
        add_bad: impl Fn(&mut T, Option<&Record>, &Error) + Sync,
        mut sink: impl FnMut(T, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.watch(report, |items, report| {
            items.run_with_failures(add, add_bad, |batch| {
                let outcome = sink(batch.result, report);
                report.notices(&batch.notices);
                outcome.map(ControlFlow::Continue)
            })
        })
    }

    /// Gives what `read` makes of each record, for records that are no items.
    pub(crate) fn read_records<T: Send>(
        self,
        report: &mut Report,
        read: impl Fn(&Record) -> Result<T, Error> + Sync,
    ) -> Result<Vec<T>, Failure> {
        let mut all = Vec::new();
        self.watch(report, |items, report| {
            items.inputs.run(
                |batch: &mut Vec<_>, record| {
                    batch.push(record.map_err(Error::clone).and_then(&read))
                },
                |batch| {
                    all.extend(
                        batch
                            .into_iter()
                            .flat_map(|it| it.inspect_err(|error| report.failure(error))),
                    );
                    Ok(ControlFlow::Continue(()))
                },
            )
        })?;
        Ok(all)
    }

    /// Shows the progress of a job on the items, and then says what was passed over.
    pub(crate) fn watch<T>(
        self,
        report: &mut Report,
        job: impl FnOnce(&mut Items, &mut Report) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let mut items = self.items;
        let progress = report.start_progress(items.inputs.size());
        items.inputs = items.inputs.on_read(move |len| progress.inc(len));
        let outcome = job(&mut items, report);
        report.end_progress();
        if items.has_unread_lines() {
            report.note("posname: variations were passed over; --variations reads them too");
        }
        report.count_files(&items.inputs);
        outcome
    }
}
