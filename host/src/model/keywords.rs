//! Options as the keywords of another language.

use std::borrow::Cow;
use std::fmt::Display;
use std::str::FromStr;

use posname_core::burr::Length;

use super::options::{GoKind, Options, Plies, RulesFrom};
use crate::go::Colours;

/// The value of a keyword. A binding says what counts as each type, and words the refusals.
#[doc(hidden)]
pub trait Keyword {
    type Error;

    fn flag(&self) -> Result<bool, Self::Error>;
    fn text(&self) -> Result<Cow<'_, str>, Self::Error>;
    fn count(&self) -> Result<u32, Self::Error>;
    /// Whether it is the language's `None` or `null`.
    fn is_null(&self) -> bool;
    /// The error for a value of the right type that means nothing.
    fn refused(&self, why: impl Display) -> Self::Error;
    /// The error for a keyword that is no option.
    fn unknown(&self) -> Self::Error;

    fn parsed<T: FromStr<Err: Display>>(&self) -> Result<T, Self::Error> {
        self.text()?.parse().map_err(|why| self.refused(why))
    }

    fn length(&self) -> Result<Length, Self::Error> {
        Length::new(self.count()?).map_err(|why| self.refused(why))
    }
}

const MAY_BE_NULL: [&str; 7] =
    ["piece_letters", "goal", "rules", "edges", "kind", "max_ply", "length"];

impl Options {
    /// Sets the option that has this name in Python.
    #[doc(hidden)]
    pub fn set<K: Keyword>(&mut self, name: &str, value: &K) -> Result<(), K::Error> {
        match name {
            _ if value.is_null() && MAY_BE_NULL.contains(&name) => {}
            "any_colour" => {
                self.colours = if value.flag()? { Colours::Any } else { Colours::AsGiven }
            }
            "to_move" => self.to_move = value.flag()?,
            "goal" => self.goal = Some(value.parsed()?),
            "rules" if value.text()? == "file" => self.rules = Some(RulesFrom::File),
            "rules" => self.rules = Some(RulesFrom::Given(value.parsed()?)),
            "edges" if value.text()? == "near" => self.edges = None,
            "edges" => self.edges = Some(value.parsed()?),
            "kind" => {
                self.go_kind = Some(match &*value.text()? {
                    "game" => GoKind::Game,
                    "problem" => GoKind::Problem,
                    _ => return Err(value.refused("a kind is game or problem")),
                });
            }
            "final" => self.plies = if value.flag()? { Plies::Final } else { Plies::Whole },
            "max_ply" => self.max_ply = Some(value.count()?),
            "chess960" => self.chess960 = value.flag()?,
            "piece_letters" => self.piece_letters = Some(value.parsed()?),
            "length" => self.length = value.length()?,
            _ => return Err(value.unknown()),
        }
        Ok(())
    }
}
