//! From the contents of one file to its reader.

use std::io::Read;
use std::path::Path;

use super::decode::{self, Unpacked};
use super::reader::{Reader, wishes};
use super::settings::Settings;
use super::window::Window;
use super::{extension, label};
use crate::formats::framing::Wishes;
use crate::formats::{Format, table};
use crate::{Error, ErrorKind};

/// The most bytes of a file that one worker reads alone. Opening such a file costs more than naming
/// its items.
pub(super) const SMALL_BYTES: u64 = 64 << 10;

impl Reader {
    /// Opens a file. With no `format`, it is found from the content.
    ///
    /// # Errors
    /// If the file cannot be opened, or is not text.
    pub fn open(path: impl AsRef<Path>, format: Option<Format>) -> Result<Self, Error> {
        let label = label::of(path.as_ref());
        let file =
            std::fs::File::open(&path).map_err(|error| Error::from(error).in_path(&label))?;
        Self::new(file, &label, format)
    }

    /// Reads any stream, which errors and sources will call `path`.
    ///
    /// # Errors
    /// If its start cannot be read, or is not text.
    pub fn new(
        stream: impl Read + Send + 'static,
        path: &str,
        format: Option<Format>,
    ) -> Result<Self, Error> {
        let open = || {
            let unpacked = Unpacked::new(Box::new(stream))?;
            if unpacked.archive_kind().is_some() {
                return Err(Error::new(ErrorKind::Io, "this is an archive: read it with `Inputs`"));
            }
            let settings = Settings { format, ..Settings::default() };
            let reader = Contents::Streamed(unpacked).open(path, false, &settings)?;
            Ok(reader.expect("only a file that was found in a folder is skipped"))
        };
        open().map_err(|error| error.in_path(path))
    }
}

/// What is in a file that is no archive.
pub(super) enum Contents {
    /// All of its bytes, which are not compressed.
    Small(Vec<u8>),
    Streamed(Unpacked),
    /// A window on a pipe of plain text.
    Live(Box<Window>),
}

impl Contents {
    /// The file's reader, or `None` if it is skipped. A file `is_found` in a folder or an archive if
    /// the user did not name it.
    pub(super) fn open(
        self,
        path: &str,
        is_found: bool,
        settings: &Settings,
    ) -> Result<Option<Reader>, Error> {
        let (mut window, has_byte_order_mark) = self.window(settings)?;
        let suggested = extension::format_of(path);
        let detect = |head: &[u8]| settings.format.or_else(|| Format::of_file(head, suggested));
        let mut detected = detect(window.bytes());
        let is_binary = detected.is_none() && window.bytes().contains(&0);
        let is_decoded =
            !is_binary && !detected.or(suggested).is_some_and(Format::is_framed_undecoded);
        if is_decoded && window.decode_with(settings.decoder.clone()) {
            detected = detect(window.bytes());
        }
        let head = window.bytes();
        let may_be_table = settings.format.is_none()
            && (matches!(detected, None | Some(Format::List)) || suggested == Some(Format::Table));
        let has_names =
            || settings.gives_names && detected.is_none() && table::has_name_column(head);

        let format = match detected {
            // A folder of items often has an index, a licence or notes in it too.
            None if is_found && suggested == Some(Format::Table) && settings.columns.is_none() => {
                settings.skip(path);
                return Ok(None);
            }
            None if is_found && settings.gives_names && suggested == Some(Format::List) => {
                let message = "skipped, as it holds no items and is no table of names";
                return Err(Error::new(ErrorKind::Unrecognised, message));
            }
            _ if may_be_table && (settings.columns.is_some() || has_names()) => Format::Table,
            Some(format) => format,
            None if is_binary => {
                return Err(Error::malformed("this is not a text file", 0));
            }
            // A table that shows no item may still be a list of names from the catalogue.
            None => suggested.filter(|&format| format != Format::Table).unwrap_or(Format::List),
        };
        let wishes = Wishes {
            columns: settings.columns.clone(),
            gives_names: settings.gives_names,
            decoder: settings.decoder.clone(),
            has_byte_order_mark,
            ..wishes()
        };
        Reader::over(window, Some(path.into()), format, &wishes).map(Some)
    }

    /// A window on the start, and whether a byte-order mark stood before that.
    fn window(self, settings: &Settings) -> std::io::Result<(Window, bool)> {
        let given = settings.decoder.given;
        let unpacked = match self {
            Self::Small(bytes) if decode::is_plain(&bytes) && given.is_none() => {
                return Ok((Window::new(bytes, None), false));
            }
            Self::Small(bytes) => Unpacked::new(Box::new(std::io::Cursor::new(bytes)))?,
            Self::Streamed(unpacked) => unpacked,
            Self::Live(window) => return Ok((*window, false)),
        };
        let has_mark = unpacked.has_byte_order_mark();
        Ok((Window::over(unpacked.into_text(given))?, has_mark))
    }
}
