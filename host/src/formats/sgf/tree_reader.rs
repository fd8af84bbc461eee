//! Reading all of a tree: its variations, comments and every other property.

use std::ops::Range;

use super::outline::{TreeOutline, unescape};
use super::points;
use super::scan::{Property, Scanner, Token, junk_error};
use crate::base::encoding::Encoding;
use crate::go::{Colour, Edges, Grid};
use crate::model::Action;
use crate::model::GoDraft;
use crate::model::tree::node::{Notes, join_comment};
use crate::model::tree::shape::{Board, GoBoard, ROOT};
use crate::tree::Play;
use crate::{Error, Options, Tree, limits};

/// The root's properties that the writer makes from the board itself.
const OF_THE_BOARD: [&str; 5] = ["GM", "FF", "CA", "SZ", "XE"];

/// The properties that judge a move, and so go with it when it stands in the root.
const OF_THE_MOVE: [&str; 8] = ["TE", "BM", "WV", "XV", "GB", "GW", "N", "TR"];

/// `draft` is what the main line has already been read as.
pub(super) fn read(
    outline: &TreeOutline,
    bytes: &[u8],
    draft: &GoDraft,
    options: &Options,
) -> Result<Tree, Error> {
    let start = &draft.start;
    let (rows, columns) = (start.grid.rows(), start.grid.columns());
    let edges = draft.keeps_edges.then(|| start.grid.edges());
    let board = GoBoard {
        rows,
        columns,
        kind: draft.kind,
        edges,
        rules: start.rules,
        turn: None,
        solver: None,
        moves_in_root: false,
    };
    let mut reader = TreeReader {
        bytes,
        encoding: outline.encoding,
        grid: Grid::new(rows, columns, Edges::ALL)?,
        tree: Tree::new(Board::Go(board), options),
        last: None,
        forks: Vec::new(),
        node: None,
        bad_from: None,
        setup_points: 0,
    };
    let mut scanner = Scanner::new(bytes);
    while let Some((at, token)) = scanner.next() {
        reader.take(token, scanner.name(), at);
        if reader.setup_points > limits::SETUP_POINTS {
            return Err(Error::limit("the number of setup points", limits::SETUP_POINTS).after(at));
        }
        if reader.tree.node(limits::TOKENS).is_some() {
            return Err(Error::limit("the number of nodes", limits::TOKENS).after(at));
        }
    }
    reader.end_node();
    Ok(reader.tree)
}

struct TreeReader<'a> {
    bytes: &'a [u8],
    encoding: Encoding,
    /// An empty board of the tree's size.
    grid: Grid,
    tree: Tree,
    /// The node that the next one follows. There is none before the root.
    last: Option<usize>,
    /// What `last` was at each `(` that is still open.
    forks: Vec<Option<usize>>,
    /// The node that is being read.
    node: Option<(Option<Play>, Notes)>,
    /// The depth of a variation whose rest is being skipped, because it has a fault.
    bad_from: Option<usize>,
    setup_points: usize,
}

impl TreeReader<'_> {
    fn take(&mut self, token: Token, name: &[u8], at: usize) {
        let outcome = match token {
            Token::Open => {
                self.end_node();
                self.forks.push(self.last);
                Ok(())
            }
            Token::Close => {
                self.end_node();
                self.bad_from = self.bad_from.filter(|&depth| depth < self.forks.len());
                // The root's own brackets may be doubled, and its variations must still follow it.
                self.last = self.forks.pop().flatten().or(self.last.map(|_| ROOT));
                Ok(())
            }
            _ if self.bad_from.is_some() => Ok(()),
            Token::Node => {
                self.end_node();
                self.node = Some(Default::default());
                Ok(())
            }
            Token::Value(property, span) => self
                .add_value(property, name, span.clone())
                .map_err(|error| error.after(span.start)),
            Token::Junk => Err(junk_error(self.bytes, at)),
        };
        if let Err(fault) = outcome {
            self.tree.faults.push(fault);
            (self.node, self.bad_from) = (None, Some(self.forks.len()));
        }
    }

    fn add_value(
        &mut self,
        property: Property,
        name: &[u8],
        span: Range<usize>,
    ) -> Result<(), Error> {
        let value = &self.bytes[span];
        if property.is_move() && matches!(self.node, Some((Some(_), _))) {
            // Two moves in one node are played one after the other.
            self.end_node();
        }
        let is_root = self.last.is_none();
        let (play, notes) = self.node.get_or_insert_default();
        match property {
            Property::Black => {
                *play = Some(Play::Go(Colour::Black, points::played(value, &self.grid)?))
            }
            Property::White => {
                *play = Some(Play::Go(Colour::White, points::played(value, &self.grid)?))
            }
            Property::AddBlack | Property::AddWhite | Property::AddEmpty => {
                let before = notes.setup.len();
                points::for_each(value, &self.grid, |point| {
                    notes.setup.push(Action::Setup(point, property.colour()))
                })?;
                self.setup_points += notes.setup.len() - before;
            }
            Property::Player if let Some(colour) = points::player(value) => {
                notes.setup.push(Action::Turn(colour))
            }
            _ => {
                let capitals: String = name
                    .iter()
                    .filter(|it| it.is_ascii_uppercase())
                    .map(|&it| char::from(it))
                    .collect();
                // A name with no capitals is no property of SGF's, but it is kept all the same.
                let name = if capitals.is_empty() {
                    String::from_utf8_lossy(name).into_owned()
                } else {
                    capitals
                };
                let text = self.encoding.decode(value);
                let text = if name == "AP" { unescape_but_colons(&text) } else { unescape(&text) };
                match name.as_str() {
                    "C" => join_comment(&mut notes.comment, "\n", &text),
                    name if OF_THE_BOARD.contains(&name) && (is_root || name != "FF") => {}
                    name => notes.add_value(name, text),
                }
            }
        }
        Ok(())
    }

    fn end_node(&mut self) {
        let Some((play, mut notes)) = self.node.take() else { return };
        let number = match (self.last, play) {
            (Some(last), _) => self.tree.add(last, play),
            (None, None) => ROOT,
            // The root of a `Tree` is the position before any move, so this move gets a node of its own.
            (None, Some(_)) => {
                let comment = std::mem::take(&mut notes.comment);
                let of_move = notes
                    .properties
                    .extract_if(.., |(name, _)| OF_THE_MOVE.contains(&name.as_str()));
                let of_move = Notes { comment, properties: of_move.collect(), ..Notes::default() };
                *self.tree.notes_mut(ROOT) = std::mem::replace(&mut notes, of_move);
                if let Board::Go(board) = &mut self.tree.board {
                    board.moves_in_root = true;
                }
                self.tree.add(ROOT, play)
            }
        };
        if notes != *Notes::NONE {
            *self.tree.notes_mut(number) = notes;
        }
        self.last = Some(number);
    }
}

/// Both halves of `AP` are text, so only its escapes tell which colon parts them.
fn unescape_but_colons(value: &str) -> String {
    value.split("\\:").map(unescape).collect::<Vec<_>>().join("\\:")
}
