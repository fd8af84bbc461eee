//! Undoing compression and UTF-16, so that the scanners see ASCII as ASCII.

use std::io::{self, Cursor, Read};

use super::codec::{Codec, Stream};
use crate::base::charset::Charset;
use crate::base::encoding::Encoding;
use crate::base::text::BYTE_ORDER_MARK;

/// One block of a tar file, which is enough to tell any kind of packing.
const PEEKED: usize = 512;

/// A stream with its compression undone, and its first bytes.
pub(crate) struct Unpacked {
    head: Vec<u8>,
    rest: Stream,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ArchiveKind {
    Zip,
    Tar,
}

impl Unpacked {
    pub(crate) fn new(stream: Stream) -> io::Result<Self> {
        let packed = Self::peek(stream)?;
        match packed.codec() {
            Some(codec) => Self::peek(codec.open(packed.into_stream())?),
            None => Ok(packed),
        }
    }

    pub(super) fn codec(&self) -> Option<Codec> {
        // A tar file begins with the name of its first member, which may spell any signature.
        Codec::of(&self.head).filter(|_| self.archive_kind().is_none())
    }

    /// Looks at a stream's first bytes, and leaves it as it is.
    pub(super) fn peek(mut rest: Stream) -> io::Result<Self> {
        let mut head = Vec::with_capacity(PEEKED);
        if let Err(error) = rest.by_ref().take(PEEKED as u64).read_to_end(&mut head) {
            if head.is_empty() {
                return Err(error);
            }
            // The whole items before the failure are still to be read.
            rest = Box::new(Failing(Some(error)));
        }
        Ok(Self { head, rest })
    }

    pub(super) fn archive_kind(&self) -> Option<ArchiveKind> {
        archive_kind(&self.head)
    }

    pub(super) fn into_stream(self) -> Stream {
        Box::new(Cursor::new(self.head).chain(self.rest))
    }

    pub(super) fn has_byte_order_mark(&self) -> bool {
        marked(&self.head).is_some()
    }

    /// The bytes without a byte-order mark, and in an encoding in which ASCII is ASCII.
    pub(crate) fn into_text(mut self, given: Option<Encoding>) -> Stream {
        let given = given.map(|it| it.0).filter(|it| !it.is_ascii_compatible());
        match encoding_of(&self.head).or(given) {
            None => self.into_stream(),
            Some(charset) if charset == Charset::UTF_8 => {
                self.head.drain(..BYTE_ORDER_MARK.len());
                self.into_stream()
            }
            Some(charset) => match charset.decoding(self.into_stream()) {
                Ok(decoded) => Box::new(decoded),
                Err(refusal) => Box::new(Failing(Some(refusal))),
            },
        }
    }
}

struct Failing(Option<io::Error>);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        self.0.take().map_or(Ok(0), Err)
    }
}

/// Whether the bytes are compressed or an archive, and so may hold far more than their size.
pub(super) fn is_packed(bytes: &[u8]) -> bool {
    Codec::of(bytes).is_some() || archive_kind(bytes).is_some()
}

/// Whether the scanners can take these bytes as they are.
pub(super) fn is_plain(bytes: &[u8]) -> bool {
    !is_packed(bytes) && encoding_of(bytes).is_none()
}

fn archive_kind(head: &[u8]) -> Option<ArchiveKind> {
    if head.starts_with(b"PK\x03\x04") || head.starts_with(b"PK\x05\x06") {
        return Some(ArchiveKind::Zip);
    }
    is_tar_header(head.first_chunk()?).then_some(ArchiveKind::Tar)
}

/// The oldest tar files have no signature, but every header has a checksum.
fn is_tar_header(block: &[u8; PEEKED]) -> bool {
    let field = &block[148..156];
    let digits = field.split(|byte| matches!(byte, 0 | b' ')).find(|digits| !digits.is_empty());
    let stated = digits.and_then(|it| u32::from_str_radix(str::from_utf8(it).ok()?, 8).ok());
    let sum = |bytes: &[u8]| bytes.iter().map(|&byte| u32::from(byte)).sum::<u32>();
    stated.is_some_and(|stated| {
        block.contains(&0) && stated == sum(block) - sum(field) + sum(&[b' '; 8])
    })
}

fn encoding_of(bytes: &[u8]) -> Option<Charset> {
    // The small numbers in its header would pass for UTF-16.
    if bytes.starts_with(&crate::deck::MAGIC) {
        return None;
    }
    marked(bytes).or_else(|| unmarked_utf16(bytes))
}

/// What a byte-order mark says.
fn marked(bytes: &[u8]) -> Option<Charset> {
    match bytes {
        [0xFF, 0xFE, ..] => Some(Charset::UTF_16LE),
        [0xFE, 0xFF, ..] => Some(Charset::UTF_16BE),
        _ => bytes.starts_with(BYTE_ORDER_MARK).then_some(Charset::UTF_8),
    }
}

/// Every text format begins in ASCII, so UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<Charset> {
    let pairs = bytes[..bytes.len().min(64)].as_chunks::<2>().0;
    let mostly = |zero: usize| {
        pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 3 > pairs.len()
    };
    let orders = [(1, Charset::UTF_16LE), (0, Charset::UTF_16BE)];
    orders.into_iter().find(|&(zero, _)| mostly(zero)).map(|found| found.1)
}
