//! Where a token lies.

use std::ops::Range;

/// A range of offsets in half the room. A window is far smaller than 4 GiB.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span(u32, u32);

impl Span {
    pub(super) fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }

    /// Makes the offsets count from `start`.
    pub(super) fn rebase(&mut self, start: usize) {
        *self = Self(self.0 - start as u32, self.1 - start as u32);
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self(range.start as u32, range.end as u32)
    }
}
