//! `export` and `restore`.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use clap::Args;
use posname::catalog::Catalog;
use posname::write::printable;
use posname::{Error, ErrorKind};

use super::{if_taken, with_hint};
use crate::output::report::{Failure, Report};

pub(super) fn export(catalog: &Catalog, report: &Report) -> Result<(), Failure> {
    // A mistyped path must not pass for a backup.
    if let Some(path) = catalog.path().filter(|path| !path.exists()) {
        let path = path.to_string_lossy();
        report.note(format_args!(
            "{}: warning: no such file, so only the built-in names are exported",
            printable(&path)
        ));
    }
    let mut out = Watched { failure: None };
    let outcome = catalog.export(&mut out);
    out.failure.map_or(outcome.map_err(Failure::from), |error| Err(error.into()))
}

/// Standard output, which remembers why it failed so that a closed pipe can end the run quietly.
struct Watched {
    failure: Option<io::Error>,
}

impl Write for Watched {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        io::stdout()
            .write_all(bytes)
            .map(|()| bytes.len())
            .map_err(|error| self.failure.insert(error).kind().into())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

#[derive(Args)]
pub(crate) struct Restore {
    /// What export printed, or - for standard input
    #[arg(default_value = "-", value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,
    /// Discard what the catalogue holds now
    #[arg(long)]
    replace: bool,
}

impl Restore {
    pub(super) fn run(self, catalog: &mut Catalog) -> Result<(), Failure> {
        let (path, if_taken) = (self.file.to_string_lossy(), if_taken(self.replace));
        let outcome = if path == "-" {
            catalog.restore(io::stdin(), &path, if_taken)
        } else {
            let file = File::open(&self.file)
                .map_err(|error| Error::new(ErrorKind::Io, format_args!("{path}: {error}")))?;
            catalog.restore(file, &path, if_taken)
        };
        Ok(outcome.map_err(|error| with_hint(error, "use --replace if that is meant"))?)
    }
}
