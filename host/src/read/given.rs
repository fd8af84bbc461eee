//! Items that a program holds already, as records.

use std::sync::Arc;

use super::reader::Reader;
use super::record::Record;
use crate::base::text::Place;
use crate::formats::Format;
use crate::formats::framing::Outline;
use crate::{Error, Item, Options, Value};

#[derive(Debug)]
struct Given(Value);

impl Outline for Given {
    fn read(&self, _: &[u8], options: &Options) -> Result<Item, Error> {
        Ok(Item::new(self.0.clone(), options))
    }
}

impl Record {
    /// A record that gives this value, lying as it does. Its source and its text are the address.
    ///
    /// ```
    /// use posname::read::{Inputs, Record};
    ///
    /// let record = Record::of_value(posname::Value::parse("chess/e4")?)?;
    /// assert_eq!(record.source().unwrap(), "chess/8");
    /// Inputs::default().push_record(Ok(record));
    /// # Ok::<(), posname::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Value::address`].
    pub fn of_value(value: Value) -> Result<Self, Error> {
        let address = value.address()?;
        Ok(Self {
            looked_up_tags: None,
            path: Some(address.as_str().into()),
            number: 0,
            spot: None,
            place: Place::START,
            format: Format::List,
            bytes: address.into(),
            outline: Arc::new(Given(value)),
        })
    }

    /// The record of text that holds one item, with a source of the caller's choice.
    ///
    /// # Errors
    /// If the text holds no item, or several.
    pub fn of_text(text: &str, source: &str) -> Result<Self, Error> {
        let record = Reader::from_text(text, None).only().map_err(|error| error.in_path(source))?;
        Ok(Self { path: Some(source.into()), number: 0, ..record })
    }
}
