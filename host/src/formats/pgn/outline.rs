//! One PGN game: where its tags and the words of its main line lie.

use std::borrow::Cow;

use super::moves;
use super::numbering::Numbering;
use super::scan::after_mail_quote;
use super::span::Span;
use super::tag::{self, tag_value};
use crate::base::text::{quoted, trim};
use crate::chess::Position;
use crate::formats::fen;
use crate::formats::framing::Outline;
use crate::{ChessGame, Error, Item, Options, Value};

const STANDARD_VARIANTS: [&str; 5] = ["", "Standard", "Chess", "Normal", "From Position"];

#[derive(Clone, Debug, Default)]
pub(super) struct GameOutline {
    pub(super) tags: Vec<Span>,
    pub(super) fen: Option<Span>,
    pub(super) variant: Option<Span>,
    pub(super) words: Vec<Span>,
    pub(super) numbering: Numbering,
    pub(super) has_result: bool,
}

impl GameOutline {
    pub(super) fn with_usual_capacity() -> Self {
        Self { tags: Vec::with_capacity(20), words: Vec::with_capacity(120), ..Self::default() }
    }

    /// Makes the offsets count from `start`.
    pub(super) fn rebase(&mut self, start: usize) {
        if start > 0 {
            let spans = self.tags.iter_mut().chain(&mut self.words);
            for span in spans.chain(&mut self.fen).chain(&mut self.variant) {
                span.rebase(start);
            }
        }
    }
}

impl Outline for GameOutline {
    fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
        let value_of = |tag: Option<Span>| {
            let tag = tag?.range();
            let value = tag_value(&bytes[tag.clone()]);
            let value = trim(bytes, tag.start + value.start..tag.start + value.end);
            Some((&bytes[value.clone()], value.start)).filter(|(text, _)| !text.is_empty())
        };
        if let Some((variant, at)) = value_of(self.variant)
            && !STANDARD_VARIANTS
                .iter()
                .any(|standard| variant.eq_ignore_ascii_case(standard.as_bytes()))
        {
            return Err(Error::malformed(
                format_args!("the variant {} is not standard chess", quoted(variant)),
                at,
            ));
        }
        let (start, warning) = match value_of(self.fen) {
            Some((fen, at)) => {
                let (fen, warning) = fen::read(fen).map_err(|error| error.after(at))?;
                (fen, warning.map(|warning| warning.after(at)))
            }
            None => (Position::START.into(), None),
        };
        let game: ChessGame = moves::read(start, bytes, &self.words, options.max_ply)?;
        let misnumbered = options
            .max_ply
            .is_none()
            .then(|| self.numbering.warning(&start.position, game.steps().len()));
        Ok(Item::new(Value::ChessGame(game), options).warned(warning).warned(misnumbered.flatten()))
    }

    fn tags(&self, bytes: &[u8]) -> Vec<(String, String)> {
        self.tags.iter().map(|span| tag::read(&bytes[span.range()])).collect()
    }

    fn standalone<'a>(&self, bytes: &'a [u8], _: bool) -> Cow<'a, [u8]> {
        let text = without_mail_quotes(bytes);
        if self.has_result { text } else { [&text, &b"\n*"[..]].concat().into() }
    }
}

/// A game begins after the `>` of its first line, and other programs would not skip the rest.
fn without_mail_quotes(game: &[u8]) -> Cow<'_, [u8]> {
    let lines = game.split_inclusive(|&byte| byte == b'\n');
    if !lines.clone().skip(1).all(|line| line.starts_with(b">")) {
        return game.into();
    }
    lines.flat_map(after_mail_quote).copied().collect()
}
