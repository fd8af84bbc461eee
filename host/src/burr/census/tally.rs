//! The counts of a census together with what was counted, so that shards can be added up.

use std::collections::BTreeSet;

use super::{Census, Counts, Depth, Pieces, Shard, json};
use crate::burr::Length;
use crate::{Error, ErrorKind};

/// The counts of one shard at one length, and which census they are of.
///
/// ```
/// use posname::burr::census::{Census, Pieces, Run, Shard, Tally};
///
/// let mut census = Census::new(Pieces::Notchable);
/// census.holes = Some(0);
/// let mut shards = Vec::new();
/// for number in 1..=2 {
///     census.shard = Shard::new(number, 2)?;
///     let tallies = Run::new(census.clone(), &[]).count(|_| Ok::<_, posname::Error>(()))?;
///     shards.push(Tally::from_json(tallies[0].to_json())?);
/// }
/// assert_eq!(Tally::merge(shards)?[0].counts.assemblies.logical, 588);
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// As [`Census::pieces`].
    pub pieces: Pieces,
    /// As [`Census::holes`].
    pub holes: Option<u32>,
    /// As [`Census::length`].
    pub length: Length,
    /// As [`Census::shard`].
    pub shard: Shard,
    /// As [`Census::depth`].
    pub depth: Depth,
    /// What was found.
    pub counts: Counts,
}

impl Tally {
    pub(super) fn empty(census: &Census, length: Length) -> Self {
        let &Census { pieces, holes, shard, depth, .. } = census;
        Self { pieces, holes, length, shard, depth, counts: Counts::default() }
    }

    /// What all the shards of one census have in common.
    pub(super) fn subject(&self) -> (Pieces, Option<u32>, Length, Depth, u32) {
        (self.pieces, self.holes, self.length, self.depth, self.shard.total())
    }

    /// One line of JSON, with no line end.
    pub fn to_json(&self) -> String {
        json::write(self).to_string()
    }

    /// Reads what [`to_json`](Self::to_json) wrote.
    ///
    /// # Errors
    /// If a field is missing or wrong, or the shard is one of shares that were drawn otherwise.
    pub fn from_json(text: impl AsRef<[u8]>) -> Result<Self, Error> {
        json::read(&serde_json::from_slice(text.as_ref()).map_err(json::not_json)?)
    }

    /// Adds up all the shards of a census, and gives the whole at each of their lengths, rising.
    ///
    /// # Errors
    /// If a shard is missing or comes twice, or they are not all of one census.
    pub fn merge(shards: impl IntoIterator<Item = Self>) -> Result<Vec<Self>, Error> {
        let mut shards: Vec<Self> = shards.into_iter().collect();
        shards.sort_by_key(|tally| tally.length);
        let Some(first) = shards.first() else { return Err(refusal("there is no shard to merge")) };
        for tally in &shards {
            let (pieces, holes, _, depth, total) = first.subject();
            if tally.subject() != (pieces, holes, tally.length, depth, total) {
                return Err(refusal(format_args!(
                    "shards {} and {} differ in their pieces, holes, depth or number of shares",
                    first.shard, tally.shard
                )));
            }
        }
        shards.chunk_by(|a, b| a.length == b.length).map(Self::merge_one_length).collect()
    }

    fn merge_one_length(shards: &[Self]) -> Result<Self, Error> {
        let (length, total) = (shards[0].length, shards[0].shard.total());
        let mut whole = Self { shard: Shard::WHOLE, counts: Counts::default(), ..shards[0] };
        let mut seen = BTreeSet::new();
        for Self { shard, counts, .. } in shards {
            if !seen.insert(shard.number()) {
                return Err(refusal(format_args!("shard {shard} at length {length} comes twice")));
            }
            whole.counts += counts.clone();
            if whole.counts.assemblies.physical > json::MOST_COUNT {
                return Err(refusal("these shards hold more assemblies than there are"));
            }
        }
        match (1..=total).find(|number| !seen.contains(number)) {
            None => Ok(whole),
            Some(number) => Err(refusal(format_args!(
                "shard {number}/{total} at length {length} is missing; {} of {total} are here",
                seen.len()
            ))),
        }
    }
}

fn refusal(why: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Malformed, why)
}
