//! The commands.

mod burr;
mod catalog;
mod check;
mod dupes;
mod find;
mod name;
mod near;
mod pack;
mod show;
mod unique;

use std::io::{self, Write};

use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use crate::flags::Global;
use crate::output::report::{Failure, Report};
use crate::serve;

/// One position, one name: canonical addresses for Go problems, chess positions and games, and
/// six-piece burrs.
#[derive(Parser)]
#[command(name = "posname", bin_name = "posname", version, max_term_width = 100)]
#[command(after_help = "Examples:
  posname name problems/ games.pgn.zst      an address for every item
  posname dupes --any-colour problems/      the problems that occur more than once
  posname unique a.pgn b.pgn -o all.pgn     merge, with no repeats
  posname show chess/e4/e5 --as fen         convert, or with no --as draw

Exit status: 0; 1 if any item failed; 2 for a wrong call.")]
pub(crate) struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: Global,
}

#[derive(Subcommand)]
// Building the flags of every command would take longer than most short runs do.
#[command(defer = true)]
enum Command {
    /// Print the canonical address of each item
    #[command(after_help = "Examples:
  posname name problems/ games.pgn          ADDRESS<TAB>PATH:N for each item
  posname name '1. P-K4 P-K4'               chess/8/13
  posname name --final --max-ply 10 -       each game's position after ten plies")]
    Name(name::Args),
    /// List the items whose address occurs more than once
    #[command(after_help = "Examples:
  posname dupes --any-colour problems/      the same problem, however turned or coloured
  posname dupes --final --max-ply 12 a.pgn  games that transpose by ply 12")]
    Dupes(dupes::Args),
    /// Find a chess position or a Go pattern in any files, and what was played next
    #[command(after_help = "Examples:
  posname find '1. e4 c5' games.pgn         PATH:N:PLY<TAB>next move, however the games got there
  posname find --next '1. e4 c5' games.pgn  each continuation, with its count and results
  posname find KRPvKR games.pgn -o ends.pgn the games that reach this ending, whole
  posname find --next --depth 8 --min-games 20 chess games.pgn -o tree.pgn
  posname find --leaves white.pgn games.pgn where each game leaves a repertoire
  posname find --any-colour joseki.txt go/  a diagram, turned any way, in either colour")]
    Find(find::Args),
    /// List the Go problems and the games that are probably the same, though their names differ
    #[command(after_help = "Examples:
  posname near book1.sgf book2/             SOURCE<TAB>SOURCE<TAB>reason, the likeliest first
  posname near --draw book1.sgf book2/      with the points that differ marked
  posname near new.sgf --against books/     have we got this one?
  posname near --svg a.sgf:3 b.sgf:41 > pair.svg")]
    Near(near::Args),
    /// Merge inputs of one format, so that each item is there once
    #[command(after_help = "Examples:
  posname unique --any-colour book1.sgf book2/ -o problems.sgf
  posname unique *.pgn > games.pgn          with the lines and comments of every copy")]
    Unique(unique::Args),
    /// Draw an item, or convert it
    #[command(after_help = "Examples:
  posname show 461GA-YZMMI                  a board in the terminal
  posname show games.pgn:3 --as descriptive
  posname show problems.sgf:12 --as sgf     with its solution; --bare for the stones alone
  posname show problems.sgf:12 --as svg > problem.svg")]
    Show(show::Args),
    /// Pack puzzles with their solutions into a deck, for a device
    #[command(after_help = "Examples:
  posname pack problems/ -o go.deck
  posname pack lichess.csv --rating Rating --fit 200000 --as c -o puzzles.c")]
    Pack(pack::Args),
    /// Solve, compare and count six-piece burrs
    #[command(subcommand)]
    Burr(burr::Command),
    /// Say whether each chess position can arise: reachable, unreachable or unknown
    #[command(after_help = "Examples:
  posname check positions.fen               a game that reaches each, or a reason
  posname check --effort 1000 hard.fen      search ten times as long for one
  posname check --json problems.epd         with the source of each")]
    Check(check::Args),
    /// Give names, store games and problems, and find positions in them
    #[command(subcommand, alias = "catalogue")]
    Catalog(catalog::Command),
    /// Answer every address over HTTP, with a page, JSON or SVG
    #[command(after_help = "Examples:
  posname serve                             then open http://127.0.0.1:8064/chess/e4/e5
  posname serve --port 0 --catalog club.db  on any free port, with a club's names")]
    Serve(serve::Args),
    /// Print a script that completes posname's commands in a shell
    #[command(after_help = "Example:
  posname completions bash > ~/.local/share/bash-completion/completions/posname")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

pub(crate) fn run(Cli { command, global }: Cli, report: &mut Report) -> Result<(), Failure> {
    match command {
        Command::Name(args) => name::run(args, &global, report),
        Command::Dupes(args) => dupes::run(args, &global, report),
        Command::Find(args) => find::run(args, &global, report),
        Command::Near(args) => near::run(args, &global, report),
        Command::Unique(args) => unique::run(args, &global, report),
        Command::Pack(args) => pack::run(args, &global, report),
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
