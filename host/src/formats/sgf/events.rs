//! The events of a tree that bear on a name.

use std::ops::Range;

use super::scan::Property;
use crate::go::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A variation begins. Its `Close` comes this many events later.
    Open(u32),
    Close,
    Value(Property),
    Junk,
    /// A property that is skipped, but may hide stones.
    Doubt,
    /// The file ends inside the variation.
    CutShort,
}

impl Kind {
    /// A bit of its own for each kind that is ever searched for.
    #[inline]
    pub(super) fn bit(self) -> u32 {
        match self {
            Self::Value(property) => 2 << property as u32,
            Self::CutShort => 1,
            Self::Doubt => 1 << 31,
            Self::Open(_) | Self::Close | Self::Junk => 0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Event {
    pub(super) kind: Kind,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Event {
    /// A window is far smaller than 4 GiB, so its offsets fit.
    pub(super) fn new(kind: Kind, span: Range<usize>) -> Self {
        Self { kind, start: span.start as u32, end: span.end as u32 }
    }

    pub(super) fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The main line takes the first variation at each fork, so it ends where any variation first does.
pub(super) fn main_line(events: &[Event]) -> impl Iterator<Item = &Event> {
    events.iter().take_while(|event| event.kind != Kind::Close)
}

/// The colour of the first move of each line that goes on from the position of the main line.
pub(super) fn first_movers(events: &[Event]) -> impl Iterator<Item = Colour> {
    // Whether the line has left that position, now and at each `(` that is still open.
    let (mut has_left, mut forks, mut is_main) = (false, Vec::new(), true);
    events.iter().filter_map(move |event| {
        match event.kind {
            Kind::Open(_) => forks.push(has_left),
            Kind::Close => (has_left, is_main) = (forks.pop().unwrap_or(true), false),
            Kind::Value(property) if property.is_move() && !has_left => {
                has_left = true;
                return property.colour();
            }
            Kind::Value(property) if property.holds_points() => has_left |= !is_main,
            _ => {}
        }
        None
    })
}
