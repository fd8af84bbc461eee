//! The line that gives an address and where it came from.

use std::fmt::Write;

use posname::read::Source;
use posname::write::printable;

pub(crate) fn push_line(lines: &mut String, address: &str, source: Option<Source<'_>>, json: bool) {
    push_tagged_line(lines, address, source, "", json);
}

/// `tags` is what `ShownTags` makes of the item.
pub(crate) fn push_tagged_line(
    lines: &mut String,
    address: &str,
    source: Option<Source<'_>>,
    tags: &str,
    json: bool,
) {
    if json {
        let source = source.map(|source| source.to_string());
        *lines += &serde_json::json!({ "address": address, "source": source }).to_string();
        if !tags.is_empty() {
            lines.pop();
            lines.extend([",\"tags\":", tags, "}"]);
        }
    } else {
        *lines += address;
        if let Some(mut source) = source {
            let path = printable(source.path);
            source.path = &path;
            write!(lines, "\t{source}").expect("a String takes any text");
        }
        *lines += tags;
    }
    lines.push('\n');
}
