//! Merging collections of one format, so that each item is there once.
//!
//! Every copy goes to a spool, and is chained to the others with its key. At the end, each chain is
//! resolved by itself, so only the trees of a few items are ever in memory.

mod candidate;
mod group;
mod players;
mod resolve;
mod spool;

use std::collections::HashMap;
use std::num::NonZeroUsize;
use std::ops::{AddAssign, Range};
use std::str::FromStr;

pub use candidate::Candidate;

use super::identity::Identity;
use crate::base::pool;
use crate::base::text::BYTE_ORDER_MARK;
use crate::formats::xmpuzzle::Joined;
use crate::read::{Format, Reader, Record};
use crate::{Error, ErrorKind, Options, Plies};
use candidate::Facts;
use resolve::Resolution;
use spool::Spool;

/// What is written for an item that has several copies.
///
/// ```
/// assert_eq!("merged".parse(), Ok(posname::collections::Keep::default()));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keep {
    /// The first copy, as it was.
    First,
    /// The copy with the most moves and comments, as it was.
    Richest,
    /// The first copy, with the lines, comments and further tags of all the others.
    #[default]
    Merged,
}

impl FromStr for Keep {
    type Err = Error;

    fn from_str(word: &str) -> Result<Self, Error> {
        match word {
            "first" => Ok(Self::First),
            "richest" => Ok(Self::Richest),
            "merged" => Ok(Self::Merged),
            _ => Err(Error::malformed("what is kept is merged, first or richest", 0)),
        }
    }
}

/// What a merge did. [`Merge`] has an example.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MergeTotals {
    /// The items written.
    pub written: usize,
    /// The copies left out.
    pub repeats: usize,
    /// Those of them that had moves or comments which are not written.
    pub with_losses: usize,
    /// Those whose moves or comments were added to the first copy.
    pub merged: usize,
    /// The copies of Go problems that disagree with the first about the first move.
    pub disagreements: usize,
    /// The copies that are written too, because they judge a line the other way.
    pub contradictions: usize,
}

impl AddAssign for MergeTotals {
    fn add_assign(&mut self, more: Self) {
        self.written += more.written;
        self.repeats += more.repeats;
        self.with_losses += more.with_losses;
        self.merged += more.merged;
        self.disagreements += more.disagreements;
        self.contradictions += more.contradictions;
    }
}

/// What holds for every copy of one merge.
#[derive(Debug)]
struct Policy {
    keep: Keep,
    options: Options,
    format: Format,
    is_address_alone: bool,
}

impl Policy {
    /// Frames a copy's text again.
    fn record(&self, text: Vec<u8>, facts: &Facts) -> Result<Record, Error> {
        match &facts.table {
            Some(table) => Reader::of_row(text, table).only(),
            None => Reader::of_bytes(text, self.format)?.only(),
        }
    }
}

/// A copy in the spool.
#[derive(Debug)]
struct Spooled {
    /// It has none once it is dropped.
    text: Option<Range<u64>>,
    facts: Facts,
    is_first: bool,
    /// The next copy with the same key.
    next: Option<NonZeroUsize>,
}

/// A merge under way. It holds the addresses in memory, and the texts in a temporary file.
///
/// ```
/// use posname::collections::{Candidate, Identity, Keep, Merge};
///
/// let (options, identity) = (posname::Options::default(), Identity::default());
/// let (mut merge, mut out) = (Merge::new(Keep::Merged, &identity, &options), Vec::new());
/// for record in posname::read::Reader::from_text("1. e4 * 1. e4 {Best.} *", None) {
///     let record = record?;
///     merge.add(Candidate::new(&record, &record.read(&options)?, &identity)?)?;
/// }
/// let totals = merge.finish(|_warning| Ok(()), |bytes| Ok::<_, posname::Error>(out.extend(bytes)))?;
/// assert!(totals.written == 1 && out.ends_with(b"1. e4 {Best.} *\n\n"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Debug)]
pub struct Merge {
    policy: Policy,
    /// A table's header, which all must share.
    header: Option<Vec<u8>>,
    /// The latest copy with each key.
    latest: HashMap<Box<str>, usize>,
    copies: Vec<Spooled>,
    spool: Spool,
    threads: Option<NonZeroUsize>,
}

impl Merge {
    /// `identity` and `options` are those under which the candidates are made.
    pub fn new(keep: Keep, identity: &Identity, options: &Options) -> Self {
        let options =
            Options { plies: Plies::Whole, max_ply: None, variations: false, ..options.clone() };
        let is_address_alone = identity.is_address_alone();
        let policy = Policy { keep, options, format: Format::List, is_address_alone };
        let (header, latest, copies, spool, threads) = Default::default();
        Self { policy, header, latest, copies, spool, threads }
    }

    /// Uses this many threads. With `None`, every core works.
    #[must_use]
    pub fn threads(self, threads: Option<NonZeroUsize>) -> Self {
        Self { threads, ..self }
    }

    /// Takes the next copy.
    ///
    /// # Errors
    /// [`ErrorKind::Malformed`] if it is of another format than the first, or [`ErrorKind::Io`] if a
    /// temporary file cannot be used.
    pub fn add(&mut self, copy: Candidate) -> Result<(), Error> {
        self.check_kind(&copy)?;
        let (index, text) = (self.copies.len(), Some(self.spool.put(&copy.text)?));
        let earlier = self.latest.insert(copy.key, index);
        if let Some(earlier) = earlier {
            self.copies[earlier].next = NonZeroUsize::new(index);
        }
        self.copies.push(Spooled {
            text,
            facts: copy.facts,
            is_first: earlier.is_none(),
            next: None,
        });
        Ok(())
    }

    /// Takes the next item, to be written whatever else has its address.
    ///
    /// # Errors
    /// As for [`Self::add`].
    pub fn add_apart(&mut self, item: Candidate) -> Result<(), Error> {
        self.add(Candidate { key: self.copies.len().to_string().into(), ..item })
    }

    /// The format of the output, once there is a copy.
    pub fn format(&self) -> Option<Format> {
        (!self.copies.is_empty()).then_some(self.policy.format)
    }

    fn check_kind(&mut self, copy: &Candidate) -> Result<(), Error> {
        if self.copies.is_empty() {
            (self.policy.format, self.header) = (copy.format, copy.header.clone());
        }
        let format = self.policy.format;
        let message = if format != copy.format {
            format!("the inputs must be of one format, and these are {format} and {}", copy.format)
        } else if self.header != copy.header {
            "the tables must have the same header".into()
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::Malformed, message))
    }

    /// Merges the repeats, tells `warn` what a person should look at, and gives `write` the output.
    ///
    /// # Errors
    /// The first that `warn` or `write` returns, or if a temporary file cannot be used.
    pub fn finish<E: From<Error>>(
        mut self,
        warn: impl FnMut(&[String]) -> Result<(), E>,
        mut write: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<MergeTotals, E> {
        self.latest = HashMap::new();
        let mut totals = self.resolve_repeats(warn)?;
        // Without it, Excel does not take a table for UTF-8.
        if self.copies.iter().any(|copy| copy.facts.has_byte_order_mark()) {
            write(BYTE_ORDER_MARK)?;
        }
        if let Some(header) = &self.header {
            write(&[header, &b"\n"[..]].concat())?;
        }
        let mut puzzles = (self.policy.format == Format::Xmpuzzle).then(Joined::default);
        for span in self.copies.iter().filter_map(|copy| copy.text.as_ref()) {
            let text = self.spool.get(span).map_err(Error::from)?;
            match &mut puzzles {
                Some(puzzles) => puzzles.add_file(&text)?,
                None => write(&[&text, self.policy.format.syntax().gap.as_bytes()].concat())?,
            }
            totals.written += 1;
        }
        if let Some(puzzles) = puzzles {
            write(&puzzles.finish())?;
        }
        Ok(totals)
    }

    fn resolve_repeats<E: From<Error>>(
        &mut self,
        mut warn: impl FnMut(&[String]) -> Result<(), E>,
    ) -> Result<MergeTotals, E> {
        let (copies, spool) = (&self.copies, std::cell::RefCell::new(&mut self.spool));
        let load = |first: usize| {
            let mut texts = Vec::new();
            for index in std::iter::successors(Some(first), |&it| copies[it].next.map(usize::from))
            {
                let Spooled { text: Some(span), facts, .. } = &copies[index] else { continue };
                texts.push((index, spool.borrow().get(span)?, facts.clone()));
            }
            Ok::<_, Error>(texts)
        };
        let firsts =
            (0..copies.len()).filter(|&it| copies[it].is_first && copies[it].next.is_some());
        let jobs = firsts.map(load).map(|job| {
            let bytes = job.iter().flatten().map(|(_, text, _)| text.len()).sum();
            (job, bytes)
        });

        let (mut totals, mut changes) = (MergeTotals::default(), Vec::new());
        pool::map_weighed(
            jobs,
            self.threads,
            |job| Resolution::of(job.as_ref().map_err(Error::clone)?, &self.policy),
            |resolution| {
                let Resolution { dropped, replaced, totals: more, warnings } = resolution?;
                totals += more;
                changes.extend(dropped.into_iter().map(|index| (index, None)));
                for (index, text) in replaced {
                    changes
                        .push((index, Some(spool.borrow_mut().put(&text).map_err(Error::from)?)));
                }
                warn(&warnings)
            },
        )?;
        for (index, text) in changes {
            self.copies[index].text = text;
        }
        Ok(totals)
    }
}
