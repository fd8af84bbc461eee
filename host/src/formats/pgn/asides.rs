//! All of a game's text that is not its main line: variations, comments and marks. The framer notes
//! where each lies, so that a tree needs no second scan.

use std::ops::Range;

use super::span::Span;
use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Aside {
    /// A word of a variation.
    Word,
    /// A comment, a `$` mark or an editor's note.
    Remark,
    /// With the number of asides up to its `)`, which is not kept.
    Variation(u32),
}

#[derive(Clone, Debug, Default)]
pub(super) struct Asides {
    pub(super) all: Vec<(Aside, Span)>,
    /// The place in `all` of each variation that is not yet closed.
    open: Vec<u32>,
}

impl Asides {
    /// No more are kept. A game that has this many can be named, but not read as a tree.
    pub(super) const LIMIT: usize = 2 * limits::TOKENS;

    #[inline]
    pub(super) fn push(&mut self, aside: Aside, span: Range<usize>) {
        if self.all.len() < Self::LIMIT {
            self.all.push((aside, span.into()));
        }
    }

    pub(super) fn is_in_variation(&self) -> bool {
        !self.open.is_empty()
    }

    pub(super) fn open(&mut self, span: Range<usize>) {
        if self.all.len() < Self::LIMIT {
            self.open.push(self.all.len() as u32);
            self.push(Aside::Variation(0), span);
        }
    }

    pub(super) fn close(&mut self) {
        if let Some(place) = self.open.pop() {
            self.all[place as usize].0 = Aside::Variation(self.all.len() as u32 - place - 1);
        }
    }

    /// Keeps those in a game's span, and makes their offsets count from its start.
    pub(super) fn confine(&mut self, game: Range<usize>) {
        self.all.truncate(self.all.partition_point(|(_, span)| span.range().end <= game.end));
        self.all.drain(..self.all.partition_point(|(_, span)| span.range().start < game.start));
        if game.start > 0 {
            self.all.iter_mut().for_each(|(_, span)| span.rebase(game.start));
        }
    }
}
