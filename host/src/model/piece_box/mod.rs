//! A box of burr pieces to choose six from.

mod text;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use posname_core::burr::{Length, Piece, PieceSet};

use crate::{Error, Value};

/// Any number of burr pieces of one length, some of which may be left open.
/// [`Record::piece_box`](crate::read::Record::piece_box) reads one from a file.
///
/// ```
/// use posname::burr::{Length, PieceBox};
///
/// let pieces = PieceBox::parse("256 551 928 992x2 ?", Length::default())?;
/// assert_eq!((pieces.size(), pieces.sets()), (6, 837));
/// # Ok::<(), posname::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceBox {
    /// Each piece in the order given, with the least and the most copies that a set has.
    entries: Vec<(Piece, [u32; 2])>,
    wild: u32,
    length: Length,
    pub(crate) warnings: Vec<Error>,
}

impl PieceBox {
    /// An empty box for pieces of this length.
    pub fn new(length: Length) -> Self {
        Self { entries: Vec::new(), wild: 0, length, warnings: Vec::new() }
    }

    /// Adds the most copies in `counts`, of which every set must use the least.
    ///
    /// ```
    /// use posname::burr::{Piece, PieceBox};
    ///
    /// let mut pieces = PieceBox::parse("256x6", Default::default())?;
    /// pieces.add(Piece::from_number(1024)?, 4..=5);
    /// assert_eq!(pieces.sets(), 2);
    /// # Ok::<(), posname::Error>(())
    /// ```
    pub fn add(&mut self, piece: Piece, counts: RangeInclusive<u32>) {
        let (least, most) = counts.into_inner();
        match self.entries.iter_mut().find(|(own, _)| *own == piece) {
            Some((_, own)) => {
                *own = [own[0].saturating_add(least), own[1].saturating_add(most.max(least))]
            }
            None if most.max(least) > 0 => self.entries.push((piece, [least, most.max(least)])),
            None => {}
        }
    }

    /// Adds so many pieces that may be any.
    pub fn add_wild(&mut self, count: u32) {
        self.wild = self.wild.saturating_add(count);
    }

    /// Adds all of another box. An empty box takes the other's length.
    ///
    /// # Errors
    /// If their lengths differ.
    pub fn append(&mut self, other: &Self) -> Result<(), Error> {
        if other.size() == 0 {
            return Ok(());
        }
        if self.size() > 0 && self.length != other.length {
            let (own, other) = (self.length, other.length);
            let message = format!("these pieces have length {other}, and those before them {own}");
            return Err(Error::malformed(message, 0));
        }
        self.length = other.length;
        other.pieces().for_each(|(piece, counts)| self.add(piece, counts));
        self.add_wild(other.wild);
        Ok(())
    }

    /// Each kind of piece, in the order given, with how many copies a set may have.
    pub fn pieces(&self) -> impl Iterator<Item = (Piece, RangeInclusive<u32>)> {
        self.entries.iter().map(|&(piece, [least, most])| (piece, least..=most))
    }

    /// How many pieces may be any.
    pub fn wild(&self) -> u32 {
        self.wild
    }

    /// The length of the pieces.
    pub fn length(&self) -> Length {
        self.length
    }

    /// What the reader assumed or dropped in order to read the box.
    pub fn warnings(&self) -> &[Error] {
        &self.warnings
    }

    /// How many pieces it holds, copies and open ones included.
    pub fn size(&self) -> u64 {
        let copies = self.entries.iter().map(|&(_, [_, most])| u64::from(most));
        copies.sum::<u64>() + u64::from(self.wild)
    }

    /// The set of six, if just one can be taken from it.
    pub fn only_set(&self) -> Option<PieceSet> {
        let least: u64 = self.entries.iter().map(|&(_, [least, _])| u64::from(least)).sum();
        let mut spare = 6u64.checked_sub(least)?;
        // With a choice of pieces for the spare places, there are several sets.
        let optional = self.entries.iter().filter(|(_, [least, most])| least < most).count();
        let has_choice = self.wild > 0 || (optional > 1 && self.size() > 6);
        if spare > 0 && has_choice {
            return None;
        }
        let mut pieces = Vec::new();
        for &(piece, [least, most]) in &self.entries {
            let extra = spare.min((most - least).into());
            spare -= extra;
            pieces.extend(std::iter::repeat_n(piece, least as usize + extra as usize));
        }
        Some(PieceSet::new(pieces.try_into().ok()?, self.length))
    }

    /// How many different sets of six can be taken from it.
    pub fn sets(&self) -> u64 {
        let counts: BTreeMap<_, _> = self.entries.iter().copied().collect();
        // The ways to choose so many pieces among those seen so far, with so many for a `?`.
        let mut ways = [[0u64; 7]; 7];
        ways[0][0] = 1;
        for piece in Piece::all() {
            let [least, most] = counts.get(&piece).copied().unwrap_or_default();
            let earlier = std::mem::take(&mut ways);
            for copies in least as usize..=6 {
                let extra = copies.saturating_sub(most as usize);
                for chosen in 0..=6 - copies {
                    for wild in 0..=chosen {
                        ways[chosen + copies][wild + extra] += earlier[chosen][wild];
                    }
                }
            }
        }
        ways[6].iter().take(self.wild.min(6) as usize + 1).sum()
    }
}

impl From<PieceSet> for PieceBox {
    fn from(set: PieceSet) -> Self {
        let mut pieces = Self::new(set.length());
        set.pieces().into_iter().for_each(|piece| pieces.add(piece, 0..=1));
        pieces
    }
}

impl TryFrom<&Value> for PieceBox {
    type Error = Error;

    fn try_from(value: &Value) -> Result<Self, Error> {
        match value {
            Value::Assembly(assembly) => Ok(assembly.piece_set().into()),
            Value::Pieces(pieces) => Ok((*pieces).into()),
            _ => Err(Error::malformed("this is no burr, nor its pieces", 0)),
        }
    }
}
