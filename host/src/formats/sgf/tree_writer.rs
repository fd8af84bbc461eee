//! Writing a whole tree as SGF.

use std::borrow::Cow;

use super::rules::rules_name;
use crate::go::{self, Colour};
use crate::model::Action;
use crate::model::go_board::point_letters;
use crate::model::tree::shape::{Board, GoBoard};
use crate::tree::{Node, Play};
use crate::{Error, Tree};

/// Writes a Go tree in UTF-8, with its variations, comments and other properties. It reads back with
/// the same verdicts: where the marks that it has would not give those, more are added.
///
/// ```
/// let tree = posname::Tree::parse("(;SZ[9]AB[cc]AW[dd](;B[cd]C[a \\] b])(;B[dc]))")?;
/// assert_eq!(
///     posname::sgf::write_tree(&tree)?,
///     "(;GM[1]FF[4]CA[UTF-8]SZ[9]AB[cc]AW[dd]\n(;B[cd]C[a \\] b])\n(;B[dc]))\n"
/// );
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If the tree is of chess.
pub fn write_tree(tree: &Tree) -> Result<String, Error> {
    match &tree.board {
        Board::Go(board) => Ok(write(&tree.with_marks(), board)),
        Board::Chess(_) => Err(Error::malformed("a chess game is written as PGN, not SGF", 0)),
    }
}

/// Writes a game's moves, with any stones that were set up before or among them.
#[cfg(feature = "catalog")]
pub(crate) fn write_game(game: &crate::GoGame) -> String {
    write_tree(&Tree::of_go_game(game, &Default::default())).expect("the tree is of Go")
}

/// `SZ`, with one number for a square board.
pub(super) fn size(rows: usize, columns: usize) -> String {
    if rows == columns { format!("SZ[{rows}]") } else { format!("SZ[{columns}:{rows}]") }
}

enum Step<'a> {
    Node(Node<'a>),
    Text(&'static str),
}

fn write(tree: &Tree, board: &GoBoard) -> String {
    let mut sgf = format!("(;GM[1]FF[4]CA[UTF-8]{}", size(board.rows, board.columns));
    if let Some(edges) = board.edges {
        sgf += &format!("XE[{edges}]");
    }
    let root = tree.root();
    if let Some(rules) = board.rules.filter(|_| !root.notes().has("RU")) {
        sgf += &format!("RU[{}]", rules_name(rules));
    }
    push_node(&mut sgf, root);
    let mut last = root;
    if board.moves_in_root && root.children().len() == 1 && root.comment().is_empty() {
        last = root.children().next().unwrap_or(root);
        push_node(&mut sgf, last);
    }

    let mut steps = vec![Step::Text(")\n")];
    push_children(&mut steps, last);
    while let Some(step) = steps.pop() {
        match step {
            Step::Text(text) => sgf += text,
            Step::Node(node) => {
                sgf.push(';');
                push_node(&mut sgf, node);
                push_children(&mut steps, node);
            }
        }
    }
    sgf
}

/// Steps are taken from the end, so they are pushed in reverse.
fn push_children<'a>(steps: &mut Vec<Step<'a>>, node: Node<'a>) {
    let is_fork = node.children().len() > 1;
    for child in node.children().rev() {
        match is_fork {
            true => steps.extend([Step::Text(")"), Step::Node(child), Step::Text("\n(")]),
            false => steps.push(Step::Node(child)),
        }
    }
}

fn push_node(sgf: &mut String, node: Node<'_>) {
    let notes = node.notes();
    if let Some(Play::Go(colour, mv)) = node.play() {
        let point =
            if let go::Move::Stone(point) = mv { point_letters(point) } else { String::new() };
        push_property(sgf, letter(colour), [point]);
    }
    if notes.sets_stones() {
        push_setup(sgf, node);
    }
    let mut latest_first = notes.setup.iter().rev();
    if let Some(Action::Turn(colour)) = latest_first.find(|action| action.is_turn()) {
        push_property(sgf, "PL", [letter(*colour)]);
    }
    for (name, values) in node.properties() {
        push_property(sgf, &legal_name(name), values);
    }
    push_property(sgf, "C", Some(node.comment()).filter(|comment| !comment.is_empty()));
}

/// SGF cannot hold a name with no capitals: after a text it reads as more of that text. Capitals
/// alone would make a move of `b[dd]`, so the name gets a prefix too.
fn legal_name(name: &str) -> Cow<'_, str> {
    if name.contains(|it: char| it.is_ascii_uppercase()) {
        return name.into();
    }
    let letters = name.replace(|it: char| !it.is_ascii_lowercase(), "");
    format!("XX{}", letters.to_ascii_uppercase()).into()
}

/// A node may have each property once, so a point that is set twice is written as it ends up.
fn push_setup(sgf: &mut String, node: Node<'_>) {
    let mut seen = std::collections::HashSet::new();
    let mut setup: Vec<_> = node.setup().collect();
    setup.reverse();
    setup.retain(|&(point, _)| seen.insert(point));
    for (name, stone) in [("AE", None), ("AB", Some(Colour::Black)), ("AW", Some(Colour::White))] {
        let points = setup.iter().rev().filter(|it| it.1 == stone).map(|it| point_letters(it.0));
        push_property(sgf, name, points);
    }
}

/// With no values, nothing is written.
fn push_property(sgf: &mut String, name: &str, values: impl IntoIterator<Item: AsRef<str>>) {
    for (index, value) in values.into_iter().enumerate() {
        sgf.push_str(if index == 0 { name } else { "" });
        sgf.extend(["[", &escaped(name, value.as_ref()), "]"]);
    }
}

fn escaped(name: &str, value: &str) -> String {
    let text = |text: &str| text.replace('\\', "\\\\").replace(']', "\\]");
    match (name, value.split_once(':')) {
        ("LB" | "FG", Some((first, second))) => {
            format!("{}:{}", text(first), text(second).replace(':', "\\:"))
        }
        ("AP", _) => value.split("\\:").map(text).collect::<Vec<_>>().join("\\:"),
        _ => text(value),
    }
}

pub(super) fn letter(colour: Colour) -> &'static str {
    if colour == Colour::Black { "B" } else { "W" }
}
