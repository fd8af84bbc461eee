//! The line that gives an address and where it came from.

use std::fmt::Write;

use posname::read::Source;
use posname::write::printable;

/// What may follow the source.
#[derive(Clone, Copy, Default)]
pub(crate) struct More<'a> {
    /// Wide enough for a key that is signed, and for one that is not.
    pub(crate) key: Option<i128>,
    /// What `ShownTags` makes of the item.
    pub(crate) tags: &'a str,
}

pub(crate) fn push_line(
    lines: &mut String,
    address: &str,
    source: Option<Source<'_>>,
    More { key, tags }: More<'_>,
    json: bool,
) {
    const TAKES_ALL: &str = "a String takes any text";
    if json {
        let source = source.map(|source| source.to_string());
        *lines += &serde_json::json!({ "address": address, "source": source }).to_string();
        lines.pop();
        key.into_iter().for_each(|key| write!(lines, ",\"key\":{key}").expect(TAKES_ALL));
        lines.extend([if tags.is_empty() { "" } else { ",\"tags\":" }, tags, "}"]);
    } else {
        *lines += address;
        if let Some(mut source) = source {
            let path = printable(source.path);
            source.path = &path;
            write!(lines, "\t{source}").expect(TAKES_ALL);
        } else if key.is_some() || !tags.is_empty() {
            // The later columns keep their places.
            lines.push('\t');
        }
        key.into_iter().for_each(|key| write!(lines, "\t{key}").expect(TAKES_ALL));
        *lines += tags;
    }
    lines.push('\n');
}
