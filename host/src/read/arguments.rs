//! Inputs as a command line takes them: lists of sources are followed, and pipes are watched.

use std::fs::File;
use std::io::{self, Cursor};
use std::path::Path;

use super::codec::Stream;
use super::input::Input;
use super::pipe::Pipe;
use super::queue::{Queue, Waiting};
use super::reader::Reader;
use super::{extension, label, source_list};
use crate::Error;
use crate::formats::Format;

/// Lists are read at once, so that the files which they name are known before any output is made.
pub(super) fn push_all(queue: &mut Queue, inputs: impl IntoIterator<Item = Input>) {
    // One writer may fill several pipes in turn, so none is opened while an earlier one is unread.
    let mut has_pipe = false;
    for input in inputs {
        let (path, stream): (_, io::Result<Stream>) = match &input {
            Input::Stdin if !has_pipe => ("-".into(), Ok(Box::new(io::stdin()))),
            Input::Path(path) if !has_pipe && !path.is_file() && !path.is_dir() => {
                (label::of(path), open(path))
            }
            Input::Path(path) if lists_sources(path) => {
                push_list(queue, Reader::open(path, Some(Format::List)));
                continue;
            }
            _ => {
                queue.push(input);
                continue;
            }
        };
        match stream.and_then(Pipe::new) {
            Ok(pipe) => has_pipe = !push_pipe(queue, pipe, &path),
            Err(error) => queue.waiting.push_back(Error::from(error).in_path(&path).into()),
        }
    }
}

fn open(path: &Path) -> io::Result<Stream> {
    Ok(Box::new(File::open(path)?))
}

fn lists_sources(path: &Path) -> bool {
    let format = extension::format_of(&label::of(path));
    matches!(format, None | Some(Format::List | Format::Table))
        && path.is_file()
        && open(path).is_ok_and(source_list::is_in)
}

/// It says whether the pipe has been read.
fn push_pipe(queue: &mut Queue, mut pipe: Pipe, path: &str) -> bool {
    let (head, _) = pipe.head(source_list::HEAD_BYTES, |head| head.contains(&b'\n'));
    let is_list = source_list::is_in(Box::new(Cursor::new(head.to_vec())));
    if is_list {
        push_list(queue, Reader::new(pipe, path, Some(Format::List)));
    } else {
        queue.waiting.push_back(Waiting::Pipe(pipe.into(), path.into()));
    }
    is_list
}

fn push_list(queue: &mut Queue, list: Result<Reader, Error>) {
    let lines = match list {
        Ok(lines) => lines,
        Err(error) => return queue.waiting.push_back(error.into()),
    };
    for line in lines {
        match line.as_ref().ok().and_then(|line| source_list::source_in(line.bytes())) {
            Some(source) => queue.push(source),
            None => queue.waiting.push_back(Waiting::Record(line.into())),
        }
    }
}
