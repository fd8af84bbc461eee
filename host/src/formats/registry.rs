//! The list of formats. A new format takes a folder, and a line here.

use std::fmt;
use std::str::FromStr;

use super::framing::Syntax;
use crate::Error;

macro_rules! formats {
    ($($(#[$doc:meta])* $variant:ident in $folder:ident,)*) => {
        /// A kind of file.
        ///
        /// ```
        /// use posname::read::{Format, Reader};
        ///
        /// assert_eq!(Reader::from_text("(;B[dd])", None).format(), Format::Sgf);
        /// assert_eq!("pgn".parse(), Ok(Format::Pgn));
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Format {
            $($(#[$doc])* $variant,)*
        }

        impl Format {
            /// Every format.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            pub(crate) const fn syntax(self) -> &'static Syntax {
                match self {
                    $(Self::$variant => &super::$folder::SYNTAX,)*
                }
            }
        }
    };
}

formats! {
    /// Go trees.
    Sgf in sgf,
    /// Sensei's Library diagrams, GTP boards and bare grids.
    Diagram in diagram,
    /// Chess games, in any notation.
    Pgn in pgn,
    /// BurrTools puzzles.
    Xmpuzzle in xmpuzzle,
    /// One item a line.
    List in list,
    /// CSV and TSV: one item a row.
    Table in table,
    /// Go games from Tygem.
    Gib in gib,
    /// Go games from WBaduk and Cyberoro.
    Ngf in ngf,
    /// Go games from Pandanet.
    Ugf in ugf,
    /// Burr pieces, drawn in text.
    Drawing in drawing,
    /// Puzzles packed for a device.
    Deck in deck,
}

impl Format {
    /// The format's name, in lower case.
    pub const fn as_str(self) -> &'static str {
        self.syntax().name
    }

    /// A deck is no text. Each tree of an SGF file may declare an encoding of its own, and a wrong one
    /// must not swallow a `]` and so move a stone.
    pub(crate) fn is_framed_undecoded(self) -> bool {
        matches!(self, Self::Sgf | Self::Deck)
    }

    /// The first place from `from` on at which an item is sure to begin, if that can be seen without
    /// framing all before it.
    pub(crate) fn next_sure_start(self, bytes: &[u8], from: usize) -> Option<usize> {
        match self {
            Self::Pgn => super::pgn::next_game(bytes, from),
            Self::List => super::list::next_item(bytes, from),
            _ => None,
        }
    }

    /// The format whose files have this extension.
    pub(crate) fn of_extension(extension: &str) -> Option<Self> {
        let is_it = |known: &&str| extension.eq_ignore_ascii_case(known);
        Self::ALL.iter().copied().find(|format| format.syntax().extensions.iter().any(is_it))
    }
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
        found.copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|format| format.as_str()).collect();
            Error::malformed(format_args!("a format is one of {}", names.join(", ")), 0)
        })
    }
}
