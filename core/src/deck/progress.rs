//! Where a solver has got to, in bytes that outlast a reset. `docs/deck-format.md` defines them.

use super::file::word;
use super::format::checksum;
use super::{Deck, Fault};
use crate::Error;

/// The first byte. Erased memory has none of its bits set, or all of them.
const MAGIC: u8 = b'P';
const VERSION: u8 = 1;
/// The bytes before the checksum.
const CHECKED_LEN: usize = Progress::LEN - size_of::<u32>();

/// What [`Puzzle::save`](super::Puzzle::save) wrote, checked against its deck.
///
/// ```
/// use posname_core::deck::{Deck, Game, Progress, Puzzle};
/// use posname_core::go;
///
/// # let deck = Deck::open(include_bytes!("../../../tests/vectors/sample.deck"))?;
/// let saved = Puzzle::<go::Position>::open(&deck, 4)?.save();
/// let progress = Progress::read(&deck, &saved)?;
/// assert_eq!((progress.number(), deck.label(4)?.game()), (4, Game::Go));
/// assert!(Progress::read(&deck, &[0xFF; Progress::LEN]).is_err());
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub(super) source: Source,
    pub(super) seed: u32,
    /// The number of the last move played in the tree, or of a burr's steps.
    pub(super) place: u32,
    /// The move that left the tree, or 0.
    pub(super) stray: u16,
}

/// One puzzle of one deck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Source {
    pub(super) identity: u32,
    pub(super) number: u32,
}

impl Progress {
    /// The number of bytes, in this release and every later one.
    pub const LEN: usize = 24;

    /// Checks saved bytes. They say which puzzle to resume, and so which game.
    ///
    /// # Errors
    /// Malformed if the bytes are erased, half written or no progress at all. Illegal if they are
    /// another deck's, and unsupported if they need a later release.
    #[inline(never)]
    pub fn read(deck: &Deck<'_>, bytes: &[u8; Self::LEN]) -> Result<Self, Error> {
        let at = |offset| word_or_zero(bytes, offset);
        let (identity, number, sum) = (at(4), at(8), at(CHECKED_LEN));
        let fault = if bytes[0] != MAGIC || sum != checksum(&bytes[..CHECKED_LEN]) {
            Fault::NotProgress
        } else if bytes[1] != VERSION {
            Fault::ProgressVersion
        } else if identity != deck.identity() || number as usize >= deck.len() {
            Fault::OtherDeck
        } else {
            let (source, stray) =
                (Source { identity, number }, u16::from_le_bytes([bytes[2], bytes[3]]));
            return Ok(Self { source, seed: at(12), place: at(16), stray });
        };
        Err(fault.at(0))
    }

    /// The puzzle's number in its deck.
    pub fn number(&self) -> usize {
        self.source.number as usize
    }

    /// The seed that [`Puzzle::vary`](super::Puzzle::vary) was last given, or 0.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    #[inline(never)]
    pub(super) fn to_bytes(self) -> [u8; Self::LEN] {
        let head = u32::from_le_bytes([MAGIC, VERSION, 0, 0]) | u32::from(self.stray) << 16;
        let words = [head, self.source.identity, self.source.number, self.seed, self.place];
        let mut bytes = [0; Self::LEN];
        for (bytes, word) in bytes.as_chunks_mut().0.iter_mut().zip(&words) {
            *bytes = word.to_le_bytes();
        }
        let sum = checksum(&bytes[..CHECKED_LEN]);
        bytes[CHECKED_LEN..].copy_from_slice(&sum.to_le_bytes());
        bytes
    }
}

/// Every offset that is asked for lies within the bytes.
#[inline(never)]
fn word_or_zero(bytes: &[u8; Progress::LEN], offset: usize) -> u32 {
    word(bytes, offset).unwrap_or(0)
}
