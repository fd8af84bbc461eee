//! A file's first few messages of each kind are shown, and the rest are counted.

use posname::write::printable;
use posname::{Error, ErrorKind};

const SHOWN: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Severity {
    Error,
    Warning,
}

/// The messages about the file that is being read.
#[derive(Default)]
pub(super) struct Fold {
    path: String,
    counts: Vec<((Severity, ErrorKind), usize)>,
}

impl Fold {
    /// Counts a message, and says whether to show it. If it begins a new file, `note` first hears how
    /// many about the last one were not shown.
    pub(super) fn admits(
        &mut self,
        message: &Error,
        severity: Severity,
        note: impl FnMut(String),
    ) -> bool {
        let Some(path) = message.path() else { return true };
        if path != self.path {
            self.end(note);
            path.clone_into(&mut self.path);
        }
        let kind = (severity, message.kind());
        let index = self.counts.iter().position(|(known, _)| *known == kind).unwrap_or_else(|| {
            self.counts.push((kind, 0));
            self.counts.len() - 1
        });
        self.counts[index].1 += 1;
        self.counts[index].1 <= SHOWN
    }

    pub(super) fn end(&mut self, mut note: impl FnMut(String)) {
        for (severity, noun) in [(Severity::Error, "error"), (Severity::Warning, "warning")] {
            let counts = self.counts.iter().filter(|((of, _), _)| *of == severity);
            let more: usize = counts.map(|(_, count)| count.saturating_sub(SHOWN)).sum();
            if more > 0 {
                let plural = if more == 1 { "" } else { "s" };
                note(format!("{}: {more} more {noun}{plural} like those", printable(&self.path)));
            }
        }
        self.counts.clear();
    }
}
