//! Telling a format from its content.

use std::fmt;
use std::str::FromStr;

use crate::text::{lines, skip_space};
use crate::{Error, diagram, limits, line, pgn, sgf};

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// Go trees.
    Sgf,
    /// Sensei's Library diagrams, GTP boards and bare grids.
    Diagram,
    /// Chess games, in any notation.
    Pgn,
    /// BurrTools puzzles.
    Xmpuzzle,
    /// One item a line.
    List,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Sgf, Self::Diagram, Self::Pgn, Self::Xmpuzzle, Self::List];

    /// The format's name, in lower case.
    pub const fn as_str(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Diagram => "diagram",
            Self::Pgn => "pgn",
            Self::Xmpuzzle => "xmpuzzle",
            Self::List => "list",
        }
    }

    /// The format of the first line that is clearly of one, since titles and prose may come first.
    pub(crate) fn detect(head: &[u8]) -> Option<Self> {
        let start = &head[skip_space(head, 0)..];
        if start.starts_with(b"<?xml") || start.starts_with(b"<puzzle") {
            return Some(Self::Xmpuzzle);
        }
        if start.starts_with(b"(;") && sgf::has_tree_start(start, 0..1) {
            return Some(Self::Sgf);
        }
        let mut found = lines(head).filter_map(|span| {
            let line = &head[span.clone()];
            let is_tree = line.starts_with(b"(;");
            Some(if line.is_empty() || line.starts_with(b"#") {
                return None;
            } else if pgn::is_tag_line(line) {
                Self::Pgn
            } else if !is_tree && diagram::begins_diagram(line) {
                Self::Diagram
            } else if !is_tree && pgn::begins_with_number(line) {
                // Prose before a Go file may hold a numbered list. Text copied from a web page may
                // have the move on the line after its number.
                let text = &head[span.start..head.len().min(span.end + 16)];
                return pgn::begins_with_move(text).then_some(Self::Pgn);
            } else if line::is_recognised(line) {
                Self::List
            } else if sgf::has_tree_start(head, span) {
                Self::Sgf
            } else {
                return None;
            })
        });
        let first = found.next()?;
        // The first line can mislead: prose has dots and numbered lists, and a list has games.
        let has_line =
            |is_wanted: fn(&[u8]) -> bool| lines(head).any(|span| is_wanted(&head[span]));
        let has_names = || has_line(line::is_name);
        Some(match first {
            Self::Sgf => first,
            Self::List if has_names() => first,
            _ if has_line(pgn::is_tag_line) => Self::Pgn,
            _ if has_line(|line| line.starts_with(b"(;")) => Self::Sgf,
            _ if has_line(|line| line.starts_with(b"$$")) => Self::Diagram,
            _ if !has_line(leaves_comment_open) && has_names() => Self::List,
            _ => first,
        })
    }

    /// The most bytes of one item, and what the item is called in a refusal.
    pub(super) fn limit(self) -> (usize, &'static str) {
        match self {
            Self::Sgf => (limits::ITEM_BYTES, "the size of this tree"),
            Self::Pgn => (limits::ITEM_BYTES, "the size of this game"),
            Self::Diagram => (limits::ITEM_BYTES, "the size of this diagram"),
            Self::Xmpuzzle => (limits::XML_BYTES, "the size of this XML file"),
            Self::List => (limits::LINE_BYTES, "the length of this line"),
        }
    }

    /// What begins a line on which reading can safely go on, after an item that was too long.
    pub(super) fn landmark(self) -> Option<&'static [u8]> {
        match self {
            Self::Pgn => Some(b"[Event \""),
            Self::List => Some(b""),
            // The middle of a tree or a diagram looks just like the start of one.
            Self::Sgf | Self::Diagram | Self::Xmpuzzle => None,
        }
    }
}

/// Whether the lines after this one may be a PGN comment, which can hold anything.
fn leaves_comment_open(line: &[u8]) -> bool {
    line.iter().rfind(|byte| b"{}".contains(byte)) == Some(&b'{')
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl FromStr for Format {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().find(|format| name.eq_ignore_ascii_case(format.as_str()));
        let unknown = || Error::malformed("a format is sgf, diagram, pgn, xmpuzzle or list", 0);
        found.copied().ok_or_else(unknown)
    }
}
