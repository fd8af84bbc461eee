//! A text as one segment of a URL's path, so that a link holds what it shows.
//!
//! The segment is `_1.` and then the text in UTF-8, compressed as zlib (RFC 1950), in Base64 for
//! URLs with no padding (RFC 4648). The `1` is the version, and zlib's checksum shows damage.
//!
//! ```
//! use posname::study::link;
//!
//! let segment = link::pack("1. e4 {Best by test.} *");
//! assert!(link::is_packed(&segment));
//! assert_eq!(link::unpack(&segment, 1000)?, "1. e4 {Best by test.} *");
//! # Ok::<(), posname::Error>(())
//! ```

use std::io::Read;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};

use crate::Error;

const VERSION_1: &str = "_1.";

/// The segment that holds a text.
pub fn pack(text: &str) -> String {
    let mut packed = Vec::new();
    let mut encoder = ZlibEncoder::new(text.as_bytes(), Compression::best());
    encoder.read_to_end(&mut packed).expect("memory can be read");
    format!("{VERSION_1}{}", URL_SAFE_NO_PAD.encode(packed))
}

/// Whether a segment is of this version or a later one. No name or address has such a part.
pub fn is_packed(segment: &str) -> bool {
    matches!(segment.as_bytes(), [b'_', b'1'..=b'9', b'.', ..])
}

/// The text in a segment. No more than `most_bytes` are ever unpacked.
///
/// # Errors
/// [`ErrorKind::Limit`](crate::ErrorKind::Limit) if the text is longer. Otherwise, if the segment is
/// damaged or of a later version.
pub fn unpack(segment: &str, most_bytes: usize) -> Result<String, Error> {
    let later = || Error::malformed("this link needs a newer posname", 0);
    let damaged = || Error::malformed("this link is cut short or damaged", 0);
    let digits = segment.strip_prefix(VERSION_1).ok_or_else(later)?;
    let packed = URL_SAFE_NO_PAD.decode(digits).map_err(|_| damaged())?;
    let mut text = Vec::new();
    let mut decoder = ZlibDecoder::new(&packed[..]).take(most_bytes as u64 + 1);
    decoder.read_to_end(&mut text).map_err(|_| damaged())?;
    if text.len() > most_bytes {
        return Err(Error::limit("the number of bytes in this link's text", most_bytes));
    }
    String::from_utf8(text).map_err(|_| damaged())
}
