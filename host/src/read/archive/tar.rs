//! The members of a tar file.

use std::io::{self, BufRead, BufReader, Read};

use super::members::Members;
use crate::base::encoding::Decoder;
use crate::read::codec::Stream;

const TAR_BLOCK: u64 = 512;
/// Room for a header with the longest names and attributes.
const HEADER_BYTES: u64 = 1 << 20;
/// Where a header has its kind.
const KIND_AT: usize = 156;

pub(super) struct Tar {
    /// Limited to what is left of the current member.
    stream: io::Take<BufReader<Stream>>,
    padding: u64,
    decoder: Decoder,
}

impl Tar {
    pub(super) fn new(stream: Stream, decoder: Decoder) -> Self {
        Self { stream: BufReader::with_capacity(64 << 10, stream).take(0), padding: 0, decoder }
    }
}

impl Members for Tar {
    fn next_member(&mut self) -> io::Result<Option<(String, u64)>> {
        loop {
            self.stream.set_limit(self.stream.limit().saturating_add(self.padding));
            io::copy(self, &mut io::sink())?;
            self.stream.set_limit(HEADER_BYTES);
            // A volume's label has no size, which the library refuses.
            if self.stream.fill_buf()?.get(KIND_AT) == Some(&b'V') {
                self.stream.set_limit(TAR_BLOCK);
                self.padding = 0;
                continue;
            }
            // The library's entries borrow their archive, so each header gets an archive of its own.
            let mut archive = tar::Archive::new(&mut self.stream);
            let entry = archive.entries()?.next().transpose()?.map(|entry| {
                let kind = entry.header().entry_type();
                let path = entry.path_bytes();
                let path =
                    self.decoder.encoding_of(&path, || None, &path).decode(&path).into_owned();
                let size = if kind.is_gnu_sparse() {
                    entry.header().entry_size()
                } else {
                    Ok(entry.size())
                };
                (path, size, kind)
            });
            let Some((path, size, kind)) = entry else { return self.finish().map(|()| None) };
            let size = size?;
            self.stream.set_limit(size);
            self.padding = size.wrapping_neg() % TAR_BLOCK;
            let is_link = kind.is_hard_link() || kind.is_symlink();
            if kind.is_file() || kind.is_contiguous() {
                return Ok(Some((path, size)));
            } else if is_link || kind.is_gnu_sparse() {
                // It has no text of its own here, so it is counted among the skipped files.
                return Ok(Some((path + ".link", 0)));
            }
        }
    }
}

impl Tar {
    /// Reads on to the end, where a decompressor finds out whether the file is whole.
    fn finish(&mut self) -> io::Result<()> {
        if self.stream.limit() == HEADER_BYTES {
            return Err(cut_short());
        }
        self.stream.set_limit(HEADER_BYTES);
        let mut rest = Vec::new();
        self.stream.read_to_end(&mut rest)?;
        match rest.iter().all(|&byte| byte == 0) {
            true => Ok(()),
            false => {
                Err(io::Error::other("more data follows the end of this archive, and is not read"))
            }
        }
    }
}

impl Read for Tar {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self.stream.read(buffer)? {
            0 if self.stream.limit() > 0 && !buffer.is_empty() => Err(cut_short()),
            len => Ok(len),
        }
    }
}

fn cut_short() -> io::Error {
    io::Error::new(io::ErrorKind::UnexpectedEof, "the archive is cut short")
}
