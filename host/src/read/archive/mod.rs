//! Walking an archive, and the archives in it, as if they were folders.

mod budget;
mod members;
mod tar;
mod zip;

use std::collections::HashMap;
use std::io::{Cursor, Read};
use std::sync::Arc;

pub(super) use budget::Budget;

use super::codec::Stream;
use super::decode::{self, ArchiveKind, Unpacked};
use super::file::{Contents, SMALL_BYTES};
use super::settings::Settings;
use super::{checksum, extension};
use crate::{Error, ErrorKind, limits};
use members::Shared;
use tar::Tar;
use zip::{Seekable, Zip};

pub(super) struct Walk {
    /// The archives that are open, outermost first, each with its path.
    open: Vec<(String, Shared)>,
    /// Only the member with this path is wanted, or those in the folder that has it.
    wanted: Option<String>,
    budget: Arc<Budget>,
    members: usize,
    /// How many files have had each path.
    namesakes: HashMap<String, usize>,
    has_given: bool,
}

impl Walk {
    /// `file` is the archive once more, if it is one that can be read out of order.
    pub(super) fn new(
        path: &str,
        archive: Unpacked,
        file: Option<impl Seekable + 'static>,
        member: Option<&str>,
        budget: Arc<Budget>,
        settings: &Settings,
    ) -> Result<Self, Error> {
        let wanted = member.map(|member| format!("{path}/{member}"));
        let mut walk = Self {
            open: Vec::new(),
            wanted,
            budget,
            members: 0,
            namesakes: HashMap::new(),
            has_given: false,
        };
        let file = file.map(|file| Box::new(file) as Box<dyn Seekable>);
        walk.enter(path, archive, file, settings).map_err(|error| error.in_path(path))?;
        Ok(walk)
    }

    fn enter(
        &mut self,
        path: &str,
        archive: Unpacked,
        file: Option<Box<dyn Seekable>>,
        settings: &Settings,
    ) -> Result<(), Error> {
        if self.open.len() == limits::ARCHIVE_DEPTH {
            return Err(Error::limit("the nesting of archives", limits::ARCHIVE_DEPTH));
        }
        let kind = archive.archive_kind();
        let stream = self.budget.spending(archive.into_stream());
        let members = if kind == Some(ArchiveKind::Tar) {
            Shared::new(Tar::new(stream, settings.decoder.clone()))
        } else {
            let file = file.map_or_else(|| in_memory(stream), Ok)?;
            let zip = Zip::new(file, settings.decoder.clone(), limits::ARCHIVE_MEMBERS)?;
            self.check_members(zip.len())?;
            Shared::new(zip)
        };
        self.open.push((path.into(), members));
        Ok(())
    }

    fn check_members(&self, more: usize) -> Result<(), Error> {
        if self.members + more > limits::ARCHIVE_MEMBERS {
            return Err(Error::limit(
                "the number of files in this archive",
                limits::ARCHIVE_MEMBERS,
            ));
        }
        Ok(())
    }

    /// The path and contents of the next file to be read. The last one must have been let go.
    pub(super) fn next(
        &mut self,
        settings: &Settings,
    ) -> Option<Result<(String, Contents), Error>> {
        while let Some((folder, archive)) = self.open.last().cloned() {
            let within_limits = self.budget.check().and_then(|()| self.check_members(1));
            let member = within_limits.and_then(|()| Ok(archive.lock().next_member()?));
            let outcome = match member {
                Ok(Some((name, size))) => self.member(&folder, &name, size, archive, settings),
                Ok(None) => self.leave(&folder).map(|()| None),
                Err(error) => {
                    let is_fatal = error.kind() == ErrorKind::Limit;
                    self.open.truncate(if is_fatal { 0 } else { self.open.len() - 1 });
                    Err(error.in_path(&folder))
                }
            };
            if let Some(outcome) = outcome.transpose() {
                self.has_given = true;
                return Some(outcome);
            }
        }
        None
    }

    fn leave(&mut self, path: &str) -> Result<(), Error> {
        self.open.pop();
        match &self.wanted {
            _ if self.has_given || !self.open.is_empty() => Ok(()),
            Some(wanted) => Err(Error::new(ErrorKind::Io, "no such file").in_path(wanted)),
            None => {
                let message = "this archive has no file with a known extension";
                Err(Error::new(ErrorKind::Io, message).in_path(path))
            }
        }
    }

    /// The current member, unless it is skipped or is an archive, which is entered.
    fn member(
        &mut self,
        folder: &str,
        name: &str,
        size: u64,
        archive: Shared,
        settings: &Settings,
    ) -> Result<Option<(String, Contents)>, Error> {
        self.members += 1;
        let parts = name.split(std::path::is_separator);
        let parts: Vec<_> = parts.filter(|part| !matches!(*part, "" | ".")).collect();
        let path = self.own_path(format!("{folder}/{}", parts.join("/")));
        let is_asked_for = self.wanted.as_ref().is_some_and(|wanted| is_within(wanted, &path));
        if !is_asked_for {
            let is_hidden = parts.iter().any(|part| part.starts_with('.') && *part != "..");
            if is_hidden || self.wanted.as_ref().is_some_and(|wanted| !is_within(&path, wanted)) {
                return Ok(None);
            }
            if !extension::is_known(&path) {
                settings.skip(&path);
                return Ok(None);
            }
        }
        let contents =
            self.contents(&path, size, archive, settings).map_err(|error| error.in_path(&path))?;
        Ok(contents.map(|contents| (path, contents)))
    }

    /// Members may share a name, and each needs a source: the second `a.sgf` is `a (2).sgf`.
    fn own_path(&mut self, mut path: String) -> String {
        loop {
            let count =
                self.namesakes.entry(path.clone()).and_modify(|count| *count += 1).or_insert(1);
            if *count == 1 {
                return path;
            }
            path.insert_str(extension::start(&path), &format!(" ({count})"));
        }
    }

    fn contents(
        &mut self,
        path: &str,
        size: u64,
        archive: Shared,
        settings: &Settings,
    ) -> Result<Option<Contents>, Error> {
        let mut stream = self.budget.spending(Box::new(archive));
        if size <= SMALL_BYTES {
            let mut bytes = Vec::with_capacity(size as usize + 1);
            stream.by_ref().take(size + 1).read_to_end(&mut bytes)?;
            if bytes.len() as u64 <= size && !decode::is_packed(&bytes) {
                return Ok(Some(Contents::Small(bytes)));
            }
            stream = Box::new(Cursor::new(bytes).chain(stream));
        }
        if settings.checks_first {
            stream = checksum::check_copy(stream)?;
        }
        let unpacked = Unpacked::new(stream)?;
        if unpacked.archive_kind().is_some() {
            return self.enter(path, unpacked, None, settings).map(|()| None);
        }
        let unpacked = Unpacked::peek(self.budget.spending(unpacked.into_stream()))?;
        Ok(Some(Contents::Streamed(unpacked)))
    }
}

/// A zip file is read from its end, so one that comes as a stream has to be held whole.
fn in_memory(stream: Stream) -> Result<Box<dyn Seekable>, Error> {
    let mut bytes = Vec::new();
    stream.take(limits::STREAMED_ZIP_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limits::STREAMED_ZIP_BYTES {
        let what = "the size of a zip file in a pipe or another archive";
        return Err(Error::limit(what, limits::STREAMED_ZIP_BYTES));
    }
    Ok(Box::new(Cursor::new(bytes)))
}

/// Whether `path` is `folder`, or lies below it.
fn is_within(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}
