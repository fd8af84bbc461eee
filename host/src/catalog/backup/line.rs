//! The lines of an export.

use serde::{Deserialize, Serialize};

pub(crate) const VERSION: u32 = 3;

/// One line of an export. Names are as they are shown, with nothing escaped.
#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Line {
    /// The first line.
    Catalog {
        version: u32,
    },
    Group {
        name: String,
    },
    Player {
        name: String,
    },
    /// The last number given under a folded name.
    Counter {
        name: String,
        last: i64,
    },
    Item(ItemLine),
    /// An address that is named further on. It stands here to keep its place in the order.
    Address {
        address: String,
    },
    Global {
        name: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        language: Option<String>,
        address: String,
    },
    Mark {
        player: String,
        number: i64,
        address: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        tree: Option<String>,
    },
    Nickname {
        player: String,
        name: String,
        address: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        tree: Option<String>,
    },
    /// The last line, which shows that the file is whole.
    End {
        /// How many lines come before it. Version 1 does not say.
        lines: Option<u64>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ItemLine {
    pub(crate) address: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) main_line: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) title: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) source: Option<String>,
    pub(crate) tags: Vec<(String, String)>,
    pub(crate) groups: Vec<(String, i64)>,
    pub(crate) loose: bool,
    /// Its tree, if that is the same in all its groups and, for a loose item, outside them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) tree: Option<String>,
    /// Otherwise each tree, after the group that it was imported into, or null for none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) trees: Vec<(Option<String>, String)>,
}
