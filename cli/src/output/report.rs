//! Standard error: messages, progress and the exit status.

use std::cell::RefCell;
use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::LazyLock;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use posname::read::{Inputs, Notice, is_like_path};
use posname::write::{harmless, printable, shortened};
use posname::{Error, ErrorKind};

use super::fold::{Fold, Severity};

pub(crate) const WRONG_CALL: u8 = 2;

/// A run shorter than this shows no progress.
const PATIENCE: Duration = Duration::from_millis(500);

/// What ends a run early.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The arguments cannot be obeyed.
    WrongCall(String),
    /// Results could not be written.
    Output(io::Error),
    Other(Error),
}

impl Failure {
    pub(crate) fn wrong_call(why: Error) -> Self {
        Self::WrongCall(why.to_string())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

pub(crate) struct Report {
    has_failed: bool,
    /// Whether an input was missing or cut short.
    has_lost_input: bool,
    fold: RefCell<Fold>,
    /// What is said of the inputs at the very end.
    last_lines: Vec<String>,
    progress: ProgressBar,
}

impl Default for Report {
    fn default() -> Self {
        Self {
            has_failed: false,
            has_lost_input: false,
            fold: RefCell::default(),
            last_lines: Vec::new(),
            progress: ProgressBar::hidden(),
        }
    }
}

impl Report {
    /// Says that an item failed. The run goes on, and ends with status 1.
    pub(crate) fn error(&mut self, message: impl Display) {
        self.has_failed = true;
        self.note(message);
    }

    /// Says why an item or an input failed.
    pub(crate) fn failure(&mut self, error: &Error) {
        if let Some(path) = error.text().filter(|_| is_like_path(error)) {
            self.has_lost_input = true;
            return self.error(format_args!("{}: no such file", printable(path)));
        }
        // Text that is nothing at all may yet be a file's name, mistyped.
        let is_unknown = matches!(error.kind(), ErrorKind::Unrecognised | ErrorKind::UnknownName);
        self.has_lost_input |= error.loses_input() || (is_unknown && error.text().is_some());
        self.has_failed = true;
        self.tell(error, Severity::Error);
    }

    fn tell(&self, message: &Error, severity: Severity) {
        if self.fold.borrow_mut().admits(message, severity, |line| self.note(line)) {
            self.note(describe(
                message,
                if severity == Severity::Warning { "warning: " } else { "" },
            ));
        }
    }

    /// Tells what there is to say of one batch of items.
    pub(crate) fn notices(&mut self, notices: &[Notice]) {
        self.show_progress_if_slow();
        for notice in notices {
            match notice {
                Notice::Warning(warning) => self.warning(warning),
                Notice::BadVariation(error) | Notice::Failure(error) => self.failure(error),
                Notice::UnseenTag(name) => self.unseen_tags([name.as_str()]),
                _ => {}
            }
        }
    }

    pub(crate) fn warning(&self, warning: &Error) {
        self.tell(warning, Severity::Warning);
    }

    /// Tells of the tags that the user named and that no item has.
    pub(crate) fn unseen_tags<'a>(&self, names: impl IntoIterator<Item = &'a str>) {
        for name in names {
            self.note(format_args!("posname: warning: no item has the tag {}", printable(name)));
        }
    }

    /// Notes the files that were skipped or guessed at, for the last lines of the run.
    pub(crate) fn count_files(&mut self, inputs: &Inputs) {
        self.unseen_tags(inputs.unseen_tags());
        if inputs.has_refused_all() {
            self.last_lines.push("--where ruled out every item".into());
        }
        let (skipped, guesses) = (inputs.skipped(), inputs.guesses());
        if !skipped.is_empty() {
            self.last_lines.push(skipped.to_string());
        }
        if !guesses.is_empty() {
            self.last_lines.push(format!("{guesses}; --encoding overrules that"));
        }
    }

    pub(crate) fn has_lost_input(&self) -> bool {
        self.has_lost_input
    }

    pub(crate) fn note(&self, message: impl Display) {
        let line = harmless(&format!("{message}\n"));
        // A closed standard error is no reason to lose the results.
        let _ = self.progress.suspend(|| io::stderr().write_all(line.as_bytes()));
    }

    pub(crate) fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// Writes results to standard output, clear of the progress bar.
    pub(crate) fn print(&self, results: impl AsRef<[u8]>) -> io::Result<()> {
        static IS_TERMINAL: LazyLock<bool> = LazyLock::new(|| io::stdout().is_terminal());
        match *IS_TERMINAL {
            true => self.print_own(harmless(&String::from_utf8_lossy(results.as_ref()))),
            false => self.print_own(results),
        }
    }

    /// As [`Self::print`], for what holds no user's text, and may have colours.
    pub(crate) fn print_own(&self, results: impl AsRef<[u8]>) -> io::Result<()> {
        self.progress.suspend(|| io::stdout().write_all(results.as_ref()))
    }

    /// Starts counting bytes read, towards a total if that is known.
    pub(crate) fn start_progress(&mut self, total: Option<u64>) -> ProgressBar {
        let template = match total {
            Some(_) => "{wide_bar} {bytes} of {total_bytes}, {eta} left",
            None => "{spinner} {bytes} read, {bytes_per_sec}",
        };
        self.start_bar(total, template)
    }

    /// Starts showing a share of some work, whose total is set later.
    pub(crate) fn start_share(&mut self) -> ProgressBar {
        self.start_bar(None, "{wide_bar} {percent}% in {elapsed}, {eta} left")
    }

    fn start_bar(&mut self, total: Option<u64>, template: &str) -> ProgressBar {
        let style = ProgressStyle::with_template(template).expect("the templates are valid");
        self.progress =
            ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden()).with_style(style);
        self.progress.clone()
    }

    /// Shows the progress from now on, if the run has been long and standard error is a terminal.
    pub(crate) fn show_progress_if_slow(&self) {
        if self.progress.is_hidden() && self.progress.elapsed() > PATIENCE {
            self.progress.set_draw_target(ProgressDrawTarget::stderr());
        }
    }

    pub(crate) fn end_progress(&self) {
        self.progress.finish_and_clear();
        self.fold.borrow_mut().end(|line| self.note(line));
    }

    pub(crate) fn finish(mut self, outcome: Result<(), Failure>) -> u8 {
        self.end_progress();
        match outcome {
            Ok(()) => {
                self.last_lines.iter().for_each(|it| self.note(format_args!("posname: {it}")))
            }
            Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {}
            Err(Failure::Output(error)) => {
                self.error(format_args!("posname: cannot write: {error}"))
            }
            Err(Failure::Other(error)) if error.path().is_some() => self.error(error),
            Err(Failure::Other(error)) => self.error(format_args!("posname: {error}")),
            Err(Failure::WrongCall(message)) => {
                self.note(format_args!("posname: {message}"));
                return WRONG_CALL;
            }
        }
        u8::from(self.has_failed)
    }
}

/// `PATH:LINE:COLUMN: cause`, on one line whatever the path. Text that was given directly stands in
/// for the path.
fn describe(error: &Error, label: &str) -> String {
    let origin = match (error.path(), error.text()) {
        (Some(path), _) => path.into(),
        (None, Some(text)) => shortened(text),
        (None, None) => return format!("posname: {label}{}", error.message()),
    };
    let place = error.line().zip(error.column()).map(|(line, column)| format!(":{line}:{column}"));
    format!("{}{}: {label}{}", printable(&origin), place.unwrap_or_default(), error.message())
}
