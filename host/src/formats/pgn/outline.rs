//! One PGN game: where its tags and the words of its main line lie.

use std::borrow::Cow;

use super::asides::Asides;
use super::bracket::after_mail_quote;
use super::moves;
use super::numbering::{self, Numbering};
use super::span::Span;
use super::tag::{self, filled_value};
use crate::base::text::quoted;
use crate::chess::{Fen, Game, Position};
use crate::formats::fen;
use crate::model::tags::{GameResult, fill_tag, known_tag};
use crate::{ChessGame, Error, Item, Options};

/// The values of a `Variant` tag, in lower case and with only their letters and digits.
const STANDARD_VARIANTS: [&str; 11] = [
    "",
    "standard",
    "chess",
    "normal",
    "fromposition",
    "regular",
    "classical",
    "orthodox",
    "standardchess",
    "odds",
    "oddschess",
];
const CHESS960_VARIANTS: [&str; 4] =
    ["chess960", "fischerandom", "fischerrandom", "fischerrandomchess"];

#[derive(Clone, Debug, Default)]
pub(super) struct GameOutline {
    pub(super) tags: Vec<Span>,
    pub(super) fen: Option<Span>,
    pub(super) variant: Option<Span>,
    pub(super) words: Vec<Span>,
    pub(super) asides: Asides,
    pub(super) numbering: Numbering,
    pub(super) has_result: bool,
    /// The result after the moves.
    pub(super) result: Option<Span>,
    pub(super) has_variations: bool,
}

impl GameOutline {
    pub(super) fn with_usual_capacity() -> Self {
        Self { tags: Vec::with_capacity(20), words: Vec::with_capacity(120), ..Self::default() }
    }

    /// Makes the offsets count from `start`.
    pub(super) fn rebase(&mut self, start: usize) {
        if start > 0 {
            let spans = self.tags.iter_mut().chain(&mut self.words);
            for span in spans.chain(&mut self.fen).chain(&mut self.variant).chain(&mut self.result)
            {
                span.rebase(start);
            }
        }
    }

    /// Reads the main line, from `start` or else from where the tags say.
    pub(super) fn item(
        &self,
        bytes: &[u8],
        start: Option<Fen>,
        options: &Options,
    ) -> Result<Item, Error> {
        let (start, warning) = match start {
            Some(start) => (start, None),
            None => self.start(bytes, options)?,
        };
        let Options { piece_letters, max_ply, .. } = *options;
        let game = moves::read(Game::new(start), bytes, &self.words, piece_letters, max_ply, None)?;
        Ok(self.item_of(bytes, game, warning, options))
    }

    pub(super) fn item_of(
        &self,
        bytes: &[u8],
        game: ChessGame,
        warning: Option<Error>,
        options: &Options,
    ) -> Item {
        let misnumbered = match options.max_ply {
            None => self.misnumbering(bytes, &game.start().position, game.steps().len()),
            Some(_) => None,
        };
        let mut item = Item::new(game.into(), options).warned(warning).warned(misnumbered);
        item.has_variations = self.has_variations;
        item
    }

    pub(super) fn misnumbering(
        &self,
        bytes: &[u8],
        start: &Position,
        plies: usize,
    ) -> Option<Error> {
        let before_moves = &bytes[..self.words.first()?.range().start];
        numbering::side_warning(start, before_moves)
            .or_else(|| self.numbering.warning(start, plies))
    }

    /// The position before the first move, and a warning if its FEN had a slip.
    pub(super) fn start(
        &self,
        bytes: &[u8],
        options: &Options,
    ) -> Result<(Fen, Option<Error>), Error> {
        let mut is_chess960 = options.chess960;
        if let Some((variant, at)) = filled_value(self.variant, bytes) {
            let letters = variant.iter().filter(|byte| byte.is_ascii_alphanumeric());
            let name: String =
                letters.map(|letter| char::from(letter.to_ascii_lowercase())).collect();
            if CHESS960_VARIANTS.contains(&name.as_str()) {
                is_chess960 = true;
            } else if !STANDARD_VARIANTS.contains(&name.as_str()) {
                let message =
                    format!("the variant {} is not standard chess or Chess960", quoted(variant));
                return Err(Error::malformed(message, at));
            }
        }
        let Some((fen, at)) = filled_value(self.fen, bytes) else {
            return Ok((Fen::default(), None));
        };
        let (fen, warning) = fen::read(fen, is_chess960).map_err(|error| error.after(at))?;
        Ok((fen, warning.map(|warning| warning.after(at))))
    }

    /// A result that stands only after the moves counts as a tag too.
    pub(super) fn read_tags(&self, bytes: &[u8]) -> Vec<(String, String)> {
        let mut tags: Vec<_> =
            self.tags.iter().map(|span| tag::read(&bytes[span.range()])).collect();
        if let Some(span) = self.result
            && known_tag(&tags, "Result").is_none()
            && let Some(result) = GameResult::parse(&String::from_utf8_lossy(&bytes[span.range()]))
        {
            fill_tag(&mut tags, "Result", result.in_pgn());
        }
        tags
    }

    /// The result if its tag is spelled as programs do, which spares decoding the other tags.
    pub(super) fn usual_result(&self, bytes: &[u8]) -> Option<GameResult> {
        match self.tags.iter().find_map(|tag| bytes[tag.range()].strip_prefix(b"[Result \""))? {
            b"1-0\"]" => Some(GameResult::WhiteWon),
            b"0-1\"]" => Some(GameResult::BlackWon),
            b"1/2-1/2\"]" => Some(GameResult::Drawn),
            _ => None,
        }
    }

    /// The game's text, with the `*` that it needs if it has no result.
    pub(super) fn with_result<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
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
