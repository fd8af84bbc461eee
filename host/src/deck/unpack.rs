//! Getting puzzles back out of a deck.

use posname_core::burr::Assembly;
use posname_core::deck::{Burr, Deck, Game};

use super::chess::ChessPuzzle;
use super::go::GoProblem;
use super::{Details, tree};
use crate::{Error, Tree};

/// A puzzle of a deck. [`unpack`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unpacked {
    /// The position and its lines.
    pub content: Content,
    /// Its title, rating and lead-in.
    pub details: Details,
}

/// What a puzzle is. [`unpack`] has an example.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Content {
    /// A Go problem, laid on a whole board as its name lies, or a chess puzzle with any lead-in.
    Tree(Box<Tree>),
    /// A burr.
    Burr(Assembly),
}

/// Opens a whole file as a deck, and checks it. [`unpack`] has an example.
///
/// # Errors
/// If it is no deck, is damaged or of a later version, or has bytes after its end.
pub fn read(file: &[u8]) -> Result<Deck<'_>, Error> {
    let deck = Deck::open(file)?;
    deck.check()?;
    if deck.size() < file.len() {
        return Err(Error::malformed("more bytes follow the end of the deck", deck.size()));
    }
    Ok(deck)
}

/// The puzzle with this number, from 0.
///
/// ```
/// use posname::deck::{self, Content};
///
/// let file = std::fs::read("../tests/vectors/sample.deck")?;
/// let puzzle = deck::unpack(&deck::read(&file)?, 1)?;
/// assert_eq!(puzzle.details.title, "Back rank");
/// assert!(matches!(puzzle.content, Content::Tree(tree) if tree.lines().len() == 1));
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If there is no such puzzle, it is of a game that this release does not know, or it is damaged.
pub fn unpack(deck: &Deck<'_>, number: usize) -> Result<Unpacked, Error> {
    let label = deck.label(number)?;
    let title = str::from_utf8(label.title());
    let title =
        title.map_err(|_| Error::malformed("the deck is damaged: a title is not UTF-8", 0))?;
    let mut details = Details { title: title.into(), rating: label.rating(), lead_in: false };
    let mut tree = match label.game() {
        Game::Go => tree::go_tree(&GoProblem::read(deck, number)?)?,
        Game::Chess => {
            let puzzle = ChessPuzzle::read(deck, number)?;
            details.lead_in = puzzle.lead_in;
            tree::chess_tree(&puzzle)?
        }
        _ => {
            let content = Content::Burr(*Burr::open(deck, number)?.assembly());
            return Ok(Unpacked { content, details });
        }
    };
    tree.set_tags(details.tags());
    Ok(Unpacked { content: Content::Tree(Box::new(tree)), details })
}
