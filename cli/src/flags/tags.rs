//! The flags that compare tags and show them.

use std::ffi::OsString;

use clap::Args;
use posname::collections::{Identity, tag};
use posname::convert::cell;
use posname::read::{Input, Record};

#[derive(Args)]
pub(crate) struct SameTags {
    /// Items are repeats only if these tags agree too, such as White,Black,Date
    #[arg(long, value_name = "TAGS", value_delimiter = ',')]
    same_tags: Vec<String>,
}

impl SameTags {
    pub(crate) fn identity(&self) -> Identity {
        Identity::with_tags(&self.same_tags)
    }
}

#[derive(Args)]
pub(crate) struct ShownTags {
    /// Show these tags beside each line, such as White,Black; with no list, all of them
    #[arg(long, value_name = "TAGS", value_delimiter = ',', num_args = 0..=1, require_equals = true)]
    tags: Option<Vec<String>>,
}

impl ShownTags {
    /// What follows a line: a tab and a cell for each tag, or a JSON object. It is empty without the flag.
    pub(crate) fn of(&self, record: &Record, json: bool) -> String {
        let Some(names) = &self.tags else { return String::new() };
        let all = record.tags();
        let shown: Vec<_> = match names.is_empty() {
            true => all.iter().map(|(name, value)| (name, Some(value.as_str()))).collect(),
            false => names.iter().map(|name| (name, tag(&all, name.trim()))).collect(),
        };
        if json {
            // In reverse, so that the first of a repeated tag is the one kept.
            let fields = shown.into_iter().rev().map(|(name, value)| (name.clone(), value.into()));
            return serde_json::Value::Object(fields.collect()).to_string();
        }
        let text = |(name, value): (_, Option<&str>)| match names.is_empty() {
            true => cell(&format!("{name}={}", value.unwrap_or(""))),
            false => cell(value.unwrap_or("")),
        };
        shown.into_iter().flat_map(|pair| ["\t".into(), text(pair)]).collect()
    }
}

/// Joins `--tags` to a list of names that follows it. The list may be left out, and an INPUT that
/// follows the bare flag must not be taken for one.
pub(crate) fn join_tag_lists(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let is_list = |argument: &OsString| match Input::new(argument) {
        Input::Text(text) => {
            text.chars().all(|c| c.is_alphanumeric() || "_, ".contains(c))
                && posname::name(&text).is_err()
        }
        _ => false,
    };
    let mut joined: Vec<OsString> = Vec::new();
    for argument in arguments {
        match joined.last_mut() {
            Some(flag) if flag == "--tags" && is_list(&argument) => {
                flag.extend(["=".into(), argument])
            }
            _ => joined.push(argument),
        }
    }
    joined
}
