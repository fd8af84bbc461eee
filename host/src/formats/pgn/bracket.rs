//! Finding the end of a tag, however badly it is quoted.

use memchr::memchr3;

use crate::base::text::{line_end, skip_space};

/// Whether a `[` begins a tag, and where it ends. It may instead be a remark that has lost its braces,
/// such as `[%clk 0:01:00]`.
///
/// Quotes, brackets and backslashes stand unescaped in real values, so a tag that is not proper ends
/// at the first `"]` that is not escaped or is the last on its line, and failing that with the line.
#[inline]
pub(super) fn bracket(bytes: &[u8], start: usize) -> (bool, usize) {
    let is_tag = bytes.get(skip_space(bytes, start + 1)).is_some_and(u8::is_ascii_alphabetic);
    let mut at = start;
    while let Some(found) = memchr3(b']', b'\n', b'\r', &bytes[at..]).map(|len| at + len) {
        if bytes[found] != b']' {
            return (
                is_tag,
                continued_tag_end(bytes, start, found).filter(|_| is_tag).unwrap_or(found),
            );
        }
        let before = bytes[at..found].trim_ascii_end();
        // A proper value may hold anything, even what would end another.
        let is_plain_end = matches!(before, [.., b'!'..=b'[' | b']'.., b'"']);
        if at == start
            && is_tag
            && !is_plain_end
            && let Some(len) = proper_tag_len(&bytes[start..])
        {
            return (is_tag, start + len);
        }
        let is_unquoted = at == start && !before.ends_with(b"\"") && !before.contains(&b'"');
        at = found + 1;
        let ends_value = before.ends_with(b"\"")
            && (!before.ends_with(b"\\\"")
                || before.ends_with(b"\\\\\"")
                || bytes[at..].trim_ascii_start().starts_with(b"["));
        if ends_value || is_unquoted || !is_tag {
            return (is_tag, at);
        }
    }
    (is_tag, bytes.len())
}

/// The end of a tag that a mail program has broken at `line_break`, if the next line finishes it.
#[cold]
fn continued_tag_end(bytes: &[u8], start: usize, line_break: usize) -> Option<usize> {
    let next = skip_space(bytes, line_break);
    let rest = &bytes[next..line_end(bytes, next)];
    let end = next + memchr::memchr(b']', rest)? + 1;
    let quotes = memchr::memchr_iter(b'"', &bytes[start..end]).count();
    (quotes == 2
        && !bytes[next..end].contains(&b'[')
        && bytes[..end - 1].trim_ascii_end().ends_with(b"\""))
    .then_some(end)
}

/// The length of a tag that is quoted and escaped as the standard asks.
#[cold]
fn proper_tag_len(tag: &[u8]) -> Option<usize> {
    let opening = 1 + tag[1..].iter().position(|&byte| !is_in_name(byte) && byte != b' ')?;
    let mut value = tag[opening..].strip_prefix(b"\"")?;
    loop {
        value = match value {
            [b'"', b']', rest @ ..] => return Some(tag.len() - rest.len()),
            [] | [b'"' | b'\n' | b'\r', ..] => return None,
            [b'\\', b'"' | b'\\', rest @ ..] | [_, rest @ ..] => rest,
        };
    }
}

pub(super) fn is_in_name(byte: u8) -> bool {
    /// A table is quicker than nine comparisons, for each byte of each tag's name.
    const IN_NAME: [bool; 256] = {
        let mut table = [false; 256];
        let mut byte = 0_u8;
        while byte < 128 {
            table[byte as usize] = byte.is_ascii_alphanumeric()
                || matches!(byte, b'_' | b'-' | b'+' | b'#' | b'=' | b':');
            byte += 1;
        }
        table
    };
    IN_NAME[usize::from(byte)]
}

/// The line less the `> ` of an e-mail that quotes it.
pub(super) fn after_mail_quote(line: &[u8]) -> &[u8] {
    &line[line.iter().take_while(|byte| matches!(byte, b'>' | b' ')).count()..]
}

pub(crate) fn is_tag_line(line: &[u8]) -> bool {
    let line = after_mail_quote(line);
    let Some(tag) = line.strip_prefix(b"[").map(<[u8]>::trim_ascii_start) else { return false };
    let name = tag.iter().take_while(|&&byte| is_in_name(byte)).count();
    let value = &tag[skip_space(tag, name)..];
    name > 0 && (value.starts_with(b"\"") || value.starts_with("“".as_bytes()))
}
