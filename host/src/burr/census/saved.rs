//! The file of AF lines that a census saves.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::burr::AfLine;
use crate::{Error, ErrorKind};

/// A file that gets its name only when it is whole, and keeps what was found if the run is cut off.
#[derive(Debug)]
pub(super) struct Saved {
    file: File,
    bytes: u64,
    path: PathBuf,
    /// Where it is written, which is `path` itself for a device or a pipe.
    draft: PathBuf,
}

impl Saved {
    /// Opens the file, and keeps the first `bytes` that an earlier run wrote. If that run
    /// `has_ended` and has named the file too, there is nothing to open.
    pub(super) fn open(path: &Path, bytes: u64, has_ended: bool) -> Result<Option<Self>, Error> {
        if path.metadata().is_ok_and(|target| !target.is_file()) {
            let file = File::create(path).map_err(|error| in_file(path, &error))?;
            return Ok(Some(Self { file, bytes, path: path.into(), draft: path.into() }));
        }
        // A link is followed, so that it is its target that gets replaced.
        let target = path.canonicalize().unwrap_or(path.into());
        let draft = target.with_added_extension("part");
        let size = |path: &Path| path.metadata().ok().map(|file| file.len());
        if has_ended && size(&draft).is_none() && size(&target) == Some(bytes) {
            return Ok(None);
        }
        if size(&draft).unwrap_or(0) < bytes {
            let message = format!("{}: lines that were saved earlier are gone", draft.display());
            return Err(Error::new(ErrorKind::Io, message));
        }

        let reopen = || {
            let mut file = File::options().create(true).write(true).truncate(false).open(&draft)?;
            file.set_len(bytes)?;
            file.seek(SeekFrom::End(0))?;
            Ok(file)
        };
        let file = reopen().map_err(|error| in_file(path, &error))?;
        Ok(Some(Self { file, bytes, path: target, draft }))
    }

    pub(super) fn write(&mut self, lines: &[AfLine]) -> Result<(), Error> {
        let mut text = String::new();
        for line in lines {
            writeln!(text, "{line}").expect("a string takes any text");
        }
        self.bytes += text.len() as u64;
        self.file.write_all(text.as_bytes()).map_err(|error| in_file(&self.draft, &error))
    }

    /// Waits until the lines are on the disk, and says how many bytes they are.
    pub(super) fn sync(&mut self) -> Result<u64, Error> {
        if self.draft != self.path {
            self.file.sync_all().map_err(|error| in_file(&self.draft, &error))?;
        }
        Ok(self.bytes)
    }

    pub(super) fn finish(mut self) -> Result<(), Error> {
        self.sync()?;
        if self.draft != self.path {
            fs::rename(&self.draft, &self.path).map_err(|error| in_file(&self.path, &error))?;
        }
        Ok(())
    }
}

pub(super) fn in_file(path: &Path, error: &io::Error) -> Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display())).into()
}
