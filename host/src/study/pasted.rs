//! The items of a text that someone has pasted.

use std::ops::Range;

use super::quote::Complaint;
use crate::read::{Reader, Record};
use crate::svg::Heading;
use crate::{Error, Options, Value};

/// A text of one item or of several, which are numbered from 1.
///
/// ```
/// let pasted = posname::study::Pasted("1. e4 *\n\n1. e5 *\n\n1. d4 *");
/// assert!(pasted.is_several());
/// assert_eq!(pasted.neighbours(1), [None, Some(3)]);
/// assert_eq!(pasted.list(0..2).1, 3);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Pasted<'a>(pub &'a str);

/// One row of the list of a [`Pasted`] text.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PastedItem {
    /// Its number.
    pub number: u64,
    /// Its value and what its tags call it, or why it cannot be read.
    pub read: Result<(Value, Heading), Complaint>,
}

impl Pasted<'_> {
    /// Whether it has several items, and is not just several lines of something else.
    pub fn is_several(self) -> bool {
        const LOOKED_AT: usize = 100;
        let first: Vec<_> = self.records().take(LOOKED_AT).collect();
        first.len() > 1 && first.into_iter().any(|(_, record)| read(record).is_ok())
    }

    /// Some rows of its list, counted from 0, and the number of rows in all.
    pub fn list(self, rows: Range<usize>) -> (Vec<PastedItem>, usize) {
        let (mut items, mut total) = (Vec::new(), 0);
        for (number, record) in self.records() {
            if rows.contains(&total) {
                let read = read(record).map_err(|error| Complaint::new(&error, self.0));
                items.push(PastedItem { number, read });
            }
            total += 1;
        }
        (items, total)
    }

    /// The nearest items before and after one that can be read.
    pub fn neighbours(self, number: u64) -> [Option<u64>; 2] {
        let readable = |(number, record)| read(record).is_ok().then_some(number);
        let before: Vec<_> = self.records().take_while(|it| it.0 < number).collect();
        let mut after = self.records().skip_while(|it| it.0 <= number);
        [before.into_iter().rev().find_map(readable), after.find_map(readable)]
    }

    fn records(self) -> impl Iterator<Item = (u64, Result<Record, Error>)> {
        (1..).zip(Reader::from_text(self.0, None))
    }
}

fn read(record: Result<Record, Error>) -> Result<(Value, Heading), Error> {
    let record = record?;
    Ok((record.read(&Options::default())?.into_value(), Heading::of(&record.tags())))
}
