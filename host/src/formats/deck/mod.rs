//! A deck as an input. Each of its puzzles is an item.

use std::fmt;
use std::sync::Arc;

use super::framing::{Frame, Framed, Outline, Signs, Syntax};
use crate::deck::{self, Content, Deck, Unpacked};
use crate::tree::Play;
use crate::{ChessGame, Error, Item, Options, Tree, Value, limits};

pub(super) const SYNTAX: Syntax = Syntax {
    name: "deck",
    extensions: &["deck"],
    signs: Signs::opening(|head| head.starts_with(&deck::MAGIC)),
    // Files are given to `frame`. So a program that reads only text lacks all that unpacks a deck.
    framer: |_, _| Err(Error::malformed("a deck is not text", 0)),
    limit: (limits::ITEM_BYTES, "the size of this deck"),
    landmark: None,
    gap: "",
};

/// A puzzle needs its deck's tables, so it has no bytes of its own.
pub(crate) fn frame(bytes: &[u8], is_end: bool, found: &mut Vec<Framed>) -> Frame {
    if !is_end {
        return Frame::Unfinished;
    }
    match deck::read(bytes) {
        Ok(deck) if deck.len() > deck::Packer::MAX_PUZZLES => {
            let error = Error::limit("the number of puzzles", deck::Packer::MAX_PUZZLES);
            found.push(Framed::new(0..0, error));
        }
        Ok(deck) => {
            let file = Arc::<[u8]>::from(bytes);
            for number in 0..deck.len() {
                found.push(Framed::new(0..0, Card { file: file.clone(), number }));
            }
        }
        Err(error) => found.push(Framed::new(0..0, Error::new(error.kind(), error.message()))),
    }
    Frame::Done(bytes.len())
}

/// One puzzle of a deck that has been checked.
struct Card {
    file: Arc<[u8]>,
    number: usize,
}

impl Card {
    fn unpack(&self, options: &Options) -> Result<Unpacked, Error> {
        let mut puzzle = deck::unpack(&Deck::open(&self.file)?, self.number).map_err(|error| {
            Error::new(
                error.kind(),
                format_args!("puzzle {}: {}", self.number + 1, error.message()),
            )
        })?;
        if let Content::Tree(tree) = &mut puzzle.content {
            tree.options = options.clone();
        }
        Ok(puzzle)
    }
}

impl Outline for Card {
    fn read(&self, _: &[u8], options: &Options) -> Result<Item, Error> {
        let tree = match self.unpack(options)?.content {
            Content::Tree(tree) => tree,
            Content::Burr(assembly) => return Ok(Item::new(Value::Assembly(assembly), options)),
        };
        let mut value = tree.root().value();
        // As in PGN, a chess item is its main line.
        if let Some(start) = value.fen() {
            let mut game = ChessGame::new(start);
            for node in tree.root().main_line() {
                if let Some(Play::Chess(mv)) = node.play() {
                    game.play(mv)?;
                }
            }
            value = Value::ChessGame(game);
        }
        let mut item = Item::new(value, options);
        item.has_variations = tree.is_go() || tree.nodes().any(|node| node.children().len() > 1);
        Ok(item)
    }

    fn tree(&self, bytes: &[u8], options: &Options) -> Result<Tree, Error> {
        match self.unpack(options)?.content {
            Content::Tree(tree) => Ok(*tree),
            Content::Burr(_) => self.read(bytes, options)?.plain_tree(),
        }
    }

    fn is_written_from_tree(&self) -> bool {
        true
    }

    fn tags(&self, _: &[u8]) -> Vec<(String, String)> {
        match self.unpack(&Options::default()) {
            Ok(puzzle) => puzzle.details.tags(),
            Err(_) => Vec::new(),
        }
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Card({})", self.number)
    }
}
