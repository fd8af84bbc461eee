//! Compressing an output as the name of its file asks.

use std::io::{self, Write};

/// A writer whose bytes are compressed on their way to `W`, or not.
pub(super) enum Compressor<W: Write> {
    None(W),
    Gzip(flate2::write::GzEncoder<W>),
    Zstd(zstd::Encoder<'static, W>),
    Bzip2(bzip2::write::BzEncoder<W>),
    Xz(liblzma::write::XzEncoder<W>),
}

impl<W: Write> Compressor<W> {
    /// Each has the level that its own program has by default.
    pub(super) fn for_extension(extension: &str, out: W) -> io::Result<Self> {
        Ok(match extension.to_ascii_lowercase().as_str() {
            "gz" => Self::Gzip(flate2::write::GzEncoder::new(out, Default::default())),
            "zst" => {
                let mut encoder = zstd::Encoder::new(out, zstd::DEFAULT_COMPRESSION_LEVEL)?;
                encoder.include_checksum(true)?;
                Self::Zstd(encoder)
            }
            "bz2" => Self::Bzip2(bzip2::write::BzEncoder::new(out, bzip2::Compression::best())),
            "xz" => Self::Xz(liblzma::write::XzEncoder::new(out, 6)),
            _ => Self::None(out),
        })
    }

    pub(super) fn writer(&mut self) -> &mut dyn Write {
        match self {
            Self::None(out) => out,
            Self::Gzip(encoder) => encoder,
            Self::Zstd(encoder) => encoder,
            Self::Bzip2(encoder) => encoder,
            Self::Xz(encoder) => encoder,
        }
    }

    pub(super) fn finish(self) -> io::Result<W> {
        match self {
            Self::None(out) => Ok(out),
            Self::Gzip(encoder) => encoder.finish(),
            Self::Zstd(encoder) => encoder.finish(),
            Self::Bzip2(encoder) => encoder.finish(),
            Self::Xz(encoder) => encoder.finish(),
        }
    }
}
