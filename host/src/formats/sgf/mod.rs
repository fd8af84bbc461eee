//! SGF, the format of Go games and problems. To read it, use a [`Reader`](crate::read::Reader).

mod book;
mod events;
mod frame;
mod main_line;
mod outline;
mod points;
mod rules;
mod scan;
mod tree_reader;
mod tree_writer;
mod write;

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

#[cfg(feature = "catalog")]
pub(crate) use tree_writer::write_game;
pub use tree_writer::write_tree;
pub use write::write;

use super::framing::{Claim, Framer, Outline, Signs, Syntax};
use crate::base::text::{has_line, skip_space};
use crate::go::Colour;
use crate::model::Action;
use crate::model::tree::shape::ROOT;
use crate::{Error, GoKind, Item, Options, Plies, Tree, limits};
use main_line::MainLine;

pub(super) const SYNTAX: Syntax = Syntax {
    name: "sgf",
    extensions: &["sgf"],
    signs: Signs {
        rank: 2,
        opens: |head| {
            let start = skip_space(head, 0);
            let is_open = head.get(start) == Some(&b'(');
            is_open
                && head.get(skip_space(head, start + 1)) == Some(&b';')
                && scan::has_tree_start(head, start..start + 1)
        },
        claims,
        proves: |head| has_line(head, |line| line.starts_with(b"(;")),
    },
    framer: |_, wishes| Ok(Box::new(frame::TreeFramer(wishes.decoder.clone()))),
    limit: (limits::ITEM_BYTES, "the size of this tree"),
    landmark: None,
    gap: "\n",
};

/// The outline of text that is one tree.
pub(super) fn outline_of(tree: &[u8]) -> Result<Arc<dyn Outline>, Error> {
    let mut found = Vec::new();
    frame::TreeFramer::default().frame(tree, true, &mut found);
    found.pop().map(|framed| framed.outline).ok_or_else(Error::no_item)
}

fn claims(head: &[u8], line: Range<usize>) -> Option<Claim> {
    let claim = if head[line.clone()].starts_with(b"(;") { Claim::Whole } else { Claim::Within };
    scan::has_tree_start(head, line).then_some(claim)
}

impl Outline for outline::TreeOutline {
    fn read(&self, bytes: &[u8], options: &Options) -> Result<Item, Error> {
        let mut line = MainLine::new(self, bytes, options)?;
        line.read()?;
        let is_problem = line.draft.kind == GoKind::Problem;
        let mut item = Item::from_go(line.draft, options).warned(line.warnings);
        item.has_variations = options.plies == Plies::Every && self.has_other_lines(is_problem);
        Ok(item)
    }

    fn tree(&self, bytes: &[u8], options: &Options) -> Result<Tree, Error> {
        let mut line = MainLine::new(self, bytes, options)?;
        line.read()?;
        let mut tree = tree_reader::read(self, bytes, &line.draft, options)?;
        for point in line.implied_stones {
            tree.notes_mut(ROOT).setup.push(Action::Setup(point, Some(Colour::Black)));
        }
        tree.read_marks();
        Ok(tree)
    }

    fn tags(&self, bytes: &[u8]) -> Vec<(String, String)> {
        self.root_tags(bytes)
    }

    fn standalone<'a>(&self, bytes: &'a [u8]) -> Cow<'a, [u8]> {
        self.standalone_text(bytes)
    }
}
