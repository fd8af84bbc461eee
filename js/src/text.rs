//! Naming text, one item or many.

use posname::read::{Reader, Record};
use posname::{Options, key};
use wasm_bindgen::prelude::*;

use crate::data::{array, object, tags};
use crate::error::{self, Result};
use crate::options::{self, Entries};
use crate::value;

#[wasm_bindgen]
pub fn name(text: &str, options: Entries) -> Result<String> {
    Ok(posname::parse(text, &options::read(options)?)?.address()?)
}

#[wasm_bindgen]
pub fn key64(address: &str) -> u64 {
    key::key64(address)
}

#[wasm_bindgen]
pub fn key128(address: &str) -> u128 {
    key::key128(address)
}

#[wasm_bindgen]
pub fn parse(text: &str, options: Entries) -> Result<JsValue> {
    let (options, format) = options::read_with_format(options)?;
    let item = match format {
        Some(_) => Reader::from_text(text, format).only()?.read(&options)?,
        None => posname::parse(text, &options)?,
    };
    value::facts(item.value(), options.colours, item.warnings())
}

/// Each item's address, or its error.
#[wasm_bindgen]
pub fn name_items(text: &str, options: Entries) -> Result<JsValue> {
    let (options, format) = options::read_with_format(options)?;
    let mut outcomes = Vec::new();
    for record in Reader::from_text(text, format) {
        outcomes.push(outcome(&record?, &options));
    }
    Ok(outcomes.into())
}

fn outcome(record: &Record, options: &Options) -> JsValue {
    match record.read(options).and_then(|item| item.address()) {
        Ok(address) => address.into(),
        Err(error) => error::facts(&error),
    }
}

/// The format, and each item's tags and text. Naming does not pay for these.
#[wasm_bindgen]
pub fn cut_items(text: &str, options: Entries) -> Result<JsValue> {
    let reader = Reader::from_text(text, options::read_with_format(options)?.1);
    let (format, mut cuttings) = (reader.format(), Vec::new());
    for record in reader {
        let record = record?;
        let text = record.text_with_header();
        cuttings.push(object(&[("text", text.into()), ("tags", tags(&record.tags()))]));
    }
    Ok(object(&[("format", format.as_str().into()), ("cuttings", array(cuttings))]))
}
