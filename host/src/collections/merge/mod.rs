//! Merging collections of one format, so that each item is there once.

mod candidate;

use std::collections::HashMap;
use std::io::Cursor;
use std::ops::Range;

use posname_core::burr::PieceSet;

pub use candidate::Candidate;

use super::spool::Spool;
use crate::read::{Format, Reader};
use crate::{Error, ErrorKind, Options, Plies, Tree, Value, xmpuzzle};
use candidate::written;

/// What is written for an item that has several copies.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Keep {
    /// The first copy, as it was.
    #[default]
    First,
    /// The copy with the most moves and comments, as it was.
    Richest,
    /// The first copy, with the lines and comments of all the others.
    Merged,
}

/// What a merge did.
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
}

/// An item that is to be written.
#[derive(Debug)]
struct Kept {
    /// Its text in the spool. Under [`Keep::First`], a bare game is not kept there.
    text: Option<Range<u64>>,
    source: Option<Box<str>>,
    /// Its tree, once another copy has added to it.
    grown: Option<Box<Tree>>,
}

/// A merge under way. It gives the bytes to write, and holds only the addresses in memory.
///
/// ```
/// use posname::collections::{Candidate, Identity, Keep, Merge};
///
/// let options = posname::Options::default();
/// let (mut merge, mut out) = (Merge::new(Keep::Merged, &options), Vec::new());
/// for record in posname::read::Reader::from_text("1. e4 * 1. e4 {Best.} *", None) {
///     let record = record?;
///     let candidate = Candidate::new(&record, &record.read(&options)?, &Identity::default())?;
///     merge.add(candidate, &mut out, &mut Vec::new())?;
/// }
/// let totals = merge.finish(|bytes| Ok::<_, posname::Error>(out.extend(bytes)))?;
/// assert!(totals.written == 1 && out.ends_with(b"1. e4 {Best.} *\n\n"));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Debug)]
pub struct Merge {
    keep: Keep,
    options: Options,
    /// Whether two chess games with one address have the same moves.
    names_moves: bool,
    /// The format and the header of the first item, which all must share.
    kind: Option<(Format, Option<Vec<u8>>)>,
    index: HashMap<Box<str>, usize>,
    kept: Vec<Kept>,
    spool: Spool,
    puzzles: Vec<PieceSet>,
    totals: MergeTotals,
}

impl Merge {
    /// `options` are those under which the items are read.
    pub fn new(keep: Keep, options: &Options) -> Self {
        let names_moves = options.plies == Plies::Whole && options.max_ply.is_none();
        let options = Options { plies: Plies::Whole, max_ply: None, ..options.clone() };
        let (index, kept, spool, puzzles, totals) = Default::default();
        Self { keep, options, names_moves, kind: None, index, kept, spool, puzzles, totals }
    }

    /// Takes the next copy. It appends to `out` what can be written already, and to `warnings` what a
    /// person should look at.
    ///
    /// # Errors
    /// [`ErrorKind::Malformed`] if it is of another format than the first, or [`ErrorKind::Io`] if a
    /// temporary file cannot be used.
    pub fn add(
        &mut self,
        copy: Candidate,
        out: &mut Vec<u8>,
        warnings: &mut Vec<String>,
    ) -> Result<(), Error> {
        self.check_kind(&copy, out)?;
        if let Some(&first) = self.index.get(&copy.key) {
            if self.absorb(first, &copy, warnings)? {
                self.totals.repeats += 1;
                return Ok(());
            }
        } else {
            self.index.insert(copy.key.clone(), self.kept.len());
        }
        let is_needed = self.is_deferred() || self.may_have_more(&copy);
        let text = is_needed.then(|| self.spool.put(&copy.text)).transpose()?;
        let source = copy.source.filter(|_| self.keep == Keep::Merged).map(Box::from);
        self.kept.push(Kept { text, source, grown: None });
        match copy.pieces {
            // A problem's shapes lie elsewhere in its file, so the XML is written anew.
            Some(pieces) if copy.format == Format::Xmpuzzle => self.puzzles.push(pieces),
            _ if self.is_deferred() => {}
            _ => out.extend([&copy.text[..], copy.format.syntax().gap.as_bytes()].concat()),
        }
        Ok(())
    }

    /// Gives `write` the rest of the output.
    ///
    /// # Errors
    /// The first that `write` returns, or if a temporary file cannot be read.
    pub fn finish<E: From<Error>>(
        mut self,
        mut write: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<MergeTotals, E> {
        if !self.puzzles.is_empty() {
            write(xmpuzzle::write(&self.puzzles).as_bytes())?;
        }
        for kept in if self.is_deferred() { &self.kept[..] } else { &[] } {
            let text = match (&kept.grown, &kept.text) {
                (Some(tree), _) => written(tree)?.1,
                (None, Some(span)) => self.spool.get(span).map_err(Error::from)?,
                (None, None) => continue,
            };
            write(&[&text[..], self.format().syntax().gap.as_bytes()].concat())?;
        }
        Ok(MergeTotals { written: self.kept.len(), ..self.totals })
    }

    fn format(&self) -> Format {
        self.kind.as_ref().map_or(Format::List, |kind| kind.0)
    }

    /// Whether a later copy may change what is written for an earlier one.
    fn is_deferred(&self) -> bool {
        self.keep != Keep::First && matches!(self.format(), Format::Sgf | Format::Pgn)
    }

    fn check_kind(&mut self, copy: &Candidate, out: &mut Vec<u8>) -> Result<(), Error> {
        let (format, header) = self.kind.get_or_insert_with(|| {
            out.extend(copy.header.iter().flat_map(|header| [&header[..], b"\n"].concat()));
            (copy.format, copy.header.clone())
        });
        let message = if *format != copy.format {
            format!("the inputs must be of one format, and these are {format} and {}", copy.format)
        } else if *header != copy.header {
            "the tables must have the same header".into()
        } else {
            return Ok(());
        };
        Err(Error::new(ErrorKind::Malformed, message))
    }

    /// Whether the copy may hold moves or comments that its address does not.
    fn may_have_more(&self, copy: &Candidate) -> bool {
        let is_annotated = || {
            let mut movetext = copy
                .text
                .split(|&byte| byte == b'\n')
                .filter(|line| !line.ends_with(b"\"]") && !line.ends_with(b"\"]\r"));
            movetext
                .any(|line| line.iter().any(|byte| b"{(;$!?[".contains(byte) || !byte.is_ascii()))
        };
        match copy.format {
            Format::Sgf => true,
            Format::Pgn => !self.names_moves || is_annotated(),
            _ => false,
        }
    }

    /// Deals with a repeat, and says whether it can be left out.
    fn absorb(
        &mut self,
        first: usize,
        copy: &Candidate,
        warnings: &mut Vec<String>,
    ) -> Result<bool, Error> {
        if !self.may_have_more(copy) {
            return Ok(true);
        }
        let text = self.kept[first].text.as_ref().map(|span| self.spool.get(span)).transpose()?;
        if text.as_ref() == Some(&copy.text) {
            return Ok(true);
        }
        let theirs = self.tree(&copy.text);
        let ours = match (self.kept[first].grown.clone(), text) {
            (Some(tree), _) => Ok(*tree),
            (None, Some(text)) => self.tree(&text),
            (None, None) => {
                Value::parse(copy.key.lines().next().unwrap_or("")).and_then(|it| Tree::of(&it))
            }
        };
        match self.keep {
            Keep::Merged => Ok(self.merge(first, ours, theirs, copy, warnings)),
            _ => {
                let (Ok(mut ours), Ok(mut theirs)) = (ours, theirs) else {
                    self.totals.with_losses += 1;
                    return Ok(true);
                };
                if self.keep == Keep::Richest && theirs.richness() > ours.richness() {
                    self.kept[first].text = Some(self.spool.put(&copy.text)?);
                    std::mem::swap(&mut ours, &mut theirs);
                }
                let has_losses = !theirs.faults().is_empty()
                    || !ours.merge(&theirs).is_ok_and(|it| it.is_nothing());
                self.totals.with_losses += usize::from(has_losses);
                Ok(true)
            }
        }
    }

    /// A copy that cannot be merged whole is written beside the first, so that nothing is lost.
    fn merge(
        &mut self,
        first: usize,
        ours: Result<Tree, Error>,
        theirs: Result<Tree, Error>,
        copy: &Candidate,
        warnings: &mut Vec<String>,
    ) -> bool {
        let kept = &mut self.kept[first];
        let (source, first_source) =
            (copy.source.as_deref().unwrap_or("-"), kept.source.as_deref().unwrap_or("-"));
        let attempt = || {
            let mut tree = ours?;
            let merged = tree.merge(&theirs?)?;
            tree.faults().first().cloned().map_or(Ok((tree, merged)), Err)
        };
        let (tree, merged) = match attempt() {
            Ok(outcome) => outcome,
            Err(error) => {
                let cause = error.message();
                warnings.push(format!(
                    "{source}: written beside {first_source}, and not merged with it: {cause}"
                ));
                return false;
            }
        };
        if let Some((ours, theirs)) = &merged.disagreement {
            self.totals.disagreements += 1;
            warnings.push(format!("{source}: disagrees with {first_source} about the first move: {theirs} against {ours}"));
        }
        if !merged.is_nothing() {
            self.totals.merged += 1;
            kept.grown = Some(Box::new(tree));
        }
        true
    }

    fn tree(&self, text: &[u8]) -> Result<Tree, Error> {
        let reader = Reader::new(Cursor::new(text.to_vec()), "-", Some(self.format()))?;
        reader.item(1)?.tree(&self.options)
    }
}
