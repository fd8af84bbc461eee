//! The events of a tree that bear on a name.

use std::ops::Range;

use super::scan::Property;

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
