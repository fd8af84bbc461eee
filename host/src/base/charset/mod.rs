//! The libraries that know the legacy encodings, whose tables the `encodings` feature brings.

use std::borrow::Cow;
use std::io::{self, Read};

use chardetng::EncodingDetector;
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Charset(&'static Encoding);

impl Charset {
    pub(crate) const UTF_8: Self = Self(encoding_rs::UTF_8);
    pub(crate) const UTF_16LE: Self = Self(encoding_rs::UTF_16LE);
    pub(crate) const UTF_16BE: Self = Self(encoding_rs::UTF_16BE);

    /// The charset with this name, or advice on names.
    pub(crate) fn named(label: &str) -> Result<Self, &'static str> {
        let found = Encoding::for_label_no_replacement(label.as_bytes()).map(Self);
        found.ok_or("an encoding has a name such as gbk, shift_jis, euc-kr, big5 or windows-1251")
    }

    pub(crate) fn guess(evidence: &[u8], is_whole: bool) -> Self {
        let mut detector = EncodingDetector::new();
        detector.feed(evidence, is_whole);
        Self(detector.guess(None, false))
    }

    pub(crate) fn name(self) -> &'static str {
        self.0.name()
    }

    pub(crate) fn is_ascii_compatible(self) -> bool {
        self.0.is_ascii_compatible()
    }

    pub(crate) fn is_single_byte(self) -> bool {
        self.0.is_single_byte()
    }

    pub(crate) fn decode(self, bytes: &[u8]) -> Cow<'_, str> {
        self.0.decode_without_bom_handling(bytes).0
    }

    /// The stream as UTF-8, with no byte-order mark.
    pub(crate) fn decoding<R: Read + Send>(self, stream: R) -> io::Result<impl Read + Send> {
        Ok(DecodeReaderBytesBuilder::new().encoding(Some(self.0)).strip_bom(true).build(stream))
    }
}

#[inline]
pub(crate) fn is_utf8(bytes: &[u8]) -> bool {
    Encoding::utf8_valid_up_to(bytes) == bytes.len()
}
