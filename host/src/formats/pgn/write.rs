//! Writing a game, or a whole tree, as PGN.

use super::bracket::is_in_name;
use super::wrapping;
use crate::chess::{Colour, Fen};
use crate::model::tags::{self, GameResult, LEAD_IN_TAG, is_known};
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
/// # Ok::<(), posname::Error>(())
/// ```
pub fn write(game: &ChessGame, tags: &[(String, String)]) -> String {
    write_value(&Value::ChessGame(game.clone()), tags).expect("the value is chess")
}

/// As [`write`], for any chess game or position.
pub(crate) fn write_value(value: &Value, tags: &[(String, String)]) -> Result<String, Error> {
    let mut tree = Tree::of(value)?;
    tree.set_tags(tags.to_vec());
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
    let Board::Chess(board) = &tree.board else {
        return Err(Error::malformed("a Go item is written as SGF, not PGN", 0));
    };
    let result = GameResult::of(tree.tags()).map(GameResult::in_pgn);
    let text = header(tree, &board.start, result);
    let mut movetext = Movetext { text, line_len: LINE_WIDTH, follows_move: false, opens: false };
    movetext.push_tree(&tree.with_marks());
    movetext.push(result.unwrap_or("*"));
    Ok(movetext.text + "\n")
}

fn header(tree: &Tree, start: &Fen, result: Option<&str>) -> String {
    let mut pgn = String::new();
    for (name, unknown) in ROSTER {
        let given = result.filter(|_| name == "Result").or(tags::tag(tree.tags(), name));
        pgn += &tag(name, given.filter(|it| name != "Result" || is_known(it)).unwrap_or(unknown));
    }
    let is_chess960 = start.position.is_chess960();
    let mut own_names: Vec<_> = ROSTER.iter().map(|tag| tag.0).chain(["FEN", "SetUp"]).collect();
    own_names.extend(is_chess960.then_some("Variant"));
    own_names.extend(tree.lead_in().map(|_| LEAD_IN_TAG));
    for (name, value) in tree.tags() {
        if !own_names.iter().any(|own| name.eq_ignore_ascii_case(own)) {
            pgn += &tag(&tag_name(name), value);
        }
    }
    match tree.lead_in() {
        Some(true) => pgn += &tag(LEAD_IN_TAG, "1"),
        // Only a line that ends on the opponent's move could be taken for one with a lead-in.
        Some(false) if tree.main_moves().count().is_multiple_of(2) => pgn += &tag(LEAD_IN_TAG, "0"),
        _ => {}
    }
    if is_chess960 {
        pgn += &tag("Variant", "Chess960");
    }
    if *start != Fen::default() {
        pgn += &(tag("SetUp", "1") + &tag("FEN", &start.to_string()));
    }
    pgn
}

/// A table may head a column with anything, and PGN has a rule for names.
fn tag_name(name: &str) -> String {
    let name = name.replace(|it: char| !it.is_ascii() || !is_in_name(it as u8), "_");
    if name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        name
    } else {
        format!("Tag{name}")
    }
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
        node.notes().comments().for_each(|comment| self.push_comment(comment));
    }

    /// A comment has no escapes, so what would end it, or begin a game, has to change.
    fn push_comment(&mut self, comment: &str) {
        if !comment.is_empty() {
            let safe =
                comment.replace('}', ")").replace("[Event \"", "[Event  \"").replace("\n%", "\n %");
            let braced = format!("{{{safe}}}");
            let mut pieces = wrapping::pieces(&braced);
            self.push(pieces.next().unwrap_or_default());
            pieces.for_each(|piece| self.push_after(piece, wrapping::SOFT_BREAK));
            self.follows_move = false;
        }
    }

    fn push(&mut self, word: &str) {
        self.push_after(word, "\n");
    }

    /// Adds a word after a space or, if it does not fit the line, after `line_break`.
    fn push_after(&mut self, word: &str, line_break: &str) {
        let opening = if std::mem::take(&mut self.opens) { "(" } else { "" };
        let len = opening.len() + word.find('\n').unwrap_or(word.len());
        let fits = self.line_len + 1 + len <= LINE_WIDTH;
        self.line_len = match word.rsplit_once('\n') {
            Some((_, last_line)) => last_line.len(),
            None if fits => self.line_len + 1 + len,
            None => len,
        };
        self.text.extend([if fits { " " } else { line_break }, opening, word]);
    }
}
