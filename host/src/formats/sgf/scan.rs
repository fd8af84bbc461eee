//! The tokens of SGF, found in bytes whose encoding is unknown.

use std::ops::Range;

use memchr::{memchr, memchr2};

use crate::Error;
use crate::base::text::{self, quoted};
use crate::go::Colour;

/// How far past a tree's end the scanner may look to decide that it is the end.
pub(super) const LOOK_AHEAD: usize = 4096;

/// The properties that bear on a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Property {
    Black,
    White,
    AddBlack,
    AddWhite,
    AddEmpty,
    Size,
    Game,
    Charset,
    Handicap,
    Player,
    Result,
    Rules,
    Edges,
    Other,
}

impl Property {
    /// Lower-case letters in a name mean nothing: `AddBlack` is `AB`.
    #[inline]
    fn named(name: &[u8]) -> Self {
        let letters = match *name {
            [one @ b'A'..=b'Z'] => [one, b' ', b' '],
            [one @ b'A'..=b'Z', two @ b'A'..=b'Z'] => [one, two, b' '],
            _ => {
                let mut capitals = name.iter().copied().filter(u8::is_ascii_uppercase);
                [(); 3].map(|()| capitals.next().unwrap_or(b' '))
            }
        };
        match &letters {
            b"B  " => Self::Black,
            b"W  " => Self::White,
            b"AB " => Self::AddBlack,
            b"AW " => Self::AddWhite,
            b"AE " => Self::AddEmpty,
            b"SZ " => Self::Size,
            b"GM " => Self::Game,
            b"CA " => Self::Charset,
            b"HA " => Self::Handicap,
            b"PL " => Self::Player,
            b"RE " => Self::Result,
            b"RU " => Self::Rules,
            b"XE " => Self::Edges,
            _ => Self::Other,
        }
    }

    pub(super) fn is_move(self) -> bool {
        matches!(self, Self::Black | Self::White)
    }

    /// The colour of the stones that a move or setup puts down.
    pub(super) fn colour(self) -> Option<Colour> {
        match self {
            Self::Black | Self::AddBlack => Some(Colour::Black),
            Self::White | Self::AddWhite => Some(Colour::White),
            _ => None,
        }
    }

    pub(super) fn holds_points(self) -> bool {
        self.is_move() || matches!(self, Self::AddBlack | Self::AddWhite | Self::AddEmpty)
    }
}

pub(super) enum Token {
    Open,
    Close,
    Node,
    /// A value, without its brackets. [`Scanner::name`] is its property's name.
    Value(Property, Range<usize>),
    /// Text that is no part of any property.
    Junk,
}

/// Gives each token with its offset. It ends with the bytes, or at a value that is never closed.
pub(super) struct Scanner<'a> {
    bytes: &'a [u8],
    pub(super) at: usize,
    pub(super) depth: usize,
    name: Range<usize>,
    /// The property to which a further value would belong.
    property: Option<Property>,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0, depth: 0, name: 0..0, property: None }
    }

    pub(super) fn name(&self) -> &'a [u8] {
        &self.bytes[self.name.clone()]
    }

    /// Whether the latest value, of a property that bears on no name, may have been meant to: its
    /// name is in the wrong case, as in `Ab[dd]`, or it ends in a stone, as in `C[:\];W[dd]`.
    #[inline]
    pub(super) fn may_hide_stones(&self, value: Range<usize>) -> bool {
        let is_miscased = match *self.name() {
            [b'b' | b'w'] => true,
            [first, second] if first.max(second).is_ascii_lowercase() => {
                let name = [first, second].map(|letter| letter.to_ascii_uppercase());
                matches!(&name, b"AB" | b"AW" | b"AE" | b"SZ")
            }
            _ => false,
        };
        is_miscased
            || matches!(
                self.bytes[value],
                [.., b'B' | b'W' | b'b' | b'w', b'[', b'a'..=b'z', b'a'..=b'z']
            )
    }

    /// The next value of a list of points, if it follows at once and is a plain one like `[dd]`.
    #[inline]
    pub(super) fn plain_point(&mut self) -> Option<Range<usize>> {
        let [b'[', _, b'a'..=b'z', b']'] = self.bytes.get(self.at..)?.first_chunk()? else {
            return None;
        };
        self.at += 4;
        Some(self.at - 3..self.at - 1)
    }

    #[inline]
    fn value(&mut self, open: usize) -> Option<Token> {
        let start = open + 1;
        let end = match (self.property, &self.bytes[start..]) {
            (Some(property), [_, b'A'..=b'Z' | b'a'..=b'z', b']', ..])
                if property.holds_points() =>
            {
                start + 2
            }
            (Some(property), rest) if property.holds_points() => start + memchr(b']', rest)?,
            _ => text_end(self.bytes, start, self.depth)?,
        };
        self.at = end + 1;
        Some(self.property.map_or(Token::Junk, |property| Token::Value(property, start..end)))
    }
}

impl Iterator for Scanner<'_> {
    type Item = (usize, Token);

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let start = skip_space(self.bytes, self.at);
        self.at = start + 1;
        let token = match *self.bytes.get(start)? {
            b'[' => return Some((start, self.value(start)?)),
            b';' => Token::Node,
            b'(' => {
                self.depth += 1;
                Token::Open
            }
            b')' => {
                self.depth = self.depth.saturating_sub(1);
                Token::Close
            }
            _ => {
                self.name = start..name_end(self.bytes, start);
                let open = skip_space(self.bytes, self.name.end);
                if self.bytes.get(open) == Some(&b'[') {
                    self.property = Some(Property::named(self.name()));
                    return Some((start, self.value(open)?));
                }
                self.at = self.at.max(self.name.end);
                Token::Junk
            }
        };
        self.property = None;
        Some((start, token))
    }
}

/// Skips spaces, and the `\r\n` that some servers write out as four characters.
#[inline]
fn skip_space(bytes: &[u8], mut at: usize) -> usize {
    loop {
        at = text::skip_space(bytes, at);
        match bytes[at..] {
            [b'\\', b'r' | b'n', ..] => at += 2,
            _ => return at,
        }
    }
}

/// Whether the `[` at `at` is that of a move such as `;B[pd]`.
pub(super) fn opens_move(bytes: &[u8], at: usize) -> bool {
    matches!(bytes[..at], [.., b';', b'B' | b'W'])
        && matches!(bytes[at..], [b'[', b'a'..=b'z', b'a'..=b'z', b']', ..])
}

#[inline]
fn name_end(bytes: &[u8], start: usize) -> usize {
    start + bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count()
}

/// The `]` that ends a text value.
///
/// Real files leave brackets unescaped, and in Shift-JIS, GBK and Big5 a `\` or `]` may be half of
/// a character. So a `]` ends the value only if the tree can go on after it, and a `\` that
/// follows a non-ASCII byte is trusted to be an escape only in valid UTF-8.
fn text_end(bytes: &[u8], start: usize, depth: usize) -> Option<usize> {
    let (mut at, mut unmatched, mut passed_over, mut checked) = (start, 0_usize, None, 0);
    loop {
        let found = at + memchr2(b'[', b']', &bytes[at..])?;
        let before = &bytes[at..found];
        at = found + 1;
        if bytes[found] == b'[' {
            // Stray text after a value must not hide the next move. It gets an error instead.
            if passed_over.is_some() && opens_move(bytes, found) {
                return passed_over;
            }
            unmatched += 1;
            continue;
        }
        let backslashes = before.iter().rev().take_while(|&&byte| byte == b'\\').count();
        let follows_wide_byte = matches!(before[..before.len() - backslashes], [.., 0x81..=0xFF]);
        let is_escaped = backslashes % 2 == 1;
        let is_doubtful = unmatched > 0 || is_escaped;
        let may_end = !is_escaped
            || (follows_wide_byte && !is_utf8_so_far(&bytes[start..found], &mut checked));
        if may_end && tree_goes_on(bytes, at, depth, is_doubtful) {
            return Some(found);
        }
        passed_over = if is_doubtful { passed_over } else { Some(found) };
        unmatched = unmatched.saturating_sub(1);
    }
}

/// Whether a value is UTF-8 up to here. Its first `checked` bytes are known to be, and are skipped.
fn is_utf8_so_far(value: &[u8], checked: &mut usize) -> bool {
    let valid =
        str::from_utf8(&value[*checked..]).map_or_else(|error| error.valid_up_to(), str::len);
    *checked += valid;
    *checked == value.len()
}

/// Whether what stands at `at` can follow a value.
fn tree_goes_on(bytes: &[u8], at: usize, mut depth: usize, is_doubtful: bool) -> bool {
    let mut at = skip_space(bytes, at);
    if bytes.get(at) == Some(&b'[') {
        return true;
    }
    loop {
        match bytes.get(at) {
            None => return true,
            Some(b';') => {}
            Some(b'(') => depth += 1,
            Some(b')') if depth > 1 => depth -= 1,
            // Any text may follow a tree, but another `]` there shows that this was not its end.
            Some(b')') => {
                let after = &bytes[at..bytes.len().min(at + LOOK_AHEAD)];
                let closing = || memchr(b']', after).map(|len| at..at + len);
                return !is_doubtful || closing().is_none_or(|span| has_tree_start(bytes, span));
            }
            Some(_) => return is_property(bytes, at),
        }
        at = skip_space(bytes, at + 1);
    }
}

fn is_property(bytes: &[u8], start: usize) -> bool {
    let name = &bytes[start..name_end(bytes, start)];
    let rest = &bytes[skip_space(bytes, start + name.len())..];
    if rest.first() != Some(&b'[') || !name.first().is_some_and(u8::is_ascii_alphabetic) {
        return false;
    }
    if !name.iter().any(u8::is_ascii_lowercase) {
        return true;
    }
    // Prose such as `Black [2k]` must not become a move.
    let looks_like_point =
        matches!(rest, [_, b']', ..] | [_, b'a'..=b'z', b'a'..=b'z', b']' | b':', ..]);
    name.iter().any(u8::is_ascii_uppercase)
        && (looks_like_point || !Property::named(name).holds_points())
}

/// The first `(` in `span` that a node or a property follows.
pub(super) fn tree_start(bytes: &[u8], span: Range<usize>) -> Option<usize> {
    let mut opens = memchr::memchr_iter(b'(', &bytes[span.clone()]).map(|at| span.start + at);
    opens.find(|&open| {
        let mut next = skip_space(bytes, open + 1);
        if bytes.get(next) != Some(&b';') {
            return is_property(bytes, next);
        }
        next = skip_space(bytes, next + 1);
        matches!(bytes.get(next), None | Some(b';' | b'(' | b')'))
            || bytes[next].is_ascii_alphabetic()
    })
}

pub(super) fn has_tree_start(bytes: &[u8], span: Range<usize>) -> bool {
    tree_start(bytes, span).is_some()
}

/// The error for a [`Token::Junk`] at this offset.
pub(super) fn junk_error(bytes: &[u8], at: usize) -> Error {
    let junk = bytes[at..].split(|byte| b"[();\r\n".contains(byte)).next().unwrap_or_default();
    Error::malformed(format_args!("expected a property, found {}", quoted(junk)), at)
}
