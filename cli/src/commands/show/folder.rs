//! `show -o FOLDER`: a file for each item.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use posname::Spot;
use posname::read::Record;
use posname::write::Protected;

use crate::output::report::Failure;

/// File systems limit the length of a name, often to 255 bytes.
const STEM_CHARS: usize = 48;

pub(super) struct Folder {
    pub(super) path: PathBuf,
    pub(super) extension: &'static str,
    pub(super) protected: Protected,
    pub(super) may_replace: bool,
    /// How often each stem has been used, in lower case, since some file systems ignore case.
    pub(super) uses: HashMap<String, usize>,
}

impl Folder {
    /// Writes one item's file, and gives its path.
    pub(super) fn write(&mut self, stem: &str, text: &str) -> Result<PathBuf, Failure> {
        let uses = self.uses.entry(stem.to_lowercase()).or_default();
        *uses += 1;
        let copy = if *uses > 1 { format!("~{uses}") } else { String::new() };
        let path = self.path.join(format!("{stem}{copy}.{}", self.extension));
        self.protected.check(&path).map_err(|error| Failure::WrongCall(error.to_string()))?;
        if !self.may_replace
            && path.exists()
            && fs::read(&path).ok().is_none_or(|old| old != text.as_bytes())
        {
            let message = format!("{} is there and differs: --replace replaces it", path.display());
            return Err(Failure::WrongCall(message));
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
