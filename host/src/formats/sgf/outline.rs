//! One SGF item: its tags, and its text when it must stand alone.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::events::{Event, Kind, main_line};
use super::scan::{Property, Scanner, Token};
use crate::base::encoding::Encoding;
use crate::base::text::{skip_space, trim};

const INHERITED: [(Property, &str); 3] =
    [(Property::Game, "GM"), (Property::Charset, "CA"), (Property::Size, "SZ")];

/// The values that a problem takes from the book around it, in the order of [`INHERITED`].
#[derive(Clone, Debug, Default)]
pub(super) struct Inherited([Option<Vec<u8>>; 3]);

impl Inherited {
    pub(super) fn note(&mut self, property: Property, value: &[u8]) {
        // No true value is this long, and every problem of the book may get a copy.
        const KEPT: usize = 64;
        if let Some(index) = Self::index(property) {
            let value = value.trim_ascii();
            self.0[index] = Some(value[..value.len().min(KEPT)].to_vec());
        }
    }

    fn index(property: Property) -> Option<usize> {
        INHERITED.iter().position(|&(inherited, _)| inherited == property)
    }
}

#[derive(Clone, Debug)]
pub(super) struct TreeOutline {
    pub(super) events: Vec<Event>,
    /// The [`Kind::bit`] of every event, which saves searching for what is not there.
    pub(super) kinds: u32,
    pub(super) inherited: Arc<Inherited>,
    pub(super) encoding: Encoding,
}

impl TreeOutline {
    pub(super) fn has(&self, kind: Kind) -> bool {
        self.kinds & kind.bit() != 0
    }

    /// The first event of this kind on the main line.
    #[inline]
    pub(super) fn first(&self, kind: Kind) -> Option<Range<usize>> {
        if !self.has(kind) {
            return None;
        }
        main_line(&self.events).find(|event| event.kind == kind).map(Event::span)
    }

    fn own(&self, property: Property) -> Option<Range<usize>> {
        self.first(Kind::Value(property))
    }

    /// A property's first value on the main line, or else the book's, and an offset for errors.
    pub(super) fn value<'a>(
        &'a self,
        bytes: &'a [u8],
        property: Property,
    ) -> Option<(&'a [u8], usize)> {
        match self.own(property) {
            Some(span) => Some((&bytes[trim(bytes, span.clone())], span.start)),
            None => Some((self.inherited.0[Inherited::index(property)?].as_deref()?, 0)),
        }
    }

    /// As [`Self::value`], unless that is empty.
    pub(super) fn filled_value<'a>(
        &'a self,
        bytes: &'a [u8],
        property: Property,
    ) -> Option<(&'a [u8], usize)> {
        self.value(bytes, property).filter(|(value, _)| !value.is_empty())
    }

    /// Whether the tree has moves besides those that name it.
    pub(super) fn has_other_lines(&self, is_problem: bool) -> bool {
        let has_moves =
            self.has(Kind::Value(Property::Black)) || self.has(Kind::Value(Property::White));
        let forks = || {
            self.events
                .windows(2)
                .any(|pair| pair[0].kind == Kind::Close && pair[1].kind != Kind::Close)
        };
        has_moves && (is_problem || forks())
    }

    pub(super) fn root_tags(&self, bytes: &[u8]) -> Vec<(String, String)> {
        let mut scanner = Scanner::new(bytes);
        let mut tags = Vec::new();
        let body = body_start(bytes);
        while let Some((at, token)) = scanner.next() {
            match token {
                Token::Value(property, span) if !property.holds_points() => {
                    let capitals = scanner.name().iter().filter(|byte| byte.is_ascii_uppercase());
                    let name = capitals.map(|&letter| char::from(letter)).collect();
                    tags.push((name, unescape(&self.encoding.decode(&bytes[span]))));
                }
                Token::Open | Token::Close | Token::Node if at >= body => break,
                _ => {}
            }
        }
        tags
    }

    /// The tree in UTF-8, which it says if that matters, with what it takes from its book.
    pub(super) fn standalone_text<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        let needs_charset = !bytes.is_ascii() || self.value(bytes, Property::Charset).is_some();
        let mut head = Vec::new();
        for ((property, name), value) in INHERITED.into_iter().zip(&self.inherited.0) {
            let value = match property {
                Property::Charset if needs_charset => Some(&b"UTF-8"[..]),
                _ => value.as_deref(),
            };
            if let (Some(value), None) = (value, self.own(property)) {
                head.extend([name.as_bytes(), b"[", value, b"]"].concat());
            }
        }
        let body = body_start(bytes);
        if !needs_charset && head.is_empty() && bytes[..body].ends_with(b";") {
            return bytes.into();
        }
        let mut text = format!("(;{}", String::from_utf8_lossy(&head));
        let mut written = body;
        // Each value by itself, so that half a character cannot swallow its `]`.
        for (_, token) in Scanner::new(bytes) {
            let Token::Value(property, span) = token else { continue };
            text += &self.encoding.decode(&bytes[written..span.start]);
            match property {
                Property::Charset => text += "UTF-8",
                _ => text += &self.encoding.decode(&bytes[span.clone()]),
            }
            // In a wrong encoding, the last half of a character may be left as a `\`.
            if text.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1 {
                text.push('\\');
            }
            written = span.end;
        }
        text += &self.encoding.decode(&bytes[written..]);
        text.into_bytes().into()
    }
}

/// Where the first node's properties begin.
fn body_start(bytes: &[u8]) -> usize {
    let first = skip_space(bytes, bytes.len().min(1));
    first + usize::from(bytes.get(first) == Some(&b';'))
}

pub(super) fn unescape(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace("\n\r", "\n").replace('\r', "\n");
    let mut characters = value.chars();
    let mut text = String::with_capacity(value.len());
    while let Some(character) = characters.next() {
        match character {
            '\\' => text.extend(characters.next().filter(|&escaped| escaped != '\n')),
            _ => text.push(character),
        }
    }
    text
}
