//! Lines, columns and spaces in bytes, which in SGF are of any encoding.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr_iter, memchr2, memrchr2};

pub(crate) const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Spaces that editors and web pages leave, beyond the ASCII ones.
const WIDE_SPACES: [&[u8]; 8] = [
    BYTE_ORDER_MARK,
    "\u{A0}".as_bytes(),
    "\u{2002}".as_bytes(),
    "\u{2003}".as_bytes(),
    "\u{2009}".as_bytes(),
    "\u{200B}".as_bytes(),
    "\u{202F}".as_bytes(),
    "\u{3000}".as_bytes(),
];

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Place {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The place reached after the first `len` bytes of `text`. Lines end in LF, CR LF or CR.
    pub(crate) fn after(self, text: &[u8], len: usize) -> Self {
        let passed = &text[..len.min(text.len())];
        let characters =
            |bytes: &[u8]| bytes.iter().filter(|&&byte| byte & 0xC0 != 0x80).count() as u64;
        let Some(last_end) = memrchr2(b'\n', b'\r', passed) else {
            return Self { column: self.column + characters(passed), ..self };
        };
        let lone_returns = memchr_iter(b'\r', passed).filter(|at| text.get(at + 1) != Some(&b'\n'));
        let line_ends = memchr_iter(b'\n', passed).count() + lone_returns.count();
        Self { line: self.line + line_ends as u64, column: 1 + characters(&passed[last_end + 1..]) }
    }
}

/// The offset of the first line end at or after `from`, or the length of the text.
pub(crate) fn line_end(text: &[u8], from: usize) -> usize {
    memchr2(b'\n', b'\r', &text[from..]).map_or(text.len(), |found| from + found)
}

pub(crate) fn starts_line(text: &[u8], at: usize) -> bool {
    at == 0 || matches!(text[at - 1], b'\n' | b'\r')
}

/// The span of each line, less the spaces around it.
pub(crate) fn lines(text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    std::iter::from_fn(move || {
        (start < text.len()).then(|| {
            let end = line_end(text, start);
            let line = trim(text, start..end);
            start = end + if text[end..].starts_with(b"\r\n") { 2 } else { 1 };
            line
        })
    })
}

/// The length of the space that `text` begins with, if it does. Control characters count.
#[inline]
pub(crate) fn leading_space(text: &[u8]) -> Option<usize> {
    match *text.first()? {
        0..=b' ' => Some(1),
        b'!'..0x80 => None,
        // The no-break space of Windows-1252. No UTF-8 character begins with it.
        0xA0 => Some(1),
        _ => WIDE_SPACES.iter().find(|space| text.starts_with(space)).map(|space| space.len()),
    }
}

#[inline(always)]
pub(crate) fn skip_space(text: &[u8], at: usize) -> usize {
    if matches!(text.get(at), Some(b'!'..0x80)) { at } else { skip_likely_space(text, at) }
}

fn skip_likely_space(text: &[u8], mut at: usize) -> usize {
    while let Some(len) = leading_space(&text[at..]) {
        at += len;
    }
    at
}

pub(crate) fn trim(text: &[u8], span: Range<usize>) -> Range<usize> {
    let start = skip_space(&text[..span.end], span.start);
    let mut rest = &text[start..span.end];
    loop {
        rest = match rest {
            [shorter @ .., 0..=b' '] => shorter,
            [.., 0x80..=0xFF] => {
                match WIDE_SPACES.iter().find_map(|space| rest.strip_suffix(*space)) {
                    Some(shorter) => shorter,
                    None => break,
                }
            }
            _ => break,
        };
    }
    start..start + rest.len()
}

/// The text with its wide spaces turned into as many ASCII ones, so that offsets still hold.
pub(crate) fn with_plain_spaces(text: &[u8]) -> Cow<'_, [u8]> {
    let mut plain = Cow::Borrowed(text);
    if !text.is_ascii() {
        // After a non-ASCII byte, 0xA0 may be the end of another character.
        let is_whole = |at: usize| text[at] != 0xA0 || at == 0 || text[at - 1].is_ascii();
        for at in (0..text.len()).filter(|&at| !text[at].is_ascii() && is_whole(at)) {
            let len = leading_space(&text[at..]).unwrap_or(0);
            plain.to_mut()[at..at + len].fill(b' ');
        }
    }
    plain
}

/// A piece of the input for a message: short, in quotes, and safe to print on a terminal.
pub(crate) fn quoted(bytes: &[u8]) -> String {
    const SHOWN: usize = 48;
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(SHOWN)]);
    let start = start.replace(char::is_control, "\u{FFFD}");
    format!("'{start}{}'", if bytes.len() > SHOWN { "…" } else { "" })
}

/// Whether any line passes the test.
pub(crate) fn has_line(text: &[u8], test: impl Fn(&[u8]) -> bool) -> bool {
    lines(text).any(|line| test(&text[line]))
}

/// Bytes that have been decoded already. To check them is far quicker than to mend them.
#[inline]
pub(crate) fn as_text(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
}
