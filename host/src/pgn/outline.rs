//! One PGN game: where its tags and the words of its main line lie.

use std::borrow::Cow;
use std::ops::Range;

use super::moves;
use super::numbering::Numbering;
use super::scan::{after_mail_quote, is_in_name};
use crate::chess::Position;
use crate::line::lenient_fen;
use crate::text::{decode, quoted, skip_space, trim};
use crate::{ChessGame, Error, Item, Options, Value};

const STANDARD_VARIANTS: [&str; 5] = ["", "Standard", "Chess", "Normal", "From Position"];

/// A range of offsets in half the room. A window is far smaller than 4 GiB.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span(u32, u32);

impl Span {
    pub(super) fn range(self) -> Range<usize> {
        self.0 as usize..self.1 as usize
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self(range.start as u32, range.end as u32)
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Outline {
    pub(super) tags: Vec<Span>,
    pub(super) fen: Option<Span>,
    pub(super) variant: Option<Span>,
    pub(super) words: Vec<Span>,
    pub(super) numbering: Numbering,
    pub(super) has_result: bool,
}

impl Outline {
    pub(super) fn with_usual_capacity() -> Self {
        Self { tags: Vec::with_capacity(20), words: Vec::with_capacity(120), ..Self::default() }
    }

    /// Makes the offsets count from `start`.
    pub(super) fn rebase(&mut self, start: usize) {
        let lists = [
            &mut self.tags[..],
            &mut self.words[..],
            self.fen.as_mut_slice(),
            self.variant.as_mut_slice(),
        ];
        for spans in lists.into_iter().filter(|_| start > 0) {
            spans
                .iter_mut()
                .for_each(|span| *span = Span(span.0 - start as u32, span.1 - start as u32));
        }
    }

    pub(crate) fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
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
                let (fen, warning) = lenient_fen(fen).map_err(|error| error.after(at))?;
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

    pub(crate) fn tags(&self, bytes: &[u8]) -> Vec<(String, String)> {
        let read = |span: &Span| {
            let tag = &bytes[span.range()];
            let value = decode(&tag[tag_value(tag)], None);
            let unescaped: Vec<_> =
                value.split("\\\\").map(|part| part.replace("\\\"", "\"")).collect();
            (decode(tag_name(tag), None).into_owned(), unescaped.join("\\"))
        };
        self.tags.iter().map(read).collect()
    }

    pub(crate) fn standalone<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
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

fn name_span(tag: &[u8]) -> Range<usize> {
    let start = skip_space(tag, 1);
    start..start + tag[start..].iter().take_while(|&&byte| is_in_name(byte)).count()
}

#[inline]
pub(super) fn tag_name(tag: &[u8]) -> &[u8] {
    &tag[name_span(tag)]
}

/// Where a tag's value lies, inside its quotes, which a word processor may have curled.
pub(super) fn tag_value(tag: &[u8]) -> Range<usize> {
    let mut value = trim(tag, name_span(tag).end..tag.len());
    if tag[value.clone()].ends_with(b"]") {
        value = trim(tag, value.start..value.end - 1);
    }
    let quotes = ["\"", "“", "”"].map(str::as_bytes);
    value.start += quotes
        .iter()
        .find(|quote| tag[value.clone()].starts_with(quote))
        .map_or(0, |quote| quote.len());
    value.end -= quotes
        .iter()
        .find(|quote| tag[value.clone()].ends_with(quote))
        .map_or(0, |quote| quote.len());
    value
}
