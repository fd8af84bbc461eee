//! Paths that hold a text: `/ADDRESS/_1.…` for an item, and `/_1.…` for a list of them.

use axum::http::StatusCode;
use posname::ErrorKind;
use posname::study::link;

use super::refusal::Refusal;
use super::{limits, url};

pub(super) const TOO_LONG: &str = "this is too long for a link to hold. Save it as a file, run \
    “posname catalog import FILE”, and open it from the home page";

pub(super) struct Link {
    /// It is empty for a list.
    pub(super) address: String,
    pub(super) segment: String,
    pub(super) text: String,
}

impl Link {
    /// The link that a path is, if it is one. The path has no slash at either end.
    pub(super) fn read(path: &str) -> Result<Option<Self>, Refusal> {
        let (address, segment) = path.rsplit_once('/').unwrap_or(("", path));
        if !link::is_packed(segment) {
            return Ok(None);
        }
        match link::unpack(segment, limits::FORM_BYTES) {
            Ok(text) => Ok(Some(Self { address: address.into(), segment: segment.into(), text })),
            Err(error) if error.kind() == ErrorKind::Limit => Err(Refusal::too_long(
                StatusCode::PAYLOAD_TOO_LARGE,
                "this link's text",
                limits::FORM_BYTES,
            )),
            Err(error) => Err(Refusal::bad(error).suggesting(address)),
        }
    }
}

/// The path of an address, or with none of a list, that ends in a packed text.
pub(super) fn path(address: &str, segment: &str) -> Result<String, Refusal> {
    let path = format!("{}/{segment}", url::of(address).trim_end_matches('/'));
    if path.len() > limits::LINK_BYTES {
        return Err(Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, TOO_LONG).suggesting(address));
    }
    Ok(path)
}
