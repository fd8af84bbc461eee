//! The flags of `posname find`.

use std::ffi::OsString;
use std::path::PathBuf;

use posname::read::{Input, Inputs};
use posname::write::{Output, Protected};

use crate::flags::{ShownTags, shown};
use crate::output::file;
use crate::output::report::Failure;
use crate::source::{InputArgs, Reading};

#[derive(clap::Args)]
#[group(skip)]
#[command(mut_args = shown::without(&[&["final_position", "every_position", "to_move"], &shown::NAMING, &shown::LOOKUP]))]
pub(crate) struct Args {
    /// A chess position, game, placement or material such as KRPvKR, or a Go code or diagram: a file
    /// or the text itself
    #[arg(value_hint = clap::ValueHint::AnyPath)]
    pub(super) pattern: OsString,
    /// Chess: let any other men stand beside the pattern's
    #[arg(long)]
    pub(super) partial: bool,
    /// PATTERN is a chess repertoire: print where each game leaves it, and the prepared moves
    #[arg(long, conflicts_with_all = ["partial", "next", "depth", "min_games", "form"])]
    pub(super) leaves: bool,
    /// Write the items that match to FILE, whole; with --next, write the table or tree there
    #[arg(short, long, value_name = "FILE", conflicts_with = "tags")]
    pub(super) output: Option<PathBuf>,
    #[command(flatten)]
    pub(super) shown: ShownTags,
    #[command(flatten)]
    pub(super) next: NextFlags,
    #[command(flatten)]
    pub(super) inputs: InputArgs,
}

#[derive(clap::Args)]
#[group(skip)]
pub(super) struct NextFlags {
    /// Print a table of the next moves: MOVE, GAMES, WHITE's wins, DRAWS and BLACK's wins
    #[arg(long, conflicts_with = "tags", help_heading = "Next moves")]
    pub(super) next: bool,
    /// Go on for N plies [default: 1 in a table, and otherwise 12]
    #[arg(long, value_name = "N", requires = "next", help_heading = "Next moves")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=1000))]
    pub(super) depth: Option<u32>,
    /// Leave out the moves of fewer games
    #[arg(long, value_name = "K", requires = "next", help_heading = "Next moves")]
    pub(super) min_games: Option<u32>,
    /// Write an opening tree with its counts, or a book [default: as -o is named, or else a table]
    #[arg(long = "as", value_name = "FORM", requires = "next", help_heading = "Next moves")]
    pub(super) form: Option<Form>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub(super) enum Form {
    Pgn,
    Sgf,
    Polyglot,
}

impl Args {
    /// Opens the output, which is neither an input nor the pattern.
    pub(super) fn open_output(&self, source: &mut Reading) -> Result<Output, Failure> {
        if let Some(path) = &self.output {
            let pattern = Inputs::new([Input::new(&self.pattern)]);
            Protected::new(pattern.files()).check(path).map_err(Failure::wrong_call)?;
        }
        file::open(self.output.as_deref(), &mut source.items.inputs)
    }
}
