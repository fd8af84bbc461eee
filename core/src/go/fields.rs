//! The fields that make a grid a problem.

use core::fmt;

use super::{Colour, Fault, Point};
use crate::{Error, cursor::parsed_from_text};

/// The side to move, and the two fields that need it.
///
/// ```
/// use posname_core::go::{Colour, Goal, Position, Turn};
///
/// let turn = Turn { goal: Some(Goal::Kill), ..Colour::Black.into() };
/// assert_eq!(Position::parse("461GA-YZMMI.b.kill")?.turn, Some(turn));
/// # Ok::<(), posname_core::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The side to move.
    pub colour: Colour,
    /// The empty point that a ko forbids that side.
    pub ko: Option<Point>,
    /// What that side is trying to do.
    pub goal: Option<Goal>,
}

impl From<Colour> for Turn {
    fn from(colour: Colour) -> Self {
        Self { colour, ko: None, goal: None }
    }
}

#[cfg_attr(target_os = "none", inline(never))]
fn is_word(text: &[u8], word: &str) -> bool {
    text.eq_ignore_ascii_case(word.as_bytes())
}

macro_rules! words {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = concat!("`", $word, "`")] $variant,)*
        }

        impl $name {
            /// Every value, in an order that new ones only extend.
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            /// The word that stands in a code.
            #[cfg_attr(target_os = "none", inline(never))]
            pub const fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word,)*
                }
            }

            /// Reads the word, in any letter case.
            ///
            /// # Errors
            /// If it is none of the words.
            pub fn parse(text: impl AsRef<[u8]>) -> Result<Self, Error> {
                let fits = |value: &Self| is_word(text.as_ref(), value.as_str());
                Self::ALL.iter().copied().find(fits).ok_or(Fault::$name.at(0))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.as_str())
            }
        }

        parsed_from_text!($name);
    };
}

words! {
    /// What the side to move is trying to do.
    ///
    /// ```
    /// use posname_core::go::Goal;
    ///
    /// assert_eq!("kill".parse(), Ok(Goal::Kill));
    /// ```
    Goal {
        Live = "live",
        Kill = "kill",
        Ko = "ko",
        Seki = "seki",
        Capture = "capture",
        Escape = "escape",
        Connect = "connect",
        Cut = "cut",
        Endgame = "endgame",
        Best = "best",
    }
}

words! {
    /// The rules under which a problem is set.
    ///
    /// ```
    /// use posname_core::go::Rules;
    ///
    /// assert_eq!(Rules::TrompTaylor.as_str(), "tromp-taylor");
    /// ```
    Rules {
        Japanese = "japanese",
        Chinese = "chinese",
        Korean = "korean",
        Aga = "aga",
        Nz = "nz",
        Ing = "ing",
        TrompTaylor = "tromp-taylor",
    }
}
