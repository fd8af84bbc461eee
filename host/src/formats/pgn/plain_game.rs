//! A game that can be played straight from its words, by a caller that needs no move's index.

use std::any::Any;

use super::clocks;
use super::outline::GameOutline;
use crate::chess::Fen;
use crate::formats::framing::Outline;
use crate::model::clock::Clock;
use crate::{Options, Plies};

/// If each word is one move in algebraic notation, as nearly all are, these are the moves of the
/// record's item, and that has no warning. If any is not, the record has to be read.
pub(crate) struct PlainGame<'a> {
    pub(crate) start: Fen,
    outline: &'a GameOutline,
    bytes: &'a [u8],
}

impl<'a> PlainGame<'a> {
    pub(crate) fn of(outline: &'a dyn Outline, bytes: &'a [u8], options: &Options) -> Option<Self> {
        let outline: &GameOutline = (outline as &dyn Any).downcast_ref()?;
        let Options {
            plies: Plies::Whole,
            max_ply: None,
            piece_letters: None,
            variations: false,
            ..
        } = options
        else {
            return None;
        };
        let Ok((start, None)) = outline.start(bytes, options) else { return None };
        let warning = outline.misnumbering(bytes, &start.position, outline.words.len());
        warning.is_none().then_some(Self { start, outline, bytes })
    }

    #[inline]
    pub(crate) fn words(&self) -> impl Iterator<Item = &'a [u8]> {
        self.outline.words.iter().map(|word| &self.bytes[word.range()])
    }

    /// One for each word, or none.
    pub(crate) fn clocks(&self) -> Vec<Clock> {
        if Clock::may_be_in(self.bytes) {
            clocks::after_words(self.outline, self.bytes)
        } else {
            Vec::new()
        }
    }
}
