//! The flags of `posname show`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use posname::write::Spelling;
use posname::{Options, Plies};

use super::picture::PictureFlags;
use crate::flags::{OrderFlags, PrintFlags, ReadFlags};
use crate::output::report::Failure;

#[derive(clap::Args)]
#[group(skip)]
pub(crate) struct Args {
    /// A file, a folder, an archive, PATH:N or PATH:1-20 for some items, - for standard input, or the text itself
    #[arg(required = true, value_hint = clap::ValueHint::AnyPath)]
    pub(super) input: Vec<OsString>,
    /// Convert to this, instead of drawing
    #[arg(long = "as", value_name = "FORMAT", value_parser = spelling_parser())]
    pub(super) spelling: Option<Spelling>,
    /// Write a file for each item into this folder, as SVG unless --as says otherwise
    #[arg(short, long, value_name = "FOLDER", value_hint = clap::ValueHint::DirPath)]
    pub(super) output: Option<PathBuf>,
    /// With -o: replace files that are there and differ
    #[arg(long, requires = "output")]
    pub(super) replace: bool,
    /// With --as sheet: its heading
    #[arg(long, value_name = "TEXT")]
    pub(super) title: Option<String>,
    /// With --as sgf or pgn: only what the address holds, with no solution, variations or comments
    #[arg(long, conflicts_with = "variations")]
    pub(super) bare: bool,
    /// Turn a Go item as its name lies, with its moves and markup
    #[arg(long, conflicts_with = "onto")]
    pub(super) canonical: bool,
    /// Lay a Go item as this other copy of it lies, colours too
    #[arg(long, value_name = "INPUT", value_hint = clap::ValueHint::AnyPath)]
    pub(super) onto: Option<OsString>,
    #[command(flatten)]
    pub(super) order: OrderFlags,
    #[command(flatten)]
    pub(super) flags: ReadFlags,
    #[command(flatten)]
    pub(super) print: PrintFlags,
    #[command(flatten)]
    pub(super) picture: PictureFlags,
}

fn spelling_parser() -> impl TypedValueParser<Value = Spelling> {
    let choices = Spelling::ALL.iter().map(|it| PossibleValue::new(it.as_str()).help(it.purpose()));
    PossibleValuesParser::new(choices).try_map(|name| name.parse())
}

impl Args {
    pub(super) fn spelling(&self) -> Option<Spelling> {
        self.spelling.or(self.output.as_ref().map(|_| Spelling::Svg))
    }

    fn is_tree_format(&self) -> bool {
        matches!(self.spelling, Some(Spelling::Sgf | Spelling::Pgn))
    }

    /// Whether each item is written with all its lines and comments.
    pub(super) fn writes_trees(&self, options: &Options) -> bool {
        self.is_tree_format() && !self.bare && options.plies == Plies::Whole
    }

    /// Refuses the flags that would have no effect.
    pub(super) fn check(&self) -> Result<(), Failure> {
        let is_sheet = self.spelling == Some(Spelling::Sheet);
        let is_drawn = is_sheet || self.spelling() == Some(Spelling::Svg);
        let message = if !is_drawn && self.picture != PictureFlags::default() {
            "the flags of pictures go with --as svg or --as sheet"
        } else if is_sheet && (self.picture.numbers || !self.picture.marks.is_empty()) {
            "--numbers and --mark go with --as svg"
        } else if is_sheet && self.output.is_some() {
            "a sheet is one file, and goes to standard output"
        } else if self.bare && !self.is_tree_format() {
            "--bare goes with --as sgf or --as pgn"
        } else if !is_sheet && self.title.is_some() {
            "--title goes with --as sheet"
        } else if !is_sheet && self.order.order() != Default::default() {
            "--sort, --shuffle and --limit go with --as sheet"
        } else {
            return Ok(());
        };
        Err(Failure::WrongCall(message.into()))
    }
}
