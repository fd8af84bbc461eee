//! Collecting puzzles, and making a deck of as many as fit.

use std::fmt;

use posname_core::burr::Assembly;

use super::script::Script;
use super::{Details, Entry, file};
use crate::{Error, ErrorKind, Tree};

/// Makes a deck. Puzzles keep the order in which they are added.
///
/// ```
/// use posname::deck::{Details, Packer};
///
/// let mut packer = Packer::fitting(100_000);
/// packer.add_burr(&"55551133140220226630440060666606".parse()?, &Details::default())?;
/// let packed = packer.finish()?;
/// assert_eq!(posname::deck::read(packed.bytes())?.len(), 1);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Default)]
pub struct Packer {
    scripts: Vec<Script>,
    room: Option<usize>,
    /// Whether the puzzles so far are known not to fit, so that no more need be kept.
    is_full: bool,
    passed_over: usize,
    /// What is held of all the puzzles, in answers and bytes of titles.
    held: usize,
}

impl Packer {
    pub(crate) const MAX_PUZZLES: usize = 1_000_000;
    /// Each answer takes two bytes of memory, and at most nine bits of the deck.
    const MAX_HELD: usize = 1 << 29;

    /// A packer that takes every puzzle.
    pub fn new() -> Self {
        Self::default()
    }

    /// A packer that takes as many of the first puzzles as fit in a file of this many bytes.
    pub fn fitting(bytes: usize) -> Self {
        Self { room: Some(bytes), ..Self::default() }
    }

    /// Plays every line of a Go problem or chess puzzle, and adds it. The [module](super) has an
    /// example.
    ///
    /// # Errors
    /// Why it must be left out: it has a fault, a move that cannot be played, stones set up after
    /// the start, no right line, over 65,535 moves or a title that is too long; it is of Chess960;
    /// or the deck is at its limit. The packer is then unchanged.
    pub fn add(&mut self, tree: &Tree, details: &Details) -> Result<(), Error> {
        self.push(Entry::of_tree(tree, details)?)
    }

    /// Adds a burr as it lies, with the steps that take it as far apart as it goes.
    ///
    /// # Errors
    /// If the title is too long or the deck is at its limit. The packer is then unchanged.
    pub fn add_burr(&mut self, assembly: &Assembly, details: &Details) -> Result<(), Error> {
        self.push(Entry::of_burr(assembly, details)?)
    }

    pub(crate) fn push(&mut self, Entry(script): Entry) -> Result<(), Error> {
        if self.is_full {
            self.passed_over += 1;
            return Ok(());
        }
        let held = self.held + script.title.len() + script.label.len() + script.body.len();
        if self.scripts.len() == Self::MAX_PUZZLES || held > Self::MAX_HELD {
            return Err(too_large("a deck can hold no more: split the puzzles among several"));
        }
        self.scripts.push(script);
        self.held = held;
        // Trying only at each doubling costs no more than packing them all twice.
        if let Some(room) = self.room
            && self.scripts.len().is_power_of_two()
        {
            self.is_full = file::write(&self.scripts).len() > room;
        }
        Ok(())
    }

    /// Whether any further puzzle would be left over.
    pub(crate) fn is_full(&self) -> bool {
        self.is_full
    }

    /// Fits the tables to the puzzles, and gives the deck.
    ///
    /// # Errors
    /// If not even a deck of no puzzles fits.
    pub fn finish(self) -> Result<Packed, Error> {
        let room = self.room.unwrap_or(usize::MAX);
        let mut bytes = file::write(&self.scripts);
        let mut len = self.scripts.len();
        if bytes.len() > room {
            // The tables change with the puzzles, so each trial packs them all again.
            let mut too_many = len;
            (len, bytes) = (0, file::write(&[]));
            while len + 1 < too_many {
                let count = len.midpoint(too_many);
                let trial = file::write(&self.scripts[..count]);
                if trial.len() <= room {
                    (len, bytes) = (count, trial);
                } else {
                    too_many = count;
                }
            }
        }
        if bytes.len() > room {
            return Err(too_large(format_args!("an empty deck takes {} bytes", bytes.len())));
        }
        Ok(Packed { bytes, len, left_over: self.scripts.len() - len + self.passed_over })
    }
}

fn too_large(message: impl fmt::Display) -> Error {
    Error::new(ErrorKind::Limit, message)
}

impl fmt::Debug for Packer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Packer({} puzzles)", self.scripts.len() + self.passed_over)
    }
}

/// The bytes of a deck, from a [`Packer`], which has an example.
#[derive(Clone, PartialEq, Eq)]
pub struct Packed {
    bytes: Vec<u8>,
    len: usize,
    left_over: usize,
}

impl Packed {
    /// The whole file.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The number of puzzles in it.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether it has no puzzles.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of puzzles that did not fit. They are the last that were added.
    pub fn left_over(&self) -> usize {
        self.left_over
    }
}

impl fmt::Debug for Packed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Packed({} puzzles in {} bytes)", self.len, self.bytes.len())
    }
}
