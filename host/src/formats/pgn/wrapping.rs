//! Long comments are wrapped so that they read back as they were: the space stays at the end of its
//! line, as in flowed e-mail.

pub(super) const SOFT_BREAK: &str = " \n";

/// A comment, cut at each space where a line may end.
pub(super) fn pieces(comment: &str) -> impl Iterator<Item = &str> {
    let (mut rest, mut is_in_command) = (Some(comment), false);
    std::iter::from_fn(move || {
        let text = rest.take()?;
        for (at, byte) in text.bytes().enumerate() {
            match byte {
                b'[' | b']' => is_in_command = text[at..].starts_with("[%"),
                b' ' if !is_in_command && may_break(&text[..at], &text[at + 1..]) => {
                    rest = Some(&text[at + 1..]);
                    return Some(&text[..at]);
                }
                _ => {}
            }
        }
        Some(text)
    })
}

/// A comment without the breaks that wrapping adds.
pub(super) fn unwrapped(comment: &str) -> String {
    let (mut text, mut parts) = (String::with_capacity(comment.len()), comment.split(SOFT_BREAK));
    text += parts.next().unwrap_or_default();
    for part in parts {
        text.extend([if may_break(&text, part) { " " } else { SOFT_BREAK }, part]);
    }
    text
}

/// A line that began with `%` would be skipped, and one with a plain `[` may be taken for a tag.
fn may_break(before: &str, after: &str) -> bool {
    let is_word = |it: char| !it.is_whitespace();
    before.ends_with(is_word)
        && after.starts_with(is_word)
        && (after.starts_with("[%") || !after.starts_with(['%', '[']))
}
