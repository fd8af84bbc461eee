//! The files that no output may replace.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::{Error, ErrorKind};

/// How every catalogue begins.
const DATABASE_SIGNATURE: &[u8; 16] = b"SQLite format 3\0";

/// Some inputs, and with them every catalogue.
///
/// ```
/// let protected = posname::write::Protected::new(["Cargo.toml"]);
/// assert!(protected.check("./Cargo.toml".as_ref()).is_err());
/// ```
#[derive(Debug)]
pub struct Protected(HashSet<PathBuf>);

impl Protected {
    /// Links are followed, so that no other spelling of a path gets past.
    pub fn new(inputs: impl IntoIterator<Item: AsRef<Path>>) -> Self {
        Self(inputs.into_iter().filter_map(|input| input.as_ref().canonicalize().ok()).collect())
    }

    /// Says whether a path may be written.
    ///
    /// # Errors
    /// [`ErrorKind::Taken`] if it may not.
    pub fn check(&self, path: &Path) -> Result<(), Error> {
        let what = match path.canonicalize() {
            Ok(target) if self.0.contains(&target) => "one of the inputs",
            Ok(target) if target.is_file() && is_database(&target) => "a catalogue",
            _ => return Ok(()),
        };
        Err(Error::new(ErrorKind::Taken, format_args!("{} is {what}", path.display())))
    }
}

fn is_database(path: &Path) -> bool {
    let mut start = [0; DATABASE_SIGNATURE.len()];
    let read = File::open(path).and_then(|mut file| file.read_exact(&mut start));
    read.is_ok() && start == *DATABASE_SIGNATURE
}
