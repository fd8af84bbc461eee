//! The kinds of compression, each undone by its library.

use std::io::{self, Read};

pub(crate) type Stream = Box<dyn Read + Send>;

#[derive(Clone, Copy)]
pub(super) enum Codec {
    Gzip,
    Zstd,
    Bzip2,
    Xz,
    /// One that we cannot undo.
    Other(&'static str),
}

impl Codec {
    pub(super) fn of(head: &[u8]) -> Option<Self> {
        Some(match head {
            [0x1F, 0x8B, ..] => Self::Gzip,
            // The second is a skippable frame, with which parallel compressors begin.
            [0x28, 0xB5, 0x2F, 0xFD, ..] | [0x50..=0x5F, 0x2A, 0x4D, 0x18, ..] => Self::Zstd,
            [b'B', b'Z', b'h', b'1'..=b'9', b'1', b'A', b'Y', ..] => Self::Bzip2,
            [0xFD, b'7', b'z', b'X', b'Z', ..] => Self::Xz,
            [b'7', b'z', 0xBC, 0xAF, ..] => Self::Other("7z"),
            [b'R', b'a', b'r', b'!', 0x1A, ..] => Self::Other("RAR"),
            [_, _, b'-', b'l', b'h', b'0'..=b'7', b'-', ..]
            | [_, _, _, _, b'-', b'l', b'h', b'0'..=b'7', b'-', ..] => Self::Other("LHA"),
            _ => return None,
        })
    }

    #[cfg_attr(not(feature = "compression"), expect(unused_variables))]
    pub(super) fn open(self, stream: Stream) -> io::Result<Stream> {
        match self {
            Self::Other(name) => Err(io::Error::other(format!(
                "this is a {name} file: unpack it first \
                (zip, tar, gzip, zstd, bzip2 and xz are read as they are)"
            ))),
            #[cfg(feature = "compression")]
            codec => decoders::open(codec, stream),
            #[cfg(not(feature = "compression"))]
            _ => Err(io::Error::other("compressed input needs the `compression` feature")),
        }
    }
}

#[cfg(feature = "compression")]
mod decoders {
    use std::io::{self, BufRead, BufReader, Read};

    use bzip2::bufread::BzDecoder;
    use flate2::bufread::GzDecoder;

    use super::{Codec, Stream};
    use crate::{Error, limits};

    pub(super) fn open(codec: Codec, stream: Stream) -> io::Result<Stream> {
        let packed = BufReader::with_capacity(64 << 10, stream);
        Ok(match codec {
            Codec::Gzip => Box::new(Padded(Some(GzDecoder::new(packed)))),
            Codec::Bzip2 => Box::new(Padded(Some(BzDecoder::new(packed)))),
            Codec::Xz => {
                use liblzma::stream::{CONCATENATED, Stream};
                // The decoder needs a little memory besides its window.
                let memory = limits::ZSTD_WINDOW_BYTES + (1 << 20);
                let xz = Stream::new_stream_decoder(memory as u64, CONCATENATED)?;
                Box::new(Windowed(liblzma::bufread::XzDecoder::new_stream(packed, xz), "xz"))
            }
            _ => Box::new(Windowed(Padded(Some(ZstdDecoder::begin(packed)?)), "zstd")),
        })
    }

    /// A decoder whose refusal of a large window names our limit.
    struct Windowed<R>(R, &'static str);

    impl<R: Read> Read for Windowed<R> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.read(buffer).map_err(|error| {
                // Neither library has a kind of error for this.
                if !error.to_string().contains("memory") {
                    return error;
                }
                let what = format!("the window of this {} file", self.1);
                io::Error::other(Error::limit(&what, limits::ZSTD_WINDOW_BYTES))
            })
        }
    }

    type Packed = BufReader<Stream>;
    type ZstdDecoder = zstd::Decoder<'static, Packed>;

    /// A decoder that stops at the end of one compressed part.
    trait Part: Read + Sized {
        fn begin(packed: Packed) -> io::Result<Self>;
        fn end(self) -> Packed;
    }

    impl Part for GzDecoder<Packed> {
        fn begin(packed: Packed) -> io::Result<Self> {
            Ok(Self::new(packed))
        }

        fn end(self) -> Packed {
            self.into_inner()
        }
    }

    impl Part for BzDecoder<Packed> {
        fn begin(packed: Packed) -> io::Result<Self> {
            Ok(Self::new(packed))
        }

        fn end(self) -> Packed {
            self.into_inner()
        }
    }

    impl Part for ZstdDecoder {
        fn begin(packed: Packed) -> io::Result<Self> {
            let mut decoder = Self::with_buffer(packed)?.single_frame();
            decoder.window_log_max(limits::ZSTD_WINDOW_BYTES.ilog2())?;
            Ok(decoder)
        }

        fn end(self) -> Packed {
            self.finish()
        }
    }

    /// Compressed parts one after another. Zeros may follow, with which `tar` pads a block.
    struct Padded<D>(Option<D>);

    impl<D: Part> Read for Padded<D> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            while let Some(part) = &mut self.0 {
                let len = part.read(buffer)?;
                if len > 0 || buffer.is_empty() {
                    return Ok(len);
                }
                if let Some(mut rest) = self.0.take().map(D::end)
                    && skip_zeros(&mut rest)?
                {
                    self.0 = Some(D::begin(rest)?);
                }
            }
            Ok(0)
        }
    }

    /// Says whether anything follows the zeros.
    fn skip_zeros(stream: &mut impl BufRead) -> io::Result<bool> {
        loop {
            let bytes = stream.fill_buf()?;
            match bytes.iter().take_while(|&&byte| byte == 0).count() {
                0 => return Ok(!bytes.is_empty()),
                zeros => stream.consume(zeros),
            }
        }
    }
}
