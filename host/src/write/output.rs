//! Where results go: a file that appears whole or not at all, or a stream.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use crate::read::Inputs;
use crate::{Error, ErrorKind};

/// A place for results. A file has no name until it is kept, so a run that fails leaves nothing behind.
///
/// ```
/// use std::io::Write;
///
/// let path = std::env::temp_dir().join("posname-output-example.txt");
/// let mut output = posname::write::Output::create(&path, &Default::default())?;
/// output.write_all(b"chess/8\n")?;
/// output.keep()?;
/// assert_eq!(std::fs::read(&path)?, b"chess/8\n");
/// # Ok::<(), posname::Error>(())
/// ```
pub struct Output(Place);

enum Place {
    /// Standard output, a device or a pipe.
    Stream(BufWriter<Box<dyn Write + Send>>),
    Draft(BufWriter<AtomicWriteFile>, PathBuf),
}

impl Output {
    /// Writes to standard output.
    pub fn stdout() -> Self {
        Self(Place::Stream(BufWriter::new(Box::new(io::stdout()))))
    }

    /// Begins a file, or opens a device or a pipe.
    ///
    /// # Errors
    /// [`ErrorKind::Taken`] if the path is one of the inputs, or [`ErrorKind::Io`].
    pub fn create(path: &Path, inputs: &Inputs) -> Result<Self, Error> {
        let real = path.canonicalize().unwrap_or_else(|_| path.into());
        if inputs.files().any(|input| input.canonicalize().is_ok_and(|input| input == real)) {
            let message = format_args!("{} is one of the inputs", path.display());
            return Err(Error::new(ErrorKind::Taken, message));
        }
        // A link is followed, so that it is its target that gets replaced.
        let path = if path.is_symlink() { real } else { path.into() };
        let is_nul = cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("nul");
        let place = if is_nul || path.metadata().is_ok_and(|target| !target.is_file()) {
            let device = File::options().write(true).open(&path);
            device.map(|file| Place::Stream(BufWriter::new(Box::new(file))))
        } else {
            AtomicWriteFile::open(&path).map(|it| Place::Draft(BufWriter::new(it), path.clone()))
        };
        Ok(Self(place.map_err(|error| in_file(&path, &error))?))
    }

    /// Why a file should not be kept: it would be empty, or replace an old one with too little.
    pub fn objection(&self, is_empty: bool, has_lost_input: bool) -> Option<Error> {
        let Place::Draft(_, path) = &self.0 else { return None };
        let message = if has_lost_input && path.exists() {
            format!("an input is missing or cut short, so {} stays as it was", path.display())
        } else if is_empty {
            format!("no item was read, so {} is not written", path.display())
        } else {
            return None;
        };
        Some(Error::new(ErrorKind::Io, message))
    }

    /// Ends the output, and gives a file its name.
    ///
    /// # Errors
    /// If it cannot be written.
    pub fn keep(self) -> io::Result<()> {
        match self.0 {
            Place::Stream(mut stream) => stream.flush(),
            Place::Draft(file, path) => {
                let file = file.into_inner().map_err(io::Error::from);
                file.and_then(AtomicWriteFile::commit).map_err(|error| in_file(&path, &error))
            }
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Place::Stream(stream) => stream.write(bytes),
            Place::Draft(file, path) => file.write(bytes).map_err(|error| in_file(path, &error)),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.0 {
            Place::Stream(stream) => stream.flush(),
            Place::Draft(file, path) => file.flush().map_err(|error| in_file(path, &error)),
        }
    }
}

impl std::fmt::Debug for Output {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Output").finish_non_exhaustive()
    }
}

fn in_file(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("{}: {error}", path.display()))
}
