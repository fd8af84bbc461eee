//! Telling a format from its content.

use std::cmp::Reverse;
use std::ops::Range;

use super::framing::Signs;
use super::registry::Format;
use crate::base::text::lines;

impl Format {
    /// As [`Self::detect`], but the format that the file's extension suggests needs only one line.
    pub(crate) fn of_file(head: &[u8], suggested: Option<Self>) -> Option<Self> {
        let detected = Self::detect(head);
        // Lists and tables have extensions, such as `.txt`, that people give to anything.
        let is_loose = |format| matches!(format, Self::List | Self::Table);
        let is_plain = |format: Self| !is_loose(format) && (format.signs().opens)(head);
        let is_borne_out =
            |format: Self| lines(head).any(|line| (format.signs().claims)(head, line).is_some());
        match suggested {
            _ if detected == suggested || detected.is_some_and(is_plain) => detected,
            Some(format) if !is_loose(format) && is_borne_out(format) => suggested,
            _ => detected,
        }
    }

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
