//! `posname burr`.

mod af;
mod census;
mod piece;
mod piece_box;
mod search;
mod similar;
mod solve;
mod summary;

use std::ffi::OsString;

use clap::{Args, Subcommand};
use posname::burr::{Assembly, Length, PieceSet};
use posname::{Error, ErrorKind, Item, Options, Value};

use crate::flags::{FileFlags, Global, parse_length, piece_numbers};
use crate::output::report::{Failure, Report};
use crate::source::Reading;

#[derive(Subcommand)]
#[command(defer = true)]
pub(crate) enum Command {
    /// Print an AF line for each assembly: its name, level, Apart-Code and more
    #[command(after_help = "Examples:
  posname burr af 55551133140220226630440060666606
  posname burr af burr/256-551-928-960-992-992   every assembly of these pieces")]
    Af(Burrs),
    /// Find how six pieces go together, and which of those ways come apart
    #[command(after_help = "Examples:
  posname burr solve 88 512 704 960 992 1008     Love's Dozen
  posname burr solve 154 480 495 1024 1024 1024 --length 10
  posname burr solve design.xmpuzzle --json")]
    Solve(Burrs),
    /// List the sets of six that can be built from a box of pieces, the hardest first
    #[command(after_help = "Examples:
  posname burr search 1 256x3 551 928x2 960 992x2 1024 --unique
  posname burr search 256 551 928 960 992 '?'    any sixth piece
  posname burr search design.xmpuzzle --vary     every change of one cube")]
    Search(search::Args),
    /// Draw single pieces, or find the numbers of drawn ones
    #[command(after_help = "Examples:
  posname burr piece 551 > piece.txt             a picture in text, to edit
  posname burr piece piece.txt                   read it back
  posname burr piece 1024x3 --as stl --unit 8")]
    Piece(piece::Args),
    /// List the burrs that come apart the same way as yours
    #[command(after_help = "Examples:
  posname burr similar design.xmpuzzle           among the best-known burrs
  posname burr similar design.xmpuzzle --in level8.af designs/")]
    Similar(similar::Args),
    /// Group assemblies by Apart-Code
    #[command(after_help = "Each line has the code, its assemblies, how many of those are unique \
solutions, the pieces moved, and the AF line of one example.

Example:
  posname burr summary level8.af")]
    Summary(Burrs),
    /// Count every assembly, by level, holes and symmetry
    #[command(after_help = "Examples:
  posname burr census --pieces all --count-only
  posname burr census --pieces notchable --save level8.af --min-level 8
  posname burr census --pieces all --shard 7/1000 --json --resume 7.resume > 7.json
  posname burr census --merge *.json")]
    Census(census::Args),
}

pub(crate) fn run(command: Command, global: &Global, report: &mut Report) -> Result<(), Failure> {
    match command {
        Command::Af(burrs) => af::run(burrs.source(global)?, global, report),
        Command::Solve(burrs) => solve::run(burrs.source(global)?, global, report),
        Command::Search(args) => search::run(&args, global, report),
        Command::Piece(args) => piece::run(&args, global, report),
        Command::Similar(args) => similar::run(&args, global, report),
        Command::Summary(burrs) => summary::run(burrs.source(global)?, global, report),
        Command::Census(args) => census::run(&args, global, report),
    }
}

#[derive(Args)]
pub(crate) struct Burrs {
    /// Six piece numbers; or a file, a folder, PATH:N, - for standard input, or the text itself
    #[arg(value_name = "INPUT", required = true, value_hint = clap::ValueHint::AnyPath)]
    inputs: Vec<OsString>,
    /// The length of a bare LL string or six bare numbers: 6, 8, 10 or 12 [default: 6]
    #[arg(long, value_name = "L", value_parser = parse_length)]
    length: Option<Length>,
    #[command(flatten)]
    file: FileFlags,
}

impl Burrs {
    fn source(&self, global: &Global) -> Result<Reading, Failure> {
        self.source_of(&self.inputs, global)
    }

    fn source_of(&self, inputs: &[OsString], global: &Global) -> Result<Reading, Failure> {
        let mut options = Options::default();
        options.length = self.length.unwrap_or_default();
        // One number alone is a catalogue's mark.
        if !matches!(inputs.len(), 1 | 6) && piece_numbers::are_all_numbers(inputs) {
            return Err(Failure::WrongCall(format!("a burr has six pieces, not {}", inputs.len())));
        }
        Ok(Reading::new(inputs, &self.file, options, global))
    }
}

/// The two kinds of item that these commands take.
#[derive(Clone, Copy)]
enum Burr {
    Assembled(Assembly),
    Loose(PieceSet),
}

impl Burr {
    fn of(item: &Item) -> Result<Self, Error> {
        match item.value() {
            Value::Assembly(assembly) => Ok(Self::Assembled(*assembly)),
            Value::Pieces(pieces) => Ok(Self::Loose(*pieces)),
            _ => Err(Error::new(ErrorKind::Malformed, "this is no burr, nor a set of six pieces")),
        }
    }
}
