//! Writing a game, or a whole tree, as PGN.

use super::bracket::is_in_name;
use crate::chess::{Colour, chess960};
use crate::model::tree::shape::Board;
use crate::tree::Node;
use crate::{ChessGame, Error, Tree, Value};

const LINE_WIDTH: usize = 79;

/// The tags that every game has, and their values when unknown.
const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// Writes a game with the given tags. `FEN` and `SetUp` always come from the game itself.
///
/// ```
/// let game = posname::ChessGame::parse("chess/8/13")?;
/// let pgn = posname::pgn::write(&game, &[("White".into(), "Adolf \"A\"".into())]);
/// assert!(pgn.contains(r#"[White "Adolf \"A\""]"#) && pgn.ends_with("1. e4 e5 *\n"));
/// # Ok::<(), posname::CoreError>(())
/// ```
pub fn write(game: &ChessGame, tags: &[(String, String)]) -> String {
    write_value(&Value::ChessGame(game.clone()), tags).expect("the value is chess")
}

/// As [`write`], for any chess game or position.
pub(crate) fn write_value(value: &Value, tags: &[(String, String)]) -> Result<String, Error> {
    let mut tree = Tree::of(value)?;
    tree.tags = tags.to_vec();
    write_tree(&tree)
}

/// Writes a chess tree with its tags, variations, comments and marks.
///
/// ```
/// let tree = posname::Tree::parse("1. e4! (1. d4 {Solid.}) e5 *")?;
/// assert!(posname::pgn::write_tree(&tree)?.ends_with("1. e4 $1 (1. d4 {Solid.}) 1... e5 *\n"));
/// # Ok::<(), posname::Error>(())
/// ```
///
/// # Errors
/// If the tree is of Go.
pub fn write_tree(tree: &Tree) -> Result<String, Error> {
    let Board::Chess(start) = &tree.board else {
        return Err(Error::malformed("a Go item is written as SGF, not PGN", 0));
    };
    let result = given(tree.tags(), "Result");
    let result = result.filter(|result| ["1-0", "0-1", "1/2-1/2"].contains(result)).unwrap_or("*");
    let text = header(tree.tags(), start, result);
    let mut movetext = Movetext { text, line_len: LINE_WIDTH, follows_move: false, opens: false };
    movetext.push_tree(tree);
    movetext.push(result);
    Ok(movetext.text + "\n")
}

fn given<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    tags.iter().find(|tag| tag.0.eq_ignore_ascii_case(name)).map(|tag| tag.1.as_str())
}

fn header(tags: &[(String, String)], start: &chess960::Fen, result: &str) -> String {
    let mut pgn = String::new();
    for (name, unknown) in ROSTER {
        pgn += &tag(
            name,
            if name == "Result" { result } else { given(tags, name).unwrap_or(unknown) },
        );
    }
    let is_chess960 = start.standard().is_none();
    for (name, value) in tags {
        let mut written = ROSTER
            .iter()
            .map(|tag| tag.0)
            .chain(["FEN", "SetUp"])
            .chain(is_chess960.then_some("Variant"));
        let is_name = name.starts_with(|first: char| first.is_ascii_alphabetic())
            && name.bytes().all(is_in_name);
        if is_name && !written.any(|written| name.eq_ignore_ascii_case(written)) {
            pgn += &tag(name, value);
        }
    }
    if is_chess960 {
        pgn += &tag("Variant", "Chess960");
    }
    if start.position != chess960::Position::START {
        pgn += &(tag("SetUp", "1") + &tag("FEN", &start.to_string()));
    }
    pgn
}

fn tag(name: &str, value: &str) -> String {
    let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
    format!("[{name} \"{value}\"]\n")
}

enum Step<'a> {
    /// The moves after a node.
    After(Node<'a>),
    /// A variation's first move, and all after it.
    Variation(Node<'a>),
    Close,
}

struct Movetext {
    text: String,
    line_len: usize,
    /// Whether the last word was a move or its mark, after which Black's needs no number.
    follows_move: bool,
    /// Whether a `(` waits for the next word.
    opens: bool,
}

impl Movetext {
    fn push_tree(&mut self, tree: &Tree) {
        self.push_notes(tree.root());
        let mut steps = vec![Step::After(tree.root())];
        while let Some(step) = steps.pop() {
            match step {
                Step::After(node) => {
                    let Some(main) = node.children().next() else { continue };
                    self.push_move(main);
                    steps.push(Step::After(main));
                    for other in node.children().skip(1).rev() {
                        steps.extend([Step::Close, Step::Variation(other)]);
                    }
                }
                Step::Variation(node) => {
                    (self.opens, self.follows_move) = (true, false);
                    self.push_move(node);
                    steps.push(Step::After(node));
                }
                Step::Close => {
                    self.text.push(')');
                    (self.line_len, self.follows_move) = (self.line_len + 1, false);
                }
            }
        }
    }

    fn push_move(&mut self, node: Node<'_>) {
        self.push_comment(node.comment_before());
        if let (Some(game), Some(san)) = (node.parent().and_then(Node::game), node.move_name()) {
            let number = game.fen().fullmove_number;
            self.push(&match game.position().turn() {
                Colour::White => format!("{number}. {san}"),
                Colour::Black if self.follows_move => san,
                Colour::Black => format!("{number}... {san}"),
            });
        }
        self.follows_move = true;
        self.push_notes(node);
    }

    fn push_notes(&mut self, node: Node<'_>) {
        for mark in node.marks() {
            self.push(&format!("${mark}"));
        }
        self.push_comment(node.comment());
    }

    /// A comment has no escapes, so what would end it, or begin a game, has to change.
    fn push_comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            let safe =
                comment.replace('}', ")").replace("[Event \"", "[Event  \"").replace("\n%", "\n %");
            self.push(&format!("{{{safe}}}"));
            self.follows_move = false;
        }
    }

    fn push(&mut self, word: &str) {
        let opening = if std::mem::take(&mut self.opens) { "(" } else { "" };
        let len = opening.len() + word.len();
        let fits = self.line_len + 1 + len <= LINE_WIDTH;
        self.line_len = if fits { self.line_len + 1 + len } else { len };
        self.text.extend([if fits { " " } else { "\n" }, opening, word]);
    }
}
