//! Where a command writes its results: a file that appears whole or not at all, or standard output.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::report::{Failure, Report};

pub(crate) enum Output {
    /// Standard output, a device or a pipe.
    Stream(BufWriter<Box<dyn Write>>),
    /// It has no name until it is whole, so an interrupted run leaves nothing behind.
    Draft(BufWriter<AtomicWriteFile>, PathBuf),
}

impl Output {
    pub(crate) fn open<'a>(
        path: Option<&Path>,
        mut inputs: impl Iterator<Item = &'a Path>,
    ) -> Result<Self, Failure> {
        let Some(path) = path else {
            return Ok(Self::Stream(BufWriter::new(Box::new(io::stdout()))));
        };
        // A link is followed, so that it is its target that gets replaced.
        let path = path.canonicalize().unwrap_or_else(|_| path.into());
        if inputs.any(|input| input.canonicalize().is_ok_and(|input| input == path)) {
            return Err(Failure::WrongCall(format!("{} is one of the inputs", path.display())));
        }
        let opened = if path.metadata().is_ok_and(|target| !target.is_file()) {
            File::create(&path).map(|file| Self::Stream(BufWriter::new(Box::new(file))))
        } else {
            AtomicWriteFile::open(&path).map(|file| Self::Draft(BufWriter::new(file), path.clone()))
        };
        Ok(opened.map_err(|error| in_file(&path, &error))?)
    }

    pub(crate) fn write(&mut self, bytes: &[u8]) -> io::Result<()> {
        match self {
            Self::Stream(stream) => stream.write_all(bytes),
            Self::Draft(file, path) => file.write_all(bytes).map_err(|error| in_file(path, &error)),
        }
    }

    /// Ends the output, and says whether it was kept. A file is not made if `is_empty`, and an old one is
    /// not replaced if an input was missing or cut short.
    pub(crate) fn finish(self, is_empty: bool, report: &mut Report) -> io::Result<bool> {
        let (file, path) = match self {
            Self::Stream(mut stream) => return stream.flush().map(|()| true),
            Self::Draft(file, path) => (file, path),
        };
        if report.has_lost_input() && path.exists() {
            let cause = "an input is missing or cut short";
            report.error(format_args!("posname: {cause}, so {} stays as it was", path.display()));
            return Ok(false);
        }
        if is_empty {
            report.error(format_args!(
                "posname: no item was read, so {} is not written",
                path.display()
            ));
            return Ok(false);
        }
        let committed =
            file.into_inner().map_err(io::Error::from).and_then(AtomicWriteFile::commit);
        committed.map(|()| true).map_err(|error| in_file(&path, &error))
    }
}

fn in_file(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
