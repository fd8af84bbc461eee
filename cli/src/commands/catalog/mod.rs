//! `posname catalog`.

mod ask;
mod backup;
mod give;
mod import;

use std::ffi::OsString;

use clap::{Args, Subcommand};
use posname::catalog::{Catalog, IfTaken};
use posname::read::Record;
use posname::{Error, ErrorKind, Value};

use crate::flags::Global;
use crate::flags::ReadFlags;
use crate::output::report::{Failure, Report};
use crate::source::Reading;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Give an item a global name, or another spelling of one
    #[command(after_help = "Examples:
  posname catalog alias 'The Opera Game' games.pgn:3 --lang en
  posname catalog alias 'Die Opernpartie' 'The Opera Game' --lang de")]
    Alias(give::Alias),
    /// Mark an item, and print PLAYER/NUMBER
    #[command(after_help = "Examples:
  posname catalog mark '1. e4 e5'
  posname catalog mark last/Nf3             your last mark, one move on")]
    Mark(Subject),
    /// Give an item a nickname of your own
    #[command(after_help = "Example:
  posname catalog nick myBestGame games.pgn:12")]
    Nick(give::Nick),
    /// Store games and problems with their tags, and index their positions
    #[command(after_help = "Examples:
  posname catalog import games.pgn          groups by event and year
  posname catalog import problems/ --group Gokyo
  posname catalog import openings.tsv       a table with name and pgn (or address) columns")]
    Import(import::Args),
    /// Print what an item is called, best first
    #[command(after_help = "Examples:
  posname catalog names 'The Evergreen' --lang de
  posname catalog names --deepest games.pgn each game's opening, once a table of them is imported")]
    Names(ask::Names),
    /// Print what holds a position, as ADDRESS, NAME, PLY, SOURCE and PLAYERS
    #[command(after_help = "Examples:
  posname catalog find '1. e4 e5 2. f4'     however the games got there
  posname catalog find problem.sgf          turned any way, in either colour
  posname catalog find 661-----CA-----      a part of a Go board, in any game")]
    Find(ask::Find),
    /// Print the names, groups and players, or what one group or player has
    #[command(after_help = "Examples:
  posname catalog list
  posname catalog list joe")]
    List(ask::List),
    /// Remove a name, mark, member, group or player, or the imported items at an address
    #[command(after_help = "Examples:
  posname catalog remove joe/3
  posname catalog remove 'Hastings, 1895'   the group, and the games that only it has")]
    Remove(give::Remove),
    /// Print the whole catalogue as JSON Lines
    #[command(after_help = "Example:
  posname catalog export > backup.jsonl")]
    Export,
    /// Read back what export printed
    #[command(after_help = "Example:
  posname catalog restore backup.jsonl --catalog new.sqlite")]
    Restore(backup::Restore),
}

pub(crate) fn run(command: Command, global: &Global, report: &mut Report) -> Result<(), Failure> {
    let catalog = &mut global.open_catalog()?;
    match command {
        Command::Alias(args) => args.run(catalog, global, report),
        Command::Mark(subject) => give::give(&subject, catalog, global, report, Catalog::mark_with),
        Command::Nick(args) => args.run(catalog, global, report),
        Command::Import(args) => args.run(catalog, global, report),
        Command::Names(args) => args.run(catalog, global, report),
        Command::Find(args) => args.run(catalog, global, report),
        Command::List(args) => args.run(catalog, global, report),
        Command::Remove(args) => args.run(catalog, global, report),
        Command::Export => backup::export(catalog, report),
        Command::Restore(args) => args.run(catalog),
    }
}

/// The INPUT that a command is about.
#[derive(Args)]
pub(crate) struct Subject {
    /// A file, PATH:N for one of its items, - for standard input, or the text itself
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    input: OsString,
    #[command(flatten)]
    flags: ReadFlags,
}

impl Subject {
    fn source(&self, global: &Global) -> Reading {
        let input = std::slice::from_ref(&self.input);
        Reading::new(input, &self.flags.file, self.flags.options(), global)
    }

    /// Gives each value to `visit`, in order, with its address under the flags.
    fn for_each(
        &self,
        global: &Global,
        report: &mut Report,
        mut visit: impl FnMut(&str, Value, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.for_each_with(
            global,
            report,
            |_| (),
            |value, (), report| visit(&value.address()?, value, report),
        )
    }

    /// Gives each value under the flags to `visit`, in order, with what `keep` took from its record.
    fn for_each_with<T: Send>(
        &self,
        global: &Global,
        report: &mut Report,
        keep: impl Fn(&Record) -> T + Sync,
        mut visit: impl FnMut(Value, T, &mut Report) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let colours = self.flags.options().colours;
        self.source(global).run(
            report,
            |batch: &mut Vec<(Value, T)>, record, item| {
                let mut walk = item.stops();
                while let Some(stop) = walk.next() {
                    batch.push((stop.value.canonical(colours)?, keep(record)));
                }
                Ok(())
            },
            |batch, report| {
                batch.into_iter().try_for_each(|(value, kept)| visit(value, kept, report))
            },
        )
    }

    /// The only value and its record, or `None` if a fault has been reported.
    fn one(
        &self,
        global: &Global,
        report: &mut Report,
    ) -> Result<Option<(Value, Record)>, Failure> {
        let mut only = None;
        self.for_each_with(global, report, Record::clone, |value, record, _| {
            let several = "the input has several items: choose one with PATH:N or GROUP/N";
            only.replace((value, record))
                .map_or(Ok(()), |_| Err(Error::new(ErrorKind::Ambiguous, several).into()))
        })?;
        if only.is_none() && !report.has_failed() {
            report.error("posname: the input has no item");
        }
        Ok(only.filter(|_| !report.has_failed()))
    }
}

fn if_taken(replace: bool) -> IfTaken {
    if replace { IfTaken::Replace } else { IfTaken::Refuse }
}

/// Adds to a refusal the way to go ahead all the same.
fn with_hint(error: Error, hint: &str) -> Error {
    match (error.kind(), error.path()) {
        (ErrorKind::Taken, None) => Error::new(ErrorKind::Taken, format_args!("{error} ({hint})")),
        _ => error,
    }
}
