//! Without the `encodings` feature, all text is taken for UTF-8, and UTF-16 is refused.

use std::borrow::Cow;
use std::io;

const NEEDS_FEATURE: &str = "any encoding but UTF-8 needs the `encodings` feature";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Charset(&'static str);

impl Charset {
    pub(crate) const UTF_8: Self = Self("UTF-8");
    pub(crate) const UTF_16LE: Self = Self("UTF-16LE");
    pub(crate) const UTF_16BE: Self = Self("UTF-16BE");

    pub(crate) fn named(label: &str) -> Result<Self, &'static str> {
        if label.eq_ignore_ascii_case(Self::UTF_8.0) { Ok(Self::UTF_8) } else { Err(NEEDS_FEATURE) }
    }

    pub(crate) fn guess(_: &[u8], _: bool) -> Self {
        Self::UTF_8
    }

    pub(crate) fn name(self) -> &'static str {
        self.0
    }

    pub(crate) fn is_ascii_compatible(self) -> bool {
        self == Self::UTF_8
    }

    pub(crate) fn is_single_byte(self) -> bool {
        false
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        String::from_utf8_lossy(bytes)
    }

    pub(crate) fn decoding<R>(self, _: R) -> io::Result<R> {
        Err(io::Error::other(NEEDS_FEATURE))
    }
}

pub(crate) fn is_utf8(bytes: &[u8]) -> bool {
    str::from_utf8(bytes).is_ok()
}
