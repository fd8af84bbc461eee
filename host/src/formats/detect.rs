//! Telling a format from its content.

use std::cmp::Reverse;
use std::ops::Range;

use super::framing::Signs;
use super::registry::Format;
use crate::base::text::lines;

impl Format {
    /// The format of a file that begins with `head`, if anything there shows one.
    pub(crate) fn detect(head: &[u8]) -> Option<Self> {
        if let Some(&format) = Self::ALL.iter().find(|format| (format.signs().opens)(head)) {
            return Some(format);
        }
        // Titles and prose may come first.
        let first = lines(head).find_map(|line| Self::claiming(head, line))?;
        if (first.signs().proves)(head) {
            return Some(first);
        }
        // That line may have misled: prose has dots and numbered lists, and a list has games.
        Some(Self::best(|signs| (signs.proves)(head)).unwrap_or(first))
    }

    fn claiming(head: &[u8], line: Range<usize>) -> Option<Self> {
        if matches!(head[line.clone()], [] | [b'#', ..]) {
            return None;
        }
        let claims = Self::ALL.iter().filter_map(|&format| {
            let claim = (format.signs().claims)(head, line.clone())?;
            Some((format, claim))
        });
        let strongest = claims.max_by_key(|&(format, claim)| (claim, Reverse(format.signs().rank)));
        strongest.map(|(format, _)| format)
    }

    fn best(fits: impl Fn(&Signs) -> bool) -> Option<Self> {
        let fitting = Self::ALL.iter().copied().filter(|format| fits(format.signs()));
        fitting.min_by_key(|format| format.signs().rank)
    }

    fn signs(self) -> &'static Signs {
        &self.syntax().signs
    }
}
