//! From the INPUT arguments to items, on all cores. Every command reads through here.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use indicatif::ProgressBar;
use posname::catalog::Catalog;
use posname::read::{Format, Input, Reader, Record, files_in};
use posname::{Error, ErrorKind, Item, Options, Plies, pipeline};

use crate::args::Global;
use crate::catalog;
use crate::report::{Failure, Report};

type Records = Box<dyn Iterator<Item = Result<Record, Error>>>;

pub(crate) struct Source<'a> {
    /// Folders have been replaced by their files.
    inputs: Vec<Result<Input, Error>>,
    format: Option<Format>,
    pub(crate) options: Options,
    global: &'a Global,
    catalog: catalog::Shared,
}

/// A line for standard error.
enum Message {
    Warning(String),
    Error(String),
}

impl<'a> Source<'a> {
    pub(crate) fn new(
        arguments: &[OsString],
        format: Option<Format>,
        options: Options,
        global: &'a Global,
    ) -> Self {
        let expand = |argument| match Input::new(argument) {
            Input::Path(path) => {
                files_in(path).into_iter().map(|file| file.map(Input::Path)).collect()
            }
            other => vec![Ok(other)],
        };
        Self {
            inputs: arguments.iter().flat_map(expand).collect(),
            format,
            options,
            global,
            catalog: catalog::Shared::default(),
        }
    }

    /// The files that will be read.
    pub(crate) fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.inputs.iter().filter_map(|input| match input {
            Ok(Input::Path(path) | Input::Item(path, _) | Input::Position(path, ..)) => Some(path),
            _ => None,
        })
    }

    /// Lets `work` add each item to its batch's result, on any thread, and hands the results to
    /// `sink` in input order. An item that fails is reported, and the run goes on.
    pub(crate) fn run<T: Default + Send>(
        &self,
        report: &mut Report,
        work: impl Fn(&mut T, &Record, Item) -> Result<(), Error> + Sync,
        mut sink: impl FnMut(T, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let progress = report.start_progress(self.total_bytes());
        let records = self.inputs.iter().flat_map(|input| {
            let records = input.clone().and_then(|input| self.open(input, &progress));
            records.unwrap_or_else(|error| Box::new([Err(error)].into_iter()))
        });
        let do_batch = |batch: &[Result<Record, Error>]| {
            let (mut result, mut messages) = (T::default(), Vec::new());
            for record in batch {
                match record {
                    Ok(record) => self
                        .do_record(record, &mut messages, |item| work(&mut result, record, item)),
                    Err(error) if error.path().is_none() => {
                        messages.push(Message::Error(format!("posname: {}", error.message())))
                    }
                    Err(error) => messages.push(Message::Error(error.to_string())),
                }
            }
            (result, messages)
        };
        let outcome =
            pipeline::run(records, self.global.threads, do_batch, |(result, messages)| {
                report.show_progress_if_slow();
                let outcome = sink(result, report);
                for message in messages {
                    match message {
                        Message::Warning(text) => report.note(text),
                        Message::Error(text) => report.error(text),
                    }
                }
                outcome
            });
        report.end_progress();
        outcome
    }

    fn do_record(
        &self,
        record: &Record,
        messages: &mut Vec<Message>,
        mut work: impl FnMut(Item) -> Result<(), Error>,
    ) {
        let outcome = self.for_each_item(record, |item| {
            let warnings =
                item.warnings().iter().map(|warning| describe(record, warning, "warning: "));
            messages.extend(warnings.map(Message::Warning));
            work(item).map_err(|error| record.locate(error))
        });
        if let Err(error) = outcome {
            messages.push(Message::Error(match missing_file(record, &error) {
                Some(path) => format!("{path}: no such file"),
                None if error.kind() == ErrorKind::Catalog => error.to_string(),
                None => describe(record, &error, ""),
            }));
        }
    }

    /// The items that a record stands for.
    fn for_each_item(
        &self,
        record: &Record,
        mut visit: impl FnMut(Item) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let error = match record.read(&self.options) {
            Ok(item) => return self.check_known(record, &item).and_then(|()| visit(item)),
            Err(error) => error,
        };
        let named = self.with_catalog(|catalog| catalog::look_up(catalog, record, error.clone()));
        // A catalogue that cannot be used does not hide what is wrong with a bad item.
        let is_name = error.kind() == ErrorKind::Unrecognised;
        let named = named.map_err(|fault| {
            if is_name || fault.kind() != ErrorKind::Catalog { fault } else { error }
        })?;
        named.into_iter().try_for_each(|named| visit(Item::new(named.value, &self.options)))
    }

    /// Applies `--known-only` to what the record says, and not to a position taken from a game.
    fn check_known(&self, record: &Record, item: &Item) -> Result<(), Error> {
        if !self.global.catalog.known_only || item.value().fen().is_none() || record.ply().is_some()
        {
            return Ok(());
        }
        let mut options = self.options.clone();
        options.plies = Plies::Whole;
        let given = record.read(&options)?;
        self.with_catalog(|catalog| {
            catalog.require_known(given.value()).map_err(|error| record.locate(error))
        })
    }

    /// Whether a record that gave items did so as a name in the catalogue.
    pub(crate) fn is_name(&self, record: &Record) -> bool {
        self.catalog.has_been_used() && record.read(&self.options).is_err()
    }

    pub(crate) fn with_catalog<T>(
        &self,
        read: impl FnOnce(&Catalog) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.catalog.with(&self.global.catalog, read)
    }

    fn total_bytes(&self) -> Option<u64> {
        let size = |path: &PathBuf| {
            path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
        };
        (!self.inputs.contains(&Ok(Input::Stdin))).then(|| self.paths().map(size).sum())?
    }

    fn open(&self, input: Input, progress: &ProgressBar) -> Result<Records, Error> {
        let reader = |stream: Box<dyn Read + Send>, path: &str| {
            Reader::new(progress.wrap_read(stream), path, self.format)
        };
        let file = |path: &Path| match File::open(path) {
            Ok(file) => reader(Box::new(file), &printable(&path.to_string_lossy())),
            // The library's own attempt fails in the same way, and names the file.
            Err(_) => Reader::open(path, self.format),
        };
        Ok(match input {
            Input::Stdin => Box::new(reader(Box::new(io::stdin()), "-")?),
            Input::Path(path) => Box::new(file(&path)?),
            Input::Item(path, number) => Box::new([file(&path)?.item(number)].into_iter()),
            Input::Position(path, number, ply) => {
                Box::new([Ok(file(&path)?.item(number)?.at_ply(ply))].into_iter())
            }
            // A forced format would make nothing of a mistyped path, and say only that.
            Input::Text(text) if self.format.is_some() && has_known_ending(&text) => {
                Box::new(Reader::open(text, self.format)?)
            }
            Input::Text(text) => Box::new(Reader::from_text(&text, self.format)),
        })
    }
}

/// `PATH:LINE:COLUMN: cause`. Text given directly stands in for its own path.
fn describe(record: &Record, error: &Error, label: &str) -> String {
    const SHOWN: usize = 60;
    let path = record.path().map(String::from).unwrap_or_else(|| {
        let text = String::from_utf8_lossy(record.bytes());
        let start: String = text.chars().take(SHOWN).collect();
        printable(&start) + if start.len() < text.len() { "…" } else { "" }
    });
    let (line, column) = (error.line().unwrap_or(1), error.column().unwrap_or(1));
    format!("{path}:{line}:{column}: {label}{}", error.message())
}

/// The argument, if it could not be read and was probably meant as a path.
pub(crate) fn missing_file(record: &Record, error: &Error) -> Option<String> {
    let text = record.path().is_none().then(|| String::from_utf8_lossy(record.bytes()))?;
    let has_extension = extension(&text)
        .is_some_and(|ending| (1..=4).contains(&ending.len()) && !ending.contains(' '));
    let is_like_path =
        error.kind() == ErrorKind::Unrecognised && (has_extension || text.contains(['/', '\\']));
    (is_like_path || has_known_ending(&text)).then(|| printable(&text))
}

fn has_known_ending(argument: &str) -> bool {
    const ENDINGS: [&str; 10] =
        ["sgf", "pgn", "xmpuzzle", "fen", "epd", "ll", "af", "txt", "gz", "zst"];
    extension(argument)
        .is_some_and(|ending| ENDINGS.iter().any(|known| ending.eq_ignore_ascii_case(known)))
}

/// The extension of `PATH` or `PATH:N`.
fn extension(argument: &str) -> Option<&str> {
    let path = argument.trim_end_matches(|last: char| last == ':' || last.is_ascii_digit());
    Path::new(path).extension()?.to_str()
}

/// Text with its tabs and line ends escaped, so that it stays in one cell of one line.
pub(crate) fn printable(text: &str) -> String {
    let escape = |character: char| match character.is_control() {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    if text.contains(char::is_control) { text.chars().map(escape).collect() } else { text.into() }
}
