//! BCP 47 language tags.

use crate::Error;
use crate::base::text::quoted;

/// Checks the shape of a tag. A locale's `_` is taken for `-`.
pub(crate) fn tag(text: &str) -> Result<String, Error> {
    let tag = text.trim().replace('_', "-");
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric())
    };
    let primary = tag.split('-').next().unwrap_or_default();
    let is_language =
        (2..=3).contains(&primary.len()) && primary.bytes().all(|b| b.is_ascii_alphabetic());
    let is_private = tag.starts_with("x-") || tag.starts_with("i-");
    if tag.len() <= 64 && tag.split('-').all(is_subtag) && (is_language || is_private) {
        return Ok(tag);
    }
    let message = format!("{} is no language tag, such as de or de-AT", quoted(text.as_bytes()));
    Err(Error::malformed(message, 0))
}

/// How many subtags `wanted` must lose to become `offered`, if it can.
pub(crate) fn distance(wanted: &str, offered: &str) -> Option<usize> {
    let mut shorter = std::iter::successors(Some(wanted), |tag| Some(tag.rsplit_once('-')?.0));
    shorter.position(|tag| tag.eq_ignore_ascii_case(offered))
}
