//! What the formats of Go servers share: each is one game, which is turned into SGF and read as that.

use std::ops::Range;
use std::sync::Arc;

use super::framing::{Frame, Framed, Outline};
use super::sgf;
use crate::base::text::{lines, quoted, skip_space};
use crate::go::{Colour, Edges, Grid, Move, Point};
use crate::model::Action;
use crate::model::go_board::{HandicapOrder, handicap_points};
use crate::model::tree::shape::ROOT;
use crate::{Error, ErrorKind, GoGame, GoKind, Item, Options, Tree};

/// A game that is being read.
pub(super) struct ServerGame {
    board: Grid,
    moves: Vec<Action>,
    /// By their names in SGF.
    tags: Vec<(&'static str, String)>,
    warnings: Vec<Error>,
}

impl ServerGame {
    pub(super) fn new(size: usize) -> Result<Self, Error> {
        let board = Grid::new(size, size, Edges::ALL)?;
        Ok(Self { board, moves: Vec::new(), tags: Vec::new(), warnings: Vec::new() })
    }

    pub(super) fn size(&self) -> i32 {
        self.board.rows() as i32
    }

    pub(super) fn moves(&self) -> usize {
        self.moves.len()
    }

    pub(super) fn tag(&mut self, name: &'static str, value: &str) {
        if !value.trim().is_empty() {
            self.tags.push((name, value.trim().into()));
        }
    }

    /// Takes the year, month and day from the first digits of the text.
    pub(super) fn date(&mut self, text: &str) {
        let numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty());
        match numbers.collect::<Vec<_>>()[..] {
            [joined, ..] if joined.len() == 8 => {
                self.tag("DT", &format!("{}-{}-{}", &joined[..4], &joined[4..6], &joined[6..]));
            }
            [year, month, day, ..] => self.tag("DT", &format!("{year}-{month:0>2}-{day:0>2}")),
            _ => {}
        }
    }

    /// Puts down a handicap that the file only counts.
    pub(super) fn handicap(&mut self, count: usize, order: HandicapOrder) -> Result<(), Error> {
        if count < 2 {
            return Ok(());
        }
        let unusual = || {
            Error::malformed(
                format_args!("a handicap of {count} has no usual points on this board"),
                0,
            )
        };
        for point in handicap_points(&self.board, count, order).ok_or_else(unusual)? {
            self.set_up(point, Colour::Black)?;
        }
        self.tag("HA", &count.to_string());
        Ok(())
    }

    pub(super) fn set_up(&mut self, point: Point, colour: Colour) -> Result<(), Error> {
        Ok(self.board.set(self.on_board(point)?, Some(colour))?)
    }

    pub(super) fn play(&mut self, colour: Colour, mv: Move) -> Result<(), Error> {
        if let Move::Stone(point) = mv {
            self.on_board(point)?;
        }
        self.moves.push(Action::Move(colour, mv));
        Ok(())
    }

    /// Whose turn it is, for a pass that does not say.
    pub(super) fn next_mover(&self) -> Colour {
        match self.moves.last() {
            Some(Action::Move(colour, _)) => !*colour,
            _ if self.board.stones().next().is_some() => Colour::White,
            _ => Colour::Black,
        }
    }

    /// Warns, once, of a move whose number shows that others are missing.
    pub(super) fn expect_number(&mut self, number: usize, at: usize) {
        let expected = self.moves.len() + 1;
        if number != expected && self.warnings.is_empty() {
            let message =
                format!("move {expected} is numbered {number}; the moves are read as they stand");
            self.warn(Error::malformed(message, at));
        }
    }

    pub(super) fn warn(&mut self, warning: Error) {
        self.warnings.push(warning);
    }

    fn on_board(&self, point: Point) -> Result<Point, Error> {
        let size = self.size();
        let off = || {
            Error::new(
                ErrorKind::Illegal,
                format_args!("this point is off the {size}×{size} board"),
            )
        };
        self.board.contains(point).then_some(point).ok_or_else(off)
    }

    fn into_sgf(self) -> Result<Converted, Error> {
        let mut tree =
            Tree::of_go_game(&GoGame::new(self.board.into(), self.moves), &Options::default());
        for (name, value) in self.tags {
            tree.notes_mut(ROOT).add_value(name, value);
        }
        let sgf = sgf::write_tree(&tree)?.trim_end().as_bytes().to_vec();
        Ok(Converted { outline: sgf::outline_of(&sgf)?, sgf, warnings: self.warnings })
    }
}

/// Frames one game of a format in which each game begins with a header line.
pub(super) fn frame_to_next_header(
    bytes: &[u8],
    is_end: bool,
    found: &mut Vec<Framed>,
    is_header: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<ServerGame, Error>,
) -> Frame {
    let start = skip_space(bytes, 0);
    let end = match lines(bytes).filter(|line| is_header(&bytes[line.clone()])).nth(1) {
        Some(next) => next.start,
        None if is_end => bytes.len(),
        None => return Frame::Unfinished,
    };
    if start < end {
        found.push(framed(start..end, read(&bytes[start..end])));
    }
    Frame::Done(end)
}

/// The item for a game that lies in `span`.
pub(super) fn framed(span: Range<usize>, game: Result<ServerGame, Error>) -> Framed {
    match game.and_then(ServerGame::into_sgf) {
        Ok(converted) => Framed::new(span, converted),
        Err(error) => Framed::new(span, error),
    }
}

/// The error for a line that should be a move.
pub(super) fn bad_move(line: &[u8]) -> Error {
    Error::malformed(format_args!("{} is no move", quoted(line)), 0)
}

#[derive(Debug)]
struct Converted {
    sgf: Vec<u8>,
    outline: Arc<dyn Outline>,
    warnings: Vec<Error>,
}

fn as_game(options: &Options) -> Options {
    Options { go_kind: options.go_kind.or(Some(GoKind::Game)), ..options.clone() }
}

impl Outline for Converted {
    fn read(&self, _: &[u8], options: &Options) -> Result<Item, Error> {
        Ok(self.outline.read(&self.sgf, &as_game(options))?.warned(self.warnings.iter().cloned()))
    }

    fn tree(&self, _: &[u8], options: &Options) -> Result<Tree, Error> {
        self.outline.tree(&self.sgf, &as_game(options))
    }

    fn tags(&self, _: &[u8]) -> Vec<(String, String)> {
        let mut tags = self.outline.tags(&self.sgf);
        tags.retain(|(name, _)| !["GM", "FF", "CA"].contains(&name.as_str()));
        tags
    }

    fn is_written_from_tree(&self) -> bool {
        true
    }
}
