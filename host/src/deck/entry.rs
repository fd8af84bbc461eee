//! A puzzle that has been played through and is ready for a packer. Any thread may make one.

use posname_core::burr::Assembly;
use posname_core::deck::Game;

use super::script::{Answers, Script};
use super::{Details, burr, tree};
use crate::{Error, ErrorKind, Tree};

#[derive(Clone)]
pub(crate) struct Entry(pub(super) Script);

impl Entry {
    pub(crate) fn of_tree(tree: &Tree, details: &Details) -> Result<Self, Error> {
        if let Some(fault) = tree.faults().first() {
            return Err(fault.clone());
        }
        if tree.is_go() {
            Self::new(Game::Go, tree::go_problem(tree)?.write()?, details)
        } else {
            let lead_in = details.lead_in || tree.has_lead_in();
            Self::new(Game::Chess, tree::chess_puzzle(tree, lead_in)?.write()?, details)
        }
    }

    pub(crate) fn of_burr(assembly: &Assembly, details: &Details) -> Result<Self, Error> {
        Self::new(Game::Burr, burr::write(assembly)?, details)
    }

    fn new(game: Game, body: Answers, details: &Details) -> Result<Self, Error> {
        if details.title.len() > u8::MAX.into() {
            return Err(Error::new(ErrorKind::Limit, "a title in a deck has at most 255 bytes"));
        }
        Ok(Self(Script::new(game, &details.title, details.rating, body)))
    }
}
