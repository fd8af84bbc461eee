//! Trees of moves. Python knows a node by its number.

use posname::go::{Colours, Move};
use posname::tree::{Node, Play, Property};
use posname::{Stop, Value, pgn, sgf};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::column::Cell;
use crate::error::{Result, exception};
use crate::go::{Pair, letter, pair};
use crate::handle::Handle;
use crate::options::{self, Argument};

#[pyclass(frozen, module = "posname._native")]
pub(crate) struct Tree {
    pub(crate) tree: posname::Tree,
    colours: Colours,
}

/// What a node holds. In Python it is a `dict`.
#[derive(IntoPyObject)]
struct Facts<'a> {
    parent: Option<usize>,
    children: Vec<usize>,
    comment: &'a str,
    comment_before: &'a str,
    verdict: &'static str,
    marks: &'a [u8],
    setup: Vec<(Pair, Option<char>)>,
    properties: Vec<Property>,
    uci: Option<String>,
    stone: Option<(char, Option<Pair>)>,
}

/// A tree, and the fields of `posname.Merged`.
type Merged = (Tree, usize, usize, Option<(String, String)>);

#[pymethods]
impl Tree {
    #[new]
    fn parse(text: &Bound<'_, PyAny>, options: &Bound<'_, PyDict>) -> Result<Self> {
        let (py, options) = (text.py(), options::read(Some(options))?);
        let text = Argument { name: "text", value: text }.as_str()?;
        Ok(Self::new(py.detach(|| posname::Tree::parse_with(text, &options))?, options.colours))
    }

    #[staticmethod]
    fn of_value(handle: &Handle, options: &Bound<'_, PyDict>) -> Result<Self> {
        let item = Cell::Value(handle).read(&options::read(Some(options))?)?;
        Ok(Self::new(posname::Tree::of(item.value())?, handle.colours))
    }

    fn is_go(&self) -> bool {
        self.tree.is_go()
    }

    fn is_position(&self) -> bool {
        self.tree.is_position()
    }

    #[expect(clippy::wrong_self_convention, reason = "Python keeps its own reference")]
    fn into_position(&self) -> Self {
        Self::new(self.tree.clone().into_position(), self.colours)
    }

    fn solver(&self) -> Option<char> {
        self.tree.solver().map(letter)
    }

    fn question(&self) -> usize {
        self.tree.question().number()
    }

    fn value(&self) -> Handle {
        self.handle(self.tree.value())
    }

    fn tags(&self) -> Vec<(String, String)> {
        self.tree.tags().to_vec()
    }

    fn faults<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyAny>>> {
        self.tree.faults().iter().map(|fault| exception(py, fault, None)).collect()
    }

    fn nodes(&self) -> Vec<usize> {
        self.tree.nodes().map(Node::number).collect()
    }

    fn lines(&self) -> Vec<(usize, &'static str)> {
        self.tree.lines().iter().map(|line| (line.end.number(), line.verdict.as_str())).collect()
    }

    /// The ply, line, node and value of each position.
    fn positions(&self) -> Vec<(u32, u32, usize, Handle)> {
        let (mut positions, mut walk) = (Vec::new(), self.tree.positions());
        while let Some(Stop { spot, value, node: Some(node), .. }) = walk.next() {
            positions.push((spot.ply, spot.line, node.number(), self.handle(value.clone())));
        }
        positions
    }

    fn facts(&self, number: usize) -> PyResult<Facts<'_>> {
        let node = self.node(number)?;
        let (uci, stone) = match node.play() {
            Some(Play::Chess(_)) => (node.uci(), None),
            Some(Play::Go(colour, Move::Stone(at))) => {
                (None, Some((letter(colour), Some(pair(at)))))
            }
            Some(Play::Go(colour, Move::Pass)) => (None, Some((letter(colour), None))),
            _ => (None, None),
        };
        Ok(Facts {
            parent: node.parent().map(Node::number),
            children: node.children().map(Node::number).collect(),
            comment: node.comment(),
            comment_before: node.comment_before(),
            verdict: node.verdict().as_str(),
            marks: node.marks(),
            setup: node.setup().map(|(at, stone)| (pair(at), stone.map(letter))).collect(),
            properties: node.properties().to_vec(),
            uci,
            stone,
        })
    }

    fn ply(&self, number: usize) -> PyResult<u32> {
        Ok(self.node(number)?.ply())
    }

    fn move_name(&self, number: usize) -> PyResult<Option<String>> {
        Ok(self.node(number)?.move_name())
    }

    fn position(&self, number: usize) -> PyResult<Handle> {
        Ok(self.handle(self.node(number)?.value()))
    }

    fn sgf(&self) -> Result<String> {
        Ok(sgf::write_tree(&self.tree)?)
    }

    fn pgn(&self) -> Result<String> {
        Ok(pgn::write_tree(&self.tree)?)
    }

    fn carry_onto(&self, other: &Self) -> Result<Self> {
        Ok(Self::new(self.tree.carry_onto(&other.tree)?, self.colours))
    }

    fn canonical(&self) -> Result<Self> {
        Ok(Self::new(self.tree.canonical()?, self.colours))
    }

    fn merge(&self, other: &Self) -> Result<Merged> {
        let mut tree = self.tree.clone();
        let merged = tree.merge(&other.tree)?;
        Ok((Self::new(tree, self.colours), merged.moves, merged.notes, merged.disagreement))
    }
}

impl Tree {
    pub(crate) fn new(tree: posname::Tree, colours: Colours) -> Self {
        Self { tree, colours }
    }

    pub(crate) fn node(&self, number: usize) -> PyResult<Node<'_>> {
        self.tree.node(number).ok_or_else(|| PyIndexError::new_err("the tree has no such node"))
    }

    fn handle(&self, value: Value) -> Handle {
        Handle { value, colours: self.colours }
    }
}
