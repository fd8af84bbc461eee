//! PGN, the format of chess games. To read it, use a [`Reader`](crate::read::Reader).

mod asides;
mod boundary;
mod bracket;
mod clocks;
mod cut;
mod frame;
mod letters;
mod line;
mod marks;
mod moves;
mod numbering;
mod outline;
mod plain_game;
mod readings;
mod scan;
mod span;
mod tag;
mod tree_reader;
mod words;
mod wrapping;
mod write;

use std::borrow::Cow;
use std::ops::Range;

pub(super) use bracket::is_tag_line;
pub(crate) use clocks::read as read_clocks;
pub(super) use cut::next_game;
pub(super) use letters::begins_with_move_in;
pub(super) use line::{line_tags, line_tree, read_line};
pub(crate) use plain_game::PlainGame;
pub(super) use words::begins_with_move;
pub(crate) use write::write_value;
pub use write::{write, write_tree};

use super::framing::{Claim, Outline, Signs, Syntax};
use crate::base::text::{has_line, lines};
use crate::chess::Game;
use crate::model::tags::GameResult;
use crate::{ChessGame, Error, Item, Options, Tree, limits};

pub(super) const SYNTAX: Syntax = Syntax {
    name: "pgn",
    extensions: &["pgn"],
    signs: Signs {
        rank: 1,
        opens: |head| lines(head).next().is_some_and(|line| bracket::is_tag_line(&head[line])),
        claims,
        proves: |head| has_line(head, bracket::is_tag_line),
    },
    framer: |_, _| Ok(Box::new(frame::frame)),
    limit: (limits::ITEM_BYTES, "the size of this game"),
    landmark: Some(b"[Event \""),
    gap: "\n\n",
};

fn claims(head: &[u8], line: Range<usize>) -> Option<Claim> {
    // Text copied from a web page may have the move on the line after its number.
    let with_next_move = &head[line.start..head.len().min(line.end + 16)];
    let line = &head[line];
    let is_movetext = || scan::begins_with_number(line) && begins_with_move(with_next_move);
    (bracket::is_tag_line(line) || is_movetext()).then_some(Claim::Whole)
}

impl Outline for outline::GameOutline {
    fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
        self.item(bytes, None, options)
    }

    fn tree(&self, bytes: &[u8], options: &Options) -> Result<Tree, Error> {
        tree_reader::read(self, bytes, self.start(bytes, options)?.0, &mut None, options)
    }

    fn read_with_tree(
        &self,
        bytes: &[u8],
        options: &Options,
        whole: &Options,
    ) -> Result<(Item, Option<Tree>), Error> {
        let (start, warning) = self.start(bytes, options)?;
        let mut main =
            options.max_ply.is_none().then(|| ChessGame::after(Game::new(start), self.words.len()));
        let tree = tree_reader::read(self, bytes, start, &mut main, whole)?;
        let item = match main {
            Some(game) => self.item_of(bytes, game, warning, options),
            None => self.read(bytes, options)?,
        };
        Ok((item, Some(tree)))
    }

    fn tags(&self, bytes: &[u8]) -> Vec<(String, String)> {
        self.read_tags(bytes)
    }

    fn result(&self, bytes: &[u8]) -> Option<GameResult> {
        self.usual_result(bytes).or_else(|| GameResult::of(&self.read_tags(bytes)))
    }

    fn standalone<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        self.with_result(bytes)
    }
}
