//! Even, repeatable shares of a census.

use std::fmt;
use std::str::FromStr;

use crate::{Error, ErrorKind};

/// One of N shares of a census, which together hold each assembly once. Its text is `I/N`, with I
/// from 1 to N. The same version of this crate gives the same shares on every machine.
///
/// ```
/// use posname::burr::census::Shard;
///
/// assert_eq!("7/1000".parse::<Shard>()?, Shard::new(7, 1000)?);
/// assert!(Shard::new(0, 1000).is_err());
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shard {
    number: u32,
    total: u32,
}

impl Shard {
    /// The whole census: `1/1`.
    pub const WHOLE: Self = Self { number: 1, total: 1 };

    /// Shard `number` of `total`.
    ///
    /// # Errors
    /// Unless `number` is from 1 to `total`.
    pub fn new(number: u32, total: u32) -> Result<Self, Error> {
        if (1..=total).contains(&number) { Ok(Self { number, total }) } else { Err(bad_shard()) }
    }

    /// It changes if ever the shares are drawn anew, so that old and new are never added up.
    pub(super) const DRAWING: u64 = 1;

    pub(super) fn number(self) -> u32 {
        self.number
    }

    pub(super) fn total(self) -> u32 {
        self.total
    }

    /// This shard's places among `count` choices for a third piece, once two are chosen.
    ///
    /// The choices are dealt round the shards, beginning at one that is random for each `pair`.
    pub(super) fn share(self, pair: usize, count: usize) -> impl Iterator<Item = usize> {
        let first = (scramble(pair as u64) + u64::from(self.number)) % u64::from(self.total);
        (first as usize..count).step_by(self.total as usize)
    }
}

/// The mixing steps of SplitMix64, with room left for an addition.
fn scramble(mut bits: u64) -> u64 {
    bits = (bits ^ bits >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ bits >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    (bits ^ bits >> 31) >> 1
}

fn bad_shard() -> Error {
    Error::new(ErrorKind::Malformed, "a shard is I/N, with I from 1 to N")
}

impl FromStr for Shard {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (number, total) = text.split_once('/').ok_or_else(bad_shard)?;
        let parse = |text: &str| text.parse().map_err(|_| bad_shard());
        Self::new(parse(number)?, parse(total)?)
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.number, self.total)
    }
}
