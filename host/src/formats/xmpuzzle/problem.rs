//! A BurrTools problem, seen as six pieces or as a box of them.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::sync::Arc;

use posname_core::burr::{Length, PieceSet};

use super::document::{Document, Problem};
use super::join::Joined;
use super::shape::Shape;
use crate::formats::framing::Outline;
use crate::model::PieceBox;
use crate::{Error, Item, Options, Value};

const INTERNAL_CUBES: usize = 32;

/// One problem of a file.
pub(super) struct Read {
    file: Arc<(Vec<u8>, Document)>,
    number: usize,
    /// Why it is no set of six, if it turns out not to be.
    not_six: Error,
    pieces: Result<(PieceBox, Inside), Error>,
}

/// What the problem asks of the internal cubes. A name cannot say that, so it is not kept.
#[derive(Clone, Copy, Debug)]
struct Inside {
    /// How many may be either filled or empty.
    open: usize,
    /// How many must be empty.
    empty: usize,
    /// How many of the open ones may be empty at once.
    most_holes: usize,
}

impl Read {
    pub(super) fn new(file: &Arc<(Vec<u8>, Document)>, number: usize) -> Self {
        let (document, problem) = (&file.1, &file.1.problems[number]);
        let count = problem.parts.iter().fold(0, |sum: usize, part| sum.saturating_add(part.1[0]));
        let not_six = match problem.parts.iter().find(|(_, [least, most])| least != most) {
            Some((id, _)) => in_shape(*id, "has no fixed count; burr search lists the sets"),
            None => no_burr(format_args!("the problem has {count} pieces")),
        };
        let is_fixed = problem.parts.iter().all(|(_, [least, most])| least == most);
        // The count says best why some other puzzle is no burr.
        let pieces = match pieces(document, problem) {
            Err(_) if is_fixed && count != 6 => Err(not_six.clone()),
            pieces => pieces,
        };
        Self { file: file.clone(), number, not_six, pieces }
    }
}

impl fmt::Debug for Read {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Problem({})", self.number)
    }
}

fn pieces(document: &Document, problem: &Problem) -> Result<(PieceBox, Inside), Error> {
    let shape = |id: usize| document.shapes.get(id).ok_or_else(|| in_shape(id, "does not exist"));
    let result = problem.result.ok_or_else(|| no_burr("the problem has no result"))?;
    let length = shape(result)?.burr_length().map_err(|why| in_shape(result, why))?;
    let mut pieces = PieceBox::new(length);
    for &(id, counts) in problem.parts.iter().filter(|(_, counts)| *counts != [0, 0]) {
        let [least, most] = counts.map(|count| u32::try_from(count).unwrap_or(u32::MAX));
        if least > most {
            return Err(in_shape(id, "has a min above its max"));
        }
        pieces.add(shape(id)?.piece(length).map_err(|why| in_shape(id, why))?, least..=most);
    }
    Ok((pieces, Inside::new(shape(result)?, length, problem)))
}

fn no_burr(why: impl Display) -> Error {
    Error::malformed(format_args!("no six-piece burr: {why}"), 0)
}

fn in_shape(id: usize, why: impl Display) -> Error {
    no_burr(format_args!("shape {id} {why}"))
}

impl Inside {
    fn new(result: &Shape, length: Length, problem: &Problem) -> Self {
        let (filled, open) = result.inside(length);
        let most_holes = problem.most_holes.map_or(open, |most| most.min(open));
        Self { open, empty: INTERNAL_CUBES - filled - open, most_holes }
    }

    /// Says so if BurrTools may find fewer assemblies than we do, of these pieces or of any.
    fn warning(self, pieces: Option<PieceSet>) -> Option<Error> {
        let room = self.empty + self.most_holes;
        let holes = pieces.map(|pieces| pieces.holes().unwrap_or(0) as usize);
        let fixed = INTERNAL_CUBES - self.open;
        let message = match holes {
            Some(0) if self.empty == 0 => return None,
            Some(holes) if holes > room && room == 0 => {
                format!("the result has no room for holes, and these pieces leave {holes}")
            }
            Some(holes) if holes > room => {
                format!(
                    "the result has room for {room} of the {holes} holes that these pieces leave"
                )
            }
            None if room == 0 => "the result has no room for holes".into(),
            _ if fixed > 0 => format!("the result fixes {fixed} of the 32 internal cubes"),
            None if room < INTERNAL_CUBES => format!("the problem limits the holes to {room}"),
            _ => return None,
        };
        Some(Error::malformed(format_args!("{message}; here any internal cube may be a hole"), 0))
    }
}

impl Outline for Read {
    fn read(&self, _: &[u8], options: &Options) -> Result<Item, Error> {
        let (pieces, inside) = self.pieces.as_ref().map_err(Error::clone)?;
        let set = pieces.only_set().ok_or_else(|| self.not_six.clone())?;
        Ok(Item::new(Value::Pieces(set), options).warned(inside.warning(Some(set))))
    }

    /// A problem's shapes lie elsewhere in its file.
    fn standalone<'a>(&self, _: &'a [u8]) -> Cow<'a, [u8]> {
        let ((xml, document), mut alone) = (&*self.file, Joined::default());
        alone.add(xml, document, &document.problems[self.number]);
        alone.finish().into()
    }

    fn piece_box(&self, _: &[u8]) -> Option<Result<PieceBox, Error>> {
        Some(self.pieces.clone().map(|(mut pieces, inside)| {
            pieces.warnings.extend(inside.warning(pieces.only_set()));
            pieces
        }))
    }
}
