//! Texts that may be needed again, kept out of memory once there are many.

use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;

use tempfile::SpooledTempFile;

const IN_MEMORY: usize = 32 << 20;

#[derive(Debug)]
pub(super) struct Spool(SpooledTempFile);

impl Default for Spool {
    fn default() -> Self {
        Self(SpooledTempFile::new(IN_MEMORY))
    }
}

impl Spool {
    pub(super) fn put(&mut self, text: &[u8]) -> io::Result<Range<u64>> {
        let start = self.0.seek(SeekFrom::End(0))?;
        self.0.write_all(text)?;
        Ok(start..start + text.len() as u64)
    }

    pub(super) fn get(&mut self, span: &Range<u64>) -> io::Result<Vec<u8>> {
        let mut text = vec![0; (span.end - span.start) as usize];
        self.0.seek(SeekFrom::Start(span.start))?;
        self.0.read_exact(&mut text)?;
        Ok(text)
    }
}
