//! `show -o FOLDER`: a file for each item.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

use posname::Spot;
use posname::read::Record;

use crate::output::report::Failure;

/// File systems limit the length of a name, often to 255 bytes.
const STEM_CHARS: usize = 48;

pub(super) struct Folder {
    path: PathBuf,
    extension: &'static str,
    inputs: Vec<PathBuf>,
    /// How often each stem has been used, in lower case, since some file systems ignore case.
    uses: HashMap<String, usize>,
}

impl Folder {
    pub(super) fn new(path: PathBuf, extension: &'static str, inputs: &[OsString]) -> Self {
        let inputs = inputs.iter().filter_map(|input| fs::canonicalize(input).ok()).collect();
        Self { path, extension, inputs, uses: HashMap::new() }
    }

    /// Writes one item's file, and gives its path.
    pub(super) fn write(&mut self, stem: &str, text: &str) -> Result<PathBuf, Failure> {
        let uses = self.uses.entry(stem.to_lowercase()).or_default();
        *uses += 1;
        let copy = if *uses > 1 { format!("~{uses}") } else { String::new() };
        let path = self.path.join(format!("{stem}{copy}.{}", self.extension));
        if let Ok(old) = path.canonicalize()
            && self.inputs.iter().any(|input| old.starts_with(input))
        {
            return Err(Failure::WrongCall(format!("{} is among the inputs", path.display())));
        }
        match fs::create_dir_all(&self.path).and_then(|()| fs::write(&path, text)) {
            Ok(()) => Ok(path),
            Err(error) => {
                Err(io::Error::new(error.kind(), format!("{}: {error}", path.display())).into())
            }
        }
    }
}

/// `games-3` for `games.pgn:3`, and `games-3-12` for its twelfth ply.
pub(super) fn stem(record: &Record, spot: Option<Spot>) -> String {
    let file =
        record.path().filter(|&path| path != "-").and_then(|path| Path::new(path).file_stem());
    let file = file.map_or("item".into(), |stem| stem.to_string_lossy());
    // An archive may call its files anything.
    let safe = |it: char| if it.is_alphanumeric() || it == '-' { it } else { '_' };
    let file: String = file.chars().take(STEM_CHARS).map(safe).collect();
    let ply = spot.or(record.ply().map(|ply| Spot::new(ply, 0)));
    format!("{file}-{}{}", record.number(), ply.map(|ply| format!("-{ply}")).unwrap_or_default())
}
