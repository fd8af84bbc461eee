//! Where results go: a file that appears whole or not at all, or a stream.

use std::fs::File;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::compress::Compressor;
use super::protected::Protected;
use super::words::harmless;
use crate::read::{Format, Inputs, extension};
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
    Terminal,
    Draft(Box<BufWriter<Draft>>),
}

struct Draft {
    file: Compressor<AtomicWriteFile>,
    path: PathBuf,
}

impl Output {
    /// Writes to standard output. If that is a terminal, control characters are escaped.
    pub fn stdout() -> Self {
        if io::stdout().is_terminal() {
            return Self(Place::Terminal);
        }
        Self(Place::Stream(BufWriter::new(Box::new(io::stdout()))))
    }

    /// Begins a file, or opens a device or a pipe. A file named `.gz`, `.zst`, `.bz2` or `.xz` is
    /// compressed.
    ///
    /// # Errors
    /// [`ErrorKind::Taken`] if the path is one of the inputs or a catalogue, or [`ErrorKind::Io`].
    pub fn create(path: &Path, inputs: &Inputs) -> Result<Self, Error> {
        if path.exists() {
            Protected::new(inputs.files()).check(path)?;
        }
        let is_nul = cfg!(windows) && path.as_os_str().eq_ignore_ascii_case("nul");
        let place = if is_nul || path.metadata().is_ok_and(|target| !target.is_file()) {
            let device = File::options().write(true).open(path);
            device.map(|file| Place::Stream(BufWriter::new(Box::new(file))))
        } else {
            Draft::new(path).map(|draft| Place::Draft(BufWriter::new(draft).into()))
        };
        Ok(Self(place.map_err(|error| in_file(path, &error))?))
    }

    /// Says whether the file's name suits what will be written to it.
    ///
    /// # Errors
    /// [`ErrorKind::Malformed`] if it is the name of another format, or of an archive.
    pub fn check_name(&self, format: Format) -> Result<(), Error> {
        let Place::Draft(draft) = &self.0 else { return Ok(()) };
        let path = draft.get_ref().path.to_string_lossy();
        if extension::suits(&path, format) {
            return Ok(());
        }
        let own = format.syntax().extensions.first().unwrap_or(&"txt");
        let message = format_args!("{path} would hold {format}, so give it a name such as .{own}");
        Err(Error::new(ErrorKind::Malformed, message))
    }

    /// Why a file should not be kept: it would be empty, or replace an old one with too little.
    pub fn objection(&self, is_empty: bool, has_lost_input: bool) -> Option<Error> {
        let Place::Draft(draft) = &self.0 else { return None };
        let path = &draft.get_ref().path;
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
            Place::Terminal => io::stdout().flush(),
            Place::Draft(draft) => {
                let Draft { file, path } = draft.into_inner()?;
                file.finish().and_then(AtomicWriteFile::commit).map_err(|it| in_file(&path, &it))
            }
        }
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.0 {
            Place::Stream(stream) => stream.write(bytes),
            Place::Terminal => {
                io::stdout().write_all(harmless(&String::from_utf8_lossy(bytes)).as_bytes())?;
                Ok(bytes.len())
            }
            Place::Draft(draft) => draft.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.0 {
            Place::Stream(stream) => stream.flush(),
            Place::Terminal => io::stdout().flush(),
            Place::Draft(draft) => draft.flush(),
        }
    }
}

impl Draft {
    fn new(path: &Path) -> io::Result<Self> {
        // A link is followed, so that it is its target that gets replaced.
        let target = path.is_symlink().then(|| path.canonicalize().ok()).flatten();
        let file = AtomicWriteFile::open(target.as_deref().unwrap_or(path))?;
        let file = Compressor::for_extension(extension::of(&path.to_string_lossy()), file)?;
        Ok(Self { file, path: path.into() })
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.writer().write(bytes).map_err(|error| in_file(&self.path, &error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.writer().flush().map_err(|error| in_file(&self.path, &error))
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
