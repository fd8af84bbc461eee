//! Finding where one game ends and the next begins.

mod plain;

use std::ops::Range;

use super::asides::Aside;
use super::bracket::is_tag_line;
use super::outline::GameOutline;
use super::scan::{Scanner, Token};
use super::span::Span;
use super::tag::{tag_name, tag_value};
use super::words::{begins_with_move, is_mark};
use super::{boundary, cut};
use crate::base::text::{skip_space, starts_line};
use crate::formats::framing::{Frame, Framed};
use crate::{Error, ErrorKind, limits};

/// A token this near the end of a window may have been cut short, or misjudged.
const LOOK_AHEAD: usize = 64;

/// A second one of these begins a new game.
const SINGLE_TAGS: [&[u8]; 4] = [b"Event", b"White", b"Black", b"FEN"];

pub(super) fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    let (game, next) = GameFramer::run(bytes);
    if !is_end && next.is_none_or(|next| next + LOOK_AHEAD > bytes.len()) {
        return Frame::Unfinished;
    }
    let len = next.unwrap_or(bytes.len());
    found.extend(game.finish());
    Frame::Done(len)
}

/// The outline of a line of a list, and the line as that outline needs it.
pub(super) fn frame_line(line: &[u8]) -> Result<(GameOutline, Vec<u8>), Error> {
    // A spreadsheet puts semicolons between its cells, and a list's line needs no `;` comment.
    let line: Vec<_> = line.iter().map(|&byte| if byte == b';' { b',' } else { byte }).collect();
    let (GameFramer { outline, fault, .. }, next) = GameFramer::run(&line);
    match (next, fault) {
        (Some(next), _) => Err(Error::malformed("a second game begins on this line", next)),
        (None, Some(fault)) => Err(fault),
        (None, None) => Ok((outline, line)),
    }
}

#[derive(Debug)]
struct GameFramer<'a> {
    bytes: &'a [u8],
    outline: GameOutline,
    /// The game's extent, from its first tag, number, word or result.
    start: Option<usize>,
    end: usize,
    /// A comment before all that. It is part of a game that has no tags.
    opening_comment: Option<usize>,
    single_tags_seen: u8,
    black_starts: bool,
    has_comment: bool,
    has_movetext: bool,
    has_number: bool,
    depth: usize,
    variation_start: usize,
    fault: Option<Error>,
}

impl<'a> GameFramer<'a> {
    /// Takes one game's tokens, and says where the next game begins if it saw that.
    fn run(bytes: &'a [u8]) -> (Self, Option<usize>) {
        Self::run_with::<true>(bytes)
    }

    fn run_with<const SHORT_CUTS: bool>(bytes: &'a [u8]) -> (Self, Option<usize>) {
        let mut game = Self {
            bytes,
            outline: GameOutline::with_usual_capacity(),
            start: None,
            end: 0,
            opening_comment: None,
            single_tags_seen: 0,
            black_starts: false,
            has_comment: false,
            has_movetext: false,
            has_number: false,
            depth: 0,
            variation_start: 0,
            fault: None,
        };
        let (mut scanner, mut next) = (Scanner::new(bytes), None);
        while next.is_none()
            && let Some((token, span)) = scanner.next()
        {
            game.note_aside(token, span.clone());
            next = game.take(token, span);
            if SHORT_CUTS && next.is_none() {
                scanner.at = game.take_plain_run(scanner.at, scanner.has_tags);
            }
        }
        if game.depth > 0 {
            game.fail(Error::malformed("this variation is never closed", game.variation_start));
        }
        if next.is_none() && !game.outline.has_result {
            game.fault = game.fault.map(Error::cut_short);
        }
        if boundary::ends_in_forfeit(&game.outline, bytes) {
            game.outline.words.pop();
            game.outline.has_result = true;
        }
        (game, next)
    }

    #[inline]
    fn note_aside(&mut self, token: Token, span: Range<usize>) {
        let asides = &mut self.outline.asides;
        match token {
            Token::Open => asides.open(span),
            Token::Close => asides.close(),
            Token::Word if asides.is_in_variation() => asides.push(Aside::Word, span),
            Token::Remark => asides.push(Aside::Remark, span),
            // A tag with no quotes begins its line, and an editor's note such as `[Diagram]` does not.
            Token::Tag
                if !starts_line(self.bytes, span.start)
                    && !is_tag_line(&self.bytes[span.clone()]) =>
            {
                asides.push(Aside::Remark, span);
            }
            _ => {}
        }
    }

    /// Adds a token to the game, or gives the offset at which the next game begins.
    #[inline]
    fn take(&mut self, token: Token, span: Range<usize>) -> Option<usize> {
        match token {
            _ if self.outline.has_result && span.end <= self.end => return None,
            Token::Tag if self.has_movetext && !self.is_true_tag(&span) => self.check_closed(&span),
            Token::Tag if self.has_movetext || !self.add_tag(span.clone()) => {
                return Some(span.start);
            }
            Token::Tag => {}
            Token::Remark if self.start.is_none() => {
                if self.bytes[span.start] == b'{' {
                    self.opening_comment.get_or_insert(span.start);
                }
                return None;
            }
            Token::Remark if self.bytes[span.start] == b'[' => self.check_closed(&span),
            Token::Remark => self.has_comment |= self.bytes[span.start] == b'{',
            Token::UnclosedComment => {
                self.fail(Error::malformed("this comment is never closed", span.start));
                self.start.get_or_insert(span.start);
                self.end = span.end;
                return (span.end < self.bytes.len()).then_some(span.end);
            }
            Token::Open
                if self.outline.has_result
                    && let Some(end) = self.trailing_variation(span.start) =>
            {
                (self.end, self.outline.has_variations) = (end, true);
                return None;
            }
            _ if self.outline.has_result => {
                // Prose after a result belongs to no game.
                let is_move = token == Token::Word && begins_with_move(self.text_near(span.start));
                return (is_move || matches!(token, Token::Number | Token::FirstNumber))
                    .then_some(span.start);
            }
            // Such as the `>` before each line of a quoted e-mail, which must not part the tags.
            Token::Word if !self.has_movetext && is_mark(&self.bytes[span.clone()]) => return None,
            Token::FirstNumber
                if self.depth == 0
                    && self.white_has_moved()
                    && !self.may_be_rank(&span)
                    && !boundary::numbers_blacks_move(&self.outline, self.bytes, &span) =>
            {
                return Some(span.start);
            }
            _ => self.add_movetext(token, span.clone()),
        }
        self.start.get_or_insert(span.start);
        self.end = span.end;
        None
    }

    #[inline]
    fn add_movetext(&mut self, token: Token, span: Range<usize>) {
        self.has_movetext = true;
        match token {
            Token::Open => {
                self.variation_start =
                    if self.depth == 0 { span.start } else { self.variation_start };
                self.depth += 1;
                self.outline.has_variations = true;
                if self.depth > limits::DEPTH {
                    self.fail_with(|| {
                        Error::limit("the depth of variations", limits::DEPTH).after(span.start)
                    });
                }
            }
            Token::Close if self.depth > 0 => self.depth -= 1,
            _ if self.depth > 0 => {}
            Token::Close => {
                self.fail_with(|| Error::malformed("this ')' closes no variation", span.start))
            }
            Token::Result => {
                (self.outline.has_result, self.outline.result) = (true, Some(span.into()));
            }
            Token::Word => self.add_word(span),
            _ if self.may_be_rank(&span) => {
                self.outline.numbering.lose_track();
                self.add_word(span.start..span.start + 1);
            }
            _ => {
                self.has_number = true;
                self.outline.numbering.add(&self.bytes[span], self.outline.words.len());
            }
        }
    }

    #[inline]
    fn add_word(&mut self, span: Range<usize>) {
        if self.outline.words.len() < limits::TOKENS {
            self.outline.words.push(Span::from(span));
        } else {
            self.fail_with(|| {
                Error::limit("the number of moves", limits::TOKENS).after(span.start)
            });
        }
    }

    /// Adds a tag, unless it belongs to the next game.
    fn add_tag(&mut self, span: Range<usize>) -> bool {
        let tag = &self.bytes[span.clone()];
        let name = tag_name(tag);
        if self.start.is_some() && cut::is_sure_start(self.bytes, span.start) {
            return false;
        }
        if std::mem::take(&mut self.has_comment)
            && boundary::is_after_commented_game(&self.outline, self.bytes, &span)
        {
            return false;
        }
        if let Some(index) = SINGLE_TAGS.iter().position(|single| name.eq_ignore_ascii_case(single))
        {
            if self.single_tags_seen & 1 << index != 0
                && !boundary::is_doubled(&self.outline, self.bytes, &span)
            {
                return false;
            }
            self.single_tags_seen |= 1 << index;
        }
        if name.eq_ignore_ascii_case(b"FEN") {
            self.black_starts =
                tag[tag_value(tag)].split(|&byte| byte == b' ').nth(1) == Some(b"b");
            self.outline.fen = Some(span.clone().into());
        } else if name.eq_ignore_ascii_case(b"Variant") {
            self.outline.variant = Some(span.clone().into());
        }
        if span.len() > limits::LINE_BYTES {
            self.fail(Error::limit("the length of this tag", limits::LINE_BYTES).after(span.start));
        } else if !tag.ends_with(b"]") && !tag.contains(&b']') && !tag.contains(&b'"') {
            self.fail(Error::malformed("this tag is never closed", span.start));
        }
        if self.outline.tags.len() < limits::TOKENS {
            self.outline.tags.push(span.into());
        } else {
            self.fail_with(|| Error::limit("the number of tags", limits::TOKENS).after(span.start));
        }
        true
    }

    /// Among moves, a bracket with no quoted value is an editor's note such as `[Diagram]`.
    fn is_true_tag(&self, span: &Range<usize>) -> bool {
        is_tag_line(&self.bytes[span.clone()])
    }

    /// A bracket that is left open would take the moves after it for part of its note.
    fn check_closed(&mut self, bracket: &Range<usize>) {
        let note = &self.bytes[bracket.start + 1..bracket.end];
        if !self.outline.has_result && (!note.ends_with(b"]") || note.contains(&b'[')) {
            self.fail(Error::malformed("this '[' is never closed", bracket.start));
        }
    }

    /// The end of a variation that stands right after the result.
    fn trailing_variation(&self, open: usize) -> Option<usize> {
        let is_next = skip_space(self.bytes, self.end) == open;
        is_next.then(|| boundary::trailing_variation_end(self.bytes, open))?
    }

    fn white_has_moved(&self) -> bool {
        let GameOutline { tags, words, .. } = &self.outline;
        // Prose between the tags and the moves must not part them, or a FEN would be lost.
        let is_prose = |first: &Span| {
            !tags.is_empty()
                && !self.has_number
                && !begins_with_move(self.text_near(first.range().start))
        };
        words.len() > usize::from(self.black_starts) && !words.first().is_some_and(is_prose)
    }

    /// Whether a number such as `5.` may be the rank of `K - B 5.`, ending a sentence.
    #[inline]
    fn may_be_rank(&self, number: &Range<usize>) -> bool {
        number.len() == 2
            && matches!(
                self.bytes[..number.start],
                [.., b'K' | b'Q' | b'R' | b'B' | b'N' | b't', b' ']
            )
            // That letter may be what a pawn became.
            && !matches!(self.bytes[..number.start], [.., b'=' | b'/' | b'1' | b'8', _, _])
            && self.outline.words.last().is_some_and(|word| word.range().end + 1 == number.start)
    }

    fn text_near(&self, start: usize) -> &'a [u8] {
        &self.bytes[start..self.bytes.len().min(start + LOOK_AHEAD)]
    }

    fn fail(&mut self, error: Error) {
        self.fault.get_or_insert(error);
    }

    fn fail_with(&mut self, error: impl FnOnce() -> Error) {
        self.fault.get_or_insert_with(error);
    }

    /// The game, unless this was only remarks or a title.
    fn finish(mut self) -> Option<Framed> {
        let start = self.start?;
        let GameOutline { tags, words, has_result, .. } = &self.outline;
        let is_numbered_move = self.has_number && !words.is_empty();
        let is_past_limit =
            self.fault.as_ref().is_some_and(|fault| fault.kind() == ErrorKind::Limit);
        let is_game = !tags.is_empty()
            || *has_result
            || is_numbered_move
            || is_past_limit
            || self.bytes[start] == b'{'
            || begins_with_move(self.text_near(start));
        if !is_game {
            return None;
        }
        let start = self.opening_comment.filter(|_| tags.is_empty()).unwrap_or(start);
        if let Some(fault) = self.fault {
            return Some(Framed::new(start..self.end, fault.before(start)));
        }
        self.outline.rebase(start);
        self.outline.asides.confine(start..self.end);
        Some(Framed::new(start..self.end, self.outline))
    }
}
