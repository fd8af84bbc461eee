//! The inputs that are yet to be read, opened one at a time.

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::codec::Stream;
use super::decode::Unpacked;
use super::extension;
use super::file::{Contents, SMALL_BYTES};
use super::input::{Input, Target, has_known_ending};
use super::part::Parts;
use super::pipe::Pipe;
use super::reader::Reader;
use super::record::Record;
use super::settings::Settings;
use super::tap::Tap;
use super::wanted::{Readers, Wanted};
use super::window::Window;
use super::{archive, checksum, folder, label, live};
use crate::{Error, ErrorKind};

pub(super) enum Waiting {
    /// `size` is known for a regular file, and `is_found` says that the user named only its folder.
    File {
        target: Target,
        size: Option<u64>,
        is_found: bool,
    },
    Stream(Stream, String),
    Pipe(Box<Pipe>, String),
    Text(String),
    Record(Box<Result<Record, Error>>),
}

impl From<Error> for Waiting {
    fn from(error: Error) -> Self {
        Self::Record(Err(error).into())
    }
}

/// The next thing to be read.
pub(super) enum Opened {
    Parts(Box<Parts>),
    Record(Box<Result<Record, Error>>),
    /// A file for one worker to read alone.
    Small(SmallFile),
}

pub(super) struct SmallFile {
    pub(super) path: PathBuf,
    /// Those of a member of an archive. Any other file is yet to be read.
    pub(super) bytes: Option<Vec<u8>>,
    pub(super) size: u64,
    pub(super) is_found: bool,
}

impl SmallFile {
    pub(super) fn take_bytes(&mut self, settings: &Settings) -> io::Result<Vec<u8>> {
        if let Some(bytes) = self.bytes.take() {
            return Ok(bytes);
        }
        // Asking for the known size takes one call to the system, where reading to the end takes four.
        let mut bytes = Vec::with_capacity(self.size as usize);
        File::open(&self.path)?.take(self.size).read_to_end(&mut bytes)?;
        (settings.on_read)(self.size)?;
        Ok(bytes)
    }
}

#[derive(Default)]
pub(super) struct Queue {
    pub(super) waiting: VecDeque<Waiting>,
    /// The archive that is being read, and what is wanted of it.
    archive: Option<(archive::Walk, Target)>,
    pub(super) settings: Settings,
    wanted: Wanted,
}

impl Queue {
    pub(super) fn with(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }

    /// Adds an input, or the files of a folder.
    pub(super) fn push(&mut self, input: Input) {
        match input {
            Input::Stdin => {
                self.waiting.push_back(Waiting::Stream(Box::new(io::stdin()), "-".into()))
            }
            Input::Text(text) => self.waiting.push_back(Waiting::Text(text)),
            Input::Path(path) if path.is_dir() => self.push_folder(path),
            Input::Path(path) => self.push_file(Target::whole(path), false),
            Input::Part(target) => self.push_file(target, false),
        }
    }

    fn push_folder(&mut self, path: PathBuf) {
        let files = folder::walk(&path, |name| {
            let is_known = extension::is_known(name);
            if !is_known {
                self.settings.skip(name);
            }
            is_known
        });
        for file in files {
            match file {
                Ok(path) => self.push_file(Target::whole(path), true),
                Err(error) => self.waiting.push_back(error.into()),
            }
        }
    }

    fn push_file(&mut self, target: Target, is_found: bool) {
        let size = target.file.metadata().ok().filter(|file| file.is_file()).map(|file| file.len());
        if size.is_some() {
            self.wanted.add(&target);
        }
        self.waiting.push_back(Waiting::File { target, size, is_found });
    }

    /// Opens the next input. The last one's records must have been dropped.
    pub(super) fn open_next(&mut self) -> Option<Opened> {
        loop {
            let outcome = match self.archive {
                Some(_) => self.open_member(),
                None => self.waiting.pop_front().map(|waiting| self.open(waiting))?,
            };
            match outcome {
                Ok(Some(opened)) => return Some(opened),
                Ok(None) => {}
                Err(error) => return Some(Opened::Record(Err(error).into())),
            }
        }
    }

    fn open(&mut self, waiting: Waiting) -> Result<Option<Opened>, Error> {
        let format = self.settings.format;
        match waiting {
            Waiting::Record(record) => Ok(Some(Opened::Record(record))),
            // A forced format would make nothing of a mistyped path, and say only that.
            Waiting::Text(text) if format.is_some() && has_known_ending(&text) => {
                Err(Error::new(ErrorKind::Io, "no such file").in_path(&text))
            }
            Waiting::Text(text) => {
                Ok(Some(Opened::Parts(Parts::new(Reader::from_text(&text, format)).into())))
            }
            Waiting::Pipe(pipe, path) => self.open_pipe(*pipe, &path),
            Waiting::Stream(stream, path) => {
                self.unpack(stream, None, &path, Target::default(), false)
            }
            Waiting::File { target, size, is_found } => {
                if let Some(record) = self.wanted.take(&target, |it| readers_of(it, &self.settings))
                {
                    return Ok(Some(Opened::Record(Ok(record).into())));
                }
                let path = label::of(&target.file).into_owned();
                let is_whole = target.member.is_none() && target.number.is_none();
                if let Some(size @ 1..=SMALL_BYTES) = size
                    && is_whole
                    && !extension::is_packed(&path)
                {
                    return Ok(Some(Opened::Small(SmallFile {
                        path: target.file,
                        bytes: None,
                        size,
                        is_found,
                    })));
                }
                let file =
                    File::open(&target.file).map_err(|error| Error::from(error).in_path(&path))?;
                let again = size.map(|_| target.file.clone());
                self.unpack(Box::new(file), again, &path, target, is_found)
            }
        }
    }

    fn open_pipe(&mut self, mut pipe: Pipe, path: &str) -> Result<Option<Opened>, Error> {
        let format @ Some(_) = live::format_of(&mut pipe, &self.settings) else {
            return self.unpack(Box::new(pipe), None, path, Target::default(), false);
        };
        pipe.tells_of_pauses = true;
        let settings = Settings { format, ..self.settings.clone() };
        let window = Window::over(Box::new(Tap::new(pipe, settings.on_read.clone())));
        let reader = window.map_err(Error::from);
        let reader = reader.and_then(|it| Contents::Live(it.into()).open(path, false, &settings));
        let reader = reader.map_err(|error| error.in_path(path))?;
        Ok(reader.map(|reader| Opened::Parts(Parts::new(reader).into())))
    }

    /// Opens a stream, or enters it if it is an archive. It can be had again from the file `again`.
    fn unpack(
        &mut self,
        stream: Stream,
        again: Option<PathBuf>,
        path: &str,
        target: Target,
        is_found: bool,
    ) -> Result<Option<Opened>, Error> {
        let in_file = |error: io::Error| Error::from(error).in_path(path);
        let stream = match &again {
            _ if !self.settings.checks_first => Ok(stream),
            Some(file) => File::open(file).and_then(checksum::check).map(|_| stream),
            None => checksum::check_pipe(stream),
        };
        let stream = stream.map_err(in_file)?;
        let (budget, on_read) =
            (std::sync::Arc::<archive::Budget>::default(), &self.settings.on_read);
        let counted = budget.earning(Tap::new(stream, on_read.clone()));
        let unpacked = Unpacked::new(Box::new(counted)).map_err(in_file)?;
        if unpacked.archive_kind().is_none() {
            return self.select(Contents::Streamed(unpacked), path, &target, is_found);
        }
        let file = again.map(File::open).transpose().map_err(in_file)?.filter(starts_as_zip);
        let file = file.map(|file| budget.earning(Tap::new(file, on_read.clone())));
        let walk = archive::Walk::new(
            path,
            unpacked,
            file,
            target.member.as_deref(),
            budget,
            &self.settings,
        )?;
        if target.member.is_none() && target.number.is_some() {
            return Err(
                Error::malformed("an item of an archive is ARCHIVE/MEMBER:N", 0).in_path(path)
            );
        }
        self.archive = Some((walk, target));
        Ok(None)
    }

    fn open_member(&mut self) -> Result<Option<Opened>, Error> {
        let Some((mut walk, target)) = self.archive.take() else { return Ok(None) };
        let Some(member) = walk.next(&self.settings) else { return Ok(None) };
        if target.number.is_some() {
            let (path, contents) = member?;
            return self.select(contents, &path, &target, false);
        }
        let is_named = |path: &str| target.member.as_ref().is_some_and(|it| path.ends_with(it));
        let opened = member.and_then(|(path, contents)| match (!is_named(&path), contents) {
            (is_found, Contents::Small(bytes)) => {
                let size = bytes.len() as u64;
                Ok(Some(Opened::Small(SmallFile {
                    path: path.into(),
                    bytes: Some(bytes),
                    size,
                    is_found,
                })))
            }
            (is_found, contents) => self.select(contents, &path, &target, is_found),
        });
        self.archive = Some((walk, target));
        opened
    }

    /// The records that are wanted of a file.
    fn select(
        &self,
        contents: Contents,
        path: &str,
        target: &Target,
        is_found: bool,
    ) -> Result<Option<Opened>, Error> {
        let reader =
            contents.open(path, is_found, &self.settings).map_err(|error| error.in_path(path))?;
        let Some(reader) = reader else { return Ok(None) };
        let Some(number) = target.number else {
            return Ok(Some(Opened::Parts(Parts::new(reader).into())));
        };
        if let Some(last) = target.last {
            return Ok(Some(Opened::Parts(Parts::of_range(reader, number, last)?.into())));
        }
        let record = Record { spot: target.spot, ..reader.item(number)? };
        Ok(Some(Opened::Record(Ok(record).into())))
    }
}

/// One pass through a file, for the sources that lie in it.
fn readers_of(file: &Path, settings: &Settings) -> Readers {
    // What this pass skips was not asked for, so it is not counted.
    let mut queue = Queue::with(Settings { skipped: Default::default(), ..settings.clone() });
    queue.push(Input::Path(file.into()));
    Box::new(move |is_wanted| {
        loop {
            match queue.open_next()? {
                Opened::Parts(parts) => return Some(parts.into_reader()),
                Opened::Small(mut small) if is_wanted(&label::of(&small.path)) => {
                    let contents = Contents::Small(small.take_bytes(&queue.settings).ok()?);
                    if let Ok(reader) =
                        contents.open(&label::of(&small.path), false, &queue.settings)
                    {
                        return reader;
                    }
                }
                _ => {}
            }
        }
    })
}

/// Whether the file is a zip as it lies, and not one that has been compressed again.
fn starts_as_zip(mut file: &File) -> bool {
    let mut signature = [0; 2];
    file.read_exact(&mut signature).is_ok() && signature == *b"PK"
}
