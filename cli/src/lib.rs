//! The `posname` command, as a function that the program and the Python package both call.

#![forbid(unsafe_code)]

mod args;
mod burr;
mod catalog;
mod check;
mod dupes;
mod flags;
mod name;
mod report;
mod serve;
mod show;
mod source;
mod terminal;
mod unique;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::{CommandFactory, Parser};

use args::{Cli, Command};
use report::{Failure, Report};

/// Runs the command line, whose first argument is the program's name, and gives the exit status:
/// 0, 1 if any item failed, or 2 for a wrong call.
pub fn run(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    let cli = match Cli::try_parse_from(args) {
        Ok(cli) => cli,
        Err(error) => {
            // With nowhere to print it, the status alone has to do.
            let _ = error.print();
            return if error.use_stderr() { report::WRONG_CALL } else { 0 };
        }
    };
    let mut report = Report::default();
    let outcome = dispatch(cli, &mut report).and_then(|()| Ok(io::stdout().flush()?));
    report.finish(outcome)
}

fn dispatch(Cli { command, global }: Cli, report: &mut Report) -> Result<(), Failure> {
    match command {
        Command::Name(args) => name::run(args, &global, report),
        Command::Dupes(args) => dupes::run(args, &global, report),
        Command::Unique(args) => unique::run(args, &global, report),
        Command::Burr(command) => burr::run(command, &global, report),
        Command::Show(args) => show::run(args, &global, report),
        Command::Check(args) => check::run(args, &global, report),
        Command::Catalog(command) => catalog::run(command, &global, report),
        Command::Serve(args) => serve::run(args, &global, report),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "posname", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
    }
}
