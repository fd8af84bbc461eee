//! The flags that say how inputs are read.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use posname::burr::Length;
use posname::go::{Colours, Edges, Goal, Rules};
use posname::read::{Condition, Encoding, Format};
use posname::{GoKind, Options, PieceLetters, Plies, RulesFrom};

#[derive(Args, Clone, Default)]
pub(crate) struct FileFlags {
    /// Read every input as this format, whatever it looks like
    #[arg(long, value_name = "FORMAT", value_parser = format_parser())]
    pub(crate) from: Option<Format>,
    /// Take a table's items from this column, by heading or number; FEN,Moves joins two
    #[arg(long, value_name = "NAME|NUMBER")]
    pub(crate) column: Option<String>,
    /// Read text that is not UTF-8 as this, such as gbk, shift_jis or windows-1251
    #[arg(long, value_name = "NAME")]
    pub(crate) encoding: Option<Encoding>,
    /// Take only the items whose tag passes, such as 'Rating>=1500' or 'White~tal'; may be repeated
    #[arg(long = "where", value_name = "CONDITION")]
    pub(crate) conditions: Vec<Condition>,
}

#[derive(Args)]
pub(crate) struct ReadFlags {
    #[command(flatten)]
    pub(crate) file: FileFlags,

    /// Give a position and its twin with the colours swapped one name
    #[arg(long, visible_alias = "any-color", help_heading = "Go")]
    any_colour: bool,
    /// Add the side to move where the file gives it, and a game's ko point
    #[arg(long, help_heading = "Go")]
    to_move: bool,
    /// Add this goal; implies --to-move
    #[arg(long, value_name = "WORD", value_parser = goal_parser(), ignore_case = true, help_heading = "Go")]
    goal: Option<Goal>,
    /// Add these rules; `file` takes them from SGF's RU
    #[arg(long, value_name = "WORD", value_parser = rules_parser(), ignore_case = true, help_heading = "Go")]
    rules: Option<RulesFrom>,
    /// Read every item as a game: its last position, on the whole board
    #[arg(long, conflicts_with = "problem", help_heading = "Go")]
    game: bool,
    /// Read every item as a problem: its setup stones
    #[arg(long, help_heading = "Go")]
    problem: bool,
    /// Keep all four edges, not only the near ones
    #[arg(long, conflicts_with = "edges", help_heading = "Go")]
    whole_board: bool,
    /// Keep these edges, such as top,left or none
    #[arg(long, value_name = "SIDES", help_heading = "Go")]
    edges: Option<Edges>,

    /// Take a chess game's last position, not its moves
    #[arg(long = "final", conflicts_with = "every_position", help_heading = "Games")]
    final_position: bool,
    /// Take each position of a game, the start included
    #[arg(long, help_heading = "Games")]
    every_position: bool,
    /// Stop each game after N plies
    #[arg(long, value_name = "N", help_heading = "Games")]
    max_ply: Option<u32>,

    /// Read variations and solutions too: with --every-position, name their positions
    #[arg(long, help_heading = "Games")]
    variations: bool,

    /// Keep castling rights that only Chess960 allows
    #[arg(long, help_heading = "Chess")]
    chess960: bool,
    /// Moves have these letters for king, queen, rook, bishop and knight, such as KDTLS
    #[arg(long, value_name = "LETTERS", help_heading = "Chess")]
    piece_letters: Option<PieceLetters>,

    /// The length of a bare LL string or six bare numbers: 6, 8, 10 or 12 [default: 6]
    #[arg(long, value_name = "L", value_parser = parse_length, help_heading = "Burrs")]
    length: Option<Length>,
}

impl ReadFlags {
    pub(crate) fn options(&self) -> Options {
        let mut options = Options::default();
        options.colours = if self.any_colour { Colours::Any } else { Colours::AsGiven };
        options.to_move = self.to_move;
        options.goal = self.goal;
        options.rules = self.rules;
        options.go_kind =
            self.game.then_some(GoKind::Game).or(self.problem.then_some(GoKind::Problem));
        options.edges = self.whole_board.then_some(Edges::ALL).or(self.edges);
        options.plies = match (self.final_position, self.every_position) {
            (true, _) => Plies::Final,
            (_, true) => Plies::Every,
            _ => Plies::Whole,
        };
        options.max_ply = self.max_ply;
        options.variations = self.variations;
        options.chess960 = self.chess960;
        options.piece_letters = self.piece_letters;
        options.length = self.length.unwrap_or_default();
        options
    }
}

fn format_parser() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(Format::ALL.iter().map(|format| format.as_str()))
        .try_map(|name| name.parse())
}

fn goal_parser() -> impl TypedValueParser<Value = Goal> {
    PossibleValuesParser::new(Goal::ALL.iter().map(|goal| goal.as_str())).try_map(Goal::parse)
}

fn rules_parser() -> impl TypedValueParser<Value = RulesFrom> {
    let words = Rules::ALL.iter().map(|rules| rules.as_str()).chain(["file"]);
    PossibleValuesParser::new(words)
        .map(|word| Rules::parse(word).map_or(RulesFrom::File, RulesFrom::Given))
}

pub(crate) fn parse_length(text: &str) -> Result<Length, posname::CoreError> {
    Length::new(text.parse().unwrap_or(0))
}
