//! The options that say how items are read and named.

use std::borrow::Cow;
use std::fmt::Display;

use posname::read::Format;
use posname::{Keyword, Options};
use wasm_bindgen::JsValue;

use crate::error::{Failure, Result};

/// The names and values of an object, by turns.
pub type Entries = Option<Vec<JsValue>>;

/// One of some [`Entries`].
pub(crate) struct Entry {
    pub(crate) name: String,
    pub(crate) value: JsValue,
}

pub(crate) fn each(entries: Entries) -> impl Iterator<Item = Entry> {
    let mut rest = entries.unwrap_or_default().into_iter();
    std::iter::from_fn(move || Some(Entry { name: rest.next()?.as_string()?, value: rest.next()? }))
}

pub(crate) fn read(entries: Entries) -> Result<Options> {
    let mut options = Options::default();
    for entry in each(entries) {
        entry.set(&mut options)?;
    }
    Ok(options)
}

/// As [`read`], for the calls that also take `format`.
pub(crate) fn read_with_format(entries: Entries) -> Result<(Options, Option<Format>)> {
    let (mut options, mut format) = (Options::default(), None);
    for entry in each(entries) {
        match entry.name.as_str() {
            "format" => format = Some(entry.parsed()?),
            _ => entry.set(&mut options)?,
        }
    }
    Ok((options, format))
}

impl Entry {
    /// The host knows `anyColour` as `any_colour`.
    fn set(&self, options: &mut Options) -> Result<()> {
        let mut keyword = String::new();
        for letter in self.name.chars() {
            match letter {
                '_' => return Err(self.unknown()),
                'A'..='Z' => keyword.extend(['_', letter.to_ascii_lowercase()]),
                _ => keyword.push(letter),
            }
        }
        options.set(&keyword, self)
    }

    fn not(&self, wanted: &str) -> Failure {
        Failure::Misuse(format!("{} must be {wanted}", self.name))
    }
}

impl Keyword for Entry {
    type Error = Failure;

    fn flag(&self) -> Result<bool> {
        self.value.as_bool().ok_or_else(|| self.not("true or false"))
    }

    fn text(&self) -> Result<Cow<'_, str>> {
        self.value.as_string().map(Cow::Owned).ok_or_else(|| self.not("a string"))
    }

    fn count(&self) -> Result<u32> {
        match self.value.as_f64() {
            Some(number) if f64::from(number as u32) == number => Ok(number as u32),
            _ => Err(self.not("a whole number from 0 to 4294967295")),
        }
    }

    fn is_null(&self) -> bool {
        self.value.is_null()
    }

    fn refused(&self, why: impl Display) -> Failure {
        Failure::Misuse(format!("{}: {why}", self.name))
    }

    fn unknown(&self) -> Failure {
        Failure::Misuse(format!("there is no option called {}", self.name))
    }
}
