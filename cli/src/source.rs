//! The INPUT arguments as items, with whatever goes wrong reported on the way.

use std::ffi::OsString;
use std::ops::ControlFlow;

use clap::Args;
use posname::catalog::SharedCatalog;
use posname::read::{Input, Inputs, Record};
use posname::{Error, Item, Options, Plies};

use crate::flags::{FileFlags, Global, ReadFlags, piece_numbers};
use crate::output::report::{Failure, Report};

#[derive(Args)]
pub(crate) struct InputArgs {
    /// A file, a folder, an archive, PATH:N for one item, - for standard input, or the text itself
    #[arg(value_name = "INPUT", required = true, value_hint = clap::ValueHint::AnyPath)]
    pub(crate) inputs: Vec<OsString>,
    #[command(flatten)]
    pub(crate) flags: ReadFlags,
}

impl InputArgs {
    pub(crate) fn source<'a>(&self, global: &'a Global) -> Source<'a> {
        Source::new(&self.inputs, &self.flags.file, self.flags.options(), global)
    }
}

pub(crate) struct Source<'a> {
    pub(crate) inputs: Inputs,
    pub(crate) options: Options,
    pub(crate) catalog: SharedCatalog<'a>,
}

/// What a batch has to say on standard error.
enum Message {
    Warning(Error),
    Error(Error),
    UnreadLines,
}

impl<'a> Source<'a> {
    pub(crate) fn new(
        arguments: &[OsString],
        file: &FileFlags,
        options: Options,
        global: &'a Global,
    ) -> Self {
        let inputs = Inputs::new(piece_numbers::joined(arguments).iter().map(Input::new));
        Self {
            inputs: inputs.format(file.from).column(file.column.as_deref()).threads(global.threads),
            options,
            catalog: SharedCatalog::new(|| global.open_catalog(), global.known_only),
        }
    }

    /// Lets `work` add each item to its batch's result, on any thread, and hands the results to
    /// `sink` in input order. An item that fails is reported, and the run goes on.
    pub(crate) fn run<T: Default + Send>(
        self,
        report: &mut Report,
        work: impl Fn(&mut T, &Record, Item) -> Result<(), Error> + Sync,
        sink: impl FnMut(T, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.run_records(
            report,
            |result, record, items| items.for_each(|item| work(result, record, item)),
            sink,
        )
    }

    /// As [`Self::run`], for work that needs the records of bad items too, or the catalogue.
    pub(crate) fn run_records<T: Default + Send>(
        self,
        report: &mut Report,
        work: impl Fn(&mut T, &Record, &mut Items<'_>) -> Result<(), Error> + Sync,
        mut sink: impl FnMut(T, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let Self { inputs, options, catalog } = self;
        let progress = report.start_progress(inputs.size());
        let mut inputs = inputs.on_read(move |len| progress.inc(len));
        let mut has_unread_lines = false;
        let outcome = inputs.run(
            |(result, messages): &mut (T, Vec<Message>), record| match record {
                Ok(record) => {
                    let mut items =
                        Items { record, options: &options, catalog: &catalog, messages };
                    if let Err(error) = work(result, record, &mut items) {
                        messages.push(Message::Error(record.blame(error)));
                    }
                }
                Err(error) => messages.push(Message::Error(error.clone())),
            },
            |(result, messages)| {
                report.show_progress_if_slow();
                let outcome = sink(result, report);
                for message in messages {
                    match message {
                        Message::Warning(warning) => report.warning(&warning),
                        Message::Error(error) => report.failure(&error),
                        Message::UnreadLines => has_unread_lines = true,
                    }
                }
                outcome.map(ControlFlow::Continue)
            },
        );
        report.end_progress();
        if has_unread_lines {
            report.note("posname: variations were passed over; --variations reads them too");
        }
        report.count_skipped(inputs.skipped());
        outcome
    }
}

/// The items that one record stands for: one, or all that its name does in the catalogue.
pub(crate) struct Items<'a> {
    record: &'a Record,
    pub(crate) options: &'a Options,
    pub(crate) catalog: &'a SharedCatalog<'a>,
    messages: &'a mut Vec<Message>,
}

impl Items<'_> {
    pub(crate) fn for_each(
        &mut self,
        mut visit: impl FnMut(Item) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let record = self.record;
        self.catalog.for_each_item(record, self.options, |item| {
            let warnings = item.warnings().iter().map(|warning| record.label(warning.clone()));
            self.messages.extend(warnings.map(Message::Warning));
            let faults = item.tree().map_or(&[][..], |tree| tree.faults());
            self.messages
                .extend(faults.iter().map(|fault| Message::Error(record.label(fault.clone()))));
            if self.options.plies == Plies::Every && item.has_unread_lines() {
                self.messages.push(Message::UnreadLines);
            }
            visit(item).map_err(|error| record.locate(error))
        })
    }
}
