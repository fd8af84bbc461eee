//! One SGF item: its tags, and its text when it must stand alone.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::events::{Event, Kind, main_line};
use super::scan::{Property, Scanner, Token};
use crate::base::text::{decode, skip_space, trim};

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
        let charset = self.value(bytes, Property::Charset).map(|(label, _)| label);
        let mut scanner = Scanner::new(bytes);
        let mut tags = Vec::new();
        let body = body_start(bytes);
        while let Some((at, token)) = scanner.next() {
            match token {
                Token::Value(property, span) if !property.holds_points() => {
                    let capitals = scanner.name().iter().filter(|byte| byte.is_ascii_uppercase());
                    let name = capitals.map(|&letter| char::from(letter)).collect();
                    tags.push((name, unescape(&decode(&bytes[span], charset))));
                }
                Token::Open | Token::Close | Token::Node if at >= body => break,
                _ => {}
            }
        }
        tags
    }

    pub(super) fn with_inherited<'a>(&self, bytes: &'a [u8], is_utf8: bool) -> Cow<'a, [u8]> {
        // Text that came from UTF-16 is no longer in the encoding that its file may declare.
        let declares_utf8 =
            is_utf8 && (!bytes.is_ascii() || self.value(bytes, Property::Charset).is_some());
        let mut head = Vec::new();
        for ((property, name), value) in INHERITED.into_iter().zip(&self.inherited.0) {
            let value = match property {
                Property::Charset if declares_utf8 => Some(&b"UTF-8"[..]),
                _ => value.as_deref(),
            };
            if let (Some(value), None) = (value, self.own(property)) {
                head.extend([name.as_bytes(), b"[", value, b"]"].concat());
            }
        }
        let body = body_start(bytes);
        match self.own(Property::Charset).filter(|_| declares_utf8) {
            Some(old) => [b"(;", &head[..], &bytes[body..old.start], b"UTF-8", &bytes[old.end..]]
                .concat()
                .into(),
            None if head.is_empty() && bytes[..body].ends_with(b";") => bytes.into(),
            None => [b"(;", &head[..], &bytes[body..]].concat().into(),
        }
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
