//! Trying an input's checksum before any item is taken from it. A checksum stands at the end, and
//! damaged bytes before it can still spell a game.

use std::fs::File;
use std::io::{self, Read, Seek};

use super::codec::{Codec, Stream};
use super::decode::Unpacked;
use crate::limits;

/// Reads a compressed file through. One that is only cut short passes, as its start is sound.
pub(super) fn check(mut file: File) -> io::Result<File> {
    let size = file.metadata()?.len();
    // An archive that expands further is refused when it is read.
    let most = limits::ARCHIVE_FREE_BYTES as u64 + limits::ARCHIVE_RATIO as u64 * size;
    let packed = Unpacked::peek(Box::new(file.try_clone()?))?;
    if let Some(codec) = packed.codec() {
        let mut contents = Codec::open(codec, packed.into_stream())?.take(most);
        match io::copy(&mut contents, &mut io::sink()) {
            Err(error) if error.kind() != io::ErrorKind::UnexpectedEof => {
                return Err(damaged(error));
            }
            _ => {}
        }
    }
    file.rewind()?;
    Ok(file)
}

/// As [`check`], for a stream that can be read only once, and may have a checksum of its own.
pub(super) fn check_copy(mut stream: Stream) -> io::Result<Stream> {
    let mut copy = tempfile::tempfile()?;
    io::copy(&mut stream, &mut copy)?;
    copy.rewind()?;
    Ok(Box::new(check(copy)?))
}

/// As [`check_copy`], but plain text is left to flow.
pub(super) fn check_pipe(stream: Stream) -> io::Result<Stream> {
    let packed = Unpacked::peek(stream)?;
    match packed.codec() {
        Some(_) => check_copy(packed.into_stream()),
        None => Ok(packed.into_stream()),
    }
}

fn damaged(error: io::Error) -> io::Error {
    match error.downcast::<crate::Error>() {
        Ok(limit) => io::Error::other(limit),
        Err(cause) => io::Error::other(format!("damaged, so nothing is taken from it: {cause}")),
    }
}
