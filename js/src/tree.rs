//! Trees of moves. JavaScript keeps a tree's text, and knows a node by its number.

use posname::svg::Picture;
use posname::tree::{Attempt, Node};
use posname::{Error, Options, Tree, pgn, sgf};
use wasm_bindgen::prelude::*;

use crate::data::{array, object, or_null, tags};
use crate::error::{self, Failure, Result};
use crate::options::{self, Entries};
use crate::{picture, value};

fn read(text: &str, options: Entries) -> Result<(Tree, Options)> {
    let (options, format) = options::read_with_format(options)?;
    Ok((Tree::parse_as(text, format, &options)?, options))
}

fn node(tree: &Tree, number: usize) -> Result<Node<'_>> {
    tree.node(number).ok_or_else(|| Failure::Misuse("the tree has no such node".into()))
}

#[wasm_bindgen]
pub fn tree(text: &str, options: Entries) -> Result<JsValue> {
    let (tree, options) = read(text, options)?;
    let nodes = tree.spots().map(|(spot, node)| {
        object(&[
            ("number", node.number().into()),
            ("parent", or_null(node.previous_position().map(Node::number))),
            ("ply", spot.ply.into()),
            ("move", or_null(node.move_name())),
            ("comment", node.prose().into()),
            ("verdict", node.verdict().as_str().into()),
        ])
    });
    let lines = tree.lines().into_iter().map(|line| {
        let end = line.end.position_node().number();
        object(&[("end", end.into()), ("verdict", line.verdict.as_str().into())])
    });
    Ok(object(&[
        ("value", value::facts(&tree.value(), options.colours, &[])?),
        ("isProblem", tree.is_problem().into()),
        ("tags", tags(tree.tags())),
        ("faults", error::all_facts(tree.faults())),
        ("nodes", array(nodes)),
        ("question", tree.question().number().into()),
        ("lines", array(lines)),
    ]))
}

#[wasm_bindgen]
pub fn write_tree(text: &str, options: Entries) -> Result<String> {
    let (tree, _) = read(text, options)?;
    Ok(if tree.is_go() { sgf::write_tree(&tree)? } else { pgn::write_tree(&tree)? })
}

#[wasm_bindgen]
pub fn node_position(text: &str, options: Entries, number: usize) -> Result<JsValue> {
    let (tree, options) = read(text, options)?;
    value::facts(&node(&tree, number)?.value(), options.colours, &[])
}

#[wasm_bindgen]
pub fn node_svg(
    text: &str,
    options: Entries,
    number: usize,
    marks: Vec<String>,
    look: Entries,
) -> Result<String> {
    let (tree, _) = read(text, options)?;
    picture::svg(Picture::of_node(&tree, node(&tree, number)?), &marks, look)
}

#[wasm_bindgen]
pub fn attempt(text: &str, options: Entries, number: usize, mv: &str) -> Result<JsValue> {
    let (tree, _) = read(text, options)?;
    let (verdict, node, reply, reason) = match node(&tree, number)?.attempt_named(mv)? {
        Attempt::Known { node, reply } => (node.verdict().as_str(), Some(node), reply, None),
        Attempt::Illegal(why) => ("illegal", None, None, Some(why)),
        _ => ("unknown", None, None, None),
    };
    Ok(object(&[
        ("verdict", verdict.into()),
        ("node", or_null(node.map(Node::number))),
        ("reply", or_null(reply.map(Node::number))),
        ("reason", or_null(reason.as_ref().map(Error::message))),
    ]))
}
