//! Texts that are needed again, kept out of memory once there are many.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

const IN_MEMORY: usize = 16 << 20;

/// The older texts are in a temporary file, and the latest in memory.
#[derive(Debug, Default)]
pub(super) struct Spool {
    file: Option<File>,
    file_len: u64,
    latest: Vec<u8>,
}

impl Spool {
    pub(super) fn put(&mut self, text: &[u8]) -> io::Result<Range<u64>> {
        if self.latest.len() + text.len() > IN_MEMORY {
            let file = match &mut self.file {
                Some(file) => file,
                none => none.insert(tempfile::tempfile()?),
            };
            file.seek(SeekFrom::End(0))?;
            file.write_all(&self.latest)?;
            self.file_len += self.latest.len() as u64;
            self.latest.clear();
        }
        let start = self.file_len + self.latest.len() as u64;
        self.latest.extend_from_slice(text);
        Ok(start..start + text.len() as u64)
    }

    pub(super) fn get(&self, span: &Range<u64>) -> io::Result<Vec<u8>> {
        let len = (span.end - span.start) as usize;
        let Some(mut file) = self.file.as_ref().filter(|_| span.start < self.file_len) else {
            return Ok(self.latest[(span.start - self.file_len) as usize..][..len].to_vec());
        };
        let mut text = vec![0; len];
        file.seek(SeekFrom::Start(span.start))?;
        file.read_exact(&mut text)?;
        Ok(text)
    }
}
