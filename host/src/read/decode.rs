//! Undoing compression and UTF-16, so that the scanners see ASCII as ASCII.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

pub(crate) type Stream = Box<dyn Read + Send>;

const PEEKED: usize = 64;

/// The decoded bytes, and whether they are known to be UTF-8 whatever they claim.
pub(crate) fn decode(stream: Stream) -> io::Result<(Stream, bool)> {
    let (mut head, mut stream) = peek(stream)?;
    if let Some(codec) = Codec::of(&head) {
        (head, stream) = peek(codec.open(stream)?)?;
    }
    let marked = Encoding::for_bom(&head).map(|(encoding, _)| encoding);
    Ok(match marked.or_else(|| unmarked_utf16(&head)) {
        None => (stream, false),
        // Not transcoded: a stray byte must reach the scanners as it is.
        Some(encoding) if encoding == UTF_8 => {
            let mut stream = stream;
            stream.read_exact(&mut [0; 3])?;
            (stream, true)
        }
        encoding => {
            let mut builder = DecodeReaderBytesBuilder::new();
            (Box::new(builder.encoding(encoding).strip_bom(true).build(stream)), true)
        }
    })
}

fn peek(mut stream: Stream) -> io::Result<(Vec<u8>, Stream)> {
    let mut head = Vec::with_capacity(PEEKED);
    stream.by_ref().take(PEEKED as u64).read_to_end(&mut head)?;
    Ok((head.clone(), Box::new(Cursor::new(head).chain(stream))))
}

/// Every format begins in ASCII, so UTF-16 shows as a zero in every other byte.
fn unmarked_utf16(head: &[u8]) -> Option<&'static Encoding> {
    let pairs = head.as_chunks::<2>().0;
    let mostly = |zero: usize| {
        pairs.iter().filter(|pair| pair[zero] == 0 && pair[1 - zero] != 0).count() * 3 > pairs.len()
    };
    [(1, UTF_16LE), (0, UTF_16BE)].into_iter().find(|&(zero, _)| mostly(zero)).map(|found| found.1)
}

#[derive(Clone, Copy)]
enum Codec {
    Gzip,
    Zstd,
    Other(&'static str),
}

impl Codec {
    fn of(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x1F, 0x8B, ..] => Self::Gzip,
            // The second is a skippable frame, with which parallel compressors begin.
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => Self::Zstd,
            [b'P', b'K', 3, 4, ..] => Self::Other("zip"),
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', ..] => Self::Other("bzip2"),
            [0xFD, b'7', b'z', b'X', b'Z', ..] => Self::Other("xz"),
            [b'7', b'z', 0xBC, 0xAF, ..] => Self::Other("7z"),
            _ => return None,
        })
    }

    #[cfg_attr(not(feature = "compression"), expect(unused_variables))]
    fn open(self, stream: Stream) -> io::Result<Stream> {
        match self {
            #[cfg(feature = "compression")]
            Self::Gzip => Ok(Box::new(flate2::read::MultiGzDecoder::new(stream))),
            #[cfg(feature = "compression")]
            Self::Zstd => {
                let mut decoder = zstd::Decoder::new(stream)?;
                decoder.window_log_max(crate::limits::ZSTD_WINDOW_BYTES.ilog2())?;
                Ok(Box::new(decoder))
            }
            #[cfg(not(feature = "compression"))]
            Self::Gzip | Self::Zstd => {
                Err(io::Error::other("compressed input needs the `compression` feature"))
            }
            Self::Other(name) => Err(io::Error::other(format!(
                "this is a {name} file: unpack it first (gzip and zstd are read as they are)"
            ))),
        }
    }
}
