//! What all the files of one run share.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;
use std::sync::{Arc, Mutex, PoisonError};

use super::extension;
use super::tap::Listener;
use crate::base::encoding::Decoder;
use crate::formats::Format;

#[derive(Clone)]
pub(super) struct Settings {
    pub(super) format: Option<Format>,
    pub(super) columns: Option<Arc<str>>,
    /// Whether the items are for a catalogue, where a table may give them names.
    pub(super) gives_names: bool,
    /// Whether an input's checksum is tried before its items are given out.
    pub(super) checks_first: bool,
    pub(super) decoder: Decoder,
    pub(super) on_read: Listener,
    pub(super) skipped: Arc<Mutex<Skipped>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            format: None,
            columns: None,
            gives_names: false,
            checks_first: false,
            decoder: Decoder::default(),
            on_read: Arc::new(|_| Ok(())),
            skipped: Arc::default(),
        }
    }
}

impl Settings {
    pub(super) fn skip(&self, path: &str) {
        let mut skipped = self.skipped.lock().unwrap_or_else(PoisonError::into_inner);
        let mut extension = extension::of(path).to_lowercase();
        // An archive may have any number of odd names, and the report is one line.
        if extension.len() > 12 || (skipped.0.len() >= 64 && !skipped.0.contains_key(&extension)) {
            extension.clear();
        }
        *skipped.0.entry(extension).or_default() += 1;
    }

    pub(super) fn skipped(&self) -> Skipped {
        self.skipped.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }
}

/// The files in folders and archives that were not read. `Display` counts them in one line.
///
/// ```
/// let inputs = posname::read::Inputs::new([]);
/// assert!(inputs.skipped().is_empty());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped(BTreeMap<String, u64>);

impl Skipped {
    /// Whether every file was read.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Each extension in lower case, with its number of files. Other files count under `""`.
    pub fn by_extension(&self) -> impl Iterator<Item = (&str, u64)> {
        self.0.iter().map(|(extension, &count)| (extension.as_str(), count))
    }
}

impl fmt::Display for Skipped {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut counts: Vec<_> = self.by_extension().collect();
        counts.sort_by_key(|&(_, count)| Reverse(count));
        let total: u64 = counts.iter().map(|(_, count)| count).sum();
        write!(f, "skipped {total} file{}", if total == 1 { "" } else { "s" })?;
        for (index, (extension, count)) in counts.into_iter().enumerate() {
            f.write_str(if index == 0 { ": " } else { ", " })?;
            match extension {
                "" => write!(f, "{count} other")?,
                _ => write!(f, "{count} .{extension}")?,
            }
        }
        Ok(())
    }
}
