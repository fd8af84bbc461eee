//! One copy of an item, as a merge needs it.

use posname_core::burr::PieceSet;

use crate::collections::identity::Identity;
use crate::read::{Format, Record};
use crate::{Error, Item, Options, Tree, Value, pgn, sgf};

/// One copy of an item, made ready on any thread. [`Merge`](super::Merge) has an example.
#[derive(Debug)]
pub struct Candidate {
    pub(super) key: Box<str>,
    pub(super) format: Format,
    pub(super) text: Vec<u8>,
    pub(super) header: Option<Vec<u8>>,
    pub(super) pieces: Option<PieceSet>,
    pub(super) source: Option<String>,
}

impl Candidate {
    /// The item as it stands in its file. Games from Go servers and puzzles from decks become SGF or PGN.
    ///
    /// # Errors
    /// If the item has no address.
    pub fn new(record: &Record, item: &Item, identity: &Identity) -> Result<Self, Error> {
        let mut candidate = Self::of_address(record, item, identity)?;
        if !record.is_written_from_tree() {
            (candidate.format, candidate.text) =
                (record.format(), record.standalone().into_owned());
        } else if let Ok(tree) = record.tree(&Options::default()) {
            (candidate.format, candidate.text) = written(&tree)?;
        }
        candidate.header = record.header_line().map(<[u8]>::to_vec);
        Ok(candidate)
    }

    /// The item as its address alone, for a record that is a name in the catalogue.
    ///
    /// # Errors
    /// If the item has no address.
    pub fn of_address(record: &Record, item: &Item, identity: &Identity) -> Result<Self, Error> {
        let address = item.address()?;
        let key = [&*address, &identity.suffix(record, item)].concat().into();
        let pieces = if let Value::Pieces(pieces) = item.value() { Some(*pieces) } else { None };
        Ok(Self {
            key,
            format: Format::List,
            text: address.into(),
            header: None,
            pieces,
            source: record.source(),
        })
    }
}

pub(super) fn written(tree: &Tree) -> Result<(Format, Vec<u8>), Error> {
    let (format, text) = match tree.is_go() {
        true => (Format::Sgf, sgf::write_tree(tree)?),
        false => (Format::Pgn, pgn::write_tree(tree)?),
    };
    Ok((format, text.trim_end().into()))
}
