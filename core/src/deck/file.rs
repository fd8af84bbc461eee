//! The outside of a deck: its header, its parts, its index and its checksum.

use core::fmt;

use super::Fault;
use super::format::{HEADER_LEN, INDEX, MAGIC, RECORDS, RUN, VERSION, checksum};
use crate::Error;

/// A file of puzzles, read where it lies. Puzzles are numbered from 0.
///
/// ```
/// use posname_core::deck::{Deck, Game};
///
/// # let bytes = include_bytes!("../../../tests/vectors/sample.deck");
/// let deck = Deck::open(bytes)?;
/// assert_eq!(deck.len(), 7);
/// assert_eq!(deck.label(0)?.game(), Game::Go);
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Deck<'a> {
    /// All but the checksum.
    bytes: &'a [u8],
    parts: usize,
    len: usize,
    checksum: u32,
}

/// A record, cut out of its deck but not yet decoded.
pub(super) struct Frame<'a> {
    pub(super) title: &'a [u8],
    pub(super) coded: &'a [u8],
}

impl<'a> Deck<'a> {
    /// Reads the header, which takes no time. Any bytes after the deck's end are ignored.
    ///
    /// # Errors
    /// If the bytes are no deck, are cut short, or are of a later version.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        if word(bytes, 0) != Some(u32::from_le_bytes(MAGIC)) {
            return Err(Fault::NotADeck.at(0));
        }
        if word(bytes, 4).is_some_and(|pair| pair as u16 != VERSION) {
            return Err(Fault::Version.at(4));
        }
        Self::whole(bytes).ok_or_else(|| Fault::Cut.at(bytes.len()))
    }

    fn whole(bytes: &'a [u8]) -> Option<Self> {
        let parts = (word(bytes, 4)? >> 16) as usize;
        let len = word(bytes, 8)? as usize;
        let end = boundary(bytes, parts, parts)?;
        Some(Self { bytes: bytes.get(..end)?, parts, len, checksum: word(bytes, end)? })
    }

    /// The number of puzzles.
    pub fn len(&self) -> usize {
        self.len
    }

    /// Whether there are no puzzles.
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The number of bytes, from the header to the checksum.
    pub fn size(&self) -> usize {
        self.bytes.len() + size_of::<u32>()
    }

    /// Tells this deck from others, as for a record of which puzzles are solved. It is the checksum
    /// that the deck ends with, so it takes no time.
    ///
    /// ```
    /// # let deck = posname_core::deck::Deck::open(include_bytes!("../../../tests/vectors/sample.deck"))?;
    /// assert_eq!(deck.identity(), 0xE35B_6335);
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    pub fn identity(&self) -> u32 {
        self.checksum
    }

    /// Checks every byte against the checksum, and the index against the puzzles.
    ///
    /// Call it once on a deck that may have been damaged. Without it nothing panics or hangs, but
    /// a damaged puzzle may open as some other puzzle.
    ///
    /// ```
    /// use posname_core::deck::Deck;
    ///
    /// # let mut bytes = *include_bytes!("../../../tests/vectors/sample.deck");
    /// bytes[60] ^= 1;
    /// assert!(Deck::open(&bytes)?.check().is_err());
    /// # Ok::<(), posname_core::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the deck is damaged.
    pub fn check(&self) -> Result<(), Error> {
        if checksum(self.bytes) != self.checksum {
            return Err(Fault::Checksum.at(self.bytes.len()));
        }
        self.check_index().ok_or_else(|| Fault::Index.at(HEADER_LEN))
    }

    fn check_index(&self) -> Option<()> {
        // Each part lies within the deck.
        for part in 0..self.parts {
            self.part(part)?;
        }
        let mut rest = self.part(RECORDS)?;
        for number in 0..self.len {
            if number % RUN == 0 && self.run_of(number)?.len() != rest.len() {
                return None;
            }
            take_frame(&mut rest)?;
        }
        rest.is_empty().then_some(())
    }

    /// A part's bytes. A part that the deck does not list is empty.
    #[inline(never)]
    pub(super) fn part(&self, part: usize) -> Option<&'a [u8]> {
        if part >= self.parts {
            return Some(&[]);
        }
        let start = boundary(self.bytes, self.parts, part)?;
        self.bytes.get(start..boundary(self.bytes, self.parts, part + 1)?)
    }

    /// The records from the start of the run that holds this puzzle.
    #[inline(never)]
    fn run_of(&self, number: usize) -> Option<&'a [u8]> {
        let start = word(self.part(INDEX)?, number / RUN * 4)?;
        self.part(RECORDS)?.get(start as usize..)
    }

    /// Finds a record by hopping over the earlier ones of its run.
    pub(super) fn frame(&self, number: usize) -> Option<Frame<'a>> {
        let mut rest = self.run_of(number)?;
        for _ in 0..number % RUN {
            take_frame(&mut rest)?;
        }
        take_frame(&mut rest)
    }

    /// Where in the deck a slice of it begins, for errors.
    pub(super) fn offset_of(&self, slice: &[u8]) -> usize {
        slice.as_ptr().addr().wrapping_sub(self.bytes.as_ptr().addr())
    }
}

/// Where a part begins, which is where the one before it ends.
#[inline(never)]
fn boundary(bytes: &[u8], parts: usize, part: usize) -> Option<usize> {
    match part.checked_sub(1) {
        None => Some(HEADER_LEN + 4 * parts),
        Some(before) => Some(word(bytes, HEADER_LEN + 4 * before)? as usize),
    }
}

#[inline(never)]
pub(super) fn word(bytes: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_le_bytes(*bytes.get(offset..)?.first_chunk()?))
}

#[inline(never)]
fn take_frame<'a>(rest: &mut &'a [u8]) -> Option<Frame<'a>> {
    let prefix = take_prefix(rest)?;
    let mut title: &[u8] = &[];
    if prefix & 1 != 0 {
        let len = *rest.split_off_first()?;
        title = rest.split_off(..usize::from(len))?;
    }
    Some(Frame { title, coded: rest.split_off(..prefix >> 1)? })
}

/// A number of up to four bytes with seven bits in each, the lowest first.
fn take_prefix(rest: &mut &[u8]) -> Option<usize> {
    let mut prefix = 0;
    for place in 0..4 {
        let byte = *rest.split_off_first()?;
        prefix |= usize::from(byte & 0x7F) << (7 * place);
        if byte & 0x80 == 0 {
            return Some(prefix);
        }
    }
    None
}

impl fmt::Debug for Deck<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Deck({} puzzles in {} bytes)", self.len, self.size())
    }
}
