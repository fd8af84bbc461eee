//! The one way from inputs to their records, on all cores.

use std::cell::Cell;
use std::io::{Cursor, Read};
use std::num::NonZeroUsize;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;

use super::file::Contents;
use super::filter::{Condition, Filter};
use super::input::Input;
use super::part::{self, BATCH_BYTES, Part, Records};
use super::queue::{Opened, Queue, SmallFile, Waiting};
use super::record::Record;
use super::settings::{Settings, Skipped};
use super::{arguments, decode, label};
use crate::Error;
use crate::base::encoding::{Encoding, Guesses};
use crate::base::pool;
use crate::formats::Format;

/// Opening a file takes about as long as naming this many bytes.
const OPENING_COST: usize = 2 << 10;

/// Files, folders, archives, streams and texts, read in order in memory that does not grow.
///
/// It gives records. [`Items`](super::Items) goes on to read them.
///
/// ```
/// use std::ops::ControlFlow;
/// use posname::read::{Input, Inputs};
///
/// let mut addresses = Vec::new();
/// Inputs::new([Input::new("../examples/go"), Input::new("1. e4")]).run(
///     |batch: &mut Vec<_>, record| {
///         let item = record.map_err(Clone::clone).and_then(|it| it.read(&Default::default()));
///         batch.push(item.and_then(|item| item.address()));
///     },
///     |batch| {
///         addresses.extend(batch.into_iter().collect::<Result<Vec<_>, _>>()?);
///         Ok::<_, posname::Error>(ControlFlow::Continue(()))
///     },
/// )?;
/// assert_eq!(addresses.last().unwrap(), "chess/8");
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Default)]
pub struct Inputs {
    queue: Queue,
    /// What has been opened and not yet handed out.
    current: Option<Opened>,
    threads: Option<NonZeroUsize>,
    pub(super) filter: Arc<Filter>,
    /// Whether all that a pipe has sent is handed out, and must be answered before more is awaited.
    is_paused: bool,
}

enum Job {
    Part(Box<Part>),
    Records(Records),
    Files(Vec<SmallFile>),
}

/// A part of what a worker makes of a job.
enum Piece<T> {
    Done(T),
    /// A small file that is compressed, though its name does not say so. It may expand to any size.
    Packed(Vec<u8>, String),
}

type Work<'a, T> = &'a (dyn Fn(&mut T, Result<&Record, &Error>) + Sync);
type Sink<'a, T, E> = &'a mut dyn FnMut(T) -> Result<ControlFlow<()>, E>;

impl Inputs {
    /// Lists the files of any folders. Nothing is opened yet.
    pub fn new(inputs: impl IntoIterator<Item = Input>) -> Self {
        let mut all = Self::default();
        inputs.into_iter().for_each(|input| all.push(input));
        all
    }

    /// As [`Self::new`], for what a person has named on a command line. A list or a pipe whose lines
    /// are sources stands for those items, so this may read files that the inputs only mention. A
    /// pipe's lines are read as they come, by a thread that lasts as long as the pipe.
    pub fn of_arguments(inputs: impl IntoIterator<Item = Input>) -> Self {
        let mut all = Self::default();
        arguments::push_all(&mut all.queue, inputs);
        all
    }

    /// Adds an item that is at hand, or the reason why it is not.
    pub fn push_record(&mut self, record: Result<Record, Error>) {
        self.queue.waiting.push_back(Waiting::Record(record.into()));
    }

    /// Takes only the items whose tags meet all of these conditions. The others are not played.
    #[must_use]
    pub fn only(self, conditions: impl IntoIterator<Item = Condition>) -> Self {
        Self { filter: Filter::new(conditions.into_iter().collect()).into(), ..self }
    }

    /// Lets each source of a position, `PATH:N:PLY`, stand for its whole item.
    pub fn take_whole_items(&mut self) {
        for waiting in &mut self.queue.waiting {
            match waiting {
                Waiting::File { target, .. } => target.spot = None,
                Waiting::Record(record) => record.iter_mut().for_each(|it| it.spot = None),
                _ => {}
            }
        }
    }

    /// Adds an input.
    pub fn push(&mut self, input: Input) {
        self.queue.push(input);
    }

    /// Adds a stream, which errors and sources will call `path`.
    pub fn push_stream(&mut self, stream: impl Read + Send + 'static, path: &str) {
        self.queue.waiting.push_back(Waiting::Stream(Box::new(stream), path.into()));
    }

    /// Reads every input in this format. With `None`, each one's is found from its content.
    #[must_use]
    pub fn format(mut self, format: Option<Format>) -> Self {
        self.queue.settings.format = format;
        self
    }

    /// Takes the items of tables from a column, given by its heading or its number from 1. Several,
    /// as in `FEN,Moves`, are joined with spaces.
    #[must_use]
    pub fn column(mut self, column: Option<&str>) -> Self {
        self.queue.settings.columns = column.map(Arc::from);
        self
    }

    /// Reads text that is not UTF-8 in this encoding, whatever it declares. With `None`, the encoding
    /// of a file that declares none is guessed.
    #[must_use]
    pub fn encoding(mut self, encoding: Option<Encoding>) -> Self {
        self.queue.settings.decoder.given = encoding;
        self
    }

    /// Gives no item of an input that fails its checksum. Compressed inputs are then unpacked twice,
    /// which is worth it where the items will be stored.
    pub fn check_first(&mut self) {
        self.queue.settings.checks_first = true;
    }

    /// Uses this many threads. With `None`, every core works.
    #[must_use]
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    /// Tells `listen`, on any thread, the number of bytes each time that some are read.
    #[must_use]
    pub fn on_read(mut self, listen: impl Fn(u64) + Send + Sync + 'static) -> Self {
        self.queue.settings.on_read = Arc::new(move |len| {
            listen(len);
            Ok(())
        });
        self
    }

    #[cfg(feature = "catalog")]
    pub(crate) fn give_names(&mut self) {
        self.queue.settings.gives_names = true;
        self.check_first();
    }

    /// The files that are yet to be opened.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.queue.waiting.iter().filter_map(|waiting| match waiting {
            Waiting::File { target, .. } => Some(target.file.as_path()),
            _ => None,
        })
    }

    /// The bytes of the files that are yet to be opened, unless there is a pipe among them.
    pub fn size(&self) -> Option<u64> {
        let sizes = self.queue.waiting.iter().map(|waiting| match waiting {
            Waiting::File { size, .. } => *size,
            Waiting::Stream(..) | Waiting::Pipe(..) => None,
            Waiting::Text(_) | Waiting::Record(_) => Some(0),
        });
        sizes.sum()
    }

    /// The files in folders and archives that have been passed over so far.
    pub fn skipped(&self) -> Skipped {
        self.queue.settings.skipped()
    }

    /// The files whose encoding has been guessed so far.
    pub fn guesses(&self) -> Guesses {
        self.queue.settings.decoder.guesses()
    }

    /// The tags that a condition names, and that no item has had so far.
    pub fn unseen_tags(&self) -> impl Iterator<Item = &str> {
        self.filter.unseen_tags()
    }

    /// Whether there have been items, and the conditions have ruled out every one.
    pub fn has_refused_all(&self) -> bool {
        self.filter.has_refused_all()
    }

    /// Lets `work` add each record to the result of its batch, on any thread, and hands the results
    /// to `sink` in input order, on this one. An input that cannot be read gives `work` an error in
    /// place of a record, and the run goes on.
    ///
    /// If `sink` breaks off, it still gets the batches that are under way, and a later run goes on
    /// from there.
    ///
    /// # Errors
    /// The first that `sink` returns, which ends the run at once.
    pub fn run<T: Default + Send, E>(
        &mut self,
        work: impl Fn(&mut T, Result<&Record, &Error>) + Sync,
        sink: impl FnMut(T) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        let filter = self.filter.clone();
        let work = |result: &mut T, record: Result<&Record, &Error>| {
            if record.ok().is_none_or(|record| filter.admits(record)) {
                work(result, record);
            }
        };
        self.run_unfiltered(work, sink)
    }

    /// As [`Self::run`], for a caller that applies the filter itself.
    pub(super) fn run_unfiltered<T: Default + Send, E>(
        &mut self,
        work: impl Fn(&mut T, Result<&Record, &Error>) + Sync,
        mut sink: impl FnMut(T) -> Result<ControlFlow<()>, E>,
    ) -> Result<(), E> {
        while self.run_to_pause(&work, &mut sink)?.is_continue() {}
        Ok(())
    }

    /// It breaks unless there is more to wait for.
    fn run_to_pause<T: Default + Send, E>(
        &mut self,
        work: Work<'_, T>,
        sink: Sink<'_, T, E>,
    ) -> Result<ControlFlow<()>, E> {
        self.is_paused = false;
        let (settings, threads) = (self.queue.settings.clone(), self.threads);
        let is_enough = Cell::new(false);
        let mut deliver = |result| {
            is_enough.set(sink(result)?.is_break() || is_enough.get());
            Ok(ControlFlow::Continue(()))
        };
        let jobs = std::iter::from_fn(|| if is_enough.get() { None } else { self.next_job() });
        pool::map_weighed(
            jobs,
            threads,
            |job| job.run(work, &settings),
            |pieces| {
                for piece in pieces {
                    match piece {
                        Piece::Done(result) => drop(deliver(result)?),
                        Piece::Packed(bytes, path) => {
                            let queue = Queue::with(Settings {
                                on_read: Arc::new(|_| Ok(())),
                                ..settings.clone()
                            });
                            let mut file = Self { queue, threads, ..Self::default() };
                            file.push_stream(Cursor::new(bytes), &path);
                            _ = file.run_to_pause(work, &mut deliver)?;
                        }
                    }
                }
                Ok(())
            },
        )?;
        let goes_on = self.is_paused && !is_enough.get();
        Ok(if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
    }

    /// The next job, and the bytes that it holds.
    fn next_job(&mut self) -> Option<(Job, usize)> {
        let (mut files, mut records, mut bytes) = (Vec::new(), Vec::new(), 0);
        while bytes < BATCH_BYTES && !self.is_paused {
            match self.current.take().or_else(|| self.queue.open_next()) {
                Some(Opened::Small(file)) if records.is_empty() => {
                    bytes += OPENING_COST + file.size as usize;
                    files.push(file);
                }
                Some(Opened::Record(record)) if files.is_empty() => {
                    bytes += part::weight(&record);
                    records.push(*record);
                }
                Some(Opened::Parts(mut parts)) if bytes == 0 => {
                    if let Some((part, bytes)) = parts.next() {
                        self.is_paused = parts.is_waiting();
                        self.current = Some(Opened::Parts(parts));
                        return Some((Job::Part(part.into()), bytes));
                    }
                }
                other => {
                    self.current = other;
                    break;
                }
            }
        }
        let job = if files.is_empty() { Job::Records(records) } else { Job::Files(files) };
        (bytes > 0).then_some((job, bytes))
    }
}

impl Job {
    fn run<T: Default>(&mut self, work: Work<'_, T>, settings: &Settings) -> Vec<Piece<T>> {
        let (mut pieces, mut result) = (Vec::new(), T::default());
        match self {
            Self::Part(part) => part.for_each(|record| work(&mut result, record)),
            Self::Records(records) => records.iter().for_each(|it| work(&mut result, it.as_ref())),
            Self::Files(files) => {
                for file in files {
                    let bytes = file.take_bytes(settings);
                    let path = label::of(&file.path);
                    let reader = match bytes {
                        Ok(bytes) if decode::is_packed(&bytes) => {
                            pieces.push(Piece::Done(std::mem::take(&mut result)));
                            pieces.push(Piece::Packed(bytes, path.into_owned()));
                            continue;
                        }
                        Ok(bytes) => Contents::Small(bytes).open(&path, file.is_found, settings),
                        Err(error) => Err(error.into()),
                    };
                    match reader {
                        Ok(reader) => reader
                            .into_iter()
                            .flatten()
                            .for_each(|it| work(&mut result, it.as_ref())),
                        Err(error) => work(&mut result, Err(&error.in_path(&path))),
                    }
                }
            }
        }
        pieces.push(Piece::Done(result));
        pieces
    }
}

impl std::fmt::Debug for Inputs {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Inputs").field("waiting", &self.queue.waiting.len()).finish_non_exhaustive()
    }
}
