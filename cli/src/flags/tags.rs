//! The flags that compare tags and show them.

use std::ffi::OsString;

use clap::Args;
use posname::Item;
use posname::collections::{Identity, NamedTags};
use posname::read::{Input, Record};
use posname::write::cell;

#[derive(Args)]
pub(crate) struct SameTags {
    /// Repeats must agree in these tags, such as White,Black,Date; `none` goes by the address alone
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
    pub(crate) fn cells(&self, is_json: bool) -> TagCells {
        TagCells { named: self.tags.as_ref().map(NamedTags::new), is_json }
    }
}

/// Makes what follows an item's line.
pub(crate) struct TagCells {
    /// An empty list stands for every tag.
    named: Option<NamedTags>,
    is_json: bool,
}

impl TagCells {
    /// A tab and a cell for each tag, or a JSON object. It is empty without the flag.
    pub(crate) fn of(&self, record: &Record) -> String {
        self.of_item(record, None)
    }

    /// As [`Self::of`], with the item, which may be from the catalogue.
    pub(crate) fn of_item(&self, record: &Record, item: Option<&Item>) -> String {
        let Some(named) = &self.named else { return String::new() };
        let all = match item.and_then(Item::imported_tree) {
            Some(tree) => tree.tags().to_vec(),
            None if named.is_empty() => record.tags(),
            None => record.tags_and_file(),
        };
        let shown: Vec<_> = match named.is_empty() {
            true => all.iter().map(|(name, value)| (name.as_str(), Some(value.as_str()))).collect(),
            false => named.names().zip(named.values(&all)).collect(),
        };
        if self.is_json {
            // In reverse, so that the first of a repeated tag is the one kept.
            let fields = shown.into_iter().rev().map(|(name, value)| (name.into(), value.into()));
            return serde_json::Value::Object(fields.collect()).to_string();
        }
        let mut cells = String::new();
        for (name, value) in shown {
            let label = if named.is_empty() { format!("{name}=") } else { String::new() };
            cells.extend(["\t", &cell(&(label + value.unwrap_or("")))]);
        }
        cells
    }

    pub(crate) fn unseen(&self) -> impl Iterator<Item = &str> {
        self.named.iter().flat_map(NamedTags::unseen)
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
