//! The flags of pictures and sheets.

use std::num::NonZeroU32;

use posname::svg::{Picture, Style};
use posname::{Error, Tree, Value};

#[derive(clap::Args, Default, PartialEq)]
#[command(next_help_heading = "Pictures")]
pub(super) struct PictureFlags {
    /// The width of a picture, in pixels
    #[arg(long, value_name = "N")]
    size: Option<NonZeroU32>,
    /// Name the lines of the board, even on a Go problem
    #[arg(long, conflicts_with = "no_coordinates")]
    coordinates: bool,
    /// Name no lines
    #[arg(long)]
    no_coordinates: bool,
    /// Chess: the view from Black's side
    #[arg(long)]
    from_black: bool,
    /// No colour, for print
    #[arg(long)]
    monochrome: bool,
    /// Go: number the moves of a game, or of a problem's answer
    #[arg(long)]
    pub(super) numbers: bool,
    /// Mark squares (e4) or points (D16, D16=A), or draw arrows (e2e4, D16-F17)
    #[arg(long = "mark", value_name = "MARKS", value_delimiter = ',')]
    pub(super) marks: Vec<String>,
}

impl PictureFlags {
    pub(super) fn style(&self) -> Style {
        let mut style = Style::default();
        style.size = self.size.map(NonZeroU32::get);
        style.coordinates = (self.coordinates || self.no_coordinates).then_some(self.coordinates);
        style.from_black = self.from_black;
        style.monochrome = self.monochrome;
        style
    }

    /// Draws a value, with the marks and moves of its tree if it has one.
    pub(super) fn svg(&self, value: &Value, tree: Option<&Tree>) -> Result<String, Error> {
        let mut picture = match tree {
            Some(tree) if self.numbers => Picture::numbered(tree),
            Some(tree) => Picture::of_tree(tree),
            None => Picture::new(value),
        };
        for mark in &self.marks {
            picture.mark(mark)?;
        }
        Ok(picture.svg(&self.style()))
    }
}
