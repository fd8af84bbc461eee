//! The `posname` command, as a function that the program and the Python package both call.

#![forbid(unsafe_code)]

// Each module imports only those before it in this order: flags, output, source, serve, commands.
mod commands;
mod flags;
mod output;
mod serve;
mod source;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Parser;

use commands::Cli;
use output::report::{self, Report};

/// Runs the command line, whose first argument is the program's name, and gives the exit status:
/// 0, 1 if any item failed, or 2 for a wrong call.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let args = args.into_iter().map(Into::into);
    #[cfg(windows)]
    let args = args.flat_map(flags::wildcards::expand);
    let cli = match Cli::try_parse_from(flags::join_tag_lists(args)) {
        Ok(cli) => cli,
        Err(error) => {
            // With nowhere to print it, the status alone has to do.
            let _ = error.print();
            return if error.use_stderr() { report::WRONG_CALL } else { 0 };
        }
    };
    let mut report = Report::default();
    let outcome = commands::run(cli, &mut report).and_then(|()| Ok(io::stdout().flush()?));
    report.finish(outcome)
}
