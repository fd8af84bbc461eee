//! The commands, such as `[%clk 0:03:00]`, that programs leave in comments.

/// A part of a comment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Span<'a> {
    Prose(&'a str),
    /// With its brackets.
    Command(&'a str),
}

/// A comment's prose and commands, in their order.
pub(crate) fn spans(mut comment: &str) -> impl Iterator<Item = Span<'_>> {
    std::iter::from_fn(move || {
        let start = comment.find("[%");
        let command = start.and_then(|start| Some(start..start + comment[start..].find(']')? + 1));
        let (span, rest) = match command {
            _ if comment.is_empty() => return None,
            None => (Span::Prose(comment), ""),
            Some(at) if at.start == 0 => (Span::Command(&comment[..at.end]), &comment[at.end..]),
            Some(at) => (Span::Prose(&comment[..at.start]), &comment[at.start..]),
        };
        comment = rest;
        Some(span)
    })
}

/// `clk` for `[%clk 0:03:00]`.
pub(crate) fn command_name(command: &str) -> &str {
    command["[%".len()..].split([' ', '\n', ']']).next().unwrap_or_default()
}

/// A comment without its commands.
pub(crate) fn prose(comment: &str) -> String {
    let mut prose = String::new();
    for span in spans(comment) {
        if let Span::Prose(text) = span {
            prose += text;
        }
    }
    prose.trim().into()
}
